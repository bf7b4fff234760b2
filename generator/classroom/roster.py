"""Reading the pupils from a roster, and saying why any row was passed over."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from .. import limits
from ..problems import InputError, Place, nearest, quote, suggest
from ..reading import tidy
from .headers import bare
from .layouts import NUMBERING, NameList, Table, read_layout
from .pupils import Pupil, short_names, split_age, split_name

_NOT_A_PUPIL = {
    "a points row": re.compile(r"(max(imum)? )?points( possible)?|out of|due date|muted"),
    "a summary row": re.compile(
        r"(class |grand )?(totals?|averages?|mean|median|count)( (students|pupils))?\W*\d*"
        r"|\d+ (students|pupils)"
    ),
    "a test student": re.compile(r"(test|demo|sample) (student|pupil|user)( ?\d+)?|student view"),
}
_ADULT = re.compile(
    r"teacher|instructor|staff|faculty|admin|aide|assistant|\bta\b|taenrol|tutor|proctor|principal"
    r"|guardian|parent|relative|observer|designer|counsel|coach|volunteer|librarian"
)
_LEAVER = re.compile(
    r"delet|inactive|not active|withdr|\bleft\b|leaver|dropped|transferred(?! in)|graduat|exited"
    r"|archiv|former|unenrol|not enrol|off roll|alumn"
)
_NOT_NAMES = re.compile(r"[:=@]|^[#{}\[\]<]|^(\S+ ){8}")
_NO_ID = ("", "0", "na", "none", "null", "new", "tbc", "tbd", "unknown")
_EMAIL = re.compile(r"(?<!\S)[^\s@]++@[^\s.]++\.\S+")


@dataclass(frozen=True)
class Skipped:
    line: int | None
    reason: str


@dataclass(frozen=True)
class Roster:
    pupils: tuple[Pupil, ...]
    skipped: tuple[Skipped, ...] = ()

    def only_class(self, wanted: str) -> "Roster":
        classes = sorted({name for pupil in self.pupils for name in pupil.classes})
        if not classes:
            raise InputError("the roster has no class column. Leave this out.", Place("--class"))
        matching = {name for name in classes if bare(name) == bare(wanted)} or {
            name for name in classes if bare(wanted) in map(bare, name.split())
        }
        if len(matching) != 1:
            hint = suggest(wanted, sorted(matching) or classes[:30])
            raise InputError(f"{quote(wanted)} is not one class. {hint}", Place("--class"))
        others = [pupil for pupil in self.pupils if matching.isdisjoint(pupil.classes)]
        return self._without(others, "in another class")

    def without_absent(self, names: Sequence[str]) -> "Roster":
        shown = short_names(self.pupils)
        return self._without([self._find(name, shown) for name in names], "absent")

    def _find(self, name: str, shown: list[str]) -> Pupil:
        typed = {tidy(name).casefold(), " ".join(split_name(tidy(name))).strip().casefold()}
        pairs = list(zip(self.pupils, shown, strict=True))
        found = [
            (pupil, short)
            for pupil, short in pairs
            if typed & ({pupil.name.casefold(), short.casefold(), pupil.id.casefold()} - {""})
        ] or [pair for pair in pairs if typed & set(pair[0].name.casefold().split()[:1])]
        if len(found) == 1:
            return found[0][0]
        if found:
            fix = f"fits more than one pupil. Use one of: {', '.join(s for _, s in found[:10])}."
        else:
            match = nearest(
                name, [text for pupil, _ in pairs for text in (pupil.name, pupil.given)]
            )
            fix = "is not on the roster. " + (f'Did you mean "{match}"?' if match else "Check it.")
        raise InputError(f"{quote(name)} {fix}", Place("--absent"))

    def _without(self, pupils: list[Pupil], reason: str) -> "Roster":
        gone = {id(pupil): pupil for pupil in pupils}  # two pupils can be equal in every field
        kept = tuple(pupil for pupil in self.pupils if id(pupil) not in gone)
        if not kept:
            raise InputError("Nobody is left to play. Check --absent.")
        skipped = [Skipped(p.place.line if p.place else None, reason) for p in gone.values()]
        return Roster(kept, tuple(sorted([*self.skipped, *skipped], key=lambda row: row.line or 0)))


def read_roster(path: Path, name_column: str | None = None) -> Roster:
    layout, source = read_layout(path, name_column), str(path)
    rows = _table_rows(layout, source) if isinstance(layout, Table) else _list_rows(layout, source)
    pupils: dict[object, Pupil] = {}
    skipped = []
    for line, found in rows:
        if isinstance(found, str):
            skipped.append(Skipped(line, found))
        elif first := pupils.get(found.id):
            pupils[found.id] = replace(first, classes=tuple({*first.classes, *found.classes}))
            skipped.append(Skipped(line, "the same ID as an earlier row, so counted once"))
        else:
            pupils[found.id or line] = found
        if len(pupils) > limits.PLAYERS:
            message = f"this roster is over the limit of {limits.PLAYERS:,} players. Split it up."
            raise InputError(message, Place(source))
    if not pupils:
        raise InputError("there are no pupils in this file. Write one name a line.", Place(source))
    return Roster(tuple(pupils.values()), tuple(skipped))


Found = Iterator[tuple[int, Pupil | str]]  # for each line, its pupil or why it has none


def _list_rows(names: NameList, source: str) -> Found:
    texts = [tidy(text[: 3 * limits.NAME_LENGTH]) for _, text in names.lines]
    numbered = [bool(NUMBERING.match(text)) for text in texts]
    first_numbered = numbered.index(True) if sum(numbered) > len(numbered) / 2 else 0
    bare_names = [split_age(_unwrapped(text)) for text in texts]
    if sum(bool(_NOT_NAMES.search(name)) for name, _ in bare_names) > max(len(texts) / 2, 0.5):
        message = (
            "this does not look like a class list. Give one name a line, or a CSV or xlsx file."
        )
        raise InputError(message, Place(source))
    for index, ((line, _), (name, age)) in enumerate(zip(names.lines, bare_names, strict=True)):
        pupil = Pupil(*split_name(name), place=Place(source, line), age=age)
        is_title = index == 0 and re.search(r"(?i)\b(class|roster|list|grade|period|room)\b", name)
        if index < first_numbered or name.endswith(":") or (is_title and texts[1:]):
            yield line, "a heading"
        else:
            yield line, _why_not(pupil.name) or pupil


def _unwrapped(text: str) -> str:
    """A line without its number, its quotes or an email address."""
    text = NUMBERING.sub("", _EMAIL.sub("", text)).strip(" ,;")
    quoted = re.fullmatch(r'["“](.*)["”]', text)
    return quoted[1].replace('""', '"') if quoted else text


def _table_rows(table: Table, source: str) -> Found:
    columns = table.header.columns
    # PowerSchool's Enroll_Status is a number, with 0 for those who are on the roll.
    coded = "status" in columns and bare(table.titles[columns["status"]]) == "enrollstatus"
    for line, cells in table.rows:
        if cells == table.titles:
            yield line, "the header again"
            continue
        row = {field: tidy(cells[at]) for field, at in columns.items() if at < len(cells)}
        pupil, role, status = (
            _pupil(row, Place(source, line)),
            row.get("role", ""),
            row.get("status", ""),
        )
        if _ADULT.search(role.casefold()):
            yield line, f"not a pupil: the role is {quote(role)}"
        elif _LEAVER.search(status.casefold()) or (coded and re.fullmatch(r"-?[1-9]", status)):
            yield line, f"has left: the status is {quote(status)}"
        else:
            yield line, _why_not(pupil.name) or pupil


def _pupil(row: dict[str, str], place: Place) -> Pupil:
    given, family, name = row.get("given", ""), row.get("family", ""), row.get("name", "")
    if name and family and not given and family not in name:
        given = name  # "Name" beside "Surname"
    elif name and not (given and family):
        given, family = split_name(name)
    family = row.get("preferred_family") or family
    if preferred := row.get("preferred"):
        given = preferred.removesuffix(f" {family}")
    if not given:
        given, family = family, ""
    age = re.match(r"\d{1,3}(?!\d|[-/])", row.get("age", ""))
    return Pupil(
        given,
        family,
        place,
        age=int(age[0]) if age else None,
        id="" if bare(row.get("id", "")) in _NO_ID else row["id"],
        classes=tuple(filter(None, re.split(r",? and |[,;] ?", row.get("class", "")))),
        team=row.get("team", "")[: limits.NAME_LENGTH],
    )


def _why_not(name: str) -> str | None:
    if re.fullmatch(r"[-=_*.,#\d\s]*", name):
        return "no name"
    return next(
        (why for why, kind in _NOT_A_PUPIL.items() if kind.fullmatch(name.casefold())), None
    )
