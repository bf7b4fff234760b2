"""Exact odds of a par game under best play."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

from ... import limits
from ...problems import InputError
from .course import Course, Position
from .rounds import Round
from .rules import ParRules
from .solver import Solver
from .solver_cost import steps_for_totals, steps_to_solve
from .totals import Totals
from .ways_by_total import WaysByTotal

_QUICK = 20  # a quick game takes at most the limit divided by this
_SMALL = 150_000  # steps, whose solver takes a few megabytes at most

_small_solver = lru_cache(maxsize=32)(Solver)  # saves a third of a preview with a big die


@lru_cache(maxsize=1)  # one may take hundreds of megabytes, and a job may have many dice
def _large_solver(odds: "Odds") -> Solver:
    return Solver(odds.course)


class RoundOdds(NamedTuple):
    round: Round
    hit: Fraction
    mean: Fraction  # of its score, crossed out or not
    reroll_from: Mapping[int, int]  # by rerolls left: the least score that is worth rolling again


class Odds:
    """Each figure is worked out when it is asked for, or raises InputError if it is too big."""

    def __init__(self, rules: ParRules) -> None:
        self.course = Course(rules)
        self._steps = steps_to_solve(self.course)
        self.has_best_play = self._steps <= limits.ODDS_STEPS
        self.is_quick = self._steps <= limits.ODDS_STEPS / _QUICK
        self.counts_rerolls = self.course.start.rerolls > 1
        # Whether the choice to roll again rests on the round and the rerolls left, and no more.
        self.has_reroll_table = bool(rules.rerolls) and not (
            rules.nudges or rules.drop_worst or rules.any_order
        )

    @cached_property
    def has_totals(self) -> bool:
        return self.has_best_play and steps_for_totals(self.course) <= limits.ODDS_STEPS

    @property
    def solver(self) -> Solver:
        if not self.has_best_play:
            raise _too_big_error()
        return self._kept_solver if self._steps <= _SMALL else _large_solver(self)

    @cached_property
    def _kept_solver(self) -> Solver:
        return _small_solver(self.course)

    @cached_property
    def mean(self) -> Fraction:
        return self.solver.mean()

    @cached_property
    def totals(self) -> Totals:
        if not self.has_totals:
            raise _too_big_error()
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
        reached = {self.course.start: {0}}
        for _ in self.course.rounds:
            following: dict[Position, set[int]] = defaultdict(set)
            for position, totals in reached.items():
                rolls = self.course.due(position).thrown.sums
                endings = [one for roll in rolls for one in self.course.endings(position, roll)]
                for after, added in {(ending.after, ending.added) for ending in endings}:
                    following[after].update([total + added for total in totals])
            reached = following
        return set().union(*reached.values())


def _too_big_error() -> InputError:
    return InputError(
        f"The exact odds of these rules are over the limit of {limits.ODDS_STEPS:,} steps. "
        "Use fewer rounds, fewer choices or smaller faces."
    )
