"""Who plays, and in which teams."""

from collections.abc import Iterator
from dataclasses import asdict, replace

from ..classroom.account import IN_ANOTHER_CLASS, Account, Choices
from ..classroom.pupils import Pupil, read_name_option, short_names
from ..classroom.roster import Roster, read_roster
from ..classroom.teams import make_teams
from ..phrases import counted, listed
from ..problems import Place, Problem, about_option, as_flag, quote
from ..reports import Report
from .option_groups import ClassOptions
from .requests import TeamsRequest
from .results import Job, Result

_MOST_LISTED = 20  # skipped rows, and doubts
_NAME_FIELDS = ("name", "given", "family", "preferred")


def read_players(options: ClassOptions, job: Job) -> Roster:
    """Those who play today. It is empty if the request names and counts nobody."""
    if options.roster:
        choices = Choices(
            options.encoding,
            options.tab,
            options.header_row,
            options.name_column,
            options.name_order,
            tuple(filter(None, options.class_)),
        )
        with about_option("roster"):
            roster = read_roster(options.roster, choices)
        if roster.account.encoding:
            job.note_unused(options.given("tab"), "the class list is not a workbook")
        else:
            job.note_unused(options.given("encoding"), "the class list is a workbook")
    elif options.name:
        roster = Roster(tuple(map(read_name_option, options.name)))
    else:
        return Roster((Pupil(""),) * (options.players or options.team_size or 0))
    return roster.without_absent(options.absent) if options.absent else roster


def note_reading(roster: Roster, job: Job) -> None:
    """How many were read and from where, then the doubts, then the other rows that were skipped."""
    account = roster.account
    if account.source:
        job.note(_how_many_read(roster))
    doubted = {doubt.line for doubt in account.doubts} - {None}
    doubts = [Problem(doubt.message, account.place(doubt.line)) for doubt in account.doubts]
    skipped = [
        Problem(
            f"skipped: {row.reason}.",
            account.place(row.line) if account.source else Place.of_option("name"),
        )
        for row in account.skipped
        if row.reason != IN_ANOTHER_CLASS and row.line not in doubted
    ]
    for notes, what in ((doubts, "doubts"), (skipped, "rows were skipped")):
        job.notes += notes[:_MOST_LISTED]
        if (more := len(notes) - _MOST_LISTED) > 0:
            job.note(f'{more:,} more {what}. "dicepress teams" lists them all.')
    for line in _other_classes(account):
        job.note(line)


def _how_many_read(roster: Roster) -> str:
    account = roster.account
    columns = [title for field, title in account.columns.items() if field in _NAME_FIELDS]
    where = [account.source]
    if account.tab:
        where.append(f"tab {quote(account.tab)}")
    if columns:
        where.append(f"under {listed(map(quote, columns))}")
    return f"Read {counted(len(roster.pupils), 'pupil')} from {', '.join(where)}."


def _other_classes(account: Account) -> Iterator[str]:
    if count := sum(row.reason == IN_ANOTHER_CLASS for row in account.skipped):
        yield f"Skipped {counted(count, 'row')} of other classes."


def show_teams(request: TeamsRequest, job: Job) -> Result:
    roster = read_players(request, job)
    pupils = [
        pupil if pupil.name else replace(pupil, given=f"Player {number}")
        for number, pupil in enumerate(roster.pupils, start=1)
    ]
    split = make_teams(pupils, request.team_size, request.seed)
    for note in split.notes:
        job.note(note)
    account = roster.account
    names = [[member.pupil.name for member in team.members] for team in split.teams]
    data = {
        "players": [pupil.name for pupil in pupils],
        "teams": names,
        "skipped": [asdict(row) for row in account.skipped],
        "read_as": {
            "encoding": account.encoding,
            "tab": account.tab,
            "header_row": account.header_row,
            "columns": account.columns,
        },
        "doubts": [
            {"line": doubt.line, "message": Problem(doubt.message).worded(as_flag)}
            for doubt in account.doubts
        ],
    }
    lines = [f"{counted(len(pupils), 'player')} in {counted(len(names), 'team')}"]
    for team, members in zip(split.teams, names, strict=True):
        lines.append(f"{team.label}: {', '.join(members)}")
    return Result(report=Report(data, [*lines, *_account_lines(roster)]))


def _account_lines(roster: Roster) -> Iterator[str]:
    account = roster.account
    if account.source:
        yield from ("", _how_many_read(roster))
        if account.encoding:
            yield f"Encoding: {account.encoding}"
        yield f"Header: line {account.header_row}" if account.header_row else "Header: none"
        if columns := [f"{quote(title)} ({field})" for field, title in account.columns.items()]:
            yield f"Columns: {', '.join(columns)}"
        shown = short_names(roster.pupils)
        yield f"On sheets: {', '.join(shown[:3])}{', ...' if shown[3:] else ''}"
    for row in account.skipped:
        if row.reason != IN_ANOTHER_CLASS:
            yield f"Skipped{_on_line(row.line)}: {row.reason}"
    yield from _other_classes(account)
    for doubt in account.doubts:
        yield f"Check{_on_line(doubt.line)}: {Problem(doubt.message).worded(as_flag)}"


def _on_line(line: int | None) -> str:
    return f" line {line}" if line else ""
