"""The teams for which pages are printed."""

from collections.abc import Sequence

from .. import limits
from ..classroom.classroom import Classroom
from ..classroom.teams.making import Team, TeamChoice, find_team
from ..documents.sheets import have_fair_points, side_by_side
from ..documents.typesetter import Typesetter
from ..games.loading import Game
from ..problems import InputError, Place, Problem, quote, some_of, suggest
from .players import Players, read_players, split_into_teams
from .reading_notes import note_doubts_and_skips, pupils_read
from .requests import PackRequest, WorksheetRequest
from .results import Job
from .unprintable_names import as_printed, note_unprintable_names

ForTeams = WorksheetRequest | PackRequest


def read_class(request: ForTeams, typesetter: Typesetter, job: Job) -> Players:
    each_class = isinstance(request, PackRequest) and request.each_class
    players = read_players(request, job, each_class)
    pupils, report = players.present, players.report
    if report.source:
        job.note(pupils_read(len(pupils), report), about="roster")
    note_doubts_and_skips(report, job, about="roster")
    _note_who_the_list_has_away(players, job)
    if stops := [doubt for doubt in report.doubts if doubt.stops_printing]:
        raise InputError(Problem(doubt.message, doubt.place, "roster") for doubt in stops)
    typesetter.remember(
        (f"{pupil.name} {pupil.print_name} {pupil.team}", pupil.place) for pupil in pupils
    )
    names = [name for pupil in pupils for name in (pupil.name, pupil.print_name, pupil.team)]
    names += [pupil.classes for pupil in pupils if each_class]
    note_unprintable_names(names, typesetter, job)
    with_own_copies = sum(typesetter.differs_for(pupil.needs) for pupil in pupils)
    if with_own_copies > limits.OWN_COPIES:
        raise InputError(
            f"{with_own_copies:,} pupils would get their own copies, over the limit of "
            f"{limits.OWN_COPIES}. Print fewer classes at once, or use `text_size` or `language`.",
            Place.of_option("roster" if request.roster else "for"),
        )
    has_practice = isinstance(request, PackRequest) and any(pupil.difficulty for pupil in pupils)
    if not (with_own_copies or has_practice):
        reason = "it asks for nothing but the usual pages, or for somebody who is absent"
        job.note_unused(request.given("for"), reason)
    return players


def _note_who_the_list_has_away(players: Players, job: Job) -> None:
    """The list may have been saved last week."""
    present = {pupil.identity for pupil in players.present}
    away = [one.name for one in job.details.pupils if one.is_away and one.identity not in present]
    if away:
        message = f"The list marks {some_of(away)} as away."
        job.note(f"{message} For anyone who is back, use `present`.", about="present")


def teams_of(
    classroom: Classroom,
    request: ForTeams,
    games: Sequence[Game],
    weeks: Sequence[TeamChoice],
    job: Job,
    class_name: str = "",
) -> Sequence[Team]:
    """Those of the last of these weeks."""
    if not (pupils := classroom.present):
        return ()
    game = games[0]
    split = split_into_teams(classroom, weeks, job, class_name)
    if not game.facts.alone:
        for note in split.notes:
            job.note(note, Place(class_name) if class_name else None, about="team_size")
    if game.facts.uses_ages and pupils[0].name and not any(pupil.age for pupil in pupils):
        message = 'These rules go by age, and no ages are given. Write each child like "Mia:7".'
        job.note(message, about="name")
    count = len(split.teams)
    if count > 1 and len({one.length for one in games}) > 1:
        reason = "teams with different dice all play the same number of rounds"
        job.note_unused(request.given("rounds"), reason)
    are_compared = count > 1 and len(games) > 1 and not game.family.is_generic
    if are_compared and not have_fair_points(side_by_side(games)[:count]):
        message = "These rules are too big to solve, so the sheets have no fair points."
        job.note(f"{message} Teams with different dice cannot compare totals.", about="die")
    if 1 < count < len(games):
        job.note(f"With {count} teams, only the first {count} dice are used.", about="die")
    return split.teams


def teams_to_print(
    request: ForTeams, teams: Sequence[Team], typesetter: Typesetter
) -> tuple[Sequence[Team], Team | None]:
    """All the teams, and the only one that is wanted, if it is only one."""
    only = _team_asked_for(request, teams)
    printed = [as_printed(team, typesetter) for team in teams]
    return printed, printed[teams.index(only)] if only else None


def _team_asked_for(request: ForTeams, teams: Sequence[Team]) -> Team | None:
    if request.team is None:
        return None
    if not teams:
        raise InputError("this needs teams. Add `roster` or `players`.", Place.of_option("team"))
    if team := find_team(request.team.strip(), teams):
        return team
    labels = [team.label for team in teams]
    hint = suggest(request.team, labels) if teams[0].name else f"The last is {labels[-1]}."
    raise InputError(f"there is no team {quote(request.team)}. {hint}", Place.of_option("team"))
