"""Names and symbols that no font has. They never stop the rest of the pages."""

import re
from collections.abc import Iterable
from dataclasses import replace

from ..classroom.teams.making import Member, Team
from ..documents.typesetter import Typesetter
from ..phrases import listed
from ..problems import Place, quote
from ..user_text import is_part_of_a_symbol
from .results import Job

_LINE = "_" * 12


def note_unprintable_names(names: Iterable[str], typesetter: Typesetter, job: Job) -> None:
    lacking = [name for name in dict.fromkeys(names) if not typesetter.can_print(name)]
    if not lacking:
        return
    outcomes = []
    if any(_no_symbols(name) != name for name in lacking):
        outcomes.append("Symbols are left out.")
    if not all(typesetter.can_print(_no_symbols(name)) for name in lacking):
        outcomes.append(
            "A line to write on takes the place of a name. "
            "To print it, add a font for its script with `font`."
        )
    which = listed(map(quote, lacking))
    job.note(f"No font has all of {which}. {' '.join(outcomes)}")


def as_printed(team: Team, typesetter: Typesetter) -> Team:
    names = [team.name, *(f"{member.pupil.name} {member.shown}" for member in team.members)]
    if all(map(typesetter.can_print, names)):
        return team
    members = []
    for member in team.members:
        pupil = member.pupil
        given, family, shown = (
            printable(name, typesetter) for name in (pupil.given, pupil.family, member.shown)
        )
        if member.shown and not shown:
            given = shown = _LINE
        members.append(Member(replace(pupil, given=given, family=family), shown))
    return replace(team, members=tuple(members), name=printable(team.name, typesetter))


def printable(name: str, typesetter: Typesetter) -> str:
    if typesetter.can_print(name):
        return name
    words = [word if typesetter.can_print(word) else _no_symbols(word) for word in name.split()]
    words = [word if typesetter.can_print(word) else _LINE for word in words if word]
    return re.sub(f"{_LINE}(?: {_LINE})+", _LINE, " ".join(words))


def _no_symbols(word: str) -> str:
    return "".join(one for one in word if not is_part_of_a_symbol(one))


def leave_out_symbols(texts: Iterable[str], option: str, typesetter: Typesetter, job: Job) -> None:
    """Of what she types in an option. A symbol is no reason to print nothing."""
    if found := typesetter.leave_out_symbols(texts):
        job.note(f"no font has {quote(found)}, so that is left out.", Place.of_option(option))
