"""The views of a score sheet and of the names on it. A family adds what its templates need."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...classroom.teams.making import Team
from .base import F, R, View


@dataclass(frozen=True)
class WorksheetView(View[R, F]):
    template = "worksheet"

    team: Team | None
    """Whose sheet it is, where its columns are their names."""
    players: int
    """How many share the sheet, or 0 if it is blank."""
    games: int | None
    """How many games were asked for."""
    teams: int
    """How many teams there are."""
    minutes: int | None = None
    """How long there is to play, in a lesson of a set length."""
    has_every_rule: bool = False
    """Whether it must teach the whole game, since its team gets no rule cards."""

    repeats: int = 0
    """How many turns or slips it has, if those are as many as fit."""
    is_a_trial: bool = False
    """Whether it is only being measured, and should leave room for long names."""

    def _teams(self) -> Sequence[Team | None]:
        return [self.team]

    @property
    def repeats_to_try(self) -> range:
        """From the fewest, which settle its sides, to the most."""
        return range(1)

    @property
    def columns(self) -> int:
        """How many games the sheet has."""
        return 1


@dataclass(frozen=True)
class NamesView(View[R, F]):
    template = "names"

    team: Team | None
    """Whose sheet it is, unless it is blank."""
