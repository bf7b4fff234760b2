"""A pupil, and how a name is shortened for a sheet."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from .. import limits
from ..problems import InputError, Place
from ..reading import tidy
from .names import split_age
from .needs import Needs


@dataclass(frozen=True, slots=True)
class Pupil:
    given: str
    family: str = ""
    place: Place | None = None
    age: int | None = None
    id: str = ""
    email: str = ""
    classes: str = ""  # as the list gives them, such as "P1 and P2"
    team: str = ""
    group: str = ""  # forms a team as `team` does, but is never printed: it may be an ability set
    needs: Needs = field(default_factory=Needs)
    handle: str = ""  # a short name that nobody else on the list has, whoever is absent

    def __post_init__(self) -> None:
        if len(self.name) > limits.NAME_LENGTH:
            message = f"this name is over the limit of {limits.NAME_LENGTH} characters. Shorten it."
            raise InputError(message, self.place)

    @property
    def name(self) -> str:
        return f"{self.given} {self.family}".strip()

    @property
    def line(self) -> int | None:
        return self.place.line if self.place else None


def read_name_option(text: str) -> Pupil:
    """A name given on its own is printed whole, just as it was typed."""
    name, age = split_age(tidy(text))
    if not name or re.search(r":\s*[-\d.,]*$", name):
        raise InputError(
            'write a name, or a name and an age in years: "Mia:7".', Place.of_option("name")
        )
    return Pupil(name, place=Place.of_option("name"), age=age)


def with_handles(pupils: Sequence[Pupil]) -> tuple[Pupil, ...]:
    handles = short_names(pupils)
    return tuple(replace(pupil, handle=name) for pupil, name in zip(pupils, handles, strict=True))


def short_names(pupils: Sequence[Pupil]) -> list[str]:
    """Given names, with just enough of the surname to tell two apart; failing that, a number."""
    namesakes: dict[str, list[int]] = defaultdict(list)
    for index, pupil in enumerate(pupils):
        namesakes[pupil.given.casefold()].append(index)
    names = [pupil.given for pupil in pupils]
    for given, indexes in namesakes.items():
        if given and len(indexes) > 1:
            endings = _distinguishing_endings([pupils[index].family for index in indexes])
            for index, ending in zip(indexes, endings, strict=True):
                names[index] = f"{names[index]} {ending}".strip()
    return names


def _distinguishing_endings(families: list[str]) -> list[str]:
    """For each surname, the least that tells it from the rest: "M.", "Mar." or "M. (2)"."""
    indexes_by_surname: dict[str, list[int]] = defaultdict(list)
    for index, family in enumerate(families):
        indexes_by_surname[family.casefold()].append(index)
    # In sorted order, the surnames most like one are those next to it.
    ordered = sorted(indexes_by_surname)
    endings = [""] * len(families)
    for rank, folded in enumerate(ordered):
        neighbours = [*ordered[max(rank - 1, 0) : rank], *ordered[rank + 1 : rank + 2]]
        needed = 1 + max((_common_prefix_length(folded, other) for other in neighbours), default=0)
        for count, index in enumerate(indexes_by_surname[folded], start=1):
            number = f" ({count})" if len(indexes_by_surname[folded]) > 1 else ""
            endings[index] = (_abbreviate(families[index], needed) + number).strip()
    return endings


def _common_prefix_length(first: str, second: str) -> int:
    shorter = min(len(first), len(second))
    for index in range(shorter):
        if first[index] != second[index]:
            return index
    return shorter


def _abbreviate(family: str, length: int) -> str:
    """Only alphabets with capitals use initials: a name in another script stays whole."""
    while length < len(family) and not family[length - 1].isalpha():
        length += 1
    has_capitals = family.lower() != family.upper()
    return f"{family[:length]}." if has_capitals and length + 1 < len(family) else family
