"""The views of the pages for after the game."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from ...games.rules import PICTURE_NAMES, Question, by_stage
from ...pages.options import LARGEST_STANDARD_PRINT
from .base import F, R, View

_LINES_ON_A_SHEET = 12
_SAME_FEELING = {
    "glad": "happy",
    "cross": "angry",
    "mad": "angry",
    "nervous": "worried",
    "scared": "worried",
    "anxious": "worried",
    "upset": "sad",
    "annoyed": "frustrated",
    "relaxed": "calm",
    "surprised": "curious",
}


@dataclass(frozen=True)
class Feeling:
    word: str
    face: str  # the name of its picture. A word that we do not know has a blank one, to draw on


class AfterTheGameView(View[R, F]):
    @property
    def half_or_page(self) -> str:
        """The size of a large card: half a page, which large print outgrows."""
        return "page" if self.text_size > LARGEST_STANDARD_PRINT else "half"

    @property
    def feelings(self) -> list[Feeling]:
        """The rule file's words for feelings, each with its face."""
        faces = [
            _SAME_FEELING.get(word.casefold(), word.casefold()) for word in self.rules.feelings
        ]
        return [
            Feeling(word, face if face in PICTURE_NAMES else "blank")
            for word, face in zip(self.rules.feelings, faces, strict=True)
        ]


@dataclass(frozen=True)
class DebriefView(AfterTheGameView[R, F]):
    template = "debrief"

    questions: Sequence[Question]
    """The teacher's own and then the game's, each in the order of their stages."""
    parts: Collection[str]
    """The kinds of card that were asked for."""
    week: int | None = None
    """The week that the questions are for, if one was asked for."""
    a_card_a_stage: bool = False
    """Whether the questions of a stage share one card, to save paper."""

    @property
    def card_size(self) -> str:
        """The size of card, unless another is asked for. Slips alone are larger, to write on."""
        if set(self.parts) != {"feelings"}:
            return "poker"
        return "page" if self.text_size > 14 else "index"

    @property
    def questions_by_stage(self) -> dict[str, list[Question]]:
        """The questions of each stage that has any."""
        return by_stage(self.questions)


@dataclass(frozen=True)
class ReflectionView(AfterTheGameView[R, F]):
    template = "reflection"

    questions: Sequence[Question]
    """The teacher's own and then the game's, each in the order of their stages."""

    def lines_for(self, question: Question) -> int:
        """How many empty lines go under a question. A starter has a line of its own."""
        lines = max(_LINES_ON_A_SHEET // len(self.questions), 2)
        return lines - 1 if question.starter else lines


@dataclass(frozen=True)
class PictureCardsView(AfterTheGameView[R, F]):
    template = "in-pictures"

    parts: Collection[str]
    """The cards that were asked for: feelings, calming or both."""
