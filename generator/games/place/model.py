"""How a place game is played."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import prod
from typing import NamedTuple

from ..dice import Dice
from ..family import Best
from ..generic.model import Faces, Move
from ..generic.solver import Size
from .rules import PLACES, PlaceRules

BIN = 0  # what a digit there is multiplied by


class State(NamedTuple):
    empty: tuple[int, ...]  # the worth of each empty box and bin, the greatest first
    so_far: int  # it is kept only where there is a target


class Place:
    """The points are the number or, with a target, how far it is from that."""

    def __init__(self, rules: PlaceRules) -> None:
        self.rules, self.best = rules, _best(rules)
        self.numbers = [[10**power for power in reversed(range(size))] for size in rules.digits]
        self.boxes = [worth for number in self.numbers for worth in number]
        self.start = State((*sorted(self.boxes, reverse=True), *[BIN] * rules.discards), 0)
        self._faces = rules.die.sums(1)

    def throws(self, state: State) -> Mapping[int, int]:
        return self._faces if state.empty else {}

    def moves(self, state: State, throw: int) -> Sequence[Move[State]]:
        return [self._write(state, throw, worth) for worth in dict.fromkeys(state.empty)]

    def _write(self, state: State, digit: int, worth: int) -> Move[State]:
        at = state.empty.index(worth)
        empty, label = state.empty[:at] + state.empty[at + 1 :], label_of(worth)
        if self.rules.target is None:
            return Move(label, digit * worth, State(empty, 0))
        so_far = state.so_far + digit * worth
        return Move(label, 0 if empty else abs(so_far - self.rules.target), State(empty, so_far))

    def dice(self, state: State) -> Dice:
        return self.rules.die.times(1)

    def read(self, faces: Faces) -> int:
        return faces[0]

    @property
    def size(self) -> Size:
        alike = Counter(self.start.empty)
        sets_of_boxes = prod(count + 1 for count in alike.values())
        del alike[BIN]
        span = self.rules.die.faces[-1] - self.rules.die.faces[0]
        sums = prod(count * span // 2 + 2 for count in alike.values())  # on average
        moves, longest = len(self._faces) * (len(alike) + 1) // 2, len(self.start.empty)
        if self.rules.target is None:
            return Size(sets_of_boxes, moves, self.rules.die.sides, longest, sums)
        return Size(sets_of_boxes * sums, moves, self.rules.die.sides, longest)


def _best(rules: PlaceRules) -> Best:
    return "highest" if rules.goal == "largest" else "lowest"


def label_of(worth: int) -> str:
    return PLACES[len(str(worth)) - 1] if worth else "bin"
