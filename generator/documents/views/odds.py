"""The views of a game's odds, and of a class's results beside them."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, groupby
from math import ceil, gcd

from ...classroom.totals.found import GameTotal
from ...games.bands import Band, equal_bands
from ...games.family import Outcomes
from ...games.outcome_statistics import UNUSUAL, better_than, chance_of_landing_so_far, head_to_head
from .base import AnyView, F, R, View
from .charts import ChartBand

_RAREST_SHOWN = {"total": 0.002, "turn": 0.03}  # beyond each end of a chart


@dataclass(frozen=True)
class GameChart:
    """One game's chart, with its mean and its usual range."""

    about: AnyView  # its rules, variants and die
    mean: float
    usual: ChartBand
    bands: list[ChartBand]


@dataclass(frozen=True)
class Rank:
    total: int
    count: int
    teams: list[str]
    better_than: Fraction


def _quantile(outcomes: Outcomes, share: float) -> int:
    so_far = zip(outcomes.chances, accumulate(map(float, outcomes.chances.values())), strict=True)
    return next((result for result, chance in so_far if chance >= share), max(outcomes.chances))


def _usual(outcomes: Outcomes) -> ChartBand:
    return ChartBand.of(outcomes.chances, (_quantile(outcomes, 0.1), _quantile(outcomes, 0.9)))


def _bands(games: Sequence[Outcomes], most: int, also: Sequence[int] = ()) -> list[Band]:
    """Bands that suit all the games and show `also`. The two at the ends take in the rest."""
    results = sorted({*also, *(result for game in games for result in game.chances)})
    busts = [(0, 0)] if games[0].kind == "turn" and len(results) > 1 else []
    results = results[len(busts) :]
    rarest = _RAREST_SHOWN[games[0].kind]
    shown = [*also, *(_quantile(game, share) for game in games for share in (rarest, 1 - rarest))]
    low, high = max(min(shown), results[0]), max(*shown, results[0])
    step = gcd(*(result - low for result in results)) or 1
    width = step * ceil(((high - low) // step + 1) / (most - len(busts)))
    ends = results[0], results[-1]
    return busts + equal_bands(low, high, width, origin=low, step=step, ends=ends)


@dataclass(frozen=True)
class OddsView(View[R, F]):
    template = "odds"

    compared: Sequence[tuple[AnyView, Outcomes]]
    """The one or two games on the page, each with its outcomes."""

    @property
    def of_turns(self) -> bool:
        """Whether the results are the points of one turn, and not the totals of whole games."""
        return self.compared[0][1].kind == "turn"

    @cached_property
    def shown(self) -> list[GameChart]:
        """Each game's chart, all with the same bands."""
        bands = _bands([outcomes for _, outcomes in self.compared], 7 if self.large_print else 19)
        charts = []
        for about, outcomes in self.compared:
            bars = [ChartBand.of(outcomes.chances, band) for band in bands]
            charts.append(GameChart(about, float(outcomes.mean), _usual(outcomes), bars))
        return charts

    @property
    def tallest(self) -> float:
        """The share of the tallest bar, so that two charts have one scale."""
        return max(band.share for one in self.shown for band in one.bands)

    @property
    def chart_height(self) -> int:
        """The height of each chart, in millimetres."""
        return 90 if len(self.compared) == 1 else 42

    @property
    def head_to_head(self) -> tuple[float, float, float]:
        """The chances that the first game wins, of a tie, and that the last one wins."""
        return head_to_head(self.compared[0][1], self.compared[-1][1])

    @property
    def lucky_result(self) -> int:
        """A result that the first game equals or betters about one time in twenty."""
        return _quantile(self.compared[0][1], 0.95 if self.of_turns else 0.05)

    @property
    def leaves_out_house_rules(self) -> bool:
        """Whether either game has house rules."""
        return any(about.rules.house_rules for about, _ in self.compared)


@dataclass(frozen=True)
class ClassTotalsView(View[R, F]):
    outcomes: Outcomes
    """What the rules give, with best play."""
    totals: Sequence[GameTotal]
    """What the class got."""

    @property
    def names_pupils(self) -> bool:
        """Whether any total comes with its team's name."""
        return any(one.team for one in self.totals)

    @property
    def our_mean(self) -> Fraction:
        """The mean of the class's totals."""
        return Fraction(sum(one.total for one in self.totals), len(self.totals) or 1)

    @property
    def gap(self) -> float:
        """How far our mean is from the theory's mean, as both are printed."""
        return abs(round(float(self.our_mean), 1) - round(float(self.outcomes.mean), 1))

    @property
    def is_higher(self) -> bool:
        """Whether our mean is above the theory's."""
        return self.our_mean > self.outcomes.mean

    @cached_property
    def chance_of_gap(self) -> float:
        """The chance that this many games have a mean at least this far from the theory's."""
        return chance_of_landing_so_far(self.outcomes, [one.total for one in self.totals])

    @property
    def is_usual(self) -> bool:
        """Whether chance alone often gives such a gap."""
        return self.chance_of_gap >= UNUSUAL

    @cached_property
    def columns(self) -> list[tuple[ChartBand, int]]:
        """Each bar of the theory, with the number of the class's games in it."""
        most = 15 if self.template == "slide" else 7 if self.large_print else 19
        bands = _bands([self.outcomes], most, [one.total for one in self.totals])
        bars = [ChartBand.of(self.outcomes.chances, band) for band in bands]
        return [(bar, self._games_in(bar)) for bar in bars]

    def _games_in(self, band: ChartBand) -> int:
        return sum(band.start <= one.total <= band.end for one in self.totals)


class SlideView(ClassTotalsView[R, F]):
    template = "slide"

    @property
    def latest(self) -> Rank | None:
        """The total that was given last."""
        if not self.totals:
            return None
        last = self.totals[-1]
        return Rank(last.total, 1, [last.team], better_than(self.outcomes, last.total))


@dataclass(frozen=True)
class OurResultsView(ClassTotalsView[R, F]):
    template = "our-results"

    key: bool
    """Whether it is the page of answers."""

    @cached_property
    def ranks(self) -> list[Rank]:
        """Each different total, the best first."""
        ranks = []
        in_order = sorted(self.totals, key=lambda one: one.total)
        for total, group in groupby(in_order, lambda one: one.total):
            games = list(group)
            teams = list(dict.fromkeys(one.team for one in games if one.team))
            ranks.append(Rank(total, len(games), teams, better_than(self.outcomes, total)))
        return ranks

    @property
    def rank_tables(self) -> list[list[Rank]]:
        """The ranks, shared between tables that stand side by side."""
        across = 1 if self.large_print else 2 if self.has_teams else 3
        each = ceil(len(self.ranks) / across)
        return [self.ranks[start : start + each] for start in range(0, len(self.ranks), each)]

    @property
    def has_teams(self) -> bool:
        """Whether the totals came with the names of their teams."""
        return self.names_pupils

    @property
    def usual(self) -> ChartBand:
        """The range that leaves out the best and the worst tenth of games."""
        return _usual(self.outcomes)

    @property
    def in_usual(self) -> int:
        """How many of the class's games are in that range."""
        return self._games_in(self.usual)

    @property
    def expected_in_usual(self) -> float:
        """How many the theory puts there."""
        return self.usual.share * len(self.totals)

    @property
    def chance_of_best(self) -> float:
        """The chance that at least one of this many games is as good as the class's best."""
        chances = self.outcomes.chances
        one_game = ChartBand.of(chances, (min(chances), self.ranks[0].total)).share
        return 1 - max(1 - one_game, 0) ** len(self.totals)
