"""Who plays, and in which teams."""

from dataclasses import asdict, replace

from ..classroom.pupils import Pupil, read_name_option
from ..classroom.roster import Roster, read_roster
from ..classroom.teams import make_teams
from ..phrases import counted
from ..problems import Place, about_option
from ..reports import Report
from .option_groups import ClassOptions
from .requests import TeamsRequest
from .results import Job, Result

_MOST_LISTED = 20  # skipped rows


def read_players(options: ClassOptions) -> Roster:
    """Those who play today. It is empty if the request names and counts nobody."""
    if options.roster:
        with about_option("roster"):
            roster = read_roster(options.roster, options.name_column)
    elif options.name:
        roster = Roster(tuple(map(read_name_option, options.name)))
    else:
        return Roster((Pupil(""),) * (options.players or options.team_size or 0))
    if options.class_:
        roster = roster.only_class(options.class_)
    if options.absent:
        roster = roster.without_absent(options.absent)
    return roster


def note_skipped_rows(roster: Roster, options: ClassOptions, job: Job) -> None:
    for row in roster.skipped[:_MOST_LISTED]:
        place = Place(options.roster.name, row.line) if options.roster else Place.of_option("name")
        job.note(f"skipped: {row.reason}.", place)
    if (more := len(roster.skipped) - _MOST_LISTED) > 0:
        job.note(f'{more:,} more rows were skipped. "dicepress teams" lists them all.')


def show_teams(request: TeamsRequest, job: Job) -> Result:
    roster = read_players(request)
    pupils = [
        pupil if pupil.name else replace(pupil, given=f"Player {number}")
        for number, pupil in enumerate(roster.pupils, start=1)
    ]
    split = make_teams(pupils, request.team_size, request.seed)
    for note in split.notes:
        job.note(note)
    names = [[member.pupil.name for member in team.members] for team in split.teams]
    data = {
        "players": [pupil.name for pupil in pupils],
        "teams": names,
        "skipped": [asdict(row) for row in roster.skipped],
    }
    lines = [f"{counted(len(pupils), 'player')} in {counted(len(names), 'team')}"]
    for team, members in zip(split.teams, names, strict=True):
        lines.append(f"{team.label}: {', '.join(members)}")
    for row in roster.skipped:
        where = f" line {row.line}" if row.line else ""
        lines.append(f"Skipped{where}: {row.reason}")
    return Result(report=Report(data, lines))
