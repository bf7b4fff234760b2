"""Exact odds of a par game under best play."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property, lru_cache, reduce
from operator import or_
from typing import NamedTuple

from ...budget import Cost, current_budget, once_a_run, over_budget
from .course import Course, Position
from .rounds import Round
from .rules import ParRules
from .solver import Solver
from .solver_cost import cost_of_best_play, cost_of_totals
from .totals import Totals
from .ways_by_total import WaysByTotal

_SMALL = 8_000_000  # bytes of a solver that is worth keeping for later runs
_FIX = "Use fewer rounds, fewer choices or smaller faces."

_small_solver = lru_cache(maxsize=32)(Solver)  # saves a third of a preview with a big die


class RoundOdds(NamedTuple):
    round: Round
    hit: Fraction
    mean: Fraction  # of its score, crossed out or not
    reroll_from: Mapping[int, int]  # by rerolls left: the least score that is worth rolling again


class Odds:
    """Each figure is worked out when it is asked for, or raises InputError if it is too big.

    Asking whether a figure can be had pays for it from the run's budget.
    """

    def __init__(self, rules: ParRules) -> None:
        self.course = Course(rules)
        self._budget = current_budget()
        self.counts_rerolls = self.course.start.rerolls > 1
        # Whether the choice to roll again rests on the round and the rerolls left, and no more.
        self.has_reroll_table = bool(rules.rerolls) and not (
            rules.nudges or rules.drop_worst or rules.any_order
        )

    @cached_property
    def _cost(self) -> Cost:
        return cost_of_best_play(self.course)

    @cached_property
    def has_best_play(self) -> bool:
        return self._budget.allows(self.course, self._cost)

    @property
    def is_quick(self) -> bool:
        """Whether best play can be had as an extra."""
        return self._budget.allows_extra(self.course, self._cost)

    @cached_property
    def has_totals(self) -> bool:
        work = self.course, Totals
        return self.has_best_play and self._budget.allows(work, cost_of_totals(self.course))

    @cached_property
    def solver(self) -> Solver:
        if not self.has_best_play:
            raise over_budget(_FIX)
        return _small_solver(self.course) if self._cost.memory <= _SMALL else Solver(self.course)

    @cached_property
    def mean(self) -> Fraction:
        return self.solver.mean()

    @cached_property
    def totals(self) -> Totals:
        if not self.has_totals:
            raise over_budget(_FIX)
        by_position = {self.course.start: WaysByTotal(0, [1])}
        for position, _, turn in self.solver.walk():
            added: dict[Position, Counter[int]] = defaultdict(Counter)
            for choice, ways in turn.outcomes:
                added[choice.ending.after][choice.ending.added] += ways
            so_far = by_position.pop(position)
            for after, scores in added.items():
                more = so_far.after(scores)
                by_position[after] = by_position[after] + more if after in by_position else more
        first, *others = by_position.values()
        return Totals(sum(others, first).as_dict())

    @cached_property
    def rounds(self) -> list[RoundOdds]:
        rounds, solver = self.course.rounds, self.solver
        hits, scores = [0] * len(rounds), [0] * len(rounds)
        for position, ways_here, turn in solver.walk():
            games_a_case = ways_here * turn.cases // solver.cases_of(self.course.due(position))
            for (_, ending, roll), ways in turn.outcomes:
                scores[ending.row] += games_a_case * ways * ending.score
                if roll + ending.nudge == rounds[ending.row].par:
                    hits[ending.row] += games_a_case * ways
        games = solver.turn(self.course.start).cases
        return [
            RoundOdds(round, Fraction(hit, games), Fraction(score, games), self._reroll_from(round))
            for round, hit, score in zip(rounds, hits, scores, strict=True)
        ]

    @cached_property
    def perfect(self) -> Fraction:
        """The chance of making every par."""
        all_hit = Counter({self.course.start: 1})
        for position, _, turn in self.solver.walk():
            ways_here = all_hit.pop(position, 0)
            for (_, ending, roll), ways in turn.outcomes:
                if roll + ending.nudge == self.course.rounds[ending.row].par:
                    all_hit[ending.after] += ways_here * ways
        return Fraction(all_hit.total(), self.solver.turn(self.course.start).cases)

    def _reroll_from(self, round: Round) -> dict[int, int]:
        if not self.has_reroll_table:
            return {}
        start = self.course.start
        earlier = round.number - 1
        empty = (start.empty >> earlier) << earlier
        turns = {
            left: self.solver.turn(start._replace(empty=empty, rerolls=left))
            for left in range(1, start.rerolls + 1)
        }
        return {
            left: min(choice.ending.score for choice, _ in turn.redone)
            for left, turn in turns.items()
            if turn.redone
        }

    @cached_property
    def possible_totals(self) -> set[int]:
        """The totals that a game can end with, however poorly it is played."""
        best_played = self.totals.ways  # which refuses a game that is too big
        if not self.course.rules.has("choices"):
            return set(best_played)
        # Bit n is set for a total of n more than `lowest`, which is the same for every position.
        reached, lowest = {self.course.start: 1}, 0
        for _ in self.course.rounds:
            moves = {
                (position, ending.after, ending.added)
                for position in reached
                for roll in self.course.due(position).thrown.sums
                for ending in self.course.endings(position, roll)
            }
            least = min(added for _, _, added in moves)
            following: dict[Position, int] = defaultdict(int)
            for position, after, added in moves:
                following[after] |= reached[position] << (added - least)
            reached, lowest = following, lowest + least
        bits = reversed(f"{reduce(or_, reached.values()):b}")
        return {total for total, bit in enumerate(bits, start=lowest) if bit == "1"}


def odds_of(rules: ParRules) -> Odds:
    """Games of one run that are played alike share their odds."""
    odds = Odds(rules)
    return once_a_run(odds.course, lambda: odds)
