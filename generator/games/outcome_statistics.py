"""Comparing a game's outcomes with one total, with another game, or with a class's totals."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from statistics import NormalDist

from .family import Outcomes

UNUSUAL = 0.05  # a result that chance gives less often than this

_MOST_STEPS = 2_000_000
_NEGLIGIBLE = 1e-12


def better_than(outcomes: Outcomes, total: int) -> Fraction:
    """The share of games that a total beats, with ties counting half."""
    worse = sum(Fraction(chance) for other, chance in outcomes.chances.items() if other > total)
    return worse + Fraction(outcomes.chances.get(total, 0)) / 2


def head_to_head(first: Outcomes, second: Outcomes) -> tuple[float, float, float]:
    """If each is played once: the chances that the first wins, of a tie, and that it loses."""
    lower = ties = 0.0
    second_is_higher = 1.0
    for result in sorted({*first.chances, *second.chances}):
        mine, theirs = (float(one.chances.get(result, 0)) for one in (first, second))
        second_is_higher -= theirs
        lower += mine * max(second_is_higher, 0)
        ties += mine * theirs
    higher = max(1 - lower - ties, 0)
    return (lower, ties, higher) if first.kind == "total" else (higher, ties, lower)


def chance_of_landing_so_far(outcomes: Outcomes, totals: Sequence[int]) -> float:
    """The chance that this many games have a mean at least this far from the expected one.

    It is found by adding up the games one by one. If that is too much work, there are many games
    or many totals, so the normal approximation is accurate and is used instead.
    """
    expected = len(totals) * Fraction(outcomes.mean)
    gap = abs(sum(totals) - expected)
    one_game = {
        total: float(chance) for total, chance in outcomes.chances.items() if chance > _NEGLIGIBLE
    }
    sums, steps = {0: 1.0}, 0
    for _ in totals:
        steps += len(sums) * len(one_game)
        if steps > _MOST_STEPS:
            return _by_the_normal_curve(one_game, len(totals), float(gap))
        following: dict[int, float] = defaultdict(float)
        for so_far, chance in sums.items():
            for total, chance_of_total in one_game.items():
                following[so_far + total] += chance * chance_of_total
        sums = {total: chance for total, chance in following.items() if chance > _NEGLIGIBLE}
    return min(sum(chance for total, chance in sums.items() if abs(total - expected) >= gap), 1)


def _by_the_normal_curve(one_game: dict[int, float], games: int, gap: float) -> float:
    mean = sum(total * chance for total, chance in one_game.items())
    variance = sum((total - mean) ** 2 * chance for total, chance in one_game.items())
    curve = NormalDist(0, (games * variance) ** 0.5)
    return min(2 * curve.cdf(0.5 - gap), 1)  # the half is for sums being whole numbers
