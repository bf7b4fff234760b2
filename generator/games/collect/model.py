"""How a collect game is played."""

from collections.abc import Mapping, Sequence
from math import prod

from ..dice import Dice
from ..family import Best
from ..generic.model import Faces, Move
from ..generic.solver import Size
from .rules import CollectRules, Part

State = tuple[int, ...]  # how many of each part are drawn
NOTHING = "nothing"
_MEAN_WAITS_IN_THE_TAIL = 35  # after which the solver finds a chance too small to follow


class Collect:
    """The points are the rolls."""

    best: Best = "lowest"

    def __init__(self, rules: CollectRules) -> None:
        self.rules, self.start = rules, (0,) * len(rules.parts)
        self.whole = tuple(part.count for part in rules.parts)
        self._faces = rules.die.sums(1)
        earlier = map(rules.waits_for, rules.parts)
        self._waits_for = [rules.parts.index(part) if part else None for part in earlier]

    def can_draw(self, state: State, index: int) -> bool:
        earlier = self._waits_for[index]
        is_ready = earlier is None or state[earlier] == self.whole[earlier]
        return is_ready and state[index] < self.whole[index]

    def throws(self, state: State) -> Mapping[int, int]:
        return {} if state == self.whole else self._faces

    def moves(self, state: State, throw: int) -> Sequence[Move[State]]:
        for index, part in enumerate(self.rules.parts):
            if part.face == throw and self.can_draw(state, index):
                return [Move(part.name, 1, (*state[:index], state[index] + 1, *state[index + 1 :]))]
        return [Move(NOTHING, 1, state)]

    def dice(self, state: State) -> Dice:
        return self.rules.die.times(1)

    def read(self, faces: Faces) -> int:
        return faces[0]

    @property
    def size(self) -> Size:
        sides, pieces = self.rules.die.sides, sum(self.whole)
        rolls = sides * (max(self.whole) + _MEAN_WAITS_IN_THE_TAIL)
        return Size(self._states_after(None), len(self._faces), sides, 2 * pieces, rolls)

    def _states_after(self, whole: Part | None) -> int:
        """Of the parts that wait for this one."""
        waiting = [part for part in self.rules.parts if self.rules.waits_for(part) == whole]
        return prod(part.count + self._states_after(part) for part in waiting)
