"""Which column of a class list holds what. A column that is not named here is never read."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, cast

from ...problems import InputError, Place, quote
from ..names import NameOrder
from ..vocabulary import comparable, comparable_phrases, mentions

NAME_FIELDS = ("preferred", "preferred_family", "given", "family", "second_family", "name")

# "Students.LastFirst", "[Students]Enroll_Status", "Basic details: Surname"
_PREFIX = re.compile(r"\[([\w ]{1,30})\]\.?|([\w ]{1,30})[.:>]")
_SOMEBODY_ELSES = ("adult", "adult_or_child", "title", "report_opening", "class", "team", "group")
_ASIDE = re.compile(r"\([^()]*\)$")  # "Name (required)"
_LONGEST_HEADER = 60
_PADDING = ("pupil", "filler")  # these kinds of word may stand at either end of any header
_MOST_PADDING = 4
_MOST_LINKS = 3


def _either_way(one: str, other: str) -> list[str]:
    return [f"{one} ... {other}", f"{other} ... {one}"]


def _in_order(first: str, second: str) -> list[str]:
    """The two parts of a name. Either may be called just "name"."""
    both = [f"{first} ... {second}", f"{first} ... name"]
    return [*both, *(f"name {spelling}" for spelling in both), f"name ... {second}"]


# The ways to head each field, from the most telling to the least. Each is a row of kinds of word
# from words.yaml, in which ... stands for a few fillers, or none.
_SPELLINGS = [
    ("print_name", ["print_name"]),
    ("preferred", _either_way("preferring", "given")),
    ("preferred", [*_either_way("preferring", "name"), "preferring", "preferred"]),
    ("preferred_family", _either_way("preferring", "family")),
    ("given", ["given"]),
    ("given", _either_way("legal", "given")),
    ("family", ["family"]),
    ("family", _either_way("legal", "family")),
    ("second_family", ["second_family"]),
    ("name", _either_way("pupil", "name")),
    ("name", ["name"]),
    ("name family-first", _in_order("family", "given")),
    ("name given-first", _in_order("given", "family")),
    ("name", ["pupil", "other_name", *_either_way("legal", "name")]),
    ("id", ["best_id", *_either_way("pupil", "bare_id"), *_either_way("pupil", "number")]),
    ("id", ["id"]),
    ("id", ["other_id"]),
    ("class", ["class"]),
    ("class", ["other_class"]),
    ("team", ["team", "team name", "team number"]),
    ("group", ["group", "group name", "group number"]),
    *((field, [field]) for field in ("email", "role", "status", "active", "left_on", "attendance")),
    *((field, [field]) for field in ("age", "print_size", "print_language")),
    *((field, [field]) for field in ("away", "apart", "together", "unread")),
]
_FIRST_KINDS = tuple({spelling.split()[0] for _, some in _SPELLINGS for spelling in some})


class Header(NamedTuple):
    columns: dict[str, int]  # by field
    doubled: frozenset[str] = frozenset()  # fields that two columns claim equally
    order: NameOrder | None = None  # of the parts of a name, if the header of a whole name says

    @property
    def fields(self) -> dict[int, str]:
        """What each column holds."""
        return {column: field for field, column in self.columns.items()}

    @property
    def has_names(self) -> bool:
        return not self.columns.keys().isdisjoint(("print_name", "preferred", "given", "name"))

    @property
    def names_are_clear(self) -> bool:
        used = ("given", "family") if {"given", "family"} <= self.columns.keys() else NAME_FIELDS
        return self.has_names and self.doubled.isdisjoint(used)


class _Meaning(NamedTuple):
    field: str
    rank: int  # of two columns for one field, the lower is read
    order: NameOrder | None


def _meaning(cell: str) -> _Meaning | None:
    if len(cell) > _LONGEST_HEADER:
        return None
    forms = [cell, _ASIDE.sub("", cell)]
    prefix = _PREFIX.match(cell)
    if prefix and not mentions(prefix[0], *_SOMEBODY_ELSES):
        forms.append(cell[prefix.end() :])
    for form in dict.fromkeys(forms):
        starts = _after_up_to(_MOST_PADDING, _PADDING, {comparable(form)})
        if not _after_one(_FIRST_KINDS, starts):  # as with nearly every pupil's name
            continue
        for rank, (field, spellings) in enumerate(_SPELLINGS):
            if any(_is_spelt(starts, spelling) for spelling in spellings):
                field, _, order = field.partition(" ")
                return _Meaning(field, rank, cast(NameOrder, order) or None)
    return None


def _is_spelt(texts: set[str], spelling: str) -> bool:
    """Whether one of the texts is words of these kinds, and then only padding."""
    for kind in spelling.split():
        if kind == "...":
            texts = _after_up_to(_MOST_LINKS, ("filler",), texts)
        else:
            texts = _after_one((kind,), texts)
        if not texts:
            return False
    return "" in _after_up_to(_MOST_PADDING, _PADDING, texts)


def _after_one(kinds: tuple[str, ...], texts: set[str]) -> set[str]:
    """All that can be left of the texts when a word of these kinds is taken from the front."""
    words = comparable_phrases(*kinds)
    fitting = [text for text in texts if text.startswith(words)]
    return {text.removeprefix(word) for text in fitting for word in words if text.startswith(word)}


def _after_up_to(count: int, kinds: tuple[str, ...], texts: set[str]) -> set[str]:
    for _ in range(count):
        texts = texts | _after_one(kinds, texts)
    return texts


def read_header(cells: Sequence[str]) -> Header:
    """The fields that a row names, if it is taken as a header."""
    best: dict[str, tuple[_Meaning, int]] = {}
    doubled = set()
    for column, meaning in enumerate(map(_meaning, cells)):
        if meaning is None or meaning.field == "unread":
            continue
        best_so_far = best.get(meaning.field)
        if best_so_far is None or meaning.rank < best_so_far[0].rank:
            best[meaning.field] = meaning, column
            doubled.discard(meaning.field)
        elif meaning.rank == best_so_far[0].rank:
            doubled.add(meaning.field)
    columns = {field: column for field, (_, column) in best.items()}
    return Header(columns, frozenset(doubled), best["name"][0].order if "name" in best else None)


def field_headed(title: str) -> str:
    """The field that a column with this header would fill, if any."""
    meaning = _meaning(title)
    return meaning.field if meaning else ""


def count_known(cells: Sequence[str]) -> int:
    """How many of these cells are headers that we know."""
    return sum(1 for cell in cells if cell and _meaning(cell))


def with_columns(header: Header, chosen: Mapping[int, str]) -> Header:
    """The header, with what the user says that some columns hold. "" is nothing that is read."""
    kept = {field: column for field, column in header.columns.items() if column not in chosen}
    return Header(kept | {field: at for at, field in chosen.items() if field}, order=header.order)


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
