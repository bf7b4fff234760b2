"""Who wins, when two players' totals grow turn by turn. The chances are floats."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from ...rounding import uncertain
from ..family import Chances

# From her total, each total that her next turn may leave, with its chance.
Player = Callable[[int], Iterable[tuple[int, float]]]
Totals = tuple[int, int]

_NEGLIGIBLE = 1e-12


def race(first: Player, second: Player, target: int) -> Chances:
    """They take turns, and neither's play depends on the other's."""
    wins, first_before, second_before = 0.0, 1.0, 1.0
    turns = zip(_short_of(target, first), _short_of(target, second), strict=True)
    for first_now, second_now in turns:
        wins += (first_before - first_now) * second_before
        first_before, second_before = first_now, second_now
        if first_now * second_now < _NEGLIGIBLE:
            break
    return uncertain(wins), 0, uncertain(1 - wins)


def _short_of(target: int, player: Player) -> Iterator[float]:
    """After each turn, the chance that she has not yet reached the target."""
    totals = {0: 1.0}
    while True:
        before, totals = totals, defaultdict(float)
        for total, chance in before.items():
            for after, then in player(total):
                if after < target:
                    totals[after] += chance * then
        yield sum(totals.values())


def side_by_side(both: Callable[[Totals], Iterable[tuple[Totals, float]]], rounds: int) -> Chances:
    """They share their throws, so a round moves both totals at once. The higher wins."""
    totals = {(0, 0): 1.0}
    for _ in range(rounds):
        before, totals = totals, defaultdict(float)
        for pair, chance in before.items():
            for after, then in both(pair):
                totals[after] += chance * then
    return (
        sum(chance for (first, second), chance in totals.items() if first > second),
        sum(chance for (first, second), chance in totals.items() if first == second),
        sum(chance for (first, second), chance in totals.items() if first < second),
    )
