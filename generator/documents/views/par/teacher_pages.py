"""The par key, guide, lesson plan and leaderboard."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from ....games.bands import equal_bands
from ....games.dice import Die
from ....games.fair_points import FAIR_POINTS_STEP
from ....games.par.exercise_kinds import addition
from ....games.par.facts import ParFacts
from ....games.par.rounds import Round
from ....games.par.rules import ParRules
from ....games.par.sample_game import Rolled, SampleGame
from ....phrases import rarity
from ...compatibility.lesson_views import OldParGuideNames, OldParLessonNames
from ..charts import ChartBand, Distribution
from ..guide import GuideView
from ..lesson import LessonView, ResultsView
from ..practice import KeyView
from .sheet import SheetLine, games_on_a_sheet, numbers_rounds, sheet_parts

_RAREST_SHOWN = Fraction(1, 500)  # at each end of a chart


def _distribution(facts: ParFacts, most_bands: int) -> Distribution:
    totals = facts.odds.totals
    shares = {total: ways / totals.games for total, ways in totals.ways.items()}
    shown = totals.quantile(_RAREST_SHOWN), totals.quantile(1 - _RAREST_SHOWN)
    return Distribution.of(shares, totals.usual, shown, most_bands)


class ParKey(KeyView[ParRules, ParFacts]):
    @property
    def parts(self) -> list[list[SheetLine]]:
        """The rounds of the sample game, subtotal by subtotal."""
        return sheet_parts(self.game, self.game.blocks)

    @property
    def sample_total(self) -> int:
        """The total of the sample game."""
        return self._sample.card.total

    def sample_of(self, line: SheetLine) -> Rolled:
        """How a round of the sample game went."""
        return self._sample.rounds[line.round.number - 1]

    def no_letters(self, line: SheetLine) -> list[str]:
        """An empty letter for each roll of a round, since the sample game has no players."""
        return [""] * line.round.dice

    def subtotal_of(self, part: list[SheetLine]) -> int:
        """The scores of some rounds of the sample game, added up."""
        return sum(self.sample_of(line).played.score for line in part)

    @property
    def crossed_out_sum(self) -> int:
        """What the sample game takes off for its highest scores."""
        return sum(played.score for played in self._sample.card.played) - self.sample_total

    @property
    def adding_subtotals(self) -> str:
        """The subtotals of the sample game, as a sum."""
        return addition([self.subtotal_of(part) for part in self.parts])

    @property
    def last_step(self) -> str:
        """The sum that gives the sample game's total."""
        if not self.rules.drop_worst:
            return self.adding_subtotals
        return addition([self.sample_total + self.crossed_out_sum, -self.crossed_out_sum])

    @property
    def numbers_rounds(self) -> bool:
        """Whether each round has its number beside its par."""
        return numbers_rounds(self.game)

    def is_crossed_out(self, round: Round) -> bool:
        """Whether the sample game leaves this round out of its total."""
        return round in self._sample.card.crossed_out

    @property
    def is_narrow(self) -> bool:
        """Whether two parts of the sample game fit side by side."""
        has_extras = self.rules.best_of > 1 or self.rules.nudges or self.rules.rerolls
        return self.game.dice_counts[-1] <= 2 and not (has_extras or self.rules.any_order)

    def kept_try(self, rolled: Rolled) -> int:
        """Which of a round's tries was kept, from 0."""
        return rolled.tries.index(rolled.faces)

    def sum_of(self, faces: tuple[int, ...]) -> int:
        """What some dice add up to."""
        return sum(faces)

    @cached_property
    def _sample(self) -> SampleGame:
        return self.game.sample_game(self.seed)


@dataclass(frozen=True)
class Rarity:
    """Once in about `times` of the `unit`: 141 and "billion"."""

    times: int
    unit: str


class ParGuide(GuideView[ParRules, ParFacts], OldParGuideNames):
    def distribution(self) -> Distribution:
        """The bars of the chart of totals."""
        return _distribution(self.game, 7 if self.large_print else 19)

    def perfect_game(self) -> Rarity | None:
        """How rarely every par is hit, if it ever is. Past 1,000 trillion, `times` is 0."""
        perfect = self.game.odds.perfect
        return Rarity(*rarity(perfect)) if perfect else None


class ParLesson(LessonView[ParRules, ParFacts], OldParLessonNames):
    @property
    def dice_needed(self) -> dict[Die, int]:
        """How many of each die to bring."""
        needed: Counter[Die] = Counter()
        for team, facts in self.teams:
            to_play = len(team.members) if facts.alone else 1
            for_the_game = Counter(dict.fromkeys(facts.kinds_of_die, to_play))
            needed += for_the_game | Counter({facts.die: self.dice_a_pupil * len(team.members)})
        return needed

    @property
    def dice_to_bring(self) -> dict[Die, int]:
        """How many of each die the lesson needs."""
        return self.dice_needed

    @property
    def games_to_play(self) -> int:
        """How many games a sheet has."""
        return games_on_a_sheet(self.rules, self.game, self.games, self.text_size)

    def die_of(self, facts: ParFacts) -> str:
        """The name of a team's die."""
        return facts.die.name


class ParResults(ResultsView[ParRules, ParFacts]):
    @property
    def game_numbers(self) -> range:
        """The numbers of the games, one for each column of the leaderboard."""
        return range(1, games_on_a_sheet(self.rules, self.game, self.games, text_size=0) + 1)

    def plot_bands(self) -> list[ChartBand]:
        """The columns of the dot plot. Each total, or each number of fair points, has just one."""
        if not self.mixed:
            return _distribution(self.game, 7 if self.large_print else 15).bands
        width = 20 if self.large_print else FAIR_POINTS_STEP
        bands = equal_bands(0, 100, width, step=FAIR_POINTS_STEP, ends=(0, 100))
        return [ChartBand(start, end) for start, end in bands]
