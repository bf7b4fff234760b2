"""The request to show the teams, with how the class list was read, and perhaps to save them."""

from collections.abc import Iterator
from dataclasses import replace

from ..classroom import saved_list
from ..classroom.classroom import Classroom
from ..classroom.read_report import ReadReport
from ..classroom.teams.making import Teams
from ..classroom.teams.moves import with_those_away
from ..phrases import counted, listed
from ..problems import InputError, Place, quote
from ..reports import Report
from .players import note_unused_week, read_players, split_into_teams, team_choice, weeks_so_far
from .reading_notes import doubts_and_skips_as_lines, doubts_as_data, pupils_read, skipped_as_data
from .requests import TeamsRequest
from .results import Job, Result


def show_teams(request: TeamsRequest, job: Job) -> Result:
    classes, report = read_players(request, job)
    classroom = classes[""]
    if not (request.roster or request.name):
        if request.save_as:
            raise InputError("A list of teams needs names. Add `roster`.")
        called = [replace(pupil, given=pupil.identity.capitalize()) for pupil in classroom.pupils]
        classroom = Classroom(tuple(called))
    split = split_into_teams(
        classroom, weeks_so_far(request, team_choice(request, request.seed)), job
    )
    note_unused_week(request, job)
    for note in split.notes:
        job.note(note)
    if split.are_the_lists_own and not split.are_dealt:
        job.note_unused(request.given("seed"), "the list has teams. `team_size` makes new ones")
    if not request.save_as:
        job.note_unused(request.given("for"), "the class is not saved")
    elif any(pupil.difficulty for pupil in classroom.pupils):
        job.note(
            "a pupil's difficulty is not saved. Give it when you print.", Place.of_option("for")
        )
    names = [[member.pupil.name for member in team.members] for team in split.teams]
    data: dict[str, object] = {
        "players": [pupil.name for pupil in classroom.present],
        "teams": names,
        "skipped": skipped_as_data(report),
        "read_as": {
            "encoding": report.encoding,
            "tab": report.tab,
            "header_row": report.header_row,
            "columns": report.columns,
        },
        "doubts": doubts_as_data(report),
    }
    if request.new_teams:
        data["repeats"] = split.repeats
    lines = [f"{counted(len(classroom.present), 'player')} in {counted(len(names), 'team')}"]
    for team, members in zip(split.teams, names, strict=True):
        lines.append(f"{team.label}: {', '.join(members)}")
    if away := [pupil.name for pupil in classroom.pupils if pupil.is_away]:
        lines.append(f"Away: {', '.join(away)}")
    lines += [*_how_it_was_read(classroom, report), *doubts_and_skips_as_lines(report)]
    files = _saved(classroom, split, request.save_as, job) if request.save_as else {}
    return Result(files, report=Report(data, lines))


def save_printed_teams(printed: Result, ending: str) -> Result:
    """The class of a job that has run, in its teams, which may be the game's own size."""
    job, details = Job(), printed.details
    if printed.problems:
        return printed
    if len(details.teams) != 1 or not details.pupils:
        raise InputError("A list of teams needs the names of one class. Add `roster`.")
    ((name, split),) = details.teams.items()
    return Result(_saved(details.classes[name], split, ending, job), notes=tuple(job.notes))


def _saved(classroom: Classroom, split: Teams, ending: str, job: Job) -> dict[str, bytes]:
    if away := [classroom.printed_names[one.identity] for one in classroom.pupils if one.is_away]:
        message = f"The saved list marks {listed(map(quote, away))} as away."
        job.note(f"{message} When they are back, clear the Away column.", about="absent")
    rows = saved_list.saved_rows(classroom, with_those_away(split, classroom))
    as_bytes = saved_list.as_workbook if ending == "xlsx" else saved_list.as_csv
    return {f"teams.{ending}": as_bytes(rows)}


def _how_it_was_read(classroom: Classroom, report: ReadReport) -> Iterator[str]:
    if not report.source:
        return
    yield from ("", pupils_read(len(classroom.present), report))
    if report.encoding:
        yield f"Encoding: {report.encoding}"
    yield f"Header: line {report.header_row}" if report.header_row else "Header: none"
    if columns := [f"{quote(title)} ({kind})" for kind, title in report.columns.items()]:
        yield f"Columns: {', '.join(columns)}"
    shown = [classroom.printed_names[pupil.identity] for pupil in classroom.present]
    yield f"On sheets: {', '.join(shown[:3])}{', ...' if shown[3:] else ''}"
