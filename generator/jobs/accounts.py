"""Saying how a class list was read, and the teams that it made."""

from collections.abc import Iterator
from dataclasses import asdict, replace

from ..classroom.account import ABSENT, IN_ANOTHER_CLASS, Account
from ..classroom.pupils import short_names
from ..classroom.roster import Roster
from ..classroom.team_files import team_file
from ..classroom.teams import Teams
from ..phrases import counted, listed
from ..problems import InputError, Place, Problem, as_flag, quote
from ..reports import Report
from .players import read_players, split_into_teams
from .requests import TeamsRequest
from .results import Job, Result

_MOST_LISTED = 20  # skipped rows, and doubts
_NAME_FIELDS = ("name", "given", "family", "preferred")


def note_reading(roster: Roster, job: Job) -> None:
    """How many were read and from where, then the doubts, then the other rows that were skipped."""
    account = roster.account
    notes = [Problem(_how_many_read(roster))] if account.source else []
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
    for found, what in ((doubts, "doubts"), (skipped, "rows were skipped")):
        notes += found[:_MOST_LISTED]
        if (more := len(found) - _MOST_LISTED) > 0:
            notes.append(Problem(f'{more:,} more {what}. "dicepress teams" lists them all.'))
    notes += map(Problem, _other_classes(account))
    for note in notes:
        job.note(note.message, note.place, about="roster")


def _how_many_read(roster: Roster) -> str:
    account = roster.account
    columns = [title for kind, title in account.columns.items() if kind in _NAME_FIELDS]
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
    players = read_players(request, job)
    roster = players.roster
    pupils = [
        pupil if pupil.name else replace(pupil, given=f"Player {number}")
        for number, pupil in enumerate(roster.pupils, start=1)
    ]
    split = split_into_teams(players, pupils, request.team_size, request.seed, job)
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
    files = {"teams.csv": _as_file(split, request, roster, job)} if request.as_file else {}
    return Result(files, report=Report(data, [*lines, *_account_lines(roster)]))


def _as_file(split: Teams, request: TeamsRequest, roster: Roster, job: Job) -> bytes:
    if not (request.roster or request.name):
        raise InputError("A list of teams needs names. Add `roster`.")
    if absent := sum(row.reason == ABSENT for row in roster.account.skipped):
        job.note(f"The saved list leaves out {counted(absent, 'absent pupil')}.", about="absent")
    return team_file(split.teams)


def _account_lines(roster: Roster) -> Iterator[str]:
    account = roster.account
    if account.source:
        yield from ("", _how_many_read(roster))
        if account.encoding:
            yield f"Encoding: {account.encoding}"
        yield f"Header: line {account.header_row}" if account.header_row else "Header: none"
        if columns := [f"{quote(title)} ({kind})" for kind, title in account.columns.items()]:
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
