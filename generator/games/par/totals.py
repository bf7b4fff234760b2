"""The distribution of a game's total."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate

from ..bands import equal_bands, round_width
from ..fair_points import fair_points_by_total


@dataclass(frozen=True)
class Totals:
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
        by_total = fair_points_by_total(self.ways, step)
        highest_with = {points: total for total, points in by_total.items()}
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
        bands = equal_bands(low, high, round_width(low, high, most))
        return [(start, end, self.chance(start, end)) for start, end in bands]
