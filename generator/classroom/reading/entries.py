"""The rows that may be pupils, each with its fields and the team or class that it stands under."""

from collections import Counter
from collections.abc import Iterator

from ... import limits
from ...user_text import tidy
from ..read_report import ReadReport
from ..saved_list import as_typed
from .headers import NAME_FIELDS, count_known
from .headings import Heading, find_headings
from .plain_lists import unmarked
from .rows import Row
from .tables import Table

_LONGEST_CELL = 3 * limits.NAME_LENGTH  # a name and its note
_SHARED_BY_MERGING = ("team", "group", "class", "role", "status")
_WHY_SKIPPED_UNDER = {
    "adults": "not a pupil: under a heading for adults",
    "leavers": "has left: under a heading for leavers",
}


class ListEntry:
    __slots__ = ("fields", "name_text", "row")

    def __init__(self, row: Row, fields: dict[str, str]) -> None:
        self.row, self.fields = row, fields
        self.name_text = self._name_text()

    @property
    def line(self) -> int:
        return self.row.line

    def _name_text(self) -> str:
        """All that stands in the places for a name."""
        given, family, name = self.get("given"), self.get("family"), self.get("name")
        if name and not (given and family):
            return name if given + family in name else f"{given} {name} {family}".strip()
        return f"{given} {family}".strip() or self.get("preferred") or self.get("print_name")

    def get(self, field: str) -> str:
        return self.fields.get(field, "")


def read_entries(table: Table, report: ReadReport) -> list[ListEntry]:
    entries = list(_under_headings(table, report))
    named = [entry for entry in entries if entry.name_text]
    for field in ("class", "team", "group"):
        counts = Counter(entry.get(field) for entry in named)
        if field != "class" and field not in report.columns and len(counts) == 1:
            for entry in named:  # one title over the whole list is no team
                entry.fields.pop(field, None)
        blanks = counts.pop("", 0)
        if 1 < len(counts) <= blanks and max(counts.values()) == 1 and named[0].get(field):
            _fill_down(named, field, report)
    return entries


def entry_of_a_pupil(row: Row, table: Table) -> ListEntry:
    """For a row that the user says is one. If it has no name in its place, its first cell is."""
    entry = ListEntry(row, _fields(row, table))
    return entry if entry.name_text else ListEntry(row, entry.fields | {"name": row.filled[0]})


def _under_headings(table: Table, report: ReadReport) -> Iterator[ListEntry]:
    inherited: dict[str, str] = {}
    for title in find_headings(table.above, table.is_list).values():
        inherited = _inherited_under(title, inherited)
    headings = find_headings(table.rows, table.is_list)
    why_skipped, has_pupils = None, False
    for index, row in enumerate(table.rows):
        if _is_the_header(row, table):
            report.skip(row.line, "the header again")
        elif has_pupils and (header := _another_header(table.rows[index : index + 2], table)):
            for later in table.rows[index:]:
                report.skip(later.line, "in a later section")
            fix = f"To read it instead, use `header_row={header.line}`."
            report.doubt(row.line, f"another table starts here, and is not read. {fix}")
            return
        elif heading := headings.get(index):
            report.skip(row.line, "a heading")
            # Above the first name, "Teacher:" labels one line, and the class follows it.
            why_skipped = _WHY_SKIPPED_UNDER.get(heading.kind) if has_pupils else None
            inherited = _inherited_under(heading, inherited)
            if heading.kind == "absent" and has_pupils:
                inherited["away"] = "yes"
            if heading.kind in (*_WHY_SKIPPED_UNDER, "absent"):
                outcome = "skipped" if has_pupils else "read as pupils"
                fix = "If that is wrong, take the heading or the names out."
                report.doubt(row.line, f"the names under this heading are {outcome}. {fix}")
        elif why_skipped:
            report.skip(row.line, why_skipped)
        elif row.struck and _name_is_struck(row, table):
            report.skip(row.line, "struck through")
            message = "this name is struck through, so it is skipped. To have it, clear the line."
            report.doubt(row.line, message)
        else:
            entry = ListEntry(row, inherited | _fields(row, table))
            has_pupils = has_pupils or bool(entry.name_text)
            yield entry


def _is_the_header(row: Row, table: Table) -> bool:
    return row.filled == list(filter(None, table.titles))


def _name_is_struck(row: Row, table: Table) -> bool:
    columns = table.header.columns
    return table.is_list or any(columns.get(field) in row.struck for field in NAME_FIELDS)


def _inherited_under(heading: Heading, before: dict[str, str]) -> dict[str, str]:
    inherited = {"class": before["class"]} if "class" in before else {}
    if heading.kind in ("team", "group", "class"):
        inherited[heading.kind] = heading.label
    return inherited


def _another_header(rows: list[Row], table: Table) -> Row | None:
    """If these rows are a different header, or a title and then one."""
    first = rows[0]
    if table.is_list or not (first.after_gap or count_known(first.filled[:2]) == 2):
        return None
    candidate = rows[-1] if len(first.filled) == 1 else first
    known = count_known(candidate.cells)
    is_header = known > 1 and known >= len(candidate.filled) / 3
    return candidate if is_header and not _is_the_header(candidate, table) else None


def _fields(row: Row, table: Table) -> dict[str, str]:
    fields = {}
    for field, column in table.header.columns.items():
        text = row.cell(column)
        if not text and field in _SHARED_BY_MERGING:
            text = row.merged.get(column, "")
        is_as_saved = "print_name" in table.header.columns and text in row.cells[column + 1 :]
        if field in NAME_FIELDS and not table.is_list and not is_as_saved:
            text = unmarked(text[:_LONGEST_CELL]) or text
        if text := tidy(as_typed(text)):
            fields[field] = text
    return fields


def _fill_down(entries: list[ListEntry], field: str, report: ReadReport) -> None:
    """Merged cells that are saved as CSV leave each team or class named on its first row only."""
    above = ""
    for entry in entries:
        above = entry.fields.setdefault(field, above)
    message = f"each {field} is named only once, so the rows under it are taken to be in it too."
    report.doubt(None, f"{message} If they are not, fill in the column.")
