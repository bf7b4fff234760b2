"""Splitting a class into teams."""

import heapq
import itertools
import random
import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from ... import limits
from ...phrases import counted, listed
from ...problems import InputError, Place, quote
from ..classroom import Classroom
from ..pupils import Pupil

_SMALLEST, _LARGEST = 4, 6
USUAL_TEAM = 5


class TeamChoice(NamedTuple):
    """How one lesson's teams are to be made."""

    size: int | None = None
    team_count: int | None = None
    seed: int = 1
    one_sheet: range = range(0)  # a group of so many players stays whole
    is_new: bool = False  # whether to avoid the team-mates of earlier weeks
    keeps_own_teams: bool | None = None  # None: unless a size or a count is given

    def uses_own_teams(self, classroom: Classroom) -> bool:
        if self.keeps_own_teams is None:
            return classroom.has_own_teams and not (self.size or self.team_count)
        return classroom.has_own_teams and self.keeps_own_teams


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

    @property
    def has_names(self) -> bool:
        return bool(self.name) or any(member.pupil.name for member in self.members)


@dataclass(frozen=True)
class Teams:
    teams: tuple[Team, ...]
    notes: tuple[str, ...] = ()
    are_dealt: bool = False  # at random, so that another seed gives other teams
    are_the_lists_own: bool = False
    fixed: frozenset[str] = frozenset()  # the identities of those who must stay where they are
    earlier_pairs: frozenset[frozenset[str]] = frozenset()  # team-mates of earlier weeks

    @property
    def repeats(self) -> int:
        """How many of those pairs are team-mates again."""
        return sum(
            frozenset((one.pupil.identity, other.pupil.identity)) in self.earlier_pairs
            for team in self.teams
            for one, other in itertools.combinations(team.members, 2)
        )


def without(split: Teams, identities: Collection[str]) -> Teams:
    """Nobody else moves, and a team that is left empty goes."""
    teams = (
        replace(
            team, members=tuple(one for one in team.members if one.pupil.identity not in identities)
        )
        for team in split.teams
    )
    return replace(split, teams=tuple(team for team in teams if team.members))


def find_team(wanted: str, teams: Sequence[Team]) -> Team | None:
    """By its name, or by the number that it is called."""
    spellings = (wanted.casefold(), f"team {wanted}".casefold())
    named = (team for team in teams if team.label.casefold() in spellings)
    numbered = (team for team in teams if str(team.number) == wanted)
    return next(named, None) or next(numbered, None)


def team_sizes(players: int, size: int | None = None) -> list[int]:
    """Sizes that differ by one at most, near `size`, and from 4 to 6 where that can be done."""
    smallest, largest = _bounds(size)
    count = min(ceil(players / (size or USUAL_TEAM)), players // smallest)
    return _evenly(players, max(count, ceil(players / largest)))


def _evenly(players: int, count: int) -> list[int]:
    each, extra = divmod(players, count)
    return [each + 1] * extra + [each] * (count - extra)


def make_teams(classroom: Classroom, choice: TeamChoice) -> Teams:
    """The teacher's own teams if she gave any, and no size or count.

    If a sheet holds fewer than the usual team, no team is dealt more than it holds.
    """
    size, seed, one_sheet, pupils = choice.size, choice.seed, choice.one_sheet, classroom.present
    members = [Member(pupil, classroom.printed_names[pupil.identity]) for pupil in pupils]
    given = "team_size" if size else "team_count" if choice.team_count else None
    if choice.uses_own_teams(classroom):
        return _own_teams(members, seed)
    if not given and len(members) in one_sheet:
        return Teams((Team(1, tuple(members)),))
    asks_for_others = choice.team_count or (size and size not in one_sheet[-1:])
    has_small_sheets = not asks_for_others and bool(one_sheet) and one_sheet[-1] < USUAL_TEAM
    if choice.team_count:
        sizes = _sizes_for_tables(len(members), choice.team_count)
    elif has_small_sheets:
        sizes = _evenly(len(members), ceil(len(members) / one_sheet[-1]))
    else:
        sizes = team_sizes(len(members), size)
    if len(sizes) > 1:
        random.Random(seed).shuffle(members)
    dealt = iter(members)
    teams = tuple(
        Team(number, tuple(next(dealt) for _ in range(count)))
        for number, count in enumerate(sizes, start=1)
    )
    notes = []
    if classroom.has_own_teams and choice.keeps_own_teams is None:
        notes.append(f"The list's own teams are not used, since `{given}` is given.")
    smallest, largest = _bounds(size)
    if sizes[-1] < smallest and not (has_small_sheets or choice.team_count):
        note = f"{counted(len(members), 'player')} cannot make teams of {smallest} to {largest}."
        notes.append(f"{note} The nearest split is {listed(sizes)}.")
    return Teams(teams, tuple(notes), are_dealt=len(teams) > 1)


def _sizes_for_tables(players: int, tables: int) -> list[int]:
    fewest = ceil(players / limits.TEAM_SIZE)
    if not fewest <= tables <= players:
        raise InputError(
            f"{counted(players, 'player')} cannot make {counted(tables, 'team')} of 1 to "
            f"{limits.TEAM_SIZE}. Use a number from {fewest:,} to {players:,}.",
            Place.of_option("team_count"),
        )
    return _evenly(players, tables)


def _bounds(size: int | None) -> tuple[int, int]:
    return min(size or USUAL_TEAM, _SMALLEST), max(size or USUAL_TEAM, _LARGEST)


def _own_teams(members: list[Member], seed: int) -> Teams:
    """The teams that the roster names. Pupils with none are dealt to those, and to new ones."""
    by_name: dict[str, list[Member]] = defaultdict(list)
    for member in members:
        by_name[(member.pupil.team or member.pupil.group).casefold()].append(member)
    unplaced = by_name.pop("", [])
    teams = [_own_team(number, group) for number, group in enumerate(by_name.values(), start=1)]
    notes = []
    if all(team.name.isdecimal() for team in teams) and len(teams) == len(_numbers_of(teams)):
        teams = [replace(team, number=int(team.name), name="") for team in teams]
        teams.sort(key=lambda team: team.number)
    if not all(team.members[0].pupil.team for team in teams):
        teams = [Team(number, team.members) for number, team in enumerate(teams, start=1)]
        notes.append(
            "The teams are the list's groups, whose names are not printed. "
            "Use `team_size` to mix them."
        )
    fixed = frozenset(member.pupil.identity for team in teams for member in team.members)
    if unplaced:
        random.Random(seed).shuffle(unplaced)
        teams = _dealt_to(_with_new_teams(teams, len(members)), unplaced)
        notes.append(
            f"The list gives no team for {counted(len(unplaced), 'pupil')}, who will be put in one."
        )
    return Teams(tuple(teams), tuple(notes), bool(unplaced), are_the_lists_own=True, fixed=fixed)


def _own_team(number: int, members: list[Member]) -> Team:
    first = members[0].pupil
    name = first.team or first.group
    if len(members) > limits.TEAM_SIZE:
        raise InputError(
            f"team {quote(name)} has {len(members)} players, over the limit of "
            f"{limits.TEAM_SIZE}. Split it, or use `team_size` to make new teams.",
            first.place,
        )
    return Team(number, tuple(members), name)


def _numbers_of(teams: Sequence[Team]) -> set[int]:
    """The numbers by which teams are called, whether as "3" or as "Team 3"."""
    last_words = [team.label.split()[-1] for team in teams]
    return {int(word) for word in last_words if word.isdecimal()}


def _with_new_teams(teams: list[Team], players: int) -> list[Team]:
    """With as many empty teams as will fill up to a usual size, and evenly if that can be."""
    sizes = [len(team.members) for team in teams]
    counts = range(max(len(team_sizes(players)), len(teams)), len(teams) - 1, -1)
    even = (count for count in counts if max(sizes) <= ceil(players / count) <= _LARGEST)
    filled = sum(max(size, _SMALLEST) for size in sizes)
    most_that_fill = len(teams) + max(players - filled, 0) // _SMALLEST
    new = next(even, min(counts[0], most_that_fill)) - len(teams)
    if all(re.fullmatch(r"(?i)team [1-9]\d{0,3}", team.label) for team in teams):
        teams = [Team(int(team.label.split()[-1]), team.members) for team in teams]
    taken = _numbers_of(teams) | {team.number for team in teams}
    numbers = itertools.islice(
        (number for number in itertools.count(1) if number not in taken), new
    )
    return sorted([*teams, *(Team(number, ()) for number in numbers)], key=lambda team: team.number)


def _dealt_to(teams: list[Team], unplaced: list[Member]) -> list[Team]:
    """Each goes to the smallest team."""
    members = [list(team.members) for team in teams]
    smallest_first = sorted((len(some), at) for at, some in enumerate(members))
    for member in unplaced:
        size, at = smallest_first[0]
        members[at].append(member)
        heapq.heapreplace(smallest_first, (size + 1, at))
    return [replace(team, members=tuple(some)) for team, some in zip(teams, members, strict=True)]
