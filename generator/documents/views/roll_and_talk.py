"""The views of questions that are chosen by a roll: a chart, and a cube to fold."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice, pairwise
from typing import NamedTuple

from ...games.dice import Die
from ...games.rules import Question
from .base import F, R, View

SIDES_OF_A_CUBE = 6
_MOST_ROOMY_ROWS = 8
_MOST_WITH_PICTURES = 12


class ChartRow(NamedTuple):
    faces: list[int]
    question: Question


@dataclass(frozen=True)
class RollAndTalkView(View[R, F]):
    questions: Sequence[Question]
    """The teacher's own and then the game's, each in the order of their stages."""
    week: int | None
    """The week that the questions are for, if one was asked for."""


@dataclass(frozen=True)
class ChartView(RollAndTalkView[R, F]):
    template = "talk-chart"

    die: Die
    """The die that chooses a question."""

    @property
    def rows(self) -> list[ChartRow]:
        """Each question with its face, or its faces if there are more of those than questions."""
        faces, count = list(self.die.sums(1)), len(self.questions)
        ends = pairwise(len(faces) * at // count for at in range(count + 1))
        return [
            ChartRow(faces[start:end], question)
            for (start, end), question in zip(ends, self.questions, strict=True)
        ]

    @property
    def is_roomy(self) -> bool:
        """Whether there are so few rows that their dice and type can be large."""
        return len(self.questions) <= _MOST_ROOMY_ROWS

    @property
    def draws_faces(self) -> bool:
        """Whether each row has room for pictures of its faces, and not only their numbers."""
        is_few = len(self.questions) <= _MOST_WITH_PICTURES
        return is_few and all(len(row.faces) <= 2 for row in self.rows)


class CubeView(RollAndTalkView[R, F]):
    template = "talk-cube"

    @property
    def sides(self) -> list[Question]:
        """The question on each side. If there are too few, they come again."""
        return list(islice(cycle(self.questions), SIDES_OF_A_CUBE))
