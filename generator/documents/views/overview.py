"""The view of a course's overview."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..course_weeks import Course, Week
from .base import F, R, View
from .lesson import LessonView


class OverviewWeek(NamedTuple):
    own: Week
    page: LessonView[Any, Any]  # its lesson page, so that the two agree
    pupils_sides: int  # with masters, those of all the copies
    teacher_sides: int

    @property
    def to_copy(self) -> int:
        """In sheets of paper, since two-sided printing adds empty sides."""
        return self.pupils_sides // 2 if self.page.lesson.two_sided else self.pupils_sides


@dataclass(frozen=True)
class OverviewView(View[R, F]):
    template = "overview"

    course: Course
    """The course's own words."""
    weeks: Sequence[OverviewWeek]
    """Each week, as it is printed."""
    has_names: bool
    """Whether the teams' pages name their players."""
    has_new_teams: bool
    """Whether the teams change from week to week."""

    @property
    def counts_sheets(self) -> bool:
        """Whether any week is printed on both sides."""
        return any(week.page.lesson.two_sided for week in self.weeks)

    @property
    def to_copy(self) -> int:
        """How many sheets of paper are handed out in the whole course."""
        return sum(week.to_copy for week in self.weeks)

    @property
    def teacher_sides(self) -> int:
        """How many sides the weeks' files for the teacher have."""
        return sum(week.teacher_sides for week in self.weeks)
