"""Best play of a par game: the choices that make the mean total lowest.

All is counted in whole numbers. A round has a fixed number of equally likely cases, however it is
played, so a position's value is a sum of totals over all the cases of its empty rounds.
"""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from ...cancelling import stop_if_cancelled
from .course import Course, Ending, Position
from .rounds import Round


class BestUse(NamedTuple):
    """The best thing to do with one roll, short of rolling again."""

    value: int
    ending: Ending
    roll: int


class Outcome(NamedTuple):
    choice: BestUse
    ways: int


class BestTurn(NamedTuple):
    """Best play of the next round from one position."""

    value: int
    cases: int  # of all the rounds that are left, over which `value` is summed
    kept: list[Outcome]  # first rolls that stand
    redone: list[Outcome]  # first rolls that are rolled again
    second: list[Outcome]  # what comes of those

    @property
    def outcomes(self) -> list[Outcome]:
        return self.kept + self.second


_OVER = BestTurn(0, 1, [], [], [])


class Solver:
    def __init__(self, course: Course) -> None:
        self.course = course
        self._turns: dict[Position, BestTurn] = {}
        self._ranked: dict[Position, tuple[list[Outcome], int]] = {}

    def mean(self) -> Fraction:
        turn = self.turn(self.course.start)
        return Fraction(turn.value, turn.cases)

    def cases_of(self, round: Round) -> int:
        """Where a game has rerolls, a round is counted over pairs of rolls, taken or not."""
        return int(self._cases_of_one_roll(round) ** (2 if self.course.start.rerolls else 1))

    def _cases_of_one_roll(self, round: Round) -> int:
        return int(round.thrown.cases**self.course.rules.best_of)

    def turn(self, position: Position) -> BestTurn:
        if not position.empty:
            return _OVER
        if position in self._turns:
            return self._turns[position]
        round = self.course.due(position)
        first, later_cases = self.ranked(position)
        each = self.cases_of(round) // self._cases_of_one_roll(round)
        kept = [Outcome(choice, ways * each) for choice, ways in first]
        redone, second = [], []
        if position.rerolls:
            again, _ = self.ranked(self.course.after_reroll(position))
            value_again = sum(choice.value * ways for choice, ways in again)
            redone = [one for one in kept if one.choice.value * each > value_again]
            kept = kept[: len(kept) - len(redone)]
            times = sum(one.ways for one in redone) // each
            second = [Outcome(choice, ways * times) for choice, ways in again if times]
        value = sum(choice.value * ways for choice, ways in kept + second)
        self._turns[position] = BestTurn(
            value, later_cases * self.cases_of(round), kept, redone, second
        )
        return self._turns[position]

    def ranked(self, position: Position) -> tuple[list[Outcome], int]:
        """Each roll, best first, with the ways in which it is the best of the round's tries.

        The second value is the number of cases of the later rounds.
        """
        if position in self._ranked:
            return self._ranked[position]
        thrown, tries = self.course.due(position).thrown, self.course.rules.best_of
        choices, later = [], _OVER
        for roll in thrown.sums:
            stop_if_cancelled()
            best = None
            for ending in self.course.endings(position, roll):
                later = self.turn(ending.after)
                choice = BestUse(ending.added * later.cases + later.value, ending, roll)
                if best is None or choice < best:
                    best = choice
            assert best
            choices.append(best)
        outcomes, no_better = [], thrown.cases
        for choice in sorted(choices):
            worse = no_better - thrown.sums[choice.roll]
            outcomes.append(Outcome(choice, no_better**tries - worse**tries))
            no_better = worse
        self._ranked[position] = outcomes, later.cases
        return self._ranked[position]

    def walk(self) -> Iterator[tuple[Position, int, BestTurn]]:
        """Each position that best play meets, in order of play, with the ways to reach it."""
        reached = {self.course.start: 1}
        for _ in self.course.rounds:
            following: dict[Position, int] = defaultdict(int)
            for position, ways_here in reached.items():
                stop_if_cancelled()
                turn = self.turn(position)
                yield position, ways_here, turn
                for choice, ways in turn.outcomes:
                    following[choice.ending.after] += ways_here * ways
            reached = following
