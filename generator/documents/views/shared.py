"""The views of sheets, rule cards and labels. A family adds what its own templates need."""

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

    def _teams(self) -> Sequence[Team | None]:
        return [self.team]

    @property
    def columns(self) -> int:
        """How many games the sheet has."""
        return 1


@dataclass(frozen=True)
class NamesView(View[R, F]):
    template = "names"

    team: Team | None
    """Whose sheet it is, unless it is blank."""


@dataclass(frozen=True)
class RuleCardsView(View[R, F]):
    template = "rule-cards"

    small_card: bool
    """Whether the cards are poker or index cards."""
    practice_level: str
    """That of the practice sheets which go out with these cards, if any do."""

    @property
    def card_size(self) -> str:
        """The size of card, unless another is asked for."""
        return "page" if self.text_size > 14 else "half"


class BlankView(View[R, F]):
    template = "blank"


@dataclass(frozen=True)
class LabelView(View[R, F]):
    """Words that are in a PDF but not on its pages."""

    template = "label"

    label: str
    """Which: a document's kind, such as "worksheet", or a part of a pack, such as "spare"."""
    team: Team | None = None
    """For the label "team"."""
