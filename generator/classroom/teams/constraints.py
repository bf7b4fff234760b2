"""Changing teams as little as will keep pupils apart or together, or saying why that cannot be."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace

from ...phrases import counted, listed
from ...problems import InputError
from ..classroom import Classroom, Constraint
from .making import Member, Team, Teams
from .search import Effort, SearchTooLong, Seats, place

_MOST_NAMED = 8


def with_constraints(split: Teams, classroom: Classroom) -> Teams:
    """The sizes stay as they are, though another team may be the larger one."""
    if not (wanted := classroom.constraints_today()):
        return split
    seats = _seats(split.teams, split.fixed)
    try:
        placed = place(wanted, seats, Effort())
    except SearchTooLong:
        message = f"no way was found to keep them all apart or together in {_described(split)}."
        raise InputError(f"{message} Drop some, or change `team_size`.", wanted[0].place) from None
    if placed is None:
        clash = _fewest_that_clash(wanted, seats)
        raise InputError(_clash_message(clash, split, classroom), clash[-1].place)
    return replace(split, teams=_refilled(split.teams, seats, placed))


def broken_constraints(
    teams: Sequence[Team], constraints: Sequence[Constraint]
) -> list[Constraint]:
    """Among the pupils who are in these teams."""
    numbers = {member.pupil.identity: team.number for team in teams for member in team.members}
    broken = []
    for constraint in constraints:
        seated = [numbers[identity] for identity in constraint.pupils if identity in numbers]
        if seated and len(set(seated)) != (len(seated) if constraint.kind == "apart" else 1):
            broken.append(constraint)
    return broken


def _seats(teams: Sequence[Team], fixed: Collection[str]) -> Seats:
    dealt = {one.pupil.identity: at for at, team in enumerate(teams) for one in team.members}
    taken = [sum(member.pupil.identity in fixed for member in team.members) for team in teams]
    homes = {pupil: dealt[pupil] for pupil in fixed}
    smallest = min(len(team.members) for team in teams)
    if any(
        len(team.members) > max(smallest + 1, count)
        for team, count in zip(teams, taken, strict=True)
    ):
        free = [len(team.members) - count for team, count in zip(teams, taken, strict=True)]
        return Seats(free, [False] * len(teams), 0, homes, dealt)  # moves have made them uneven
    free = [max(smallest - count, 0) for count in taken]
    may_grow = [count <= smallest for count in taken]
    extra = len(dealt) - sum(taken) - sum(free)
    return Seats(free, may_grow, extra, homes, dealt)


def _refilled(teams: Sequence[Team], seats: Seats, placed: dict[str, int]) -> tuple[Team, ...]:
    """Each of the other pupils stays where she was dealt, if there is still room."""
    placed = {**seats.fixed, **placed}
    free = list(seats.free)
    for pupil, at in placed.items():
        free[at] -= pupil not in seats.fixed
    could_grow = [at for at in range(len(teams)) if seats.may_grow[at] and free[at] >= 0]
    could_grow.sort(key=lambda at: -len(teams[at].members))
    for at in could_grow[: seats.extra - sum(count < 0 for count in free)]:
        free[at] += 1

    members: list[list[Member]] = [[] for _ in teams]
    displaced = []
    for at, team in enumerate(teams):
        for member in team.members:
            if member.pupil.identity in placed:
                members[placed[member.pupil.identity]].append(member)
            elif free[at] > 0:
                members[at].append(member)
                free[at] -= 1
            else:
                displaced.append(member)
    gaps = [at for at, count in enumerate(free) for _ in range(count)]
    for at, member in zip(gaps, displaced, strict=True):
        members[at].append(member)
    return tuple(replace(team, members=tuple(members[at])) for at, team in enumerate(teams))


def _fewest_that_clash(constraints: list[Constraint], seats: Seats) -> list[Constraint]:
    """They are dropped, in ever smaller runs, for as long as the rest still cannot hold."""
    effort, run = Effort(), len(constraints)
    with suppress(SearchTooLong):
        while run > 1:
            run, start = (run + 1) // 2, 0
            while start < len(constraints):
                rest = constraints[:start] + constraints[start + run :]
                if place(rest, seats, effort) is None:
                    constraints = rest
                else:
                    start += run
    return constraints


def _clash_message(clash: Sequence[Constraint], split: Teams, classroom: Classroom) -> str:
    named = "; ".join(one.in_words(classroom.printed_names) for one in clash[:_MOST_NAMED])
    if len(clash) > _MOST_NAMED:
        named += f"; and {len(clash) - _MOST_NAMED:,} more"
    what = "this cannot be done" if len(clash) == 1 else "these cannot all be done"
    drop = "Drop it" if len(clash) == 1 else "Drop one"
    if split.are_the_lists_own and any(split.fixed.intersection(one.pupils) for one in clash):
        return f"{what} in the list's own teams: {named}. {drop}, or change the list."
    return f"{what} with {_described(split)}: {named}. {drop}, or change `team_size`."


def _described(split: Teams) -> str:
    sizes = sorted({len(team.members) for team in split.teams})
    return f"{counted(len(split.teams), 'team')} of {listed(sizes)}"
