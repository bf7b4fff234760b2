"""Fair points, by which games with different dice are compared.

A total's fair points are the percentage of games with its own die that it beats, with ties counting
half, to the nearest 5.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import lcm
from typing import cast

from .family import Outcomes
from .outcome_statistics import better_than

FAIR_POINTS_STEP = 5
ALL_FAIR_POINTS = range(0, 101, FAIR_POINTS_STEP)


def _points(beaten: int, games: int, step: int) -> int:
    """A half rounds up. It is in whole numbers, since large fractions are slow."""
    return (200 * beaten + step * games) // (2 * step * games) * step


def fair_points_of(outcomes: Outcomes, total: int) -> int:
    return _points(*better_than(outcomes, total).as_integer_ratio(), FAIR_POINTS_STEP)


def fair_points_by_total(ways: Mapping[int, int], step: int = FAIR_POINTS_STEP) -> dict[int, int]:
    """Given the ways to each total, from the best to the worst."""
    games = worse = sum(ways.values())
    points = {}
    for total, ties in ways.items():
        worse -= ties
        points[total] = _points(2 * worse + ties, 2 * games, step)
    return points


def fair_point_outcomes(dice: Sequence[tuple[Outcomes, int]]) -> Outcomes:
    """Of one game out of a class's, given each die's totals and how many games had that die."""
    games, common = sum(count for _, count in dice), lcm(*(one.out_of for one, _ in dice))
    mixed: Counter[int] = Counter()
    for outcomes, count in dice:
        ways, own = cast(Mapping[int, int], outcomes.ways), Counter[int]()
        best_first = ways if outcomes.best == "lowest" else dict(reversed(list(ways.items())))
        for total, points in fair_points_by_total(best_first).items():
            own[points] += ways[total]
        weight = count * common // outcomes.out_of
        mixed.update({points: weight * own_ways for points, own_ways in own.items()})
    mean = Fraction(sum(points * ways for points, ways in mixed.items()), games * common)
    in_order = {points: ways for points, ways in sorted(mixed.items()) if ways}
    can_be, are_shared = ALL_FAIR_POINTS.__contains__, dice[0][0].throws_are_shared
    return Outcomes("fair points", "highest", in_order, mean, can_be, games * common, are_shared)
