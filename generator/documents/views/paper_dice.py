"""The views of a net and of a sheet of spinners."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...games.dice import Die
from .base import F, R, View


@dataclass(frozen=True)
class NetView(View[R, F]):
    template = "net"

    die: Die
    """The die that it folds into."""


@dataclass(frozen=True)
class SpinnersView(View[R, F]):
    template = "spinners"

    dice: Sequence[Die]
    """The die that each spinner stands in for."""

    def around(self, die: Die) -> list[int]:
        """Its faces, in the order of their sectors. Those that are alike are spread out."""
        turns = [at - die.faces.index(face) for at, face in enumerate(die.faces)]
        return [face for _, face in sorted(zip(turns, die.faces, strict=True))]
