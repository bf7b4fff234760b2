"""Names that no font has. They never stop the rest of the class's pages."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from ..classroom.pupils import Pupil
from ..classroom.teams import Member, Team
from ..documents.typesetter import Typesetter
from ..phrases import listed
from ..problems import quote
from .results import Job

_LINE = "_" * 12
_PARTS_OF_SYMBOLS = ("So", "Sk", "Cn", "Co", "Cf", "Me")  # with an emoji's joiners and tags


def note_unprintable_names(pupils: Sequence[Pupil], typesetter: Typesetter, job: Job) -> None:
    names = [name for pupil in pupils for name in (pupil.name, pupil.team)]
    if lacking := [name for name in dict.fromkeys(names) if not typesetter.can_print(name)]:
        job.note(
            f"No font has all of {listed(map(quote, lacking))}. A symbol is left out, and a word "
            "becomes a line to write on. Install a font for its script, or add one with `font`.",
            about="roster",
        )


def as_printed(team: Team, typesetter: Typesetter) -> Team:
    members = []
    for member in team.members:
        pupil = member.pupil
        given, family, shown = (
            printable(name, typesetter) for name in (pupil.given, pupil.family, member.shown)
        )
        members.append(Member(replace(pupil, given=given, family=family), shown))
    return replace(team, members=tuple(members), name=printable(team.name, typesetter))


def printable(name: str, typesetter: Typesetter) -> str:
    if typesetter.can_print(name):
        return name
    words = [word if typesetter.can_print(word) else _no_symbols(word) for word in name.split()]
    words = [word if typesetter.can_print(word) else _LINE for word in words if word]
    return re.sub(f"{_LINE}(?: {_LINE})+", _LINE, " ".join(words)) or _LINE


def _no_symbols(word: str) -> str:
    kept = (one for one in word if unicodedata.category(one) not in _PARTS_OF_SYMBOLS)
    return "".join(kept).replace("\ufe0f", "")
