"""Moving pupils between teams that are already made, and finding a team for those away."""

from collections.abc import Sequence
from dataclasses import replace

from ... import limits
from ...problems import InputError, Place, quote, suggest
from ..classroom import Classroom
from ..pupils import Pupil
from .constraints import broken_constraints, with_constraints
from .making import Member, Team, Teams, find_team

_PLACE = Place.of_option("move")


def with_moves(split: Teams, classroom: Classroom) -> Teams:
    """Nobody else moves, unless to stay apart from, or with, a pupil who does."""
    members = {member.pupil.identity: member for team in split.teams for member in team.members}
    moves = {identity: team for identity, team in classroom.moves.items() if identity in members}
    if not moves:
        return split
    teams = {}
    for team in split.teams:
        staying = tuple(one for one in team.members if one.pupil.identity not in moves)
        teams[team.number] = replace(team, members=staying)
    numbers = {wanted: _number_of(wanted, split.teams) for wanted in dict.fromkeys(moves.values())}
    for identity, wanted in moves.items():
        team = teams.get(numbers[wanted], Team(numbers[wanted], ()))  # a new number is a new team
        teams[team.number] = _joined(team, members[identity])
    kept = tuple(team for _, team in sorted(teams.items()) if team.members)
    for team in kept:
        if len(team.members) > limits.TEAM_SIZE:
            message = f"that puts {team.label} over the limit of {limits.TEAM_SIZE} players."
            raise InputError(f"{message} Move somebody out of it.", _PLACE)
    notes = [f"{team.label} has only one player." for team in kept if len(team.members) == 1]
    if broken := broken_constraints(kept, classroom.constraints_today()):
        last_moved = Teams(kept, fixed=frozenset(list(moves)[-1:]))
        kept = with_constraints(last_moved, classroom).teams
        constraint = broken[0].in_words(classroom.printed_names)
        notes.append(f"After the moves, other pupils are swapped to keep {constraint}.")
    return replace(split, teams=kept, notes=(*split.notes, *notes))


def with_those_away(split: Teams, classroom: Classroom) -> list[Team]:
    """The teams as they will be when everybody is back."""
    teams = {team.number: team for team in split.teams}
    for pupil in filter(lambda pupil: pupil.is_away, classroom.pupils):
        member = Member(pupil, classroom.printed_names[pupil.identity])
        now = list(teams.values())
        if wanted := classroom.moves.get(pupil.identity):
            number = _number_of(wanted, now)
            choices = [teams.get(number, Team(number, ()))]
        elif split.are_the_lists_own and (pupil.team or pupil.group):
            choices = [_own_team(pupil, now)]
        else:
            choices = now

        def cost(joined: Team, others: list[Team] = now) -> tuple[int, int]:
            constraints = classroom.constraints
            return len(broken_constraints([*others, joined], constraints)), len(joined.members)

        best = min((_joined(team, member) for team in choices), key=cost)
        teams[best.number] = best
    return [team for _, team in sorted(teams.items())]


def _own_team(pupil: Pupil, teams: Sequence[Team]) -> Team:
    """It is a new one if all of its pupils are away."""
    if pupil.group:
        found = next((one for one in teams if one.members[0].pupil.group == pupil.group), None)
    else:
        found = find_team(pupil.team, teams)
    if pupil.team.isdecimal() and not found:
        return Team(int(pupil.team), ())
    return found or Team(max(team.number for team in teams) + 1, (), pupil.team)


def _joined(team: Team, member: Member) -> Team:
    return replace(team, members=(*team.members, member))


def _number_of(wanted: str, teams: Sequence[Team]) -> int:
    if team := find_team(wanted, teams):
        return team.number
    if wanted.isdecimal() and len(wanted) < 6 and int(wanted) > 0:
        return int(wanted)
    hint = suggest(wanted, [team.label for team in teams[:20]])
    raise InputError(f"there is no team called {quote(wanted)}. {hint}", _PLACE)
