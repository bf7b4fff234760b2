"""The keys that every generic game has, the check of its examples, and a new file's keys."""

import json
from collections.abc import Iterator
from typing import Annotated

from pydantic import BeforeValidator, Field, PlainValidator

from ... import limits
from ...phrases import number
from ...rulefile.descriptions import key_descriptions
from ...rulefile.values import Model, OrEmpty, read_text, read_whole, whole
from ..die_keys import DieKey
from ..family import Finding, IllegalMove
from ..rules import Rules
from .replay import AnyModel, replay, total_of


def _face_or_label(value: object) -> int | str:
    text = read_text(value)
    return text if text[:1].isalpha() else read_whole(text, -limits.FACE_VALUE, limits.FACE_VALUE)


def _without_inner_brackets(value: object) -> object:
    if not isinstance(value, list):
        return value
    return [one for item in value for one in (item if isinstance(item, list) else [item])]


_FaceOrLabel = Annotated[
    int | str, PlainValidator(_face_or_label, json_schema_input_type=int | str | list[int])
]


class PlayedExample(Model):
    """One player's throws and moves, with the points that they make."""

    play: Annotated[
        tuple[_FaceOrLabel, ...],
        Field(min_length=1, max_length=limits.THROWS),
        BeforeValidator(_without_inner_brackets),
    ]
    """Each throw, with its move after it if the player stops there: [4, 6, bank, 5, 1]."""
    points: Annotated[int, whole(-limits.POINTS, limits.POINTS)]
    """The player's total at the end."""


class GenericRules(Rules):
    die: DieKey
    """The die: d4, d6, d8, d20 and so on, or its faces, like [0, 1, 2, 3, 5, 8]."""
    examples: Annotated[tuple[PlayedExample, ...], Field(max_length=limits.EXAMPLES), OrEmpty] = ()
    """Worked examples, which check plays through."""

    def features(self) -> dict[str, bool]:
        """Shared pages ask whether a player has choices. A game of pure chance says no."""
        return {"choices": True}


def check_examples(rules: GenericRules, model: AnyModel) -> Iterator[Finding]:
    for index, example in enumerate(rules.examples):
        try:
            points = total_of(replay(model, example.play))
            if points == example.points:
                continue
            fault = f"this play makes {number(points)}, not {number(example.points)}."
            fault += " Correct the example or the rules."
        except IllegalMove as illegal:
            fault = str(illegal)
        yield Finding(["examples", index], fault, tuple(rules.play()))


def starter(rules: GenericRules) -> str:
    """Each key that decides how the game is played, under its description."""
    values = rules.play() | {"die": rules.die.name}
    del values["house_rules"]
    descriptions = key_descriptions(type(rules))
    return "\n".join(
        f"# {descriptions[key]}\n{key}: {value if key == 'die' else _as_typed(value)}\n"
        for key, value in values.items()
    )


def _as_typed(value: object) -> str:
    return "none" if value is None else json.dumps(value, ensure_ascii=False)
