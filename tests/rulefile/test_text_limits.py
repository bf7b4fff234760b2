"""A text of the length that the manual gives is accepted, and one character more is not."""

import json

import pytest

from dicepress import Source, check

NAME, TEXT = 100, 2000
PLACES = {
    "title": (NAME, lambda text: {"title": text}),
    "title by language": (NAME, lambda text: {"title": {"en": "Golf", "es": text}}),
    "feeling": (NAME, lambda text: {"feelings": [text]}),
    "theme": (NAME, lambda text: {"debrief": [{"question": "Why?", "theme": text}]}),
    "skill": (NAME, lambda text: {"debrief": [{"question": "Why?", "skill": text}]}),
    "variant": (NAME, lambda text: {"variants": {text: {"rounds": 3}}}),
    "credit": (TEXT, lambda text: {"credit": text}),
    "calming": (TEXT, lambda text: {"calming": [text]}),
    "house rule": (TEXT, lambda text: {"house_rules": [text]}),
    "question": (TEXT, lambda text: {"debrief": [text]}),
}


@pytest.mark.parametrize("place", PLACES)
def test_a_text_may_be_as_long_as_its_limit_and_no_longer(place):
    limit, keys_with = PLACES[place]

    def problems(length):
        keys = {"family": "par", **keys_with("é" * length)}
        return check(Source("game.yaml", json.dumps(keys, ensure_ascii=False).encode()))

    assert problems(limit) == ()
    (problem,) = problems(limit + 1)
    assert f"over the limit of {limit:,} characters" in str(problem)
