"""A course's own words for each week, and what a week's pages know of the course."""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from .. import limits
from ..games.rules import Questions
from ..rulefile.files import FORMAT
from ..rulefile.values import (
    Label,
    Lines,
    Model,
    Name,
    OptionalLabel,
    OptionalText,
    OrEmpty,
    Text,
    one_of,
    whole,
)


class OwnStep(Model):
    """A step that a course adds to a lesson's plan."""

    name: Label
    """A word or two, printed in bold."""
    minutes: Annotated[int, whole(1, 600)]
    """How long it takes."""
    text: Lines
    """What the leader does."""
    page: Annotated[Literal["dot_plot", "log"] | None, one_of("dot_plot", "log")] = None
    """It takes the place of our step for this page, which is then printed."""


OwnSteps = Annotated[tuple[OwnStep, ...], Field(max_length=10), OrEmpty]


class Week(Model):
    """One lesson, without the options of its pack."""

    game: Name
    """A bundled game, or a rule file in the same folder."""
    aim: Text
    """What the lesson is for, in place of the game's aim."""
    title: OptionalLabel = ""
    """The lesson in a few words."""
    opening: Lines | None = None
    """What the leader reads aloud at the start, in place of the game's opening."""
    before: OwnSteps = ()
    """Steps between teaching the game and playing it."""
    after: OwnSteps = ()
    """Steps straight after the game."""
    last: OwnSteps = ()
    """Steps at the end of the lesson."""
    questions: Questions = ()
    """The debrief, in place of the game's questions."""
    listen_for: OptionalText = ""
    """What good answers have in them."""
    record: OptionalText = ""
    """The start of a sentence, for this week's line of each child's record."""


class Course(Model):
    format: Annotated[int, whole(1, FORMAT)] = FORMAT
    """The version of the file format."""
    title: Label
    """The name on the overview."""
    description: OptionalText = ""
    """The course in a few sentences."""
    weeks: Annotated[tuple[Week, ...], Field(min_length=1, max_length=limits.WEEKS)]
    """The lessons, in order."""


class CourseWeek(NamedTuple):
    """The week that is being printed."""

    course: Course
    number: int
    record_weeks: Sequence[int] = ()  # the numbers of those that each child's record has

    @property
    def own(self) -> Week:
        return self.course.weeks[self.number - 1]
