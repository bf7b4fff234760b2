"""The view of the leader's guide."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...games.rules import STAGES, Question, Standard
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
