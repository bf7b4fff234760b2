"""The keys of a game in words."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import Field

from ... import limits
from ...rulefile.nodes import spelling
from ...rulefile.values import Lines, OrEmpty, Text, one_of, whole
from ..family import Finding
from ..generic.rules import GenericRules
from ..rules import OneOrMore

_SHEETS = ("lines", "grid", "numbers", "design")


@cache
def _for_any_game() -> Any:
    text = Path(__file__).with_name("any_game.yaml").read_text(encoding="utf-8")
    return yaml.load(text, yaml.BaseLoader)  # in which every value stays text


class WordsRules(GenericRules):
    """Any game that can be described."""

    steps: Annotated[tuple[Lines, ...], Field(max_length=limits.RULE_STEPS), OneOrMore] = ()
    """The rules, a step at a time. They are printed as they are typed."""
    materials: Annotated[tuple[Text, ...], Field(max_length=20), OneOrMore, OrEmpty] = ()
    """What to bring."""
    sheet: Annotated[Literal["lines", "grid", "numbers", "design"], one_of(*_SHEETS)] = "lines"
    """What players write on: lines, a grid of rounds, boxes for numbers, or room to design."""
    rounds: Annotated[int, whole(1, limits.ROUNDS)] = 10
    """How many rounds a grid has."""
    count: Annotated[int, whole(1, limits.NUMBERS_TO_WRITE)] = 100
    """A sheet of numbers has boxes for 1 up to this."""

    @classmethod
    def spell_out(cls, data: object) -> object:
        """A file with no debrief of its own gets one that suits any game."""
        if not isinstance(data, dict):
            return data
        given = set(map(spelling, data))
        return {key: value for key, value in _for_any_game().items() if key not in given} | data

    def features(self) -> dict[str, bool]:
        return {name: self.sheet == name for name in _SHEETS}

    def own_texts(self) -> Sequence[str]:
        return [*self.steps, *self.materials]


def check_rules(rules: WordsRules) -> Iterator[Finding]:
    if not rules.steps:
        message = 'the game has no rules yet. Write "steps:", and under it "- Throw two dice."'
        yield Finding(["steps"], message, ("steps",))
