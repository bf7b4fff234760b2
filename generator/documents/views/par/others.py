"""The par pages other than the scorecard."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from ....games.par.dice import Die
from ....games.par.exercise_kinds import SumGrid
from ....games.par.exercises import Rolled
from ....games.par.facts import ParFacts
from ....games.par.rules import ParRules
from .. import shared
from ..charts import ChartBand, Distribution
from ..lesson import LessonView, ResultsView
from .sheet import FAIR_POINTS_STEP, USUAL_GAMES, SheetLine, games_on_a_sheet, sheet_parts

_ROUNDS_A_MINUTE = 6
_RAREST_SHOWN = Fraction(1, 500)  # at each end of a chart
_LARGE_NUMBERS = {"trillion": 10**12, "billion": 10**9, "million": 10**6, "one": 1}


def _minutes_a_game(facts: ParFacts) -> int:
    return max(round(len(facts.rounds) / _ROUNDS_A_MINUTE), 1)


def _distribution(facts: ParFacts, most_bands: int) -> Distribution:
    totals = facts.odds.totals
    shares = {total: ways / totals.games for total, ways in totals.ways.items()}
    shown = totals.quantile(_RAREST_SHOWN), totals.quantile(1 - _RAREST_SHOWN)
    return Distribution.of(shares, totals.usual, shown, most_bands)


@dataclass(frozen=True)
class ParRuleCards(shared.RuleCardsView[ParRules, ParFacts]):
    @property
    def example_count(self) -> int:
        """How many examples there is room for."""
        return 1 if self.small_card or self.text_size > 20 else 3


@dataclass(frozen=True)
class ParPractice(shared.PracticeView[ParRules, ParFacts]):
    @property
    def has_whole_grid(self) -> bool:
        """Whether every pair of faces is in the grid of sums, so that its boxes can be counted."""
        return all(one.whole for one in self.version.questions if isinstance(one, SumGrid))


@dataclass(frozen=True)
class ParKey(shared.KeyView[ParRules, ParFacts]):
    @property
    def parts(self) -> list[list[SheetLine]]:
        """The rounds of the sample game, subtotal by subtotal."""
        return sheet_parts(self.game, self.game.blocks)

    @property
    def sample_total(self) -> int:
        """The total of the sample game."""
        return sum(rolled.played.score for rolled in self._sample)

    def sample_of(self, line: SheetLine) -> Rolled:
        """How a round of the sample game went."""
        return self._sample[line.round.number - 1]

    def no_letters(self, line: SheetLine) -> list[str]:
        """For each roll of a round: the sample game does not say who made it."""
        return [""] * line.round.dice

    def subtotal_of(self, part: list[SheetLine]) -> int:
        """The scores of some rounds of the sample game, added up."""
        return sum(self.sample_of(line).played.score for line in part)

    @cached_property
    def _sample(self) -> list[Rolled]:
        return self.game.sample(self.seed)


@dataclass(frozen=True)
class Rarity:
    """Once in about `times` of the `unit`: 141 and "billion"."""

    times: int
    unit: str


@dataclass(frozen=True)
class ParGuide(shared.GuideView[ParRules, ParFacts]):
    @property
    def minutes_a_game(self) -> int:
        """About how long one game takes."""
        return _minutes_a_game(self.game)

    def distribution(self) -> Distribution:
        """The bars of the chart of totals."""
        return _distribution(self.game, 7 if self.large_print else 19)

    def perfect_game(self) -> Rarity | None:
        """How rarely every par is hit, if it ever is. Past 1,000 trillion, `times` is 0."""
        if not self.game.odds.perfect:
            return None
        times = round(1 / self.game.odds.perfect)
        unit = next(name for name, size in _LARGE_NUMBERS.items() if times >= size)
        return Rarity(0 if times >= 10**15 else round(times / _LARGE_NUMBERS[unit]), unit)


@dataclass(frozen=True)
class ParLesson(LessonView[ParRules, ParFacts]):
    @property
    def dice_needed(self) -> dict[Die, int]:
        """How many of each die to bring."""
        needed: Counter[Die] = Counter()
        for team, facts in self.teams:
            to_play = len(team.members) if facts.alone else 1
            needed[facts.die] += max(to_play, self.dice_a_pupil * len(team.members))
        return needed

    @property
    def games_to_play(self) -> int:
        """As many as a sheet has."""
        return games_on_a_sheet(self.games, self.text_size)

    @property
    def minutes_of_play(self) -> int:
        """Enough for every game on the sheet."""
        longest = max(_minutes_a_game(facts) for _, facts in self.teams)
        return max(super().minutes_of_play, self.games_to_play * longest)

    def die_of(self, facts: ParFacts) -> str:
        """The name of a team's die."""
        return facts.die.name


@dataclass(frozen=True)
class ParResults(ResultsView[ParRules, ParFacts]):
    @property
    def game_numbers(self) -> range:
        """One for each column of the leaderboard."""
        return range(1, (self.games or USUAL_GAMES) + 1)

    def plot_bands(self) -> list[ChartBand]:
        """The columns of the dot plot. Each total, or each number of fair points, has just one."""
        if not self.mixed:
            return _distribution(self.game, 7 if self.large_print else 15).bands
        width = 20 if self.large_print else FAIR_POINTS_STEP
        starts = range(0, 101, width)
        return [ChartBand(at, min(at + width - FAIR_POINTS_STEP, 100), 0, False) for at in starts]
