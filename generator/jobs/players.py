"""Who plays, and in which teams."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace

from ..classroom.account import IN_ANOTHER_CLASS, Account, Choices
from ..classroom.moves import read_moves, with_moves
from ..classroom.pupils import Pupil, read_name_option, short_names, with_handles
from ..classroom.roster import Roster, read_roster
from ..classroom.teams import Teams, make_teams
from ..phrases import counted, listed
from ..problems import Place, Problem, about_option, as_flag, quote
from ..reports import Report
from ..sources import Source
from .option_groups import ClassOptions
from .requests import TeamsRequest
from .results import Job, Result

_MOST_LISTED = 20  # skipped rows, and doubts
_NAME_FIELDS = ("name", "given", "family", "preferred")


@dataclass(frozen=True)
class Players:
    roster: Roster  # of those who play today. It is empty if nobody is named or counted
    moves: Mapping[Pupil, str] = field(default_factory=dict)


def read_players(options: ClassOptions, job: Job) -> Players:
    if options.roster:
        roster = _read_list(options.roster, options, job)
    elif options.name:
        roster = Roster(with_handles([read_name_option(name) for name in options.name]))
    else:
        return Players(Roster((Pupil(""),) * (options.players or options.team_size or 0)))
    job.settled.account, job.settled.pupils = roster.account, roster.pupils
    moves = read_moves(options.move, roster.register) if options.move else {}
    if options.absent:
        roster = roster.without_absent(options.absent)
        job.settled.account = roster.account
    return Players(roster, moves)


def _read_list(file: Source, options: ClassOptions, job: Job) -> Roster:
    choices = Choices(
        options.encoding,
        options.tab,
        options.header_row,
        options.name_column,
        options.name_order,
        tuple(filter(None, options.class_)),
    )
    job.settled.account = Account(file.name)
    with about_option("roster"):
        roster = read_roster(file, choices, job.settled.account)
    if roster.account.encoding:
        job.note_unused(options.given("tab"), "the class list is not a workbook")
    else:
        job.note_unused(options.given("encoding"), "the class list is a workbook")
    return roster


def split_into_teams(
    players: Players, size: int | None, seed: int, job: Job, one_sheet: range = range(0)
) -> Teams:
    with about_option("team_size"):
        split = make_teams(players.roster.pupils, size, seed, one_sheet)
    job.settled.teams = split
    if players.moves:
        job.settled.teams = split = with_moves(split, players.moves)
    return split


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
    named = replace(players, roster=Roster(tuple(pupils)))
    split = split_into_teams(named, request.team_size, request.seed, job)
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
