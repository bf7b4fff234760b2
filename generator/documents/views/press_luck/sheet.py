"""The score pad."""

from collections.abc import Sequence

from ....classroom.teams.making import Member
from ....games.press_luck.facts import PressLuckFacts
from ....games.press_luck.rules import PressLuckRules
from ...compatibility.views import OldPressLuckWorksheetNames
from ..worksheet import WorksheetView


def mulligans_of(member: Member | None, rules: PressLuckRules) -> int:
    if member and member.shown:
        return rules.mulligans_for(member.pupil.age)
    return rules.mulligans.most if rules.mulligans else 0


class PressLuckWorksheet(WorksheetView[PressLuckRules, PressLuckFacts], OldPressLuckWorksheetNames):
    @property
    def members(self) -> Sequence[Member | None]:
        """The player of each column. On a blank pad, each is none."""
        if self.team:
            return self.team.members
        return [None] * (4 if self.text_size <= 14 else 2)

    @property
    def cells(self) -> int:
        """How many boxes a row has."""
        return len(self.members) * (3 if self.rules.finish == "exact" else 2)

    @property
    def landscape(self) -> bool:
        """Whether the pad is turned sideways."""
        return self.cells > 10 and not self.large_print

    @property
    def narrowest(self) -> float:
        """The least width of a box, in millimetres."""
        return {16: 14.4, 15: 15.5, 14: 16, 10: 16}.get(self.cells, 18)

    @property
    def row_heights(self) -> tuple[int, int]:
        """The lowest and the tallest row to write in, in millimetres."""
        return (11, 18) if self.text_size > 14 else (8, 13)

    @property
    def turns(self) -> int:
        """How many rows the pad has: enough for nearly every game."""
        is_short = self.rules.target <= 5000
        if self.landscape or self.large_print:
            return 24 if is_short and self.large_print else 30
        return 30 if is_short else 40

    @property
    def sides(self) -> int:
        """How many sides the pad should take: two, and one each for a ledger and for tokens."""
        has_tokens = self.rules.mulligans and self.rules.mulligans.tokens == "chips"
        extras = [self.rules.pot, has_tokens and self.token_owners]
        return 2 + len([extra for extra in extras if extra])

    @property
    def ledger_rows(self) -> int:
        """How many rows the pot's ledger has."""
        return 12 if self.landscape or self.large_print else 20

    @property
    def tick_box_size(self) -> float:
        """The size of a tick box, in millimetres."""
        return self.text_size / 2.7

    @property
    def mulligan_ring_size(self) -> float:
        """The size of a mulligan's ring, in millimetres."""
        return self.text_size / 3

    @property
    def token_owners(self) -> list[Member | None]:
        """Whose each mulligan token is."""
        return [member for member in self.members for _ in range(self.mulligans_of(member))]

    def mulligans_of(self, member: Member | None) -> int:
        """How many mulligans a player's age gives. An unnamed player has the most, to cross out."""
        return mulligans_of(member, self.rules)
