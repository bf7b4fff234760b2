"""The view of a generic game's sheet, which is a team's or a side of slips."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from ....classroom.teams.making import Member
from ....games.generic.game import GenericGame
from ....games.generic.rules import GenericRules
from ....pages.options import LARGEST_STANDARD_PRINT, STANDARD_SIZE
from ..worksheet import WorksheetView

_TURNS = range(12, 31)
_SLIPS = range(1, 6)
_USUAL_GAMES = 3
_ROWS_ON_A_SIDE = 14
_ROUNDS_BESIDE_A_MASTHEAD = 6
# In millimetres, on the smaller paper and in standard print.
_WIDTH, _BOX, _LETTER = 172, 13, 2.3


class GenericWorksheet(WorksheetView[GenericRules, GenericGame[Any]]):
    @property
    def is_brief(self) -> bool:
        """Whether the type is so large that only what play needs is kept."""
        return self.text_size > LARGEST_STANDARD_PRINT

    @property
    def repeats_to_try(self) -> range:
        """How many slips a side may have, or turns a pad. A sheet of rounds has no choice."""
        if self.has_slips:
            return _SLIPS
        return self.game.lines_to_try or (range(1) if self.game.length else _TURNS)

    @property
    def columns(self) -> int:
        """How many games the sheet has."""
        if self.games or not self.game.length:
            return self.games or 1
        if usual := self.game.games_on_a_sheet(self._players):
            return usual
        if self.has_slips:
            return _USUAL_GAMES
        return 1 if self.is_brief else max(_ROWS_ON_A_SIDE // (self.game.length + 2), 1)

    @property
    def game_numbers(self) -> range:
        """The numbers of those games."""
        return range(1, self.columns + 1)

    @property
    def round_names(self) -> list[str]:
        """What heads each round: a letter, if the rules have a word, or else its number."""
        numbers = [str(number + 1) for number in range(self.game.length or 0)]
        return getattr(self.rules, "round_names", numbers)

    @property
    def members(self) -> Sequence[Member | None]:
        """The player of each column or slip. One to be written in is none."""
        team = self.team.members if self.team else ()
        named = [member if member.shown else None for member in team]
        count = self.repeats if self.has_slips else self._players
        return [member for member, _ in zip_longest(named, range(count))]

    @property
    def boxes(self) -> int:
        """For each turn: its points and the total, or only one of them."""
        has_room = 2 * len(self.members) * _BOX * self._scale <= _WIDTH
        return 2 if has_room and not self.game.length else 1

    @property
    def box_width(self) -> float:
        """The least that keeps each word of a name whole, in millimetres."""
        words = [word for member in self.members if member for word in member.shown.split()]
        name = min(max(map(len, words), default=0) * _LETTER * self._scale + 3, _WIDTH / 2)
        return max(_BOX * self._scale, name / self.boxes)

    @property
    def row_heights(self) -> tuple[float, float]:
        """The lowest and the tallest row to write in, in millimetres."""
        lowest, tallest = (11, 18) if self.is_brief else (8, 13)
        return (lowest + 1 if self.is_a_trial and not self.has_slips else lowest), tallest

    @property
    def is_a_strip(self) -> bool:
        """Whether a slip's table has room beside its masthead."""
        return (self.game.length or 0) <= _ROUNDS_BESIDE_A_MASTHEAD and not self.large_print

    @property
    def _players(self) -> int:
        return self.players or (2 if self.is_brief else 4)

    @property
    def _scale(self) -> float:
        return self.text_size / STANDARD_SIZE
