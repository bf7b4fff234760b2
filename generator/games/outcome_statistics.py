"""Comparing a game's outcomes with one total, with another game, or with a class's totals."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from math import ceil, floor, fsum, gcd
from operator import gt, lt
from statistics import NormalDist

from ..budget import once_a_run
from ..rounding import float_share, uncertain
from .family import Outcomes

UNUSUAL = 0.05  # a result that chance gives less often than this

_MOST_STEPS = 2_000_000
_NEGLIGIBLE = 1e-12


def better_than(outcomes: Outcomes, total: int) -> Fraction:
    """The share of games that a result beats, with ties counting half."""
    is_worse = gt if outcomes.best == "lowest" else lt
    worse = sum(ways for other, ways in outcomes.ways.items() if is_worse(other, total))
    return Fraction(2 * worse + outcomes.ways.get(total, 0)) / (2 * outcomes.out_of)


def head_to_head(first: Outcomes, second: Outcomes) -> tuple[float, float, float]:
    """If each is played once: the chances that the first wins, of a tie, and that it loses."""
    lower: float = 0
    ties = higher = mine_below = theirs_below = lower
    for result in sorted({*first.ways, *second.ways}):
        mine, theirs = first.ways.get(result, 0), second.ways.get(result, 0)
        lower += mine_below * theirs
        ties += mine * theirs
        higher += mine * theirs_below
        mine_below, theirs_below = mine_below + mine, theirs_below + theirs
    lower, ties, higher = (
        float_share(ways, lower + ties + higher) for ways in [lower, ties, higher]
    )
    return (lower, ties, higher) if first.best == "lowest" else (higher, ties, lower)


def chance_of_any_as_good(outcomes: Outcomes, result: int, games: int) -> float:
    """The chance that at least one of so many games has this result, or a better one."""
    lowest, highest = min(outcomes.ways), max(outcomes.ways)
    ends = (lowest, result) if outcomes.best == "lowest" else (result, highest)
    one_game = outcomes.share(*ends)
    games = 1 if outcomes.throws_are_shared else games
    return one_game if one_game in (0, 1) else uncertain(1 - (1 - one_game) ** games)


def chance_of_landing_so_far(outcomes: Outcomes, totals: Sequence[int]) -> float:
    """The chance that this many games have a mean at least this far from the expected one.

    It is found by adding up the games one by one. If that is too much work, there are many games
    or many totals, so the normal approximation is accurate and is used instead.
    Results that come from the same throws count as one game.
    """
    if outcomes.throws_are_shared and totals:
        return _chance_of_landing_so_far(outcomes, [Fraction(sum(totals), len(totals))])
    work = outcomes, len(totals), sum(totals)  # a slide asks again each time that it is fitted
    return once_a_run(work, lambda: _chance_of_landing_so_far(outcomes, totals))


def _chance_of_landing_so_far(outcomes: Outcomes, totals: Sequence[int | Fraction]) -> float:
    expected = len(totals) * Fraction(outcomes.mean)
    gap = abs(sum(totals) - expected)
    lowest, highest = (len(totals) * end(outcomes.ways) for end in (min, max))
    if gap > max(expected - lowest, highest - expected):  # only poor play lands there
        return 0.0
    step = gcd(*(later - total for total, later in pairwise(outcomes.ways))) or 1
    past_a_step = (expected - lowest) % step
    if gap <= min(past_a_step, step - past_a_step):  # no sum is nearer
        return 1.0
    chances = {total: ways / outcomes.out_of for total, ways in outcomes.ways.items()}
    one_game = {total: chance for total, chance in chances.items() if chance > _NEGLIGIBLE}
    sums, steps = {0: 1.0}, 0
    for _ in totals:
        steps += len(sums) * len(one_game)
        if steps > _MOST_STEPS:
            return uncertain(_by_the_normal_curve(one_game, len(totals), float(gap), step))
        following: dict[int, float] = defaultdict(float)
        for so_far, chance in sums.items():
            for total, chance_of_total in one_game.items():
                following[so_far + total] += chance * chance_of_total
        sums = {total: chance for total, chance in following.items() if chance > _NEGLIGIBLE}
    below, above = floor(expected - gap), ceil(expected + gap)
    far = [chance for total, chance in sums.items() if not below < total < above]
    return 1.0 if len(far) == len(sums) else uncertain(fsum(far))


def _by_the_normal_curve(one_game: dict[int, float], games: int, gap: float, step: int) -> float:
    mean = sum(total * chance for total, chance in one_game.items())
    variance = sum((total - mean) ** 2 * chance for total, chance in one_game.items())
    curve = NormalDist(0, (games * variance) ** 0.5)
    return 2 * curve.cdf(step / 2 - gap)  # the half step is for sums being whole numbers
