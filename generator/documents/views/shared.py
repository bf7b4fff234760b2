"""The views that every family has. A family adds to them what its own templates need."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from ...classroom.teams import Team
from ...games.common import STAGES, Question, Standard
from ...games.practice import Exercise
from .base import F, R, View, variant_title


@dataclass(frozen=True)
class Practice:
    """What practice is asked for."""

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
class Alternative:
    """A variant that could be added."""

    name: str
    description: str
    game: object  # the facts of the game with this variant added

    @property
    def title(self) -> str:
        return variant_title(self.name)


@dataclass(frozen=True)
class WorksheetView(View[R, F]):
    template = "worksheet"

    team: Team | None
    """Whose sheet it is, where its columns are their names."""
    players: int
    """How many share the sheet, or 0 if it is blank."""
    games: int | None
    """How many games were asked for."""
    teams: int
    """How many teams there are."""

    def _teams(self) -> Sequence[Team | None]:
        return [self.team]

    @property
    def columns(self) -> int:
        """How many games the sheet has."""
        return 1


@dataclass(frozen=True)
class NamesView(View[R, F]):
    template = "names"

    team: Team | None
    """Whose sheet it is, unless it is blank."""


@dataclass(frozen=True)
class RuleCardsView(View[R, F]):
    template = "rule-cards"

    small_card: bool
    """Whether the cards are poker or index cards."""
    practice_level: str
    """That of the practice sheets which go out with these cards, if any do."""

    @property
    def card_size(self) -> str:
        """The size of card, unless another is asked for."""
        return "page" if self.text_size > 14 else "half"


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


@dataclass(frozen=True)
class GuideView(View[R, F]):
    template = "guide"

    alternatives: Sequence[Alternative]
    """The variants that could be added."""
    questions: Sequence[Question]
    """For the debrief plan."""

    @property
    def is_for_every_die(self) -> bool:
        """With mixed dice, one guide serves all."""
        return self.mixed

    @property
    def questions_by_stage(self) -> dict[str, list[Question]]:
        """The questions of each stage that has any."""
        by_stage = {
            str(stage): [question for question in self.questions if question.stage == stage]
            for stage in STAGES
        }
        return {stage: questions for stage, questions in by_stage.items() if questions}

    @property
    def standards(self) -> list[Standard]:
        """The standards that hold under these rules."""
        return [
            standard
            for standard in self.rules.standards
            if not standard.only_with or self.rules.has(standard.only_with)
        ]


class BlankView(View[R, F]):
    template = "blank"


@dataclass(frozen=True)
class LabelView(View[R, F]):
    """Words that are in a PDF but not on its pages."""

    template = "label"

    label: str
    """Which: a document's kind, such as "worksheet", or a part of a pack, such as "spare"."""
    team: Team | None = None
    """For the label "team"."""
