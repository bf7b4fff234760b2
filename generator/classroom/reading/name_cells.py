"""From the cells that hold a pupil's name to its parts, with no note and no age in it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...problems import quote
from ..names import (
    NameOrder,
    are_numbered,
    capitals_mark_surnames,
    is_east_asian,
    split_age,
    split_name,
    split_note,
    with_particles_in_surname,
)
from ..read_report import ReadReport
from ..vocabulary import is_one_of, phrases
from .entries import ListEntry
from .headers import NAME_FIELDS

_SPOILT_LETTERS = re.compile("\ufffd|[ÃÅÄ][\x80-\xbf‚‘’“”–—™€]|[^\\W\\d]\\?+[^\\W\\d]")
_SETTLE_IT = 'use `name`, or a "Print name" column'


class NameParts(NamedTuple):
    given: str
    family: str = ""
    print_name: str = ""


def without_notes(entries: Sequence[ListEntry]) -> list[ListEntry]:
    """What stood beside each name goes to the fields "age" and "note"."""
    bare_ages = not are_numbered([entry.get("name") for entry in entries])
    return [_without_note(entry, bare_ages) for entry in entries]


def _without_note(entry: ListEntry, bare_ages: bool) -> ListEntry:
    fields, notes = dict(entry.fields), []
    for field in filter(fields.get, NAME_FIELDS):
        text, age = fields[field], None
        if field.startswith("preferred") and _says_nothing(text):
            del fields[field]
        elif text != entry.get("print_name"):
            may_have_age = field == "name" and "age" not in fields
            if may_have_age:
                text, age = split_age(text, bare_ages)
            text, note = split_note(text)
            if may_have_age and age is None:
                text, age = split_age(text, bare_ages)
            fields |= {field: text} if age is None else {field: text, "age": str(age)}
            notes.append(note)
    return ListEntry(entry.row, fields | {"note": " ".join(notes).strip()})


def _says_nothing(text: str) -> bool:
    is_short_no = text in ("NA", "na", "x", "X")  # Na is a name
    return is_short_no or is_one_of(text, "nothing") or not any(map(str.isalpha, text))


class NameReader:
    """Reads each name in the light of the whole list."""

    def __init__(
        self,
        entries: Sequence[ListEntry],
        chosen_order: NameOrder | None,
        header_order: NameOrder | None,
        report: ReadReport,
    ) -> None:
        self._chosen_order, self._header_order, self._report = chosen_order, header_order, report
        names = [entry.get("name") for entry in entries if not entry.get("given")]
        self._capitals_mark_surnames = capitals_mark_surnames(names)
        self._commas_are_usual = sum("," in name for name in names) > len(names) / 3
        with_capitals = [any(map(str.isupper, entry.name_text.split())) for entry in entries]
        self._capitals_are_usual = sum(with_capitals) > max(len(entries) / 2, 1)
        self.name_column_holds = _what_the_name_column_holds(entries)

    def parts_of(self, entry: ListEntry) -> NameParts:
        given, family, print_name = self._legal_parts(entry)
        family = entry.get("preferred_family") or family
        if preferred := entry.get("preferred"):
            before, _, last_word = preferred.rpartition(" ")
            preferred = last_word if is_one_of(before, "before_a_nickname") else preferred
            given, family, print_name = _with_preferred(given, family, preferred)
        print_name = entry.get("print_name") or print_name
        if not given:
            given, family = family or print_name, ""
        self._doubt_what_is_typed(entry)
        return NameParts(given, family, print_name)

    def _legal_parts(self, entry: ListEntry) -> NameParts:
        given, family, name = entry.get("given"), entry.get("family"), entry.get("name")
        if self.name_column_holds == "given":
            given, name = name, ""
        elif self.name_column_holds == "family":
            family, name = name, ""
        elif self._chosen_order == "family-first" and given and family and not name:
            given, family = family, given
        family = f"{family} {entry.get('second_family')}".strip()
        if not name or (given and family):
            return NameParts(*with_particles_in_surname(given, family))
        if rest := _rest_of(name, given or family):
            return NameParts(given or rest, family or rest)
        return NameParts(*self._split(name, entry.line), print_name=given)

    def _split(self, name: str, line: int) -> tuple[str, str]:
        order = self._chosen_order or (None if "," in name else self._header_order)
        if not order and "," not in name and self._capitals_mark_surnames:
            return " ".join(split_name(name, "family-first")).strip(), ""
        given, family = split_name(name, order)
        if order == "family-first" and not family and " " in given:
            fix = "To print the given name alone, put a comma after the surname."
            self._report.doubt(line, f"{quote(name)} is printed whole. {fix}")
        elif family and not order and not self._commas_are_usual and " " in name.split(",")[0]:
            fix = "If the words after the comma are a note or another pupil, take them out."
            self._report.doubt(line, f"{quote(family)} is read as a surname. {fix}", True)
        return given, family

    def _doubt_what_is_typed(self, entry: ListEntry) -> None:
        name, doubt = entry.name_text, self._report.doubt
        if entry.get("note") and not is_one_of(entry.get("note"), "absent"):
            message = f"the words after {quote(name)} are taken for a note, and are not printed."
            fix = f"To act on them, use `absent`, `apart` or `for`. To print them, {_SETTLE_IT}."
            doubt(entry.line, f"{message} {fix}")
        if _SPOILT_LETTERS.search(name):
            fix = "Export the list again as UTF-8, or try another `encoding`."
            doubt(entry.line, f"letters seem to be spoilt in {quote(name)}. {fix}")
        for field in () if entry.get("print_name") else filter(entry.fields.get, NAME_FIELDS):
            words = entry.get(field).split()
            if at := next((at for at in range(1, len(words)) if self._is_private(words, at)), 0):
                message = f"what follows {quote(' '.join(words[:at]))} may be a private note."
                fix = f"If it is, put it in brackets. If not, {_SETTLE_IT}."
                doubt(entry.line, f"{message} {fix}", stops_printing=True)

    def _is_private(self, words: list[str], at: int) -> bool:
        word = words[at].strip(",.")
        if word in phrases("tag"):
            return not (self._capitals_are_usual or "".join(words).isupper()) or word.isdecimal()
        return (word.islower() or at > 1) and is_one_of(word, "remark")


def _what_the_name_column_holds(entries: Sequence[ListEntry]) -> str:
    """A "Name" beside a "Vorname" is a surname, and beside a "Surname" a given name.

    It is the whole name if it mostly repeats that other column.
    """
    for beside, missing in (("given", "family"), ("family", "given")):
        pairs = [(one.get("name"), one.get(beside)) for one in entries if one.get(beside)]
        pairs = [(name, part) for name, part in pairs if name]
        if pairs and not any(entry.get(missing) for entry in entries):
            repeats = sum(bool(_rest_of(name, part)) for name, part in pairs)
            return "name" if repeats > len(pairs) / 2 else missing
    return "name"


def _with_preferred(given: str, family: str, preferred: str) -> NameParts:
    """It takes the place of the given name, if that can be told from the rest."""
    first, _, others = given.partition(" ")
    if family or not others:
        return NameParts(_rest_of(preferred, family) or preferred, family)
    if rest := _rest_of(given, preferred):
        is_given_first = given.casefold().startswith(preferred.casefold())
        return NameParts(preferred, rest) if is_given_first else NameParts(given, "", preferred)
    if " " not in others and first.casefold().startswith(preferred.casefold()[:3]):
        return NameParts(_rest_of(preferred, others) or preferred, others)
    return NameParts(given, "", preferred)


def _rest_of(name: str, part: str) -> str:
    """What is left of a name that starts or ends with this part."""
    name = " ".join(name.replace(",", " ").split())
    space = "" if is_east_asian(name) else " "
    if part and name.casefold().startswith(part.casefold() + space):
        return name[len(part) :].strip()
    if part and name.casefold().endswith(space + part.casefold()):
        return name[: -len(part)].strip()
    return ""
