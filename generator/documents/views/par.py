"""The views of the par templates."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from ...games.par.dice import Die
from ...games.par.exercises import Rolled
from ...games.par.facts import ParFacts
from ...games.par.play import Round
from ...games.par.rules import ParRules
from . import shared
from .charts import ChartBand

_USUAL_GAMES = 3
_ROUNDS_A_MINUTE = 6
_ROLL_WIDTHS = {1: 18, 2: 26, 3: 36, 4: 46}  # millimetres at 12 pt, by the most dice in a round
_MOST_REROLL_TOKENS = 6
_LONGEST_SHORT_NAME = 20  # characters


@dataclass(frozen=True)
class ParWorksheet(shared.WorksheetView[ParRules, ParFacts]):
    @property
    def most_dice(self) -> int:
        """In any round."""
        return self.game.dice_counts[-1]

    @property
    def columns(self) -> int:
        """How many games the sheet has."""
        return self.games or (1 if self.text_size > 20 else _USUAL_GAMES)

    @property
    def names_games(self) -> bool:
        """Whether each game has its number over it."""
        return bool(self.games) or self.text_size <= 20

    @property
    def table_stays_whole(self) -> bool:
        """Whether the table starts a new page sooner than break."""
        return self.text_size > 20

    @property
    def row_heights(self) -> tuple[float, float]:
        """The lowest and the tallest row to write in, in millimetres."""
        lowest = 11 if self.text_size > 14 else 8
        if self.text_size > 20:
            return lowest, 14.5
        return lowest, 15 if len(self.game.rounds) < 11 else 13

    @property
    def pictures(self) -> bool:
        """Whether there is room for a column of dice."""
        return self.text_size <= 24

    @property
    def lead(self) -> int:
        """How many columns come before the games."""
        return 3 if self.pictures else 2

    @property
    def seated(self) -> bool:
        """Whether the sheet shows who rolls."""
        return self.players > 1 and not self.game.alone

    @property
    def who(self) -> bool:
        """Whether who rolls has a column of its own, and not a corner of the Roll box."""
        return self.seated and 14 < self.text_size <= 28

    @property
    def wide(self) -> int:
        """How many columns each game has."""
        return 3 if self.who else 2

    @property
    def before_score(self) -> int:
        """How many of a game's columns come before its Score."""
        return self.wide - 1

    @property
    def roll_width(self) -> float:
        """The least width of a Roll column, in millimetres."""
        return _ROLL_WIDTHS[self.most_dice] * self.text_size / 12

    @property
    def reroll_tokens(self) -> int:
        """How many rerolls are drawn, to be crossed off."""
        rerolls = self.rules.rerolls
        return rerolls if isinstance(rerolls, int) and rerolls <= _MOST_REROLL_TOKENS else 0

    def changes_dice(self, round: Round) -> bool:
        """Whether a round has another number of dice than the one before it."""
        return round.number > 1 and round.dice != self.game.rounds[round.number - 2].dice

    def seats_for(self, round: Round, column: int) -> tuple[int, ...]:
        """Who rolls in a round of a game, by seat. Both count from 0."""
        return self._seats[column][round.number - 1] if self.seated else ()

    @cached_property
    def _seats(self) -> list[list[tuple[int, ...]]]:
        return [self.game.seats(self.players, column) for column in range(self.columns)]


@dataclass(frozen=True)
class ParNames(shared.NamesView[ParRules, ParFacts]):
    @property
    def seats_by_letter(self) -> dict[str, str]:
        """Each player's name as it is shown, or nothing, by the letter of their seat."""
        names = [member.shown for member in self.team.members] if self.team else []
        return dict(zip(ascii_uppercase, names, strict=False))

    @property
    def on_one_line(self) -> bool:
        """Whether the names run on, and do not stand in columns."""
        return not self.large_print and all(map(self.is_short, self.seats_by_letter.values()))

    def is_short(self, name: str) -> bool:
        """Whether a name is never broken over lines."""
        return len(name) <= _LONGEST_SHORT_NAME


@dataclass(frozen=True)
class ParRuleCards(shared.RuleCardsView[ParRules, ParFacts]):
    @property
    def example_count(self) -> int:
        """How many examples there is room for."""
        return 2 if self.text_size > 20 else 3

    @property
    def has_number_line(self) -> bool:
        """Whether there is room for it."""
        return self.game.has_short_line and not self.small_card and self.text_size <= 20


@dataclass(frozen=True)
class SamplePart:
    """Rounds of the sample game that share a subtotal."""

    lines: list[Rolled]
    subtotal: int


@dataclass(frozen=True)
class ParKey(shared.KeyView[ParRules, ParFacts]):
    @cached_property
    def sample_parts(self) -> list[SamplePart]:
        """A game that is filled in."""
        sample = self.game.sample(self.seed)
        parts = [[sample[round.number - 1] for round in block] for block in self.game.blocks]
        return [SamplePart(lines, sum(line.played.score for line in lines)) for lines in parts]

    @property
    def sample_total(self) -> int:
        """Its total."""
        return sum(part.subtotal for part in self.sample_parts)


@dataclass(frozen=True)
class ParGuide(shared.GuideView[ParRules, ParFacts]):
    @property
    def minutes_a_game(self) -> int:
        """About how long one game takes."""
        return max(round(len(self.game.rounds) / _ROUNDS_A_MINUTE), 1)

    def chart_bands(self) -> list[ChartBand]:
        """The bars of the chart of totals."""
        totals = self.game.odds.totals
        bands = totals.bands(9 if self.large_print else 24)
        return [ChartBand.of(start, end, float(share), totals.usual) for start, end, share in bands]


@dataclass(frozen=True)
class ParLesson(shared.LessonView[ParRules, ParFacts]):
    @property
    def dice_needed(self) -> dict[Die, int]:
        """How many of each die to bring."""
        needed: Counter[Die] = Counter()
        for team, facts in self.teams:
            needed[facts.die] += len(team.members) if facts.alone else 1
        return needed

    def die_of(self, facts: ParFacts) -> str:
        """The name of a team's die."""
        return facts.die.name


@dataclass(frozen=True)
class ParResults(shared.ResultsView[ParRules, ParFacts]):
    @property
    def game_numbers(self) -> range:
        """One for each column of the leaderboard."""
        return range(1, (self.games or _USUAL_GAMES) + 1)

    def plot_values(self) -> list[int]:
        """The numbers along the dot plot."""
        if self.mixed:
            return list(range(0, 101, 10 if self.large_print else 5))
        bands = self.game.odds.totals.bands(10 if self.large_print else 24)
        return [start for start, _, _ in bands]
