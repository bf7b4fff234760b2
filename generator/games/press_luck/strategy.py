"""The way to play one turn for the most points on average, solved for any scoring table.

A turn can go on for ever, so it has no last step from which to work back. But once the turn's
total is large, the best choices stop changing, and the worth of throwing is a straight line in that
total. Those lines are found exactly, with the total from which they hold (the horizon). Smaller
totals are then worked back from there, one step of the table at a time.
"""

from array import array
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import ceil, gcd
from typing import NamedTuple

from ...budget import Cost, current_budget, over_budget
from ...cancelling import stop_if_cancelled
from ...problems import InputError
from .rules import PressLuckRules
from .scoring import ScoringTable, scoring_table
from .throw_odds import STOP, ThrowOdds, throw_odds

_TIE = 1e-9
_STEPS_A_CHOICE, _BYTES_A_WORTH = 5, 80  # as measured


class EndlessTurnError(InputError):
    def __init__(self) -> None:
        super().__init__(
            "Under these rules a player can throw for ever with no risk of a bust, so a turn has "
            "no finite mean. Let fewer dice score."
        )


class WorthLine(NamedTuple):
    """A worth of `slope * total + start`. Of two lines, the greater is higher in the long run."""

    slope: Fraction
    start: Fraction

    def after(self, points: int) -> "WorthLine":
        return WorthLine(self.slope, self.start + self.slope * points)

    def overtakes(self, other: "WorthLine") -> Fraction:
        """The total from which this line is no lower than a lesser one."""
        if self.slope == other.slope:
            return Fraction(0)
        return (other.start - self.start) / (self.slope - other.slope)


_BANK = WorthLine(Fraction(1), Fraction(0))


class _TurnRules(NamedTuple):
    """All that best play of a turn depends on. Most variants change none of it."""

    table: ScoringTable
    minimum_bank: int
    may_bank_all_scored: bool

    @property
    def dice(self) -> int:
        return self.table.dice


@dataclass(frozen=True, eq=False)
class Strategy:
    odds: Mapping[int, ThrowOdds]
    step: int  # every turn total is a multiple of this
    lines: dict[int, WorthLine]
    near: Mapping[
        int, Sequence[float]
    ]  # by dice to throw: the worth at each step below the horizon
    bank_from: dict[int, int | None]  # by dice to throw; None is never

    def worth_of_throwing(self, total: int, dice: int) -> float:
        """The mean points at the end of the turn, if the player throws now and plays best."""
        if total // self.step < len(self.near[dice]):
            return self.near[dice][total // self.step]
        return float(self.lines[dice].after(total).start)

    @property
    def mean_turn(self) -> float:
        return self.worth_of_throwing(0, max(self.lines))


def solve(rules: PressLuckRules) -> Strategy:
    """The best play of one turn. Raises InputError if it is endless or too large to solve."""
    may_bank_all_scored = rules.all_dice_scored == "may_roll"
    turn = _TurnRules(scoring_table(rules), rules.minimum_bank, may_bank_all_scored)
    if not current_budget().allows(turn, _plan(turn).cost):
        raise over_budget("Make every score a multiple of 50, or make the largest scores smaller.")
    return _solve(turn)


class _Plan(NamedTuple):
    """What is known of a turn before its totals are worked back."""

    step: int
    steps: int  # below the horizon
    largest_gain: int
    lines: dict[int, WorthLine]
    holding: dict[int, WorthLine]
    cost: Cost  # of working back, and of then finding the chance of each total


@lru_cache(maxsize=16)  # a part of what `_solve` saves
def _plan(rules: _TurnRules) -> _Plan:
    odds = throw_odds(rules.table)
    gains = [
        points for dice_odds in odds.values() for choices in dice_odds.ways for _, points in choices
    ]
    step = gcd(*gains)
    lines, holding = _far_lines(rules, odds)
    horizon = max(_horizon(odds, lines, holding), Fraction(rules.minimum_bank))
    steps = ceil(horizon / step) + 2
    worths = (steps + max(gains) // step) * (rules.dice + 1)
    cost = Cost(steps * len(gains) * _STEPS_A_CHOICE + worths, worths * _BYTES_A_WORTH)
    return _Plan(step, steps, max(gains), lines, holding, cost)


@lru_cache(maxsize=16)  # takes several times as long as the rest of a preview
def _solve(rules: _TurnRules) -> Strategy:
    odds = throw_odds(rules.table)
    step, steps, largest_gain, lines, holding, _ = _plan(rules)
    beyond = range(steps * step, steps * step + largest_gain + 1, step)
    held = {}
    for left, line in holding.items():
        slope, start = map(float, line)
        held[left] = [0.0] * steps + [slope * total + start for total in beyond]
    near = _work_back(rules, odds, held, step, steps)
    bank_from = {dice: _first_total_to_bank(rules, dice, near[dice], step) for dice in odds}
    packed = {dice: array("d", worths) for dice, worths in near.items()}  # since it is cached
    return Strategy(odds, step, lines, packed, bank_from)


def solve_if_possible(rules: PressLuckRules) -> Strategy | None:
    """None where a turn has no finite mean, or is too large to solve: pages then go without."""
    with suppress(InputError):
        return solve(rules)
    return None


def _first_total_to_bank(
    rules: _TurnRules, dice: int, worths: list[float], step: int
) -> int | None:
    """The lowest total that may be banked and is worth no less than throwing so many dice."""
    left = dice % rules.dice  # a player has all the dice to throw when none were left
    for index, worth in enumerate(worths):
        total = index * step
        if total > 0 and _may_bank(rules, total, left) and total >= worth - _TIE:
            return total
    return None


def _may_bank(rules: _TurnRules, total: float, left: int) -> bool:
    return total >= rules.minimum_bank and (left > 0 or rules.may_bank_all_scored)


def _work_back(
    rules: _TurnRules,
    odds: Mapping[int, ThrowOdds],
    held: dict[int, list[float]],
    step: int,
    steps: int,
) -> dict[int, list[float]]:
    """The worth of throwing at each step below the horizon, by the dice to throw.

    On the way it fills in `held`: the worth of each total just after a keep, by the dice then left.
    """
    outcomes = {
        dice: [
            (ways / dice_odds.out_of, [(held[left], points // step) for left, points in choices])
            for choices, ways in dice_odds.ways.items()
            if choices
        ]
        for dice, dice_odds in odds.items()
    }
    near = {dice: [0.0] * steps for dice in odds}
    for index in reversed(range(steps)):
        stop_if_cancelled()
        total = held[STOP][index] = index * step
        for dice, throws in outcomes.items():
            worth = near[dice][index] = sum(
                chance * max(worths[index + gain] for worths, gain in choices)
                for chance, choices in throws
            )
            left = dice % rules.dice
            held[left][index] = max(worth, total) if _may_bank(rules, total, left) else worth
    return near


def _far_lines(
    rules: _TurnRules, odds: Mapping[int, ThrowOdds]
) -> tuple[dict[int, WorthLine], dict[int, WorthLine]]:
    """For large totals: the worth of throwing, by dice, and of a keep, by the dice then left.

    The only loop is through "all the dice have scored". Its line is a fixed point, which the
    secant method finds exactly, since the map is convex and made of a few straight pieces.
    """

    def lines_given(all_scored: WorthLine) -> tuple[dict[int, WorthLine], dict[int, WorthLine]]:
        lines, holding = {}, {STOP: _BANK, 0: all_scored}
        for dice, dice_odds in odds.items():
            best = [
                (ways, max(holding[left].after(points) for left, points in choices))
                for choices, ways in dice_odds.ways.items()
                if choices
            ]
            lines[dice] = WorthLine(
                Fraction(sum(ways * line.slope for ways, line in best), dice_odds.out_of),
                Fraction(sum(ways * line.start for ways, line in best), dice_odds.out_of),
            )
            if dice < rules.dice:
                holding[dice] = max(lines[dice], _BANK)
        return lines, holding

    full = odds[rules.dice]
    if full.busts and rules.may_bank_all_scored:
        return lines_given(_BANK)
    # The throws whose only keep takes every die.
    forced = sum(
        ways for choices, ways in full.ways.items() if [left for left, _ in choices] == [0]
    )
    slope = 1 - Fraction(full.busts, full.out_of - forced) if full.busts else Fraction(1)

    def gap(start: Fraction) -> Fraction:
        lines, _ = lines_given(WorthLine(slope, start))
        return lines[rules.dice].start - start

    before, gap_before = Fraction(-1), gap(Fraction(-1))
    start = Fraction(0)
    while gap_now := gap(start):
        if gap_now == gap_before:
            raise EndlessTurnError
        better = start - gap_now * (start - before) / (gap_now - gap_before)
        before, gap_before, start = start, gap_now, better
    return lines_given(WorthLine(slope, start))


def _horizon(
    odds: Mapping[int, ThrowOdds], lines: dict[int, WorthLine], holding: dict[int, WorthLine]
) -> Fraction:
    """The total from which each choice behind the far lines really is the best one."""
    # Each decision is a list of lines, one for each thing that the player could do.
    decisions = [
        [line, _BANK] for dice, line in lines.items() if holding[dice % len(lines)] == _BANK
    ]
    for dice_odds in odds.values():
        for choices in dice_odds.ways:
            decisions.append([holding[left].after(points) for left, points in choices])
    horizon = Fraction(0)
    for options in decisions:
        for line in options:
            horizon = max(horizon, max(options).overtakes(line))
    return horizon
