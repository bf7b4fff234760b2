"""The views of a game's odds, and of a class's results beside them."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, combinations, groupby
from math import ceil

from ...classroom.totals.found import GameTotal
from ...games.bands import Band, bands_for, equal_bands
from ...games.fair_points import FAIR_POINTS_STEP
from ...games.family import Duel, Outcomes
from ...games.outcome_statistics import (
    UNUSUAL,
    better_than,
    chance_of_any_as_good,
    chance_of_landing_so_far,
    head_to_head,
)
from ...rounding import rounded
from .base import AnyView, F, R, View
from .charts import ChartBand
from .leaders import Leaders, leaders_among

_FEWEST_COLUMNS = 9
_UNUSUAL_END = 0.1  # the share of games beyond each end of the usual range


@dataclass(frozen=True)
class GameChart:
    """One game's chart, with its mean and its usual range."""

    about: AnyView  # its rules, variants and die
    mean: Fraction | float
    usual: ChartBand
    bands: list[ChartBand]
    has_no_top: bool

    @property
    def tallest(self) -> float:
        return max(band.share for band in self.bands)


@dataclass(frozen=True)
class Rank:
    total: int
    count: int
    teams: list[str]
    better_than: Fraction
    die: str = ""  # with fair points, if it is known
    raw: int | None = None  # likewise: the game's own total


def _bar(outcomes: Outcomes, band: Band) -> ChartBand:
    return ChartBand(*band, outcomes.share(*band))


def _usual(outcomes: Outcomes) -> ChartBand:
    return _bar(outcomes, (outcomes.quantile(_UNUSUAL_END), outcomes.quantile(1 - _UNUSUAL_END)))


def _most_bars(view: AnyView) -> int:
    """Across an upright page, so that each has room for its label."""
    if not view.large_print:
        return 19
    return 7 if view.text_size <= 20 else 5 if view.text_size <= 28 else 4


def charts_of(compared: Sequence[tuple[AnyView, Outcomes]], page: AnyView) -> list[GameChart]:
    bands = bands_for([outcomes for _, outcomes in compared], _most_bars(page))
    return [
        GameChart(
            about,
            outcomes.mean,
            _usual(outcomes),
            [_bar(outcomes, band) for band in bands],
            outcomes.has_no_top,
        )
        for about, outcomes in compared
    ]


@dataclass(frozen=True)
class OddsView(View[R, F]):
    template = "odds"

    compared: Sequence[tuple[AnyView, Outcomes]]
    """The one or two games on the page, each with its outcomes."""
    duel: Duel | None = None
    """If the charts are not of best play: the numbers at which their players bank."""

    @property
    def high_is_good(self) -> bool:
        """Whether the highest result wins."""
        return self.compared[0][1].best == "highest"

    @property
    def of_turns(self) -> bool:
        """Whether the results are the points of one turn, and not the totals of whole games."""
        return self.compared[0][1].kind == "turn"

    @cached_property
    def shown(self) -> list[GameChart]:
        """Each game's chart, all with the same bands."""
        return charts_of(self.compared, self)

    @property
    def tallest(self) -> float:
        """The share of the tallest bar, so that two charts have one scale."""
        return max(one.tallest for one in self.shown)

    @property
    def chart_height(self) -> int:
        """The height of each chart, in millimetres."""
        alone, beside_another = (45, 22) if self.duel else (85, 34)
        return alone if len(self.compared) == 1 else beside_another

    @property
    def head_to_head(self) -> tuple[float, float, float]:
        """The chances that the first game wins, of a tie, and that the last one wins."""
        if self.duel and self.duel.chances:
            return self.duel.chances
        return head_to_head(self.compared[0][1], self.compared[-1][1])

    @property
    def lucky_result(self) -> int:
        """A result that the first game equals or betters about one time in twenty."""
        return self.compared[0][1].quantile(0.95 if self.high_is_good else 0.05)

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
    def is_for_every_die(self) -> bool:
        """Whether teams had different dice. Each `total` is then that game's fair points."""
        return self.mixed

    @property
    def high_is_good(self) -> bool:
        """Whether the highest total wins."""
        return self.outcomes.best == "highest"

    @property
    def our_mean(self) -> Fraction:
        """The mean of the class's totals."""
        return Fraction(sum(one.total for one in self.totals), len(self.totals) or 1)

    @property
    def gap(self) -> float:
        """How far our mean is from the theory's mean, as both are printed."""
        return float(abs(rounded(self.our_mean, 1) - rounded(self.outcomes.mean, 1)))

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
        return self._columns(self._most_columns)

    @property
    def chart_columns(self) -> list[tuple[ChartBand, int]]:
        """As `columns`, but fewer and wider for a few games, so that their dots pile up."""
        return self._columns(min(self._most_columns, max(len(self.totals) // 2, _FEWEST_COLUMNS)))

    def _columns(self, most: int) -> list[tuple[ChartBand, int]]:
        if self.mixed:
            width = FAIR_POINTS_STEP * (3 if most >= 7 else 7)
            bands = equal_bands(0, 100, width, step=FAIR_POINTS_STEP, ends=(0, 100))
        else:
            bands = bands_for([self.outcomes], most, [one.total for one in self.totals])
        bars = [_bar(self.outcomes, band) for band in bands]
        return [(bar, self._games_in(bar)) for bar in bars]

    @property
    def _most_columns(self) -> int:
        return _most_bars(self)

    def _games_in(self, band: ChartBand) -> int:
        return sum(band.start <= one.total <= band.end for one in self.totals)


@dataclass(frozen=True)
class SlideView(ClassTotalsView[R, F]):
    template = "slide"

    left_out: Sequence[str] = ()
    """The parts for which the page has no room."""
    chart_height: int = 76
    """In millimetres."""

    @property
    def _most_columns(self) -> int:
        return 15 if self.text_size <= 20 else 9 if self.text_size <= 28 else 6

    @property
    def latest(self) -> Rank | None:
        """The total that was given last."""
        if not self.totals:
            return None
        last = self.totals[-1]
        return Rank(last.total, 1, [last.team], better_than(self.outcomes, last.total))

    @property
    def latest_was_typed(self) -> bool:
        """Whether that total was typed in. The last line of a file is no news."""
        return bool(self.totals) and self.totals[-1].place.is_option

    @property
    def leaders(self) -> list[Leaders]:
        """The first three places among the teams, or only the first if room is short."""
        briefly = "leaders' boxes" in self.left_out
        places = leaders_among(self.totals, self.high_is_good, briefly)
        return places[:1] if "runners-up" in self.left_out else places

    @property
    def a_team_played_again(self) -> bool:
        """Whether any team has several totals, so that its best one is what counts."""
        teams = [one.team for one in self.totals if one.team]
        return len(set(teams)) < len(teams)


@dataclass(frozen=True)
class OurResultsView(ClassTotalsView[R, F]):
    template = "our-results"

    key: bool
    """Whether it is the page of answers."""

    @cached_property
    def ranks(self) -> list[Rank]:
        """Each different total, the best first. Fair points are also told apart by their dice."""

        def order(one: GameTotal) -> tuple[int, str, int]:
            place = -one.total if self.high_is_good else one.total
            return (place, one.die, one.raw or 0) if self.mixed else (place, "", 0)

        ranks = []
        for _, group in groupby(sorted(self.totals, key=order), order):
            games = list(group)
            total, die, raw = games[0].total, games[0].die if self.mixed else "", games[0].raw
            teams = list(dict.fromkeys(one.team for one in games if one.team))
            ranks.append(
                Rank(total, len(games), teams, better_than(self.outcomes, total), die, raw)
            )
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
    def has_dice(self) -> bool:
        """Whether fair points came with their dice."""
        return any(rank.die for rank in self.ranks)

    @property
    def has_raw_totals(self) -> bool:
        """Whether fair points were worked out from the games' own totals."""
        return any(one.raw is not None for one in self.totals)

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

    @cached_property
    def middle(self) -> ChartBand:
        """The run of the chart's columns that is nearest to that range. It is not all of them."""
        bars = [bar for bar, _ in self.chart_columns]
        before = list(accumulate((bar.share for bar in bars), initial=0.0))
        whole = (0, len(bars))
        first, after = min(
            (run for run in combinations(range(len(before)), 2) if run != whole),
            key=lambda run: (
                abs(before[run[0]] - _UNUSUAL_END) + abs(1 - before[run[1]] - _UNUSUAL_END)
            ),
            default=whole,
        )
        return _bar(self.outcomes, (bars[first].start, bars[after - 1].end))

    @property
    def in_middle(self) -> int:
        """How many of the class's games are in those columns."""
        return self._games_in(self.middle)

    @property
    def expected_in_middle(self) -> float:
        """How many the theory puts in those columns."""
        return self.middle.share * len(self.totals)

    @property
    def is_almost_flat(self) -> bool:
        """Whether no bar is twice as tall as another."""
        shares = [bar.share for bar, _ in self.chart_columns]
        return max(shares) < 2 * min(shares)

    @property
    def chance_of_best(self) -> float:
        """The chance that at least one of this many games is as good as the class's best."""
        return chance_of_any_as_good(self.outcomes, self.ranks[0].total, len(self.totals))
