"""The views of a game that has a winner and no total: its odds, and a class's winners."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from ...games.family import Runner
from .base import AnyView, F, R, View


class Tally(NamedTuple):
    runner: Runner
    ours: int
    expected: Fraction


@dataclass(frozen=True)
class RunnersView(View[R, F]):
    template = "odds-of-winning"

    compared: Sequence[tuple[AnyView, Sequence[Runner]]]
    """The one or two games on the page, each with what can win it."""

    @property
    def tallest(self) -> float:
        """The share of the tallest bar, so that all the charts have one scale."""
        return float(max(one.wins for _, runners in self.compared for one in runners))


@dataclass(frozen=True)
class WinnersView(View[R, F]):
    runners: Sequence[Runner]
    """What can win, with its chances."""
    winners: Mapping[str, int]
    """How many of the class's games each one won."""

    @property
    def played(self) -> int:
        """How many games the class played."""
        return sum(self.winners.values())

    @property
    def tallies(self) -> list[Tally]:
        """Each one's wins, beside those that it gets on average."""
        return [Tally(one, self.winners[one.name], one.wins * self.played) for one in self.runners]

    @property
    def our_best(self) -> list[Tally]:
        """Those that won most often."""
        return [one for one in self.tallies if one.ours == max(self.winners.values())]


@dataclass(frozen=True)
class OurWinnersView(WinnersView[R, F]):
    template = "our-winners"

    key: bool
    """Whether it is the page of answers."""


@dataclass(frozen=True)
class WinnersSlideView(WinnersView[R, F]):
    template = "winners-slide"

    left_out: Sequence[str] = ()
    """The parts for which the page has no room."""
    chart_height: int = 76
    """In millimetres."""
