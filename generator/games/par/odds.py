"""Exact odds of a par game, with rerolls taken so as to make the mean total lowest."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate

from ... import limits
from ...problems import InputError
from .play import Round, par_table, score
from .rules import ParRules
from .tallies import Tally


@dataclass(frozen=True)
class RoundOdds:
    round: Round
    hit: Fraction
    mean: Fraction
    reroll_from: Mapping[int, int]  # by rerolls left: the least score that is worth rolling again


@dataclass(frozen=True)
class Totals:
    """The distribution of a game's total."""

    ways: Mapping[int, int]  # by total, in rising order

    @cached_property
    def _running_ways(self) -> list[int]:
        return list(accumulate(self.ways.values()))

    @property
    def games(self) -> int:
        return self._running_ways[-1]

    def beats(self, total: int) -> Fraction:
        """The share of games that a total beats, with ties counting half."""
        worse = sum(ways for other, ways in self.ways.items() if other > total)
        return Fraction(2 * worse + self.ways.get(total, 0), 2 * self.games)

    def fair_points(self, step: int) -> list[tuple[int, int]]:
        """Pairs of (highest total, points), where points are `beats` as a percentage.

        Points are rounded to the nearest `step`, and totals with the same points make one pair.
        """
        highest_with = {}
        for (total, ways), running_ways in zip(self.ways.items(), self._running_ways, strict=True):
            twice_beaten = 2 * (self.games - running_ways) + ways
            points = (100 * twice_beaten + step * self.games) // (2 * step * self.games) * step
            highest_with[points] = total
        return [(total, points) for points, total in highest_with.items()]

    def chance(self, least: int, most: int) -> Fraction:
        ways = sum(self.ways.get(total, 0) for total in range(least, most + 1))
        return Fraction(ways, self.games)

    def quantile(self, share: Fraction) -> int:
        """The lowest total that at least `share` of games do not exceed."""
        return list(self.ways)[bisect_left(self._running_ways, share * self.games)]

    @cached_property
    def usual(self) -> tuple[int, int]:
        """The range that leaves out the lowest and the highest tenth of games."""
        return self.quantile(Fraction(1, 10)), self.quantile(Fraction(9, 10))

    def bands(self, most: int) -> list[tuple[int, int, Fraction]]:
        """At most so many equal bands, with their chances, over all but the rarest totals."""
        low, high = self.quantile(Fraction(1, 1000)), self.quantile(Fraction(999, 1000))
        widths = (step * 10**power for power in range(9) for step in (1, 2, 5))
        width = next(width for width in widths if high // width - low // width < most)
        starts = range(low // width * width, high + 1, width)
        return [
            (start, start + width - 1, self.chance(start, start + width - 1)) for start in starts
        ]


class Odds:
    def __init__(self, rules: ParRules) -> None:
        self._rules = rules
        self._table = par_table(rules)
        self._scores = [score_ways(rules, round) for round in self._table]
        # With a reroll for every round there is no need to count them: one is always left.
        self._always_has_reroll = rules.rerolls == "every_round" or rules.rerolls >= len(
            self._table
        )
        self._rerolls = 1 if self._always_has_reroll else int(rules.rerolls)
        self.counts_rerolls = self._rerolls > 1  # whether best play depends on how many are left
        self._refuse_if_too_long(sum(map(len, self._scores)) * 50)
        self._plan, self.mean = self._best_play()

    @cached_property
    def rounds(self) -> list[RoundOdds]:
        chance_left = {self._rerolls: Fraction(1)}
        odds = []
        for index, round in enumerate(self._table):
            hit = mean = Fraction(0)
            after: dict[int, Fraction] = {}
            for left, chance in chance_left.items():
                for now_left, ways in self._outcomes(index, left):
                    each = chance / self._case_count(round)
                    hit += each * ways.get(0, 0)
                    mean += each * sum(points * count for points, count in ways.items())
                    after[now_left] = after.get(now_left, 0) + each * sum(ways.values())
            odds.append(RoundOdds(round, hit, mean, self._plan[index]))
            chance_left = after
        return odds

    @cached_property
    def totals(self) -> Totals:
        spans = accumulate(max(ways) - min(ways) + 1 for ways in self._scores)
        passes = [Tally.steps_to_add(ways) for ways in self._scores]
        self._refuse_if_too_long(
            sum(span * steps for span, steps in zip(spans, passes, strict=True))
        )
        by_left = {self._rerolls: Tally(0, [1])}
        for index in range(len(self._table)):
            after: dict[int, Tally] = {}
            for left, tally in by_left.items():
                for now_left, ways in self._outcomes(index, left):
                    added = tally.after(ways)
                    after[now_left] = after[now_left] + added if now_left in after else added
            by_left = after
        first, *others = by_left.values()
        return Totals(sum(others, first).as_dict())

    @cached_property
    def perfect(self) -> Fraction:
        """The chance of making every par."""
        chance_left = {self._rerolls: Fraction(1)}
        for index, round in enumerate(self._table):
            after: dict[int, Fraction] = {}
            for left, chance in chance_left.items():
                for now_left, ways in self._outcomes(index, left):
                    hit = Fraction(ways.get(0, 0), self._case_count(round))
                    after[now_left] = after.get(now_left, 0) + chance * hit
            chance_left = after
        return sum(chance_left.values(), Fraction(0))

    def _best_play(self) -> tuple[list[dict[int, int]], Fraction]:
        """Each round's `reroll_from`, and the mean total when they are followed.

        It works back from the last round, rerolling when that lowers the mean of what is to come.
        """
        mean_to_come = [Fraction(0)] * (self._rerolls + 1)  # by rerolls left
        plan: list[dict[int, int]] = []
        for ways in reversed(self._scores):
            mean = _mean(ways, list(ways))
            reroll_from = {}
            mean_from_here = [mean + mean_to_come[0]]
            for left in range(1, self._rerolls + 1):
                # A reroll costs this round's mean, and the loss of having one fewer later.
                reroll_cost = (
                    mean + mean_to_come[self._left_after_reroll(left)] - mean_to_come[left]
                )
                costs = [min(Fraction(points), reroll_cost) for points in ways]
                mean_from_here.append(mean_to_come[left] + _mean(ways, costs))
                worse = [points for points in ways if points > reroll_cost]
                if worse:
                    reroll_from[left] = min(worse)
            plan.insert(0, reroll_from)
            mean_to_come = mean_from_here
        return plan, mean_to_come[-1]

    def _outcomes(self, index: int, left: int) -> list[tuple[int, Mapping[int, int]]]:
        """How a round can end: the rerolls then left, and the ways to each score.

        Where the game has rerolls, ways are counted over pairs of rolls, taken or not.
        """
        ways = self._scores[index]
        if not self._rerolls:
            return [(0, ways)]
        rolls = sum(ways.values())
        least = self._plan[index].get(left, max(ways) + 1)
        kept = {points: count * rolls for points, count in ways.items() if points < least}
        if len(kept) == len(ways):
            return [(left, kept)]
        redone = rolls - sum(ways[points] for points in kept)
        second = {points: count * redone for points, count in ways.items()}
        return [(left, kept), (self._left_after_reroll(left), second)]

    def _case_count(self, round: Round) -> int:
        """The number of equally likely cases over which `_outcomes` counts its ways."""
        dice = 2 * round.dice if self._rerolls else round.dice
        return int(self._rules.die.sides**dice)

    def _left_after_reroll(self, left: int) -> int:
        return left if self._always_has_reroll else left - 1

    def _refuse_if_too_long(self, steps: int) -> None:
        if self._rerolls:
            steps *= 2 * self._rerolls
        if steps > limits.ODDS_STEPS:
            raise InputError(
                f"The exact odds of these rules are over the limit of {limits.ODDS_STEPS:,} steps. "
                "Use fewer rounds, fewer rerolls or smaller faces."
            )


def score_ways(rules: ParRules, round: Round) -> Mapping[int, int]:
    """The number of ways to each score in one roll of a round."""
    ways: Counter[int] = Counter()
    for roll, count in rules.die.sums(round.dice).items():
        ways[score(rules, round.par, roll)] += count
    return ways


def _mean(ways: Mapping[int, int], values: Sequence[int | Fraction]) -> Fraction:
    weighted = sum(value * count for value, count in zip(values, ways.values(), strict=True))
    return Fraction(weighted, sum(ways.values()))
