"""What each row of a roster holds: a pupil, or the reason why it does not."""

import re
from collections.abc import Iterator

from .. import limits
from ..problems import InputError, Place, quote
from ..reading import tidy
from .headers import comparable
from .layouts import NUMBERING, NameList, RosterTable
from .pupils import Pupil, split_age, split_name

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


RowOutcomes = Iterator[tuple[int, Pupil | str]]  # for each line, its pupil or why it has none


def list_rows(names: NameList, file_name: str) -> RowOutcomes:
    texts = [tidy(text[: 3 * limits.NAME_LENGTH]) for _, text in names.lines]
    numbered = [bool(NUMBERING.match(text)) for text in texts]
    is_numbered_list = numbered.count(True) > len(numbered) / 2
    first_numbered = numbered.index(True) if is_numbered_list else 0
    names_and_ages = [split_age(_unwrapped(text)) for text in texts]
    not_names = sum(1 for name, _ in names_and_ages if _NOT_NAMES.search(name))
    if not_names > len(texts) / 2:
        message = (
            "this does not look like a class list. Give one name a line, or a CSV or xlsx file."
        )
        raise InputError(message, Place(file_name))
    for index, ((line, _), (name, age)) in enumerate(zip(names.lines, names_and_ages, strict=True)):
        pupil = Pupil(*split_name(name), place=Place(file_name, line), age=age)
        is_title = index == 0 and re.search(r"(?i)\b(class|roster|list|grade|period|room)\b", name)
        if index < first_numbered or name.endswith(":") or (is_title and len(texts) > 1):
            yield line, "a heading"
        else:
            yield line, _why_not_a_pupil(pupil.name) or pupil


def _unwrapped(text: str) -> str:
    """A line without its number, its quotes or an email address."""
    text = NUMBERING.sub("", _EMAIL.sub("", text)).strip(" ,;")
    quoted = re.fullmatch(r'["“](.*)["”]', text)
    return quoted[1].replace('""', '"') if quoted else text


def table_rows(table: RosterTable, file_name: str) -> RowOutcomes:
    columns = table.header.columns
    status_title = comparable(table.titles[columns["status"]]) if "status" in columns else ""
    for line, cells in table.rows:
        if cells == table.titles:
            yield line, "the header again"
            continue
        row = {field: tidy(cells[index]) for field, index in columns.items() if index < len(cells)}
        role, status = row.get("role", ""), row.get("status", "")
        if _ADULT.search(role.casefold()):
            yield line, f"not a pupil: the role is {quote(role)}"
        elif _has_left(status_title, status.casefold()):
            yield line, f"has left: the status is {quote(status)}"
        else:
            pupil = _pupil(row, Place(file_name, line))
            yield line, _why_not_a_pupil(pupil.name) or pupil


def _has_left(title: str, status: str) -> bool:
    if title in ("active", "isactive", "enrolled"):
        return status in ("no", "n", "false", "0")
    if title == "enrollstatus" and re.fullmatch(r"-?\d", status):
        return status != "0"  # PowerSchool's code for those on the roll
    return bool(_LEAVER.search(status))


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
        id="" if comparable(row.get("id", "")) in _NO_ID else row["id"],
        classes=tuple(filter(None, re.split(r",? and |[,;] ?", row.get("class", "")))),
        team=row.get("team", "")[: limits.NAME_LENGTH],
    )


def _why_not_a_pupil(name: str) -> str | None:
    if re.fullmatch(r"[-=_*.,#\d\s]*", name):
        return "no name"
    for reason, pattern in _NOT_A_PUPIL.items():
        if pattern.fullmatch(name.casefold()):
            return reason
    return None
