"""Team-mates that the earlier weeks did not have. Those weeks are worked out again, not stored."""

from collections.abc import Sequence
from dataclasses import replace

from ... import limits
from ...phrases import counted
from ...problems import InputError, Place
from ..classroom import Classroom
from .constraints import with_constraints
from .fewest_repeats import Groups, pairs_in, parties_among, with_fewest_repeats
from .making import Member, Team, TeamChoice, Teams, make_teams, without


def new_teams(classroom: Classroom, weeks: Sequence[TeamChoice]) -> Teams:
    """The teams of the last of these weeks.

    Every week is made for the whole class, so an absence leaves a gap and moves nobody.
    """
    if len(classroom.pupils) > limits.NEW_TEAMS_PUPILS:
        message = f"this is for {limits.NEW_TEAMS_PUPILS:,} pupils at most. Choose one `class`."
        raise InputError(message, Place.of_option("new_teams"))
    numbers = {pupil.identity: number for number, pupil in enumerate(classroom.pupils)}
    everyone = classroom.with_present(numbers)
    apart, together = (_constrained(everyone, kind, numbers) for kind in ("apart", "together"))
    usual = {
        choice: with_constraints(make_teams(everyone, choice), everyone)
        for choice in dict.fromkeys(weeks)
    }
    seatings: tuple[Groups, ...] = ()
    for choice in weeks:
        seating = tuple(
            tuple(numbers[member.pupil.identity] for member in team.members)
            for team in usual[choice].teams
        )
        if is_mixed := bool(seatings) and choice.is_new:
            seating = with_fewest_repeats(seating, seatings, apart, together)
        seatings += (seating,)

    split = usual[weeks[-1]]
    if is_mixed:
        split = replace(split, are_the_lists_own=False, fixed=frozenset())
    teams = []
    for at, (team, seated) in enumerate(zip(split.teams, seatings[-1], strict=True), start=1):
        pupils = [classroom.pupils[number] for number in seated]
        members = tuple(Member(one, classroom.printed_names[one.identity]) for one in pupils)
        teams.append(Team(at, members) if is_mixed else replace(team, members=members))
    met = {pair for seating in seatings[:-1] for pair in pairs_in(seating)}
    parties = tuple(parties_among(numbers.values(), together))
    identities = list(numbers)
    whole_class = replace(
        split,
        teams=tuple(teams),
        earlier_pairs=frozenset(
            frozenset((identities[one], identities[other]))
            for one, other in met.difference(pairs_in(parties))
        ),
    )
    return without(whole_class, {one.identity for one in classroom.pupils if one.is_away})


def _constrained(classroom: Classroom, kind: str, numbers: dict[str, int]) -> Groups:
    return tuple(
        tuple(numbers[identity] for identity in constraint.pupils)
        for constraint in classroom.constraints_today()
        if constraint.kind == kind
    )


def repeats_in_words(split: Teams, classroom: Classroom) -> str:
    has_together = any(one.kind == "together" for one in classroom.constraints_today())
    but = ", apart from those whom you keep together" if has_together else ""
    return f"{counted(split.repeats, 'repeat')} (pairs who were team-mates before{but})"
