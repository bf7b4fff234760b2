"""The scorecard, and the names on it."""

from collections.abc import Sequence
from functools import cached_property
from string import ascii_uppercase
from typing import NamedTuple

from ....games.fair_points import FAIR_POINTS_STEP
from ....games.par.facts import ParFacts
from ....games.par.rounds import Round
from ....games.par.rules import ParRules
from ....games.par.sample_game import Rolled
from ....pages.options import LARGEST_STANDARD_PRINT, STANDARD_SIZE
from ...compatibility.views import OldParWorksheetNames
from ..worksheet import NamesView, WorksheetView
from .room import ShortOfRoom

USUAL_GAMES = 3
_GAMES_IN_PICTURES = 2
_MOST_TOKENS = 6
_ROOM_FOR_GAMES = 162  # millimetres
_ROOM_FOR_LARGE_GAMES = 156  # beside a large pennant
_LONGEST_SHORT_NAME = 40  # characters. Whole names run on too, or the sheet would take two sides
_LONGEST_SHORT_NAME_IN_LARGE_PRINT = 20
_LARGE_PRINT_BLOCK = 7  # rounds that share a subtotal, so that a side can hold them
_BLOCK_UNDER_A_LONG_LINE = 10  # so that a side holds two, under a number line of two rows


class SheetLine(NamedTuple):
    round: Round
    starts_band: bool  # it is the first round with so many dice
    starts_part: bool  # it follows a subtotal, so a page may break above it


class FairPoints(NamedTuple):
    lowest: int
    highest: int
    points: int


def sheet_parts(facts: ParFacts, blocks: Sequence[Sequence[Round]]) -> list[list[SheetLine]]:
    """The rounds of each subtotal. Where the dice change often, there are no bands."""
    firsts = [stretch[0] for stretch in facts.stretches] if has_bands(facts) else []
    return [
        [SheetLine(round, round in firsts, round == block[0]) for round in block]
        for block in blocks
    ]


def roll_column_width(rules: ParRules, facts: ParFacts) -> int:
    """The least width in millimetres that holds the boxes for every try."""
    if rules.best_of == 1:
        return 36
    boxes = 1 if facts.dice_counts == [1] else facts.dice_counts[-1] + 1
    return min(rules.best_of * (boxes * 10 + 3), 120)


def game_width(rules: ParRules, facts: ParFacts) -> int:
    """The least width in millimetres of all one game's columns, in type of the usual size."""
    return roll_column_width(rules, facts) + (15 if rules.nudges else 0) + 14


def games_on_a_sheet(
    rules: ParRules, facts: ParFacts, asked_for: int | None, text_size: float
) -> int:
    """The number asked for, or else as many as fit across the page, up to the usual number."""
    if facts.is_in_pictures:
        return asked_for or (1 if text_size > LARGEST_STANDARD_PRINT else _GAMES_IN_PICTURES)
    width = game_width(rules, facts)
    return asked_for or (
        1 if text_size > 20 else max(min(_ROOM_FOR_GAMES // width, USUAL_GAMES), 1)
    )


def has_bands(facts: ParFacts) -> bool:
    return len(facts.stretches) == len(facts.throws)


def numbers_rounds(facts: ParFacts) -> bool:
    """Whether rounds need a column for their numbers. On a ladder it would only repeat par."""
    return not has_bands(facts) or any(round.number != round.par for round in facts.rounds)


class ParWorksheet(WorksheetView[ParRules, ParFacts], ShortOfRoom, OldParWorksheetNames):
    def files_for(self, template: str) -> list[str]:
        """A sheet in pictures has its own file. With mixed dice, the sheet is in words."""
        is_pictured = template == self.template and self.game.is_in_pictures and not self.mixed
        return super().files_for("sheet-in-pictures" if is_pictured else template)

    @property
    def columns(self) -> int:
        """How many games the sheet has, if they fit."""
        return games_on_a_sheet(self.rules, self.game, self.games, self.text_size)

    @property
    def names_games(self) -> bool:
        """Whether each game has its number over it."""
        return self.columns > 1 or (bool(self.games) and not self.is_large)

    @property
    def has_one_box(self) -> bool:
        """Whether each round has just one box, so that large games can stand side by side."""
        growth = (self.text_size / STANDARD_SIZE) ** 0.8  # boxes grow less than type does
        needed = self.columns * game_width(self.rules, self.game) * growth
        is_too_wide = growth > 1 and needed > _ROOM_FOR_LARGE_GAMES
        return is_too_wide and (self.games or 1) > 1 and self.banded

    @property
    def numbers_rounds(self) -> bool:
        """Whether each round has its number beside its par."""
        can_go = self.is_large and self.banded and not self.rules.any_order
        return numbers_rounds(self.game) and not can_go

    @property
    def row_heights(self) -> tuple[float, float]:
        """The lowest and the tallest row to write in, in millimetres."""
        if self.is_large:
            return 11, 20
        return 8, 18 if len(self.game.rounds) < 8 else 14

    @property
    def steps_side_by_side(self) -> bool:
        """Whether the three steps stand in a row, each over its picture."""
        return not self.is_large

    @property
    def seated(self) -> bool:
        """Whether the sheet shows who rolls. It cannot, if the rounds are filled in any order."""
        return self.players > 1 and not self.game.alone and not self.rules.any_order

    @property
    def shows_letters(self) -> bool:
        """Whether each round has the letters of those who roll. If not, each game has its first."""
        fit = not self.is_huge and self.columns <= USUAL_GAMES and self.game.dice_counts[-1] <= 2
        return self.seated and (fit or not self.has_one_box)

    @property
    def hit_example(self) -> Rolled | None:
        """A hit on par, if the first band has room for one. A bonus has an example of its own."""
        has_room = self.banded and self.game.rounds[0].dice == 1 and not self.is_large
        hits = (one for one in self.game.examples if one.played.side == "on")
        return next(hits, None) if has_room and not self.rules.par_bonus else None

    @property
    def banded(self) -> bool:
        """Whether each number of dice has a band that explains it."""
        return has_bands(self.game)

    @property
    def parts(self) -> list[list[SheetLine]]:
        """The rounds, subtotal by subtotal."""
        if self.is_huge:
            return sheet_parts(self.game, [self.game.rounds])
        if self.is_large:
            return sheet_parts(self.game, self.game.blocks_of_at_most(_LARGE_PRINT_BLOCK))
        if not self.game.number_line:
            return sheet_parts(self.game, self.game.blocks_of_at_most(_BLOCK_UNDER_A_LONG_LINE))
        return sheet_parts(self.game, self.game.blocks)

    @property
    def reroll_tokens(self) -> int:
        """How many rerolls are drawn, to be crossed off."""
        rerolls = self.rules.rerolls
        return rerolls if isinstance(rerolls, int) and rerolls <= _MOST_TOKENS else 0

    @property
    def nudge_tokens(self) -> int:
        """How many nudges are drawn, to be crossed off."""
        return self.rules.nudges if self.rules.nudges <= _MOST_TOKENS else 0

    @property
    def roll_column(self) -> int:
        """The least width of the column for rolls, in millimetres."""
        return roll_column_width(self.rules, self.game)

    @property
    def game_span(self) -> int:
        """How many columns each game has."""
        return 3 if self.rules.nudges else 2

    @property
    def label_span(self) -> int:
        """How many of a game's columns come before its score."""
        return self.game_span - 1

    def letters_for(self, round: Round, column: int) -> list[str]:
        """For each roll of a round: who makes it, if the sheet says. Columns count from 0."""
        if not self.seated:
            return [""] * round.dice
        return [ascii_uppercase[seat] for seat in self._seats[column][round.number - 1]]

    def fair_points_strip(self) -> list[FairPoints]:
        """Every total that a game can end with, in ranges that have the same fair points."""
        totals = self.game.odds.totals
        strip: list[FairPoints] = []
        for highest, points in totals.fair_points(FAIR_POINTS_STEP):
            lowest = min(total for total in totals.ways if not strip or total > strip[-1].highest)
            strip.append(FairPoints(lowest, highest, points))
        return strip

    @cached_property
    def _seats(self) -> list[list[tuple[int, ...]]]:
        return [self.game.seats(self.players, column) for column in range(self.columns)]


class ParNames(NamesView[ParRules, ParFacts], ShortOfRoom):
    @property
    def seats_by_letter(self) -> dict[str, str]:
        """Each player's name as it is shown, or nothing, by the letter of their seat."""
        names = [member.shown for member in self.team.members] if self.team else []
        return dict(zip(ascii_uppercase, names, strict=False))

    @property
    def on_one_line(self) -> bool:
        """Whether the names run on, and do not stand in columns."""
        names = self.seats_by_letter.values()
        return all(map(self.is_short, names)) and (all(names) or not self.large_print)

    def is_short(self, name: str) -> bool:
        """Whether a name is never broken over lines."""
        longest = _LONGEST_SHORT_NAME_IN_LARGE_PRINT if self.large_print else _LONGEST_SHORT_NAME
        return len(name) <= longest
