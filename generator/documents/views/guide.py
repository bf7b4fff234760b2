"""The view of the leader's guide."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...games.family import Pace
from ...games.rules import OLDEST, Question, Standard, by_stage
from .base import F, R, View, variant_title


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
class GuideView(View[R, F]):
    template = "guide"

    alternatives: Sequence[Alternative]
    """The variants that could be added."""
    questions: Sequence[Question]
    """The questions of the debrief plan."""
    lesson_minutes: int
    """How long the lesson takes, as a pack's plan has it."""

    @property
    def has_oldest_age(self) -> bool:
        """Whether the game's ages have an upper end."""
        return self.rules.ages[1] < OLDEST

    @property
    def pace(self) -> Pace:
        """How long the teaching and one game take."""
        return self.setup.game.family.pace(self.rules)

    @property
    def questions_by_stage(self) -> dict[str, list[Question]]:
        """The questions of each stage that has any."""
        return by_stage(self.questions)

    @property
    def standards(self) -> list[Standard]:
        """The standards that hold under these rules."""
        return self.rules.standards_in_force()
