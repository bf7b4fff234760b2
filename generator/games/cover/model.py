"""How a cover game is played."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from ..dice import Dice, Die
from ..family import Best
from ..generic.model import Faces, Move
from ..generic.solver import Size
from .rules import CoverRules

Tiles = tuple[int, ...]  # in rising order
STUCK = "stuck"
_TO_CHOOSE = 0  # in place of a number of dice


class State(NamedTuple):
    open: Tiles  # none, once the game is over
    dice: int


class Cover:
    """The points are the score, which is the sum of the tiles that are left open."""

    best: Best = "lowest"

    def __init__(self, rules: CoverRules) -> None:
        self.rules, self.tiles = rules, tuple(range(1, rules.tiles + 1))
        self._sums = [rules.die.sums(dice) for dice in range(3)]
        self.start = self.with_open(self.tiles)

    def ways_to_make(self, total: int, tiles: Tiles) -> Iterator[Tiles]:
        """Those with the fewest tiles come first, and of those the one with the highest tile."""
        usable = [tile for tile in reversed(tiles) if tile <= total]
        for count in range(1, (self.rules.most_tiles or len(usable)) + 1):
            if sum(usable[-count:]) > total:
                return
            yield from (way[::-1] for way in combinations(usable, count) if sum(way) == total)

    def with_open(self, tiles: Tiles) -> State:
        if not tiles or tiles[-1] > self.rules.die.faces[-1]:
            return State(tiles, 2)
        return State(tiles, {"may": _TO_CHOOSE, "must": 1, "never": 2}[self.rules.one_die])

    def throws(self, state: State) -> Mapping[int, int]:
        return self._sums[state.dice] if state.open else {}

    def moves(self, state: State, throw: int) -> Sequence[Move[State]]:
        if state.dice == _TO_CHOOSE:
            choices = {"two dice": 2, "one die": 1}.items()
            return [Move(label, 0, State(state.open, dice)) for label, dice in choices]
        moves = [
            Move(label_of(way), 0, self.with_open(without(way, state.open)))
            for way in self.ways_to_make(throw, state.open)
        ]
        return moves or [Move(STUCK, sum(state.open), self.with_open(()))]

    def dice(self, state: State) -> Dice:
        return self.rules.die.times(state.dice)

    def read(self, faces: Faces) -> int:
        return sum(faces)

    @property
    def size(self) -> Size:
        """In place of throws, it counts the sets of tiles that a throw may take."""
        sets = Dice(tuple(Die((0, tile)) for tile in self.tiles)).sums  # each is in or out
        moves = sum(sets.get(total, 0) for total in self._sums[2])
        return Size(2 ** len(self.tiles), moves // 2 + 1, self.rules.die.sides**2, len(self.tiles))


class Shutting:
    """For the solver: a player who cares only to shut the box. Failing to is worth a point."""

    best: Best = "lowest"

    def __init__(self, cover: Cover) -> None:
        self._cover, self.start, self.size = cover, cover.start, cover.size

    def throws(self, state: State) -> Mapping[int, int]:
        return self._cover.throws(state)

    def moves(self, state: State, throw: int) -> Sequence[Move[State]]:
        moves = self._cover.moves(state, throw)
        return [moves[0]._replace(points=1)] if moves[0].label == STUCK else moves


def without(crossed: Tiles, tiles: Tiles) -> Tiles:
    return tuple(tile for tile in tiles if tile not in crossed)


def label_of(way: Tiles) -> str:
    return f"cross {'+'.join(map(str, way))}"
