"""The views of a practice sheet, and of the key for marking real games."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from ...games.dice import ORDINARY_DIE, Die
from ...games.practice import Exercise
from ...practice_levels import TOPICS
from .base import F, ForEachPupilView, R, View

_LONG_TASKS = {"tally", "bank_or_throw"}


@dataclass(frozen=True)
class Practice:
    """The options of the practice sheets."""

    level: str = "young"
    count: int | None = None
    versions: int = 1
    difficulty: int | None = None
    is_exit_ticket: bool = False
    week: int | None = None  # of a course, in which a game's questions are new each week


@dataclass(frozen=True)
class Version:
    """One sheet of practice."""

    level: str
    letter: str  # empty when there is only one version
    code: str
    questions: list[Exercise]
    has_repeats: bool  # the rules have too few cases to keep the questions apart
    difficulty: int | None = None
    is_exit_ticket: bool = False

    @property
    def label(self) -> str:
        """What tells it from the others of its pack."""
        return f"{self.letter} {self.code}".strip() if self.difficulty else self.letter


@dataclass(frozen=True)
class ExerciseGroup:
    """Exercises of one kind that stand together."""

    kind: str
    items: list[Exercise]
    first: int  # the number of the first


@dataclass(frozen=True)
class PracticeView(ForEachPupilView[R, F]):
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
    def topic(self) -> str:
        """The topic of probability, if the sheet is about that and not the game."""
        return self.version.level if self.version.level in TOPICS else ""

    @property
    def exercises_file(self) -> str:
        """The template that has a macro for each kind of question."""
        return "shared/topics.xml.j2" if self.topic else f"{self.family}/exercises.xml.j2"

    @property
    def ordinary_die(self) -> Die:
        """The die of the topics."""
        return ORDINARY_DIE

    @property
    def ways_to_each_sum(self) -> Mapping[int, int]:
        """Of two ordinary dice."""
        return ORDINARY_DIE.sums(2)

    @property
    def throws_of_two_dice(self) -> int:
        """How many ways two ordinary dice can fall."""
        return ORDINARY_DIE.times(2).cases

    @property
    def groups(self) -> list[ExerciseGroup]:
        """The questions, kind by kind."""
        groups, first = [], 1
        for kind, alike in groupby(self.version.questions, lambda exercise: exercise.kind):
            groups.append(ExerciseGroup(kind, list(alike), first))
            first += len(groups[-1].items)
        return groups

    @property
    def grid_has_a_neighbour(self) -> bool:
        """Whether a small grid and the questions after it stand side by side, to save a side."""
        kinds = [group.kind for group in self.groups]
        has_a_long_task = not _LONG_TASKS.isdisjoint(kinds)
        is_plain = not (self.large_print or self.is_bilingual)
        if not (has_a_long_task and is_plain and len(kinds) > 2 and kinds[0].endswith("grid")):
            return False
        faces = getattr(self.version.questions[0], "faces", ORDINARY_DIE.faces)
        return max(len(faces), len(self.groups[1].items)) <= ORDINARY_DIE.sides

    @property
    def lowest_row(self) -> int:
        """The least height of a row to write in, in millimetres."""
        return 11 if self.text_size > 14 else 8 if self.grid_has_a_neighbour else 9

    def numbered_from(self, first: int, items: Sequence[Exercise]) -> list[tuple[int, Exercise]]:
        """Each exercise with its number."""
        return list(enumerate(items, start=first))


class KeyView(View[R, F]):
    template = "key"
