"""The chance of each total of one turn, under best play."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush
from itertools import accumulate

from .strategy import Strategy
from .throw_odds import STOP

_NEGLIGIBLE = 1e-10  # a line of play less likely than this is not followed


@dataclass(frozen=True)
class TurnTotals:
    bust: float
    banked: dict[int, float]  # the chance of each total, in rising order

    @property
    def usual(self) -> tuple[int, int]:
        """The range that leaves out the lowest and the highest tenth of banked turns."""
        return self.quantile(0.1), self.quantile(0.9)

    def quantile(self, share: float) -> int:
        so_far = zip(self.banked, accumulate(self.banked.values()), strict=True)
        needed = share * sum(self.banked.values())
        return next((total for total, chance in so_far if chance >= needed), 0)


@lru_cache(maxsize=16)  # takes longer than the rest of a preview
def turn_totals(strategy: Strategy) -> TurnTotals:
    """The chance of a bust, and of banking each total, for a player who follows `strategy`."""
    odds, all_dice = strategy.odds, max(strategy.odds)
    bust = 0.0
    banked: dict[int, float] = defaultdict(float)
    throwing: dict[tuple[int, int], float] = {(0, all_dice): 1.0}  # by total and dice
    waiting = list(throwing)  # the same, as a heap

    def banks(total: int, left: int) -> bool:
        if left == STOP:
            return True
        least = strategy.bank_from[left or all_dice]
        return least is not None and total >= least

    @lru_cache(maxsize=100_000)  # past the horizon, each is worked out in fractions
    def worth(total: int, left: int) -> float:
        if banks(total, left):
            return total
        return strategy.worth_of_throwing(total, left or all_dice)

    while throwing:
        total, dice = heappop(waiting)
        reached = throwing.pop((total, dice))
        if reached <= _NEGLIGIBLE:
            continue
        for choices, ways in odds[dice].ways.items():
            chance = reached * ways / odds[dice].out_of
            if not choices:
                bust += chance
                continue
            _, left, after = max(
                (worth(total + gain, left), left, total + gain) for left, gain in choices
            )
            if banks(after, left):
                banked[after] += chance
            else:
                state = after, left or all_dice
                if state not in throwing:
                    heappush(waiting, state)
                throwing[state] = throwing.get(state, 0.0) + chance
    return TurnTotals(bust, dict(sorted(banked.items())))
