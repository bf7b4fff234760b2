"""The rule form's changes, as they are written into the file."""

import pytest

from generator import bundled, load_game
from generator.sources import Source
from generator.web.messages import MessageError
from generator.web.rule_labels import rule_forms
from tests.web.test_calls import ask, text_file, words


def edited(text, path, value):
    return ask("edit-rules", game=text_file(text, "a.yaml"), path=path, value=value)


@pytest.mark.parametrize(
    ("before", "path", "value", "after"),
    [
        ("# Ours\nTarget: 50  # short", ["target"], "60", "# Ours\nTarget: 60  # short"),
        ("", ["title"], "No: #1", 'title: "No: #1"'),
        ("title: {en: Hog, fr: Porc}", ["title"], "Sow", "title: {en: Sow, fr: Porc}"),
        ("bust_on:\n- 1\n- 2\n# end", ["bust_on"], "3, 4", "bust_on: [3, 4]\n# end"),
        ("", ["together"], True, "together: yes"),
        ("target: 50", ["target"], " ", "target: none"),
        ("", ["house_rules"], "Be kind.\n\nSay oink.", "house_rules:\n  - Be kind.\n  - Say oink."),
    ],
)
def test_only_the_one_value_changes(before, path, value, after):
    assert edited(f"extends: pig\n{before}", path, value)["text"] == f"extends: pig\n{after}\n"


def test_an_inherited_list_is_written_whole_and_an_emptied_score_is_gone():
    text = edited("extends: ten-thousand", ["scoring", "combinations", 0], False)["text"]
    text = edited(text, ["scoring", "singles", "5"], "")["text"]
    scoring = load_game(Source("a.yaml", text.encode())).rules.scoring
    assert [one.dice for one in scoring.combinations] == [(2, 3, 4, 5, 6), (1, 1, 1, 1, 1)]
    assert not scoring.singles.get(5)


def test_a_file_that_the_form_would_spoil_is_left_alone():
    (problem,) = edited("{extends: pig, target: 50}", ["target"], "60")["problems"]
    assert "Change it in the file" in words(problem)


@pytest.mark.parametrize("path", [[], ["extends"], ["lanes", 9, "name"], ["lanes", "x"], "steps"])
def test_a_field_that_the_form_lacks_is_refused(path):
    with pytest.raises(MessageError):
        edited("extends: horse-race", path, "1")


def as_the_page_sends(fields, values, path=()):
    """Each value that the form shows, with its path."""
    for field in fields:
        value, here = values.get(field["key"]), [*path, field["key"]]
        if field["kind"] == "rows":
            for place, row in enumerate(value or ()):
                yield from as_the_page_sends(field["fields"], row, [*here, place])
        elif isinstance(value, dict) and field["kind"] == "group":
            yield from as_the_page_sends(field["fields"], value, here)
        elif isinstance(value, dict) and field["kind"] == "table":
            yield from (([*here, face], points) for face, points in value.items())
        elif isinstance(value, list) and field["kind"] != "ticks":
            yield here, ("\n" if field["kind"] == "lines" else " ").join(value)
        elif value and not isinstance(value, dict) and field["kind"] != "group":
            yield here, value


@pytest.mark.parametrize("game", bundled.games())
def test_typing_every_value_again_changes_no_game(game):
    text = f"extends: {game}"
    form = ask("rules", game=text_file(text, "a.yaml"))["form"]
    for path, value in as_the_page_sends(rule_forms()[form["family"]], form["values"]):
        text = edited(text, path, value)["text"]
    assert len(text.splitlines()) > 2
    assert load_game(Source("a.yaml", text.encode())).rules.play() == load_game(game).rules.play()
