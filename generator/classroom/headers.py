"""Which column of a roster holds what. A column that is not named here is never read."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from ..problems import InputError, Place, quote

_WHOSE = "(?:(?:student|pupil|child|learner|camper|player|participant)s?)"
_GIVEN = "(?:first(?:names?)?|given(?:names?)?|forenames?|christianname|fname)"
_FAMILY = "(?:last(?:names?)?|family(?:names?)?|surnames?|lname)"
_CHOSEN = "(?:preferred|pref|chosen)"
# For each field, its spellings from the most to the least telling, in lower-case letters only.
_SPELLINGS = {
    "preferred": [
        f"{_WHOSE}?(?:{_CHOSEN}{_GIVEN}|{_GIVEN}{_CHOSEN})",
        f"{_WHOSE}?(?:{_CHOSEN}(?:name)?|nickname|knownas|goesby)",
    ],
    "preferred_family": [f"{_WHOSE}?(?:{_CHOSEN}{_FAMILY}|{_FAMILY}{_CHOSEN})"],
    "given": [f"{_WHOSE}?{_GIVEN}", f"{_WHOSE}?(?:legal{_GIVEN}|{_GIVEN}legal)"],
    "family": [f"{_WHOSE}?{_FAMILY}", f"{_WHOSE}?(?:legal{_FAMILY}|{_FAMILY}legal)"],
    "name": [
        f"{_WHOSE}(?:full)?names?|nameof{_WHOSE}|fullname",
        f"names?|{_WHOSE}?(?:name)?(?:{_FAMILY}{_GIVEN}|{_GIVEN}(?:and)?{_FAMILY})",
        f"{_WHOSE}|children|displayname|sortablename|{_WHOSE}?legalname",
    ],
    "id": [
        f"sourcedid|{_WHOSE}(?:id|number|no)",
        "id|idnumber",
        "(?:sis)?userid|upn|admissionn(?:umber|o)",
    ],
    "role": ["roles?|usertype|userrole"],
    "status": [f"(?:{_WHOSE}|enroll?(?:ment)?)?status", "(?:is)?active|enrolled"],
    "age": [f"{_WHOSE}?age(?:inyears|years)?"],
    "class": [
        "class(?:es|name)?|sections?(?:name)?",
        "homeroom|form|period|reg(?:group)?|tutorgroup",
    ],
    "team": ["team(?:name|number|no)?", "(?:table|group)(?:name|number|no)?"],
}
_NAME_FIELDS = ("preferred", "preferred_family", "given", "family", "name")
_OTHER_HEADERS = re.compile(r"email(?:address)?|grade(?:level)?|score|notes?|gender|dob|phone")


@dataclass(frozen=True)
class Header:
    columns: dict[str, int]  # by field
    doubled: frozenset[str]  # fields that two columns claim equally

    @property
    def has_names(self) -> bool:
        return not self.columns.keys().isdisjoint(("preferred", "given", "name"))

    @property
    def names_are_clear(self) -> bool:
        used = ("given", "family") if {"given", "family"} <= self.columns.keys() else _NAME_FIELDS
        return self.has_names and self.doubled.isdisjoint(used)


def comparable(cell: str) -> str:
    """The text of a cell in lower-case letters and digits, the form in which it is compared."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", cell[:80]).casefold()))


def read_header(cells: Sequence[str]) -> Header:
    """The fields that a row names, if it is taken as a header."""
    words = [comparable(cell) for cell in cells]
    columns = {}
    doubled = set()
    for field, spellings in _SPELLINGS.items():
        for spelling in spellings:
            found = [index for index, word in enumerate(words) if re.fullmatch(spelling, word)]
            if found:
                columns[field] = found[0]
                if len(found) > 1:
                    doubled.add(field)
                break
    return Header(columns, frozenset(doubled))


def looks_like_a_header(cells: Sequence[str]) -> bool:
    if read_header(cells).columns:
        return True
    return any(_OTHER_HEADERS.fullmatch(comparable(cell)) for cell in cells)


def with_name_column(cells: Sequence[str], is_header: bool, wanted: str) -> Header:
    """The header with its name columns chosen by the user: "Kid", "2", or "2+1" for two."""
    words = [comparable(cell) for cell in cells]
    chosen = []
    parts = [wanted] if comparable(wanted) in words else wanted.split("+")[:2]
    for part in parts:
        if is_header and comparable(part) in words:
            chosen.append(words.index(comparable(part)))
        elif part.strip().isdecimal() and 1 <= int(part[:9]) <= len(cells):
            chosen.append(int(part) - 1)
        else:
            message = f"there is no column {quote(part)}. Give its header or its number, from 1."
            raise InputError(message, Place.of_option("name_column"))
    found = read_header(cells).columns if is_header else {}
    others = {
        field: index
        for field, index in found.items()
        if field not in _NAME_FIELDS and index not in chosen
    }
    name_fields = ("given", "family") if len(chosen) > 1 else ("name",)
    names = dict(zip(name_fields, chosen, strict=True))
    return Header(others | names, frozenset())
