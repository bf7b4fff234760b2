"""The request for a course: an overview and each week's pack, or one week's pack again."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from .. import limits
from ..classroom.corrections import Corrections
from ..documents.views.base import AnyView
from ..documents.views.overview import OverviewView, OverviewWeek
from ..pages.options import Document
from ..phrases import counted
from ..problems import InputError, Place
from ..reports import Report
from ..sources import Source
from .course_files import CourseFile, in_line_order, open_course
from .course_weeks import WeekPlanner
from .options import options_of
from .pack_planning import PlannedPacks
from .pack_reports import PrintedPack, note_sides, report_of, sides_in_all
from .packs import files_of, folders_for, lay_out_packs
from .pdf_results import file_name, result_from_documents
from .requests import CourseRequest
from .results import Job, Result


class PrintedWeek(NamedTuple):
    number: int
    planned: PlannedPacks
    packs: Mapping[str, PrintedPack]  # by class

    def as_data(self) -> dict[str, object]:
        game = self.planned.games[0].name
        return {"week": self.number, "game": game, **report_of(self.packs).data}

    def drawn(self, job: Job) -> Result:
        """By its own typesetter, since a week may have its own paper or language."""
        files = files_of(self.packs, self.planned.titles, f"week-{self.number}/")
        return result_from_documents(self.planned.typesetter, files, job)


def print_course(request: CourseRequest, job: Job) -> Result:
    file, problems = open_course(request.course)
    if problems or not file:
        raise InputError(problems)
    job.notes += file.notes
    quiet, weeks, parts = replace(job, progress=None), list[PrintedWeek](), list[Result]()
    makes_pdfs = job.preview is None and not request.only_data
    for week in _weeks(request, file, job):
        weeks.append(week)
        if len(weeks) == 1:
            first_teams = dict(job.details.teams)
        _refuse_too_many_pages(weeks, 1 if request.week else len(file.options))
        if makes_pdfs:  # at once, while its layouts are still cached
            parts.append(week.drawn(quiet))
        if job.progress and not request.week:
            job.progress(file.course.title, week.number, len(file.options), "weeks")
    job.details.teams = first_teams  # which the page shows
    if not (request.week or request.only_data):
        parts.insert(
            0, result_from_documents(weeks[0].planned.typesetter, _overviews(file, weeks), quiet)
        )
    if job.preview is not None:
        parts += [week.drawn(quiet) for week in weeks]

    job.notes[:] = dict.fromkeys(job.notes)  # each week may have given the same one
    if makes_pdfs:
        note_sides(_packs_of(weeks), job)
    data = {"title": file.course.title, "weeks": [week.as_data() for week in weeks]}
    return Result(
        files={name: pdf for part in parts for name, pdf in part.files.items()},
        previews={name: pages for part in parts for name, pages in part.previews.items()},
        report=Report(data | {"sides": sides_in_all(_packs_of(weeks))}),
        folder=file_name([], "course", [file.source.path.stem]),
    )


def _packs_of(weeks: Sequence[PrintedWeek]) -> list[PrintedPack]:
    return [pack for week in weeks for pack in week.packs.values()]


def check_course(source: Source, job: Job) -> str:
    """It plans each week for a usual class, and raises all that is wrong."""
    file, problems = open_course(source)
    if not file:
        raise InputError(problems)
    planner, trial = WeekPlanner(file, {}, Corrections()), Job()
    for number, options in enumerate(file.options, start=1):
        try:
            if "game" in options.values:
                planner.plan(number, trial)
        except InputError as error:
            problems += error.problems
    for note in dict.fromkeys(one for one in (*file.notes, *trial.notes) if one.place):
        job.note(f"note: {note.message}", note.place)
    if problems:
        raise InputError(in_line_order(problems))
    return f"OK. Its {counted(len(file.options), 'week')} can be printed."


def _weeks(request: CourseRequest, file: CourseFile, job: Job) -> Iterator[PrintedWeek]:
    """Those to print. With `week`, the weeks before it are only planned."""
    length = len(file.options)
    if (request.week or 0) > length:
        message = f"this course has {counted(length, 'week')}. Use a number from 1 to {length}."
        raise InputError(message, Place.of_option("week"))
    if request.week and (request.roster or request.name):
        message = "the teams are as before only if the class list and the other options are too."
        job.note(message, Place.of_option("week"))
    given = {
        option.name: getattr(request, option.attribute)
        for option in options_of(CourseRequest)
        if request.given(option.name) and option.name not in ("course", "week")
    }
    planner = WeekPlanner(file, given, request.corrections)
    for number in range(1, (request.week or length) + 1):
        if number < (request.week or 0):
            planner.plan(number, Job())
            continue
        planned = planner.plan(number, job)
        with planner.traced(number, job):
            packs = lay_out_packs(planned)
        yield PrintedWeek(number, planned, packs)
    is_anyone_away = any(len(one.present) < len(one.pupils) for one in job.details.classes.values())
    if is_anyone_away and not request.week:
        message = "Pupils who are away are left out of every week."
        job.note(f"{message} If that is only for one, give its number as `week`.", about="absent")


def _refuse_too_many_pages(so_far: Sequence[PrintedWeek], weeks_in_all: int) -> None:
    sides = sum(sides_in_all(_packs_of(so_far)).values())
    if (pages := sides * weeks_in_all // len(so_far)) > limits.COURSE_PAGES:
        raise InputError(
            f"That is about {pages:,} pages, over the limit of {limits.COURSE_PAGES:,} for a "
            "course. Print one `week` at a time, or `masters`."
        )


def _overviews(file: CourseFile, weeks: Sequence[PrintedWeek]) -> dict[str, Document]:
    """One for each class, or one for the masters."""
    first, documents = weeks[0].planned, {}
    folders = folders_for(first.titles)
    for name in next((week.packs for week in weeks if "" not in week.packs), [""]):
        rows = []
        for own, week in zip(file.course.weeks, weeks, strict=True):
            pack = week.packs.get(name) or week.packs[""]
            assert pack.lesson_page  # which only one team's pages lack
            rows.append(
                OverviewWeek(own, pack.lesson_page, pack.to_hand_out, pack.sides["teacher"])
            )
        typesetter = first.packs[name].typesetter if name in first.packs else first.typesetter
        seatings = {tuple(team for team, _ in row.page.teams) for row in rows}
        has_names = any(row.page.names_pupils for row in rows)
        setup = typesetter.setup(first.games[0])
        view: AnyView = OverviewView(
            setup, file.course, rows, has_names, has_names and len(seatings) > 1
        )
        document = typesetter.document(first.games[0], "overview", [typesetter.handout(view)])
        documents[f"{folders.get(name, '')}overview.pdf"] = document
    return documents
