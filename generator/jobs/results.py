"""What comes back from a request."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from ..classroom.classroom import Classroom, Constraint
from ..classroom.pupils import Pupil
from ..classroom.read_report import ReadReport
from ..classroom.teams.making import Teams
from ..pages.options import Preview
from ..problems import Place, Problem
from ..reports import Report

if TYPE_CHECKING:
    from ..games.rules import Question


class Progress(Protocol):
    def __call__(self, name: str, done: int, total: int, unit: str = "handouts") -> None:
        """How far a file has come or, in weeks, a course."""


@dataclass
class JobDetails:
    """What a job read and chose, for an interface to show. It is kept even after a problem."""

    read_report: ReadReport | None = None
    pupils: Sequence[Pupil] = ()  # all who were read, before any option changed them
    constraints: Sequence[Constraint] = ()  # those that the list itself has
    classes: dict[str, Classroom] = field(default_factory=dict)  # after the options
    totals: Sequence[str] = ()  # those that are on the page of results, with no team's name
    teams: dict[str, Teams] = field(default_factory=dict)  # by class, or under ""
    themes: Sequence[str] = ()
    questions: Mapping["Question", bool] = field(default_factory=dict)  # on offer: is it printed?


@dataclass(frozen=True)
class Result:
    """With any problems there are no files."""

    files: Mapping[str, bytes] = field(default_factory=dict)  # by default name, such as "3A/x.pdf"
    folder: str = ""  # the default name of a folder, for files that belong together
    report: Report = field(default_factory=lambda: Report({}))
    previews: Mapping[str, Preview] = field(default_factory=dict)  # in place of the files
    details: JobDetails = field(default_factory=JobDetails)
    notes: tuple[Problem, ...] = ()
    problems: tuple[Problem, ...] = ()


@dataclass
class Job:
    """One run of a request. Its notes outlast a problem that stops it, which they may explain."""

    progress: Progress | None = None
    preview: range | None = None  # the pages to draw in place of PDFs, counted from the next file
    notes: list[Problem] = field(default_factory=list)
    details: JobDetails = field(default_factory=JobDetails)

    def note(self, message: str, place: Place | None = None, about: str | None = None) -> None:
        """`about` is the option that it is about, if the place is not one."""
        self.notes.append(Problem(message, place, about))

    def note_unused(self, options: Iterable[str], reason: str) -> None:
        """These options were given, and change nothing."""
        for name in options:
            self.note(f"this option does not apply, since {reason}.", Place.of_option(name))
