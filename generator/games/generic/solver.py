"""Best play for any model, with its exact mean and distribution.

Chances are whole numbers of ways, since cancelling fractions down would take most of the time.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from math import lcm
from typing import Generic, NamedTuple

from ...budget import Cost
from ...cancelling import stop_if_cancelled
from .model import Model, Move, State, Throw

_NEGLIGIBLE = 1e-15


class Size(NamedTuple):
    """Rough upper limits for a model, from which the cost of solving it is known beforehand."""

    states: int
    throws: int  # different ones, in a state
    ways: int  # of all the throws in a state
    longest: int  # throws in a game
    results: int = 1  # different points so far with which a state is reached

    @property
    def cost(self) -> Cost:
        words = self.longest * self.ways.bit_length() // 30 + 1  # in a number of ways
        steps_a_throw = 30 + words + words**2 // 40 + self.results * (2 + words // 8)
        bytes_a_state = 400 + 120 * self.throws + 4 * words
        return Cost(self.states * self.throws * steps_a_throw, self.states * bytes_a_state)


class _Solved(NamedTuple, Generic[State, Throw]):
    """The mean of the points still to come is `points / out_of`."""

    points: int
    out_of: int
    moves: Mapping[Throw, Move[State]]


class Solution(Generic[State, Throw]):
    def __init__(self, model: Model[State, Throw]) -> None:
        self._model = model
        self._solved: dict[State, _Solved[State, Throw]] = {}  # each after all that it leads to
        waiting: dict[State, tuple[dict[Throw, Sequence[Move[State]]], set[State]]] = {}
        pending = [model.start]  # not recursion, since a game may be thousands of throws long
        while pending:
            stop_if_cancelled()
            state = pending[-1]
            if state in self._solved:
                pending.pop()
            elif state in waiting:
                self._solved[state] = self._solve(state, *waiting.pop(state))
            else:
                choices = {throw: model.moves(state, throw) for throw in model.throws(state)}
                later = {move.after for moves in choices.values() for move in moves}
                later.discard(state)
                waiting[state] = choices, later
                pending += later.difference(self._solved)

    @property
    def mean(self) -> Fraction:
        start = self._solved[self._model.start]
        return Fraction(start.points, start.out_of)

    @property
    def out_of(self) -> int:
        """The number of equally likely games."""
        return self._solved[self._model.start].out_of

    @cached_property
    def best_moves(self) -> dict[State, Mapping[Throw, Move[State]]]:
        """For each state that any play can reach."""
        return {state: solved.moves for state, solved in self._solved.items()}

    @cached_property
    def is_endless(self) -> bool:
        """Whether a move that leads back to its state scores, so that no result is the last."""
        return any(
            move.points and move.after == state
            for state, moves in self.best_moves.items()
            for move in moves.values()
        )

    @cached_property
    def chances(self) -> dict[int, float]:
        """Of each result but the very rarest, in rising order. Each move back must add points."""
        reached: defaultdict[State, defaultdict[int, float]]
        reached = defaultdict(lambda: defaultdict(float))
        reached[self._model.start][0] = 1.0
        results: defaultdict[int, float] = defaultdict(float)
        for state, solved in reversed(self._solved.items()):
            stop_if_cancelled()
            so_far, throws = reached[state], self._model.throws(state)
            shares: defaultdict[tuple[int, State], float] = defaultdict(float)
            for throw, move in solved.moves.items():
                shares[move.points, move.after] += throws[throw] / sum(throws.values())
            points = min(so_far, default=0)
            while so_far:
                if (chance := so_far.pop(points, 0)) > _NEGLIGIBLE:
                    if not shares:
                        results[points] += chance
                    for (added, after), share in shares.items():
                        reached[after][points + added] += chance * share
                points += 1
        return dict(sorted(results.items()))

    @cached_property
    def ways(self) -> dict[int, int]:
        """To each result, in rising order, of a game that is not endless."""
        assert not self.is_endless
        reached: defaultdict[State, Counter[int]] = defaultdict(Counter)
        reached[self._model.start][0] = self.out_of
        results: Counter[int] = Counter()
        for state, solved in reversed(self._solved.items()):
            stop_if_cancelled()
            if not (so_far := reached.pop(state, None)):
                continue
            if not solved.moves:
                results.update(so_far)
            throws = self._model.throws(state)
            onward = {throw: move for throw, move in solved.moves.items() if move.after != state}
            all_ways = sum(throws[throw] for throw in onward)
            for throw, move in onward.items():
                after = reached[move.after]
                for points, ways in so_far.items():
                    after[points + move.points] += ways // all_ways * throws[throw]
        return dict(sorted(results.items()))

    def _solve(
        self, state: State, choices: Mapping[Throw, Sequence[Move[State]]], later: set[State]
    ) -> _Solved[State, Throw]:
        if not choices:
            return _Solved(0, 1, {})
        throws, solved = self._model.throws(state), self._solved
        sign = 1 if self._model.best == "highest" else -1
        common = lcm(*{solved[after].out_of for after in later})
        to_come = {one: solved[one].points * (common // solved[one].out_of) for one in later}

        best: dict[Throw, Move[State]] = {}
        worth: dict[Throw, int] = {}  # of each best move, out of `common`
        leading_back: dict[Throw, Move[State]] = {}
        for throw, moves in choices.items():
            for move in moves:
                if move.after == state:
                    leading_back[throw] = move
                    continue
                points = move.points * common + to_come[move.after]
                if throw not in best or sign * points > sign * worth[throw]:
                    best[throw], worth[throw] = move, points

        # What a move back is worth depends on the answer, so try until no more such moves pay.
        taken_back, onward = leading_back.keys() - best.keys(), sum(throws.values())
        while True:
            for throw in taken_back:
                best[throw] = leading_back.pop(throw)
                worth[throw] = best[throw].points * common
                onward -= throws[throw]
            total = sum(ways * worth[throw] for throw, ways in throws.items())
            taken_back = {
                throw
                for throw, move in leading_back.items()
                if sign * (move.points * common * onward + total) > sign * worth[throw] * onward
            }
            if not taken_back:
                return _Solved(total, onward * common, best)
