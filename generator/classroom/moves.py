"""Moving pupils between teams that are already made."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from .. import limits
from ..problems import InputError, Place, quote, suggest
from ..reading import tidy
from .pupils import Pupil
from .register import Register
from .teams import Team, Teams, find_team

_PLACE = Place.of_option("move")


def read_moves(texts: Sequence[str], register: Register) -> dict[Pupil, str]:
    """Each pupil with the name or number of a team, from texts such as "Ava:3"."""
    moves: dict[Pupil, str] = {}
    for text in texts:
        name, _, team = map(tidy, text.partition(":"))
        if not name or not team:
            raise InputError(f'{quote(text)} is not a move. Write it like "Ava:3".', _PLACE)
        pupil = register.find(name, "move")
        if moves.setdefault(pupil, team) != team:
            raise InputError(f"{quote(name)} is moved to two teams. Keep one.", _PLACE)
    return moves


def with_moves(split: Teams, moves: Mapping[Pupil, str]) -> Teams:
    """Nobody else moves. A new number starts a new team, and a team that is left empty goes."""
    members = {member.pupil: member for team in split.teams for member in team.members}
    teams = {
        team.number: replace(team, members=tuple(m for m in team.members if m.pupil not in moves))
        for team in split.teams
    }
    numbers = {wanted: _number_of(wanted, split.teams) for wanted in dict.fromkeys(moves.values())}
    for pupil, wanted in moves.items():
        team = teams.get(numbers[wanted], Team(numbers[wanted], ()))
        teams[team.number] = replace(team, members=(*team.members, members[pupil]))
    kept = tuple(team for _, team in sorted(teams.items()) if team.members)
    for team in kept:
        if len(team.members) > limits.TEAM_SIZE:
            message = f"that puts {team.label} over the limit of {limits.TEAM_SIZE} players."
            raise InputError(f"{message} Move somebody out of it.", _PLACE)
    lonely = [f"{team.label} has only one player." for team in kept if len(team.members) == 1]
    return replace(split, teams=kept, notes=(*split.notes, *lonely))


def _number_of(wanted: str, teams: Sequence[Team]) -> int:
    if team := find_team(wanted, teams):
        return team.number
    if wanted.isdecimal() and len(wanted) < 6 and int(wanted) > 0:
        return int(wanted)
    hint = suggest(wanted, [team.label for team in teams[:20]])
    raise InputError(f"there is no team called {quote(wanted)}. {hint}", _PLACE)
