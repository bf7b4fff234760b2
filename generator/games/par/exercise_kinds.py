"""The kinds of par exercise. Their fields are the keys of `practice --json`."""

from collections.abc import Hashable, Sequence, Set
from dataclasses import dataclass
from fractions import Fraction

from ...phrases import number
from ..practice import Exercise


def addition(terms: Sequence[int]) -> str:
    """As in "3 + 0 − 2 = 1". One term stands alone."""
    first, *others = terms
    steps = "".join(f" {'−' if term < 0 else '+'} {number(abs(term))}" for term in others)
    return f"{number(first)}{steps} = {number(sum(terms))}" if others else number(first)


@dataclass(frozen=True)
class SheetRow:
    round: int
    par: int
    faces: tuple[int, ...]
    roll: int
    working: str

    @property
    def adding(self) -> str:
        """The roll or, with several dice, how they are added."""
        return addition(self.faces)


@dataclass(frozen=True)
class ScoreARoll(SheetRow, Exercise):
    kind = "score"

    answer: int

    def cases(self) -> Set[Hashable]:
        return {(self.par, self.roll)}


@dataclass(frozen=True)
class FinishedSheet:
    scores: list[int]
    total: int

    @property
    def rounds_crossed_out(self) -> list[int]:
        return []

    @property
    def steps(self) -> list[str]:
        """How the total is reached: every score is added, and then any are taken off."""
        everything = sum(self.scores)
        taking_off = [addition([everything, self.total - everything])]
        return [addition(self.scores), *(taking_off if self.total != everything else [])]


@dataclass(frozen=True)
class CrossedOutSheet(FinishedSheet):
    crossed_out: list[int]  # the rounds whose scores are not in the total

    @property
    def rounds_crossed_out(self) -> list[int]:
        return self.crossed_out


@dataclass(frozen=True)
class FinishTheSheet(Exercise):
    kind = "finish_sheet"

    rounds: list[SheetRow]
    answer: FinishedSheet

    def cases(self) -> Set[Hashable]:
        return {(row.par, row.roll) for row in self.rounds}


@dataclass(frozen=True)
class MissingRoll(Exercise):
    """Saying on which side of par the roll fell leaves exactly one answer."""

    kind = "missing_roll"

    par: int
    dice: int
    score: int
    side: str  # over or under
    working: str
    answer: int

    @property
    def hopping(self) -> str:
        """How the roll is found, by hopping from par."""
        return addition([self.par, self.answer - self.par])

    def cases(self) -> Set[Hashable]:
        return {(self.par, self.answer)}


@dataclass(frozen=True)
class ScoredRow(SheetRow):
    written: int  # the score as the scorer wrote it


@dataclass(frozen=True)
class CorrectedRound:
    round: int
    score: int


@dataclass(frozen=True)
class FindTheWrongScore(Exercise):
    kind = "find_mistake"

    rounds: list[ScoredRow]
    working: str
    answer: CorrectedRound

    def cases(self) -> Set[Hashable]:
        return {(row.par, row.roll) for row in self.rounds}


@dataclass(frozen=True)
class ChanceNearPar(Exercise):
    kind = "chance"

    par: int
    dice: int
    within: int  # of par
    rolls: list[int]  # those that are
    ways: int
    out_of: int
    answer: Fraction

    def cases(self) -> Set[Hashable]:
        return {(self.dice, tuple(self.rolls))}


@dataclass(frozen=True)
class SumGrid(Exercise):
    """The sums of two dice, or a corner of them for a very large die, with some filled in."""

    kind = "sum_grid"

    faces: tuple[int, ...]
    whole: bool
    given: list[tuple[int, int]]  # each a row and a column
    answer: list[list[int]]


@dataclass(frozen=True)
class TallyOfSums(Exercise):
    """An experiment with two dice, and the counts to expect."""

    kind = "tally"
    dice_to_roll = 2

    trials: int
    bands: list[tuple[int, int]]  # of sums
    ways: list[int]
    out_of: int
    answer: list[Fraction]

    @staticmethod
    def is_exact(expected: Fraction) -> bool:
        """Whether one decimal place gives a count exactly."""
        return (expected * 10).denominator == 1
