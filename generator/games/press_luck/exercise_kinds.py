"""The kinds of press-your-luck exercise. Their fields are the keys of `practice --json`."""

from collections.abc import Hashable, Set
from dataclasses import dataclass
from fractions import Fraction

from ..practice import Exercise
from .scoring import Throw


@dataclass(frozen=True)
class ScoreAThrow(Exercise):
    kind = "score"

    roll: list[int]
    working: str
    answer: int

    def cases(self) -> Set[Hashable]:
        return {tuple(sorted(self.roll))}


@dataclass(frozen=True)
class FinishThePad(Exercise):
    kind = "finish_pad"

    turns: list[int]  # 0 is a bust
    answer: list[int]  # the total after each

    def total_before(self, index: int) -> int:
        return self.answer[index - 1] if index else 0


@dataclass(frozen=True)
class KeptDice:
    keep: Throw
    points: int


@dataclass(frozen=True)
class BestKeep(Exercise):
    kind = "best_keep"

    roll: list[int]
    working: str
    answer: KeptDice

    def cases(self) -> Set[Hashable]:
        return {tuple(sorted(self.roll))}


@dataclass(frozen=True)
class MissingDie(Exercise):
    kind = "missing_die"

    shown: list[int]
    points: int
    working: str
    answer: int

    @property
    def whole_throw(self) -> list[int]:
        return [*self.shown, self.answer]

    def cases(self) -> Set[Hashable]:
        return {tuple(sorted(self.whole_throw))}


@dataclass(frozen=True)
class ScoredThrow:
    roll: list[int]
    written: int  # the points as the scorer wrote them


@dataclass(frozen=True)
class CorrectedThrow:
    throw: int  # from 1
    points: int


@dataclass(frozen=True)
class FindTheWrongPoints(Exercise):
    kind = "find_mistake"

    throws: list[ScoredThrow]
    working: str
    answer: CorrectedThrow

    def cases(self) -> Set[Hashable]:
        return {tuple(sorted(throw.roll)) for throw in self.throws}


@dataclass(frozen=True)
class ThrowInATurn:
    seat: int
    builds: bool
    roll: list[int]
    keep: Throw  # empty for a bust
    banks: bool
    working: str


@dataclass(frozen=True)
class FollowTheTurn(Exercise):
    kind = "follow_turn"

    throws: list[ThrowInATurn]
    answer: list[int]  # the turn's points after each

    def cases(self) -> Set[Hashable]:
        return {tuple(sorted(throw.roll)) for throw in self.throws}

    def total_before(self, index: int) -> int:
        return self.answer[index - 1] if index else 0

    def gain(self, index: int) -> int:
        return self.answer[index] - self.total_before(index)


@dataclass(frozen=True)
class BustChance(Exercise):
    """The working: throws with no die that scores alone, less those that score together."""

    kind = "bust_chance"

    dice: int
    idle_faces: int
    score_together: int
    ways: int
    out_of: int
    answer: Fraction

    def cases(self) -> Set[Hashable]:
        return {(self.kind, self.dice)}

    @property
    def factors(self) -> list[int]:
        return [self.idle_faces] * self.dice

    @property
    def bust_anyway(self) -> int:
        """The throws that a combination makes a bust, although a die in them scores alone."""
        return self.ways - (self.idle_throws - self.score_together)

    @property
    def idle_throws(self) -> int:
        """The throws in which no die scores alone."""
        return int(self.idle_faces**self.dice)


@dataclass(frozen=True)
class BankOrThrow(Exercise):
    kind = "bank_or_throw"

    total: int
    dice: int
    scores: Fraction  # the chance that the throw does
    mean_if_scoring: int
    worth: int
    answer: str  # bank or throw

    def cases(self) -> Set[Hashable]:
        return {(self.kind, self.total, self.dice)}

    @property
    def busts(self) -> Fraction:
        return 1 - self.scores


@dataclass(frozen=True)
class FilledGrid:
    points: list[list[int]]
    busts: int


@dataclass(frozen=True)
class BustGrid(Exercise):
    kind = "bust_grid"

    answer: FilledGrid


@dataclass(frozen=True)
class TallyOfBusts(Exercise):
    """An experiment with two dice. Each list has the busts, then the throws that score."""

    kind = "tally"
    dice_to_roll = 2

    trials: int
    ways: list[int]
    out_of: int
    answer: list[Fraction]
