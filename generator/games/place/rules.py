"""The keys of a place rule file, and the rules that have no answer."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from ... import limits
from ...phrases import number
from ...problems import some_of
from ...rulefile.values import OrNone, one_of, whole
from ..family import Finding
from ..generic.rules import NumberOrList, PlayedRules

PLACES = (
    *("ones", "tens", "hundreds"),
    *("thousands", "ten thousands", "hundred thousands"),
)
_GOALS = ("largest", "smallest", "nearest")


class PlaceRules(PlayedRules):
    """A game like Place Value."""

    digits: Annotated[
        tuple[Annotated[int, whole(1, len(PLACES))], ...], Field(min_length=1), NumberOrList
    ] = (3,)
    """How many digits the number has. A list, such as [2, 2], is numbers that are added."""
    discards: Annotated[int, whole(0, limits.BINS)] = 0
    """How many bins there are, each for a throw that is not wanted."""
    goal: Annotated[Literal["largest", "smallest", "nearest"], one_of(*_GOALS)] = "largest"
    """The number that wins: largest, smallest or nearest."""
    target: Annotated[Annotated[int, whole(0, limits.POINTS)] | None, OrNone] = None
    """With the goal nearest: the number to come close to."""

    def features(self) -> dict[str, bool]:
        features = {"choices": True, "bins": self.discards > 0, "adding": len(self.digits) > 1}
        return features | {goal: self.goal == goal for goal in _GOALS}


def check_rules(rules: PlaceRules) -> Iterator[Finding]:
    if others := sorted(set(rules.die.faces).difference(range(10))):
        fix = (
            "Write d0-9 for a ten-sided die."
            if rules.die.name == "d10"
            else "Use up to d9, or d0-9."
        )
        message = f"a box holds one digit, but the die has {some_of(list(map(number, others)))}."
        yield Finding(["die"], f"{message} {fix}", ("die",))
    if sum(rules.digits) > limits.BOXES:
        message = f"that is over the limit of {limits.BOXES} boxes. Use fewer."
        yield Finding(["digits"], message, ("digits",))
    elif sum(rules.digits) + rules.discards == 1:
        message = "with one box and no bin there is nothing to choose. Use more digits."
        yield Finding(["digits"], message, ("digits", "discards"))
    if rules.goal == "nearest" and rules.target is None:
        message = 'nearest to what? Add a target, as in "target: 100".'
        yield Finding(["goal"], message, ("goal", "target"))
    elif rules.goal != "nearest" and rules.target is not None:
        message = 'a target needs "goal: nearest". Add that, or write "target: none".'
        yield Finding(["target"], message, ("goal", "target"), or_key="goal")
