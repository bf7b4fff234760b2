"""The keys that every generic game has, and a new file's keys."""

import json
import re
from typing import Annotated

from pydantic import BeforeValidator, Field, PlainValidator

from ... import limits
from ...rulefile.descriptions import key_descriptions
from ...rulefile.values import Model, OrEmpty, read_text, read_whole, whole
from ..die_keys import DieKey
from ..rules import Rules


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
    """Each throw, and after it any move that the player chose: [4, 6, bank, 5, 1]."""
    points: Annotated[int, whole(-limits.POINTS, limits.POINTS)]
    """The player's total at the end."""


class GenericRules(Rules):
    die: DieKey
    """The die: d4, d6, d8, d20 and so on, or its faces, like [0, 1, 2, 3, 5, 8]."""

    def features(self) -> dict[str, bool]:
        """Shared pages ask whether a player has choices. A game of pure chance says no."""
        return {"choices": True}


class PlayedRules(GenericRules):
    examples: Annotated[tuple[PlayedExample, ...], Field(max_length=limits.EXAMPLES), OrEmpty] = ()
    """Worked examples, which check plays through."""


def split_numbers(text: str) -> list[str]:
    return re.split(r"(?:[\s,+]|or|and)+", text.strip())


# For a key that is a list of numbers.
NumberOrList = BeforeValidator(
    lambda one: split_numbers(one) if isinstance(one, str) else one,
    json_schema_input_type=int | str | list[int],
)


def starter(rules: GenericRules) -> str:
    """Each key that decides how the game is played, under its description."""
    keys = [key for key in rules.play() if key not in ("die", "house_rules")]
    values = rules.model_dump(mode="json", include=set(keys), warnings=False)
    typed = {"die": f" {rules.die.name}"} | {key: _after_a_colon(values[key]) for key in keys}
    descriptions = key_descriptions(type(rules))
    return "\n".join(f"## {descriptions[key]}\n{key}:{value}\n" for key, value in typed.items())


def _after_a_colon(value: object) -> str:
    """A list of anything but numbers has a line for each item."""
    if isinstance(value, list) and not any(isinstance(item, int) for item in value):
        return "".join(f"\n  - {_as_typed(item)}" for item in value)
    return f" {_as_typed(value)}"


def _as_typed(value: object) -> str:
    if isinstance(value, dict):
        pairs = [f"{key}: {_as_typed(one)}" for key, one in value.items() if one not in (None, "")]
        return f"{{{', '.join(pairs)}}}"
    return "none" if value is None else json.dumps(value, ensure_ascii=False)
