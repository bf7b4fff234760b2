"""What a family says about how its game is played."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from ..dice import Dice
from ..family import Best

State = TypeVar("State", bound=Hashable)  # all that matters to the rest of a game
Throw = TypeVar("Throw", bound=Hashable)  # what the dice count as, such as their sum
Faces = tuple[int, ...]


class Move(NamedTuple, Generic[State]):
    label: str  # as it is typed in an example
    points: int  # added to the result
    after: State


class Model(Protocol[State, Throw]):
    """One player against the dice. Play may lead straight back to a state, but by no longer way."""

    @property
    def start(self) -> State: ...

    @property
    def best(self) -> Best: ...

    def throws(self, state: State) -> Mapping[Throw, int]:
        """The ways to each throw. There are none once the game is over."""

    def moves(self, state: State, throw: Throw) -> Sequence[Move[State]]:
        """At least one. Of two that are equally good, best play takes the earlier."""


class DiceModel(Model[State, Throw], Protocol):
    """A model whose throws can be drawn and typed. A choice between throws is one with no dice."""

    def dice(self, state: State) -> Dice: ...

    def read(self, faces: Faces) -> Throw:
        """What some faces count as."""
