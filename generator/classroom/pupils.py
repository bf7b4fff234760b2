"""A pupil, and the name that her pages show."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from os.path import commonprefix
from typing import NamedTuple

from .. import limits
from ..language.languages import find_code
from ..problems import InputError, Place
from .names import is_east_asian

TEXT_SIZES = f"a number of points from {limits.SMALLEST_TEXT} to {limits.LARGEST_TEXT}"
_TEXT_SIZE = re.compile(r"(\d{1,3}(?:[.,]\d)?) ?(?:pts?|points?|puntos|punkte?)?", re.IGNORECASE)
_BETWEEN_LANGUAGES = re.compile(r"[+,;/&]| and ")
_UNNAMED = Place.of_option("players")


class Needs(NamedTuple):
    """What one pupil needs of her own copies."""

    text_size: float | None = None
    languages: tuple[str, ...] = ()  # codes, such as "es". With two, her copies are bilingual

    @property
    def size_as_text(self) -> str:
        return f"{self.text_size:g}" if self.text_size else ""


NO_NEEDS = Needs()


@dataclass(frozen=True, slots=True)
class Pupil:
    identity: str  # from her ID or her place in the list, so that it outlasts a mended spelling
    given: str  # all of the name, unless the list says which part is the given name
    family: str = ""
    print_name: str = ""
    place: Place = _UNNAMED
    age: int | None = None
    id: str = ""  # the school's
    classes: str = ""  # as the list gives them, such as "P1 and P2"
    team: str = ""
    group: str = ""  # forms a team as `team` does, but is never printed: it may be an ability set
    is_away: bool = False
    needs: Needs = NO_NEEDS
    difficulty: int | None = None  # of her practice, if it is not the class's

    def __post_init__(self) -> None:
        if max(len(self.name), len(self.print_name)) > limits.NAME_LENGTH:
            message = f"this name is over the limit of {limits.NAME_LENGTH} characters. Shorten it."
            raise InputError(message, self.place)

    @property
    def name(self) -> str:
        if is_east_asian(self.family, self.given):
            return self.family + self.given
        return f"{self.given} {self.family}".strip()

    @property
    def short_name(self) -> str:
        """What she is called if nobody else is. A name in East Asian letters is short already."""
        is_whole = is_east_asian(self.family, self.given) or not any(map(str.isalpha, self.given))
        return self.print_name or (self.name if is_whole else self.given)


def read_text_size(text: str) -> float | None:
    """None unless it is a size that can be printed, such as "24" or "18 pt"."""
    match = _TEXT_SIZE.fullmatch(text)
    size = float(match[1].replace(",", ".")) if match else 0
    return size if limits.SMALLEST_TEXT <= size <= limits.LARGEST_TEXT else None


def read_languages(text: str) -> tuple[str, ...]:
    """The codes in "es", "en+es" or "English and Spanish". Empty unless one or two of ours."""
    if not text:  # as it is for most pupils, and looking for a language by its name is slow
        return ()
    codes = tuple(dict.fromkeys(map(find_code, _BETWEEN_LANGUAGES.split(text))))
    known = tuple(filter(None, codes))
    return known if known == codes and len(codes) <= 2 else ()


def printed_names(pupils: Sequence[Pupil]) -> dict[str, str]:
    """By identity: short names, with enough of the surname, or else a number, to tell two apart."""
    printed = {pupil.identity: pupil.short_name for pupil in pupils}
    for namesakes in _sharing_a_name(pupils, printed):
        with_print_name = [pupil for pupil in namesakes if pupil.print_name]
        surnames = _telling_initials([pupil.family for pupil in namesakes])
        for pupil in namesakes:
            if with_print_name == [pupil]:
                continue
            is_shortened = pupil.family and pupil.short_name != pupil.name
            longer = f"{pupil.short_name} {surnames[pupil.family]}" if is_shortened else pupil.name
            printed[pupil.identity] = longer
    for namesakes in _sharing_a_name(pupils, printed):
        for number, pupil in enumerate(namesakes, start=1):
            printed[pupil.identity] += f" ({number})"
    return printed


def _sharing_a_name(pupils: Sequence[Pupil], names: dict[str, str]) -> list[list[Pupil]]:
    bearers = defaultdict(list)
    for pupil in pupils:
        bearers[names[pupil.identity].casefold()].append(pupil)
    return [some for name, some in bearers.items() if name and len(some) > 1]


def _telling_initials(surnames: list[str]) -> dict[str, str]:
    """For each surname, the least that tells it from the rest: "M." or "Mar."."""
    ordered = sorted({surname.casefold() for surname in surnames})
    needed = {}
    for at, surname in enumerate(ordered):  # the surnames most like one are those next to it
        neighbours = [*ordered[max(at - 1, 0) : at], *ordered[at + 1 : at + 2]]
        shared = [len(commonprefix([surname, other])) for other in neighbours]  # noqa: RUF071
        needed[surname] = 1 + max(shared, default=0)
    return {surname: _abbreviate(surname, needed[surname.casefold()]) for surname in surnames}


def _abbreviate(surname: str, length: int) -> str:
    """Only alphabets with capitals use initials: a name in another script stays whole."""
    while length < len(surname) and not surname[length - 1].isalpha():
        length += 1
    has_capitals = surname.lower() != surname.upper()
    return f"{surname[:length]}." if has_capitals and length + 1 < len(surname) else surname
