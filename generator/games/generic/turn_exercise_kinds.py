"""The kinds of exercise for a game of turns. Their fields are the keys of `practice --json`."""

from collections.abc import Hashable, Set
from dataclasses import dataclass
from fractions import Fraction

from ..practice import Exercise
from .model import Faces
from .replay import Step, total_of


@dataclass(frozen=True)
class Turn:
    throws: list[Faces]
    ending: str  # the label of its last move
    points: int

    @classmethod
    def of(cls, steps: list[Step]) -> "Turn":
        return cls([step.faces for step in steps], steps[-1].move.label, total_of(steps))

    @property
    def sums(self) -> list[int]:
        return list(map(sum, self.throws))

    @property
    def case(self) -> Hashable:
        return tuple(self.throws)


@dataclass(frozen=True)
class ScoreATurn(Exercise):
    kind = "score"

    turn: Turn
    answer: int

    def cases(self) -> Set[Hashable]:
        return {self.turn.case}


@dataclass(frozen=True)
class MissingDie(Exercise):
    kind = "missing_die"

    turn: Turn
    hidden_in: int  # which throw, from 0. The hidden die is its last
    answer: int

    @property
    def shown_sum(self) -> int:
        return sum(self.turn.sums) - self.answer

    def cases(self) -> Set[Hashable]:
        return {self.turn.case}


@dataclass(frozen=True)
class WhatHappensNext(Exercise):
    """After `turn`, which stopped with its points, suppose that one more throw had been made."""

    kind = "what_next"

    turn: Turn
    next_turns: list[Turn]
    answer: list[int]

    def cases(self) -> Set[Hashable]:
        return {self.turn.case, *(turn.case for turn in self.next_turns)}


@dataclass(frozen=True)
class FollowTheGame(Exercise):
    kind = "follow_game"

    turns: list[Turn]
    answer: list[int]  # the total after each

    def cases(self) -> Set[Hashable]:
        return {turn.case for turn in self.turns}

    def total_before(self, index: int) -> int:
        return self.answer[index - 1] if index else 0


@dataclass(frozen=True)
class FindTheMistake(Exercise):
    kind = "find_mistake"

    turns: list[Turn]
    written: list[int]
    answer: int  # the turn that is wrong, from 1

    @property
    def wrong_turn(self) -> Turn:
        return self.turns[self.answer - 1]

    def cases(self) -> Set[Hashable]:
        return {turn.case for turn in self.turns}


@dataclass(frozen=True)
class ChanceOfReaching(Exercise):
    """With `points` in hand, that one more throw gives `wanted` or better."""

    kind = "chance"

    points: int
    wanted: int
    ways: int
    out_of: int
    answer: Fraction

    def cases(self) -> Set[Hashable]:
        return {self.answer}


@dataclass(frozen=True)
class StopOrGoOn(Exercise):
    """With `points` in hand, whether one more throw is worth more."""

    kind = "stop_or_go_on"

    points: int
    safe: Fraction  # the chance that the throw scores at all
    mean_gain: Fraction  # if it does
    worth: Fraction
    answer: str  # the label of the better move

    def cases(self) -> Set[Hashable]:
        return {(self.kind, self.points)}


@dataclass(frozen=True)
class FillTheGrid(Exercise):
    """The points of each first throw of two dice."""

    kind = "grid"

    faces: Faces
    answer: list[list[int]]


@dataclass(frozen=True)
class TallyOfEndings(Exercise):
    kind = "tally"

    dice: int
    trials: int
    ways: dict[str, int]  # by label
    out_of: int
    answer: dict[str, Fraction]

    @property
    def dice_to_roll(self) -> int:
        return self.dice
