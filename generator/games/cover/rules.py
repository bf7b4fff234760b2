"""The keys of a cover rule file, and the rules that have no answer."""

from collections.abc import Iterator
from typing import Annotated, Literal

from ... import limits
from ...rulefile.values import OrNone, one_of, whole
from ..family import Finding
from ..generic.rules import PlayedRules


class CoverRules(PlayedRules):
    """A game like Shut the Box."""

    tiles: Annotated[int, whole(3, limits.TILES)] = 9
    """The tiles from 1 up to this number start open."""
    most_tiles: Annotated[Annotated[int, whole(1, limits.TILES)] | None, OrNone] = None
    """The most tiles that one throw may cross off, if there is a limit."""
    one_die: Annotated[Literal["may", "must", "never"], one_of("may", "must", "never")] = "may"
    """Once no open tile is higher than the die's top face: may, must or never throw one die."""

    def features(self) -> dict[str, bool]:
        return {"choices": True, "one_die": self.one_die != "never", "bonds": self.most_tiles != 1}


def check_rules(rules: CoverRules) -> Iterator[Finding]:
    def of_the_die(message: str, is_note: bool = False) -> Finding:
        return Finding(["tiles"], message, ("die", "tiles", "most_tiles"), is_note, or_key="die")

    lowest, highest = 2 * rules.die.faces[0], 2 * rules.die.faces[-1]
    most = sum(range(rules.tiles, 0, -1)[: rules.most_tiles])
    if lowest < 0:
        yield Finding(["die"], "tiles cannot add up to less than 0. Use another die.", ("die",))
    elif not any(0 < total <= most for total in rules.die.sums(2)):
        yield of_the_die("no tiles add up to any throw. Use more tiles, or a smaller die.")
    elif rules.tiles > highest:
        message = f"two dice make {highest} at most, so the box can never be shut."
        yield of_the_die(f"{message} Use {highest} tiles, or a larger die.", is_note=True)
