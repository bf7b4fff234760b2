"""View names that only old templates use. The view that gave them inherits them from here."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from ...classroom.teams.making import Member
from ..views.base import View


class OldParWorksheetNames(View[Any, Any]):
    """The first release's "table" block is laid out by these."""

    @property
    @abstractmethod
    def seated(self) -> bool: ...

    @property
    def most_dice(self) -> int:
        """The most dice in any round."""
        return int(self.game.dice_counts[-1])

    @property
    def pictures(self) -> bool:
        """Whether there is room for a column of dice."""
        return self.text_size <= 24

    @property
    def lead(self) -> int:
        """How many columns come before the games."""
        return 3 if self.pictures else 2

    @property
    def who(self) -> bool:
        """Whether who rolls needs a column of its own."""
        return self.seated and 14 < self.text_size <= 28

    @property
    def wide(self) -> int:
        """How many columns each game has."""
        return 3 if self.who else 2

    @property
    def roll_width(self) -> float:
        """The least width of a column of blanks for the rolls, in millimetres."""
        return {1: 18, 2: 26, 3: 36, 4: 46}[self.most_dice] * self.text_size / 12


class OldPressLuckWorksheetNames(View[Any, Any]):
    """The released pads, with their pages of tokens and their ledger, are laid out by these."""

    @property
    @abstractmethod
    def members(self) -> Sequence[Member | None]: ...

    @abstractmethod
    def mulligans_of(self, member: Member | None) -> int: ...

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
    def token_owners(self) -> list[Member | None]:
        """Whose each mulligan token is."""
        return [member for member in self.members for _ in range(self.mulligans_of(member))]

    @property
    def numbered(self) -> bool:
        """Whether the turns are numbered. They always are."""
        return True
