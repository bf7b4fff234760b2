"""View names that only old templates use. The view that gave them inherits them from here."""

from abc import abstractmethod
from typing import Any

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


class OldPressLuckWorksheetNames:
    @property
    def numbered(self) -> bool:
        """Whether the turns are numbered. They always are."""
        return True
