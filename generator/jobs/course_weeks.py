"""Planning a course's weeks in turn, so that each can avoid the teams and questions before it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property

from ..classroom.corrections import Corrections
from ..documents.course_weeks import CourseWeek
from ..games.loading import Changes, load
from ..problems import InputError, Problem
from ..rulefile.nodes import scalars
from ..sources import Source
from .course_files import CourseFile, WeekOptions
from .pack_planning import InCourse, PlannedPacks, plan_packs
from .requests import PackRequest
from .results import Job

# If the command gives one of a group, the file's others give way too.
_ALTERNATIVES = ({"players", "roster", "name"}, {"team_size", "team_count"})
_OF_THE_CLASS = ("players", "roster", "name", "absent", "present", "for", "team_size", "new_teams")


class WeekPlanner:
    """`given` has the command's options, which take the place of the file's."""

    def __init__(
        self, file: CourseFile, given: Mapping[str, object], corrections: Corrections
    ) -> None:
        self._file, self._given, self._corrections = file, given, corrections
        self._replaced = set(given).union(*(one for one in _ALTERNATIVES if one & set(given)))
        self._earlier: list[PlannedPacks] = []
        self._record_weeks = range(0)

    def plan(self, number: int, job: Job) -> PlannedPacks:
        """Ask for the weeks in order."""
        options = self._options(number)
        values = {**options.values, **self._given}
        if self._file.course.weeks[number - 1].questions:
            values.pop("only_mine", None)  # they are, unless the week picks more
        is_new = values.pop("new_teams", None)
        with self.traced(number, job):
            request = replace(PackRequest.from_options(values), corrections=self._corrections)
            if "record" in request.with_:
                self._record_weeks = range(number, len(self._file.course.weeks) + 1)
            in_course = InCourse(
                CourseWeek(self._file.course, number, self._record_weeks),
                None if is_new is None else bool(is_new),
                self._one_sheet,
                [week.team_choice for week in self._earlier],
                {text for week in self._earlier for text in week.questions},
                [(one.text, one.place) for one in scalars(self._file.section)],
            )
            self._earlier.append(plan_packs(request, job, in_course))
        return self._earlier[-1]

    @cached_property
    def _one_sheet(self) -> range:
        sheets = []
        for options in self._file.options:
            with suppress(InputError):  # which is reported when its week is planned
                if isinstance(game := options.values.get("game"), str | Source):
                    sheets.append(load(game, Changes()).sheet.players)
        return min(sheets, key=lambda players: players[-1], default=range(0))

    @contextmanager
    def traced(self, number: int, job: Job) -> Iterator[None]:
        """Problems and notes about the file's options get their lines."""
        options, before = self._options(number), len(job.notes)
        try:
            yield
        except InputError as error:
            raise InputError(self._placed(one, options) for one in error.problems) from None
        finally:
            job.notes[before:] = [self._placed(note, options) for note in job.notes[before:]]

    def _options(self, number: int) -> WeekOptions:
        written = self._file.options[number - 1]
        kept = {name: value for name, value in written.values.items() if name not in self._replaced}
        return written._replace(values=kept)

    def _placed(self, problem: Problem, options: WeekOptions) -> Problem:
        """In a file, an option is a key."""
        place, name = problem.place, problem.field or ""
        is_the_commands = name in (*self._replaced, *_OF_THE_CLASS) and name not in options.values
        if is_the_commands or (place and not place.is_option):
            return problem
        message = replace(problem, place=None).worded(_as_key)
        line = options.places[name] if name in options.values else options.place
        message = f"{name}: {message}" if place else message
        if name == "minutes" and line in options.shared:  # each week's steps need their own
            return Problem(f"in this week, {message}", options.place)
        return Problem(message, line)


def _as_key(name: str, value: str | None) -> str:
    return f'"{name}"' if value is None else f'"{name}: {value}"'
