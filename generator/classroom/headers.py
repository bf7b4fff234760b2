"""Which column of a class list holds what. A column that is not named here is never read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from ..problems import InputError, Place, quote
from .account import NameOrder
from .vocabulary import any_of, comparable, mentions

NAME_FIELDS = ("preferred", "preferred_family", "given", "family", "name")

# "Students.LastFirst", "[Students]Enroll_Status", "Basic details: Surname"
_PREFIX = re.compile(r"\[([\w ]{1,30})\]\.?|([\w ]{1,30})[.:>]")
_SOMEBODY_ELSES = ("adult", "adult_or_child", "title", "report_opening", "class", "team", "group")
_ASIDE = re.compile(r"\([^()]*\)$")  # "Name (required)"
_LONGEST_HEADER = 60


@dataclass(frozen=True)
class Header:
    columns: dict[str, int]  # by field
    doubled: frozenset[str] = frozenset()  # fields that two columns claim equally
    order: NameOrder | None = None  # of the parts of a name, if the header of a whole name says

    @property
    def has_names(self) -> bool:
        return not self.columns.keys().isdisjoint(("preferred", "given", "name"))

    @property
    def names_are_clear(self) -> bool:
        used = ("given", "family") if {"given", "family"} <= self.columns.keys() else NAME_FIELDS
        return self.has_names and self.doubled.isdisjoint(used)


@dataclass(frozen=True)
class _Meaning:
    field: str
    rank: int  # of two columns for one field, the lower is read
    order: NameOrder | None = None


@cache
def _spellings() -> list[tuple[re.Pattern[str], _Meaning]]:
    """The ways to head each field, from the most telling to the least."""

    def word(*kinds: str) -> str:
        return any_of(*kinds, between_words="")

    given, family, name, pupil = word("given"), word("family"), word("name"), word("pupil")
    chosen, legal, link = word("preferring"), word("legal"), f"{word('filler')}{{0,3}}"
    number = word("number")

    def either_way(one: str, other: str) -> str:
        return f"{one}{link}{other}|{other}{link}{one}"

    spellings: list[tuple[str, str, NameOrder | None]] = [
        ("preferred", either_way(chosen, given), None),
        ("preferred", f"{either_way(chosen, name)}|{chosen}|{word('preferred')}", None),
        ("preferred_family", either_way(chosen, family), None),
        ("given", given, None),
        ("given", either_way(legal, given), None),
        ("family", family, None),
        ("family", either_way(legal, family), None),
        ("name", either_way(pupil, name), None),
        ("name", name, None),
        ("name", f"{name}?{family}{link}(?:{given}|{name})|{name}{link}{given}", "family-first"),
        ("name", f"{name}?{given}{link}(?:{family}|{name})|{name}{link}{family}", "given-first"),
        ("name", f"{pupil}|{word('other_name')}|{either_way(legal, name)}", None),
        ("id", f"sourcedid|{either_way(pupil, f'(?:id|{number})')}", None),
        ("id", word("id"), None),
        ("id", word("other_id"), None),
        ("class", word("class"), None),
        ("class", word("other_class"), None),
        ("team", f"{word('team')}(?:{name}|{number})?", None),
        ("group", f"{word('group')}(?:{name}|{number})?", None),
    ]
    plain = ["email", "role", "status", "active", "left_on", "attendance", "age"]
    plain += ["print_size", "print_language", "unread"]
    spellings += [(field, word(field), None) for field in plain]
    around = f"{word('pupil', 'filler')}{{0,4}}"
    return [
        (re.compile(f"{around}(?:{spelling}){around}"), _Meaning(field, rank, order))
        for rank, (field, spelling, order) in enumerate(spellings)
    ]


@lru_cache(maxsize=4096)
def _meaning(cell: str) -> _Meaning | None:
    if len(cell) > _LONGEST_HEADER:
        return None
    forms = [cell, _ASIDE.sub("", cell)]
    prefix = _PREFIX.match(cell)
    if prefix and not mentions(prefix[0], *_SOMEBODY_ELSES):
        forms.append(cell[prefix.end() :])
    for form in forms:
        for spelling, meaning in _spellings():
            if spelling.fullmatch(comparable(form)):
                return meaning
    return None


def read_header(cells: Sequence[str]) -> Header:
    """The fields that a row names, if it is taken as a header."""
    best: dict[str, tuple[_Meaning, int]] = {}
    doubled = set()
    for column, meaning in enumerate(map(_meaning, cells)):
        if meaning is None or meaning.field == "unread":
            continue
        rival = best.get(meaning.field)
        if rival is None or meaning.rank < rival[0].rank:
            best[meaning.field] = meaning, column
            doubled.discard(meaning.field)
        elif meaning.rank == rival[0].rank:
            doubled.add(meaning.field)
    columns = {field: column for field, (_, column) in best.items()}
    return Header(columns, frozenset(doubled), best["name"][0].order if "name" in best else None)


def count_known(cells: Sequence[str]) -> int:
    """How many of these cells are headers that we know."""
    return sum(1 for cell in cells if cell and _meaning(cell))


def with_name_column(titles: Sequence[str], width: int, wanted: str) -> Header:
    """The header with its name columns chosen by the user: "Kid", "2", or "2+1" for two."""
    words = [comparable(title) or None for title in titles]
    chosen = []
    for part in [wanted] if comparable(wanted) in words else wanted.split("+", 1):
        if comparable(part) in words:
            chosen.append(words.index(comparable(part)))
        elif part.strip().isdecimal() and 1 <= int(part[:9]) <= width:
            chosen.append(int(part) - 1)
        else:
            message = f"there is no column {quote(part)}. Give its header or its number, from 1."
            raise InputError(message, Place.of_option("name_column"))
    others = {
        field: column
        for field, column in read_header(titles).columns.items()
        if field not in NAME_FIELDS and column not in chosen
    }
    if len(chosen) == 2:
        return Header(others | {"given": chosen[0], "family": chosen[1]})
    order = read_header(titles[chosen[0] : chosen[0] + 1]).order
    return Header(others | {"name": chosen[0]}, order=order)
