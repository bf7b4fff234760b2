"""Splitting a class into teams."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from .. import limits
from ..phrases import counted, listed
from ..problems import InputError, quote
from .pupils import Pupil, short_names

_SMALLEST, _USUAL, _LARGEST = 4, 5, 6


@dataclass(frozen=True)
class Member:
    pupil: Pupil
    shown: str  # on sheets; empty for a player with no name


@dataclass(frozen=True)
class Team:
    number: int
    members: tuple[Member, ...]
    name: str = ""  # the teacher's own, if it is not just a number

    @property
    def label(self) -> str:
        return self.name or f"Team {self.number}"


@dataclass(frozen=True)
class Teams:
    teams: tuple[Team, ...]
    notes: tuple[str, ...] = ()
    are_dealt: bool = False  # at random, so that another seed gives other teams


def team_sizes(players: int, size: int | None = None) -> list[int]:
    """Sizes that differ by one at most, near `size`, and from 4 to 6 where that can be done."""
    smallest, largest = _bounds(size)
    count = min(ceil(players / (size or _USUAL)), players // smallest)
    count = max(count, ceil(players / largest))
    each, extra = divmod(players, count)
    return [each + 1] * extra + [each] * (count - extra)


def make_teams(
    pupils: Sequence[Pupil], size: int | None, seed: int, one_sheet: range = range(0)
) -> Teams:
    """The teacher's own teams if she gave any and no size. A group in `one_sheet` stays whole."""
    members = [Member(*pair) for pair in zip(pupils, short_names(pupils), strict=True)]
    if size is None and any(pupil.team or pupil.group for pupil in pupils):
        return _own_teams(members)
    if size is None and len(members) in one_sheet:
        return Teams((Team(1, tuple(members)),))
    sizes = team_sizes(len(members), size)
    if len(sizes) > 1:
        random.Random(seed).shuffle(members)
    dealt = iter(members)
    teams = tuple(
        Team(number, tuple(next(dealt) for _ in range(count)))
        for number, count in enumerate(sizes, start=1)
    )
    smallest, largest = _bounds(size)
    if smallest <= sizes[-1]:
        return Teams(teams, are_dealt=len(teams) > 1)
    note = f"{counted(len(members), 'player')} cannot make teams of {smallest} to {largest}."
    return Teams(teams, (f"{note} The nearest split is {listed(sizes)}.",), len(teams) > 1)


def _bounds(size: int | None) -> tuple[int, int]:
    return min(size or _USUAL, _SMALLEST), max(size or _USUAL, _LARGEST)


def _own_teams(members: list[Member]) -> Teams:
    """The teams that the roster names. Pupils with none are dealt out, smallest team first."""
    by_name: dict[str, list[Member]] = defaultdict(list)
    for member in members:
        by_name[(member.pupil.team or member.pupil.group).casefold()].append(member)
    unplaced = by_name.pop("", [])
    groups = sorted(by_name.values(), key=len)
    for index, member in enumerate(unplaced):
        groups[index % len(groups)].append(member)
    teams = []
    for number, group in enumerate(by_name.values(), start=1):
        first = group[0].pupil
        name = first.team or first.group
        if len(group) > limits.TEAM_SIZE:
            raise InputError(
                f"team {quote(name)} has {len(group)} players, over the limit of "
                f"{limits.TEAM_SIZE}. Split it, or use `team_size` to make new teams.",
                first.place,
            )
        teams.append(Team(number, tuple(group), name))
    if all(team.name.isdecimal() for team in teams):
        teams = [replace(team, number=int(team.name), name="") for team in teams]
        teams.sort(key=lambda team: team.number)
    notes = []
    if not all(team.members[0].pupil.team for team in teams):
        teams = [Team(number, team.members) for number, team in enumerate(teams, start=1)]
        notes.append(
            "The teams are the list's groups, whose names are not printed. "
            "Use `team_size` to mix them."
        )
    if unplaced:
        notes.append(f"{counted(len(unplaced), 'pupil')} with no team joined the smallest teams.")
    return Teams(tuple(teams), tuple(notes))
