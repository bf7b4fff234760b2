"""The views of the pages that outlast a lesson: for home, for a child, and for the leader."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...games.rules import Question
from .base import F, ForEachPupilView, R
from .debrief import AfterTheGameView, Feeling

_WEEKS = 6
_FEELINGS_IN_A_COURSE = ("happy", "calm", "proud", "disappointed", "frustrated", "angry")
_BLANK_ROWS = 6  # of a leader's record


@dataclass(frozen=True)
class KeepsakeView(AfterTheGameView[R, F], ForEachPupilView[R, F]):
    @property
    def weeks(self) -> range:
        """The numbers of the weeks."""
        return range(1, _WEEKS + 1)


class RecordView(KeepsakeView[R, F]):
    template = "record"


class CourseRecordView(KeepsakeView[R, F]):
    template = "course-record"

    @property
    def feelings(self) -> list[Feeling]:
        """The same few, whatever the games."""
        return [Feeling(word, word) for word in _FEELINGS_IN_A_COURSE]

    @property
    def starters(self) -> dict[int, str]:
        """For each week that has a line, the start of its sentence."""
        assert self.course_week
        weeks = self.course_week.course.weeks
        return {number: weeks[number - 1].record for number in self.course_week.record_weeks}

    @property
    def is_long(self) -> bool:
        """Whether it needs more than half a side."""
        return len(self.starters) > _WEEKS or self.is_bilingual


class CertificateView(KeepsakeView[R, F]):
    template = "certificate"


@dataclass(frozen=True)
class NoteHomeView(KeepsakeView[R, F]):
    template = "note-home"

    questions: Sequence[Question] = ()
    """Those of the lesson."""

    @property
    def question(self) -> Question | None:
        """The one to ask at home. If it can, it looks ahead: a family did not see the game."""
        looking_ahead = (one for one in self.questions if one.stage == "now_what")
        return next(looking_ahead, next(iter(self.questions), None))


class LeaderRecordView(KeepsakeView[R, F]):
    template = "leader-record"

    @property
    def rows(self) -> list[str]:
        """The name in each row. With no names, there are empty rows for a small group."""
        return self.names if self.team else [""] * _BLANK_ROWS
