"""The keys of a hold rule file, and the rules that have no answer."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from ... import limits
from ...phrases import listed
from ...rulefile.values import Flag
from ..die_keys import FaceValue
from ..family import Finding
from ..generic.rules import NumberOrList
from ..generic.turn_rules import TurnRules, check_how_it_ends


class HoldRules(TurnRules):
    """A game like Pig or SKUNK."""

    bust_on: Annotated[tuple[FaceValue, ...], Field(max_length=limits.FACES), NumberOrList] = (1,)
    """A throw in which any die shows one of these is a bust."""
    wipe_out: Flag = False
    """Whether the banked points go too, if every die shows a bust face."""

    @property
    def safe_faces(self) -> tuple[int, ...]:
        return tuple(face for face in self.die.faces if face not in self.bust_on)

    @property
    def bust_faces(self) -> tuple[int, ...]:
        return tuple(sorted(set(self.bust_on).intersection(self.die.faces)))

    def features(self) -> dict[str, bool]:
        return super().features() | {"wipe_out": self.wipe_out}


def check_rules(rules: HoldRules) -> Iterator[Finding]:
    def of_the_die(message: str, is_note: bool = False) -> Finding:
        return Finding(["bust_on"], message, ("die", "bust_on"), is_note, or_key="die")

    yield from check_how_it_ends(rules)
    missing = listed(sorted(set(rules.bust_on).difference(rules.die.faces)), "or") or "bust face"
    if not rules.bust_faces:
        fix = f'Name one of its faces, as in "bust_on: [{rules.die.faces[0]}]".'
        if (missing, rules.die.name) == ("0", "d10"):
            fix = "Its 0 counts as 10, so write [10]."
        yield of_the_die(f"the die has no {missing}, so nobody could ever bust. {fix}")
    elif not rules.safe_faces:
        yield of_the_die('every face is a bust, so nobody could score. Put fewer in "bust_on".')
    elif rules.safe_faces[0] < 0 or rules.safe_faces[-1] == 0:
        fix = 'Use another die, or change "bust_on".'
        yield of_the_die(f"faces that do not bust must add points, and never take any away. {fix}")
    elif len(rules.bust_faces) < len(set(rules.bust_on)):
        yield of_the_die(f"the die has no {missing}, so that never comes up.", is_note=True)
