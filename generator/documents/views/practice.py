"""The views of a practice sheet, and of the key for marking real games."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from ...games.practice import Exercise
from .base import F, R, View


@dataclass(frozen=True)
class Practice:
    """The options of the practice sheets."""

    level: str = "young"
    count: int | None = None
    versions: int = 1


@dataclass(frozen=True)
class Version:
    """One sheet of practice."""

    level: str
    letter: str  # empty when there is only one version
    code: str
    questions: list[Exercise]
    has_repeats: bool  # the rules have too few cases to keep the questions apart


@dataclass(frozen=True)
class ExerciseGroup:
    """Exercises of one kind that stand together."""

    kind: str
    items: list[Exercise]
    first: int  # the number of the first


@dataclass(frozen=True)
class PracticeView(View[R, F]):
    template = "practice"

    version: Version
    """The sheet: its level, letter and questions."""
    key: bool
    """Whether the answers are printed."""

    @property
    def code(self) -> str:
        """The footer's code, which differs between versions."""
        return self.version.code

    @property
    def groups(self) -> list[ExerciseGroup]:
        """The questions, kind by kind."""
        groups, first = [], 1
        for kind, alike in groupby(self.version.questions, lambda exercise: exercise.kind):
            groups.append(ExerciseGroup(kind, list(alike), first))
            first += len(groups[-1].items)
        return groups

    @property
    def lowest_row(self) -> int:
        """The least height of a row to write in, in millimetres."""
        return 11 if self.text_size > 14 else 9

    def numbered_from(self, first: int, items: Sequence[Exercise]) -> list[tuple[int, Exercise]]:
        """Each exercise with its number."""
        return list(enumerate(items, start=first))


class KeyView(View[R, F]):
    template = "key"
