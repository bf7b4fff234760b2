"""Who wins a race. It has too many states for the solver, so this counts the ways."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import comb

from ...budget import Cost


def chances_of_winning(weights: Sequence[int], steps: int) -> list[Fraction]:
    """A lane's weight is the number of throws that move it."""
    by_weight = {weight: _chance_of_winning(weight, weights, steps) for weight in set(weights)}
    return [by_weight[weight] for weight in weights]


def _chance_of_winning(weight: int, weights: Sequence[int], steps: int) -> Fraction:
    """Before its last step come all its others, in any order among those of the losing lanes."""
    others = list(weights)
    others.remove(weight)
    ways = [1]  # for each number of throws: those that move only the others, and finish none
    for other in filter(None, others):
        before, ways = ways, [0] * (len(ways) + steps - 1)
        for throws, ways_before in enumerate(before):
            for own in range(steps):
                ways[throws + own] += ways_before * comb(throws + own, own) * other**own
    cases, wins = sum(weights), 0
    for throws, ways_of_losers in enumerate(ways):
        wins = wins * cases + comb(steps - 1 + throws, throws) * ways_of_losers
    return Fraction(wins * weight**steps, cases ** (steps + len(ways) - 1))


def cost_of(weights: Sequence[int], steps: int) -> Cost:
    longest = len(weights) * steps
    words = longest * sum(weights).bit_length() // 30 + 1
    return Cost(len(set(weights)) * longest**2 * (4 + words // 4), longest * words * 8)


def fair_halves(readings: Mapping[int, int]) -> tuple[list[int], list[int]] | None:
    """The readings in two lanes that the same number of throws move, if there is a way."""
    half, is_odd = divmod(sum(readings.values()), 2)
    odd = [reading for reading in readings if reading % 2]
    if 2 * sum(readings[reading] for reading in odd) == sum(readings.values()):
        return odd, [reading for reading in readings if reading not in odd]  # the plainest way
    taking: dict[int, list[int]] = {0: []}  # by their ways, the first readings found to have them
    for reading, ways in readings.items():
        taking = {so_far + ways: [*some, reading] for so_far, some in taking.items()} | taking
        if half in taking and not is_odd:
            return taking[half], [one for one in readings if one not in taking[half]]
    return None
