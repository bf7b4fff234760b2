"""The rows that may be pupils, each with the team or class that it stands under."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from .. import limits
from ..reading import tidy
from .account import Account
from .grids import Row
from .headers import NAME_FIELDS, count_known
from .layouts import Table
from .pasted import unmarked
from .team_files import as_typed
from .wording import Heading, read_heading

_LONGEST_CELL = 3 * limits.NAME_LENGTH  # a name and its note
_SHARED_BY_MERGING = ("team", "group", "class", "role", "status")
_WHY_SKIPPED_UNDER = {
    "adults": "not a pupil: under a heading for adults",
    "leavers": "has left: under a heading for leavers",
    "absent": "absent",
}


@dataclass(frozen=True, slots=True)
class ListEntry:
    row: Row
    fields: dict[str, str]  # only those with a value

    @property
    def line(self) -> int:
        return self.row.line

    @property
    def name_text(self) -> str:
        """All that stands in the places for a name."""
        given, family, name = self.get("given"), self.get("family"), self.get("name")
        if name and not (given and family):
            return name if given + family in name else f"{given} {name} {family}".strip()
        return f"{given} {family}".strip() or self.get("preferred")

    def get(self, field: str) -> str:
        return self.fields.get(field, "")


def read_entries(table: Table, account: Account) -> list[ListEntry]:
    entries = list(_under_headings(table, account))
    _fill_teams_down(entries, account)
    return entries


def _under_headings(table: Table, account: Account) -> Iterator[ListEntry]:
    inherited: dict[str, str] = {}
    for title in table.above:
        if heading := _heading(title, table):
            inherited = _inherited_under(heading, inherited)
    why_skipped, has_pupils = None, False
    for index, row in enumerate(table.rows):
        heading = _heading(row, table)
        if row.filled == [title for title in table.titles if title]:
            account.skip(row.line, "the header again")
        elif has_pupils and _starts_another_table(table.rows[index : index + 2], table):
            _skip_later_section(table.rows[index:], account)
            return
        elif heading:
            account.skip(row.line, "a heading")
            # Above the first name, "Teacher:" labels one line, and the class follows it.
            why_skipped = _WHY_SKIPPED_UNDER.get(heading.kind) if has_pupils else None
            inherited = _inherited_under(heading, inherited)
            if heading.kind in _WHY_SKIPPED_UNDER:
                outcome = "skipped" if why_skipped else "read as pupils"
                fix = "If that is wrong, take the heading or the names out."
                account.doubt(row.line, f"the names under this heading are {outcome}. {fix}")
        elif why_skipped:
            account.skip(row.line, why_skipped)
        elif row.struck and _name_is_struck(row, table):
            account.skip(row.line, "struck through")
            message = "this name is struck through, so it is skipped. To have it, clear the line."
            account.doubt(row.line, message)
        else:
            entry = ListEntry(row, inherited | _fields(row, table))
            has_pupils = has_pupils or bool(entry.name_text)
            yield entry


def _name_is_struck(row: Row, table: Table) -> bool:
    columns = table.header.columns
    return table.is_list or any(columns.get(field) in row.struck for field in NAME_FIELDS)


def _heading(row: Row, table: Table) -> Heading | None:
    """A heading stands alone at the start of its row."""
    if len(row.filled) != 1:
        return None
    return read_heading(tidy(row.filled[0])) if table.is_list or row.cells[0] else None


def _inherited_under(heading: Heading, before: dict[str, str]) -> dict[str, str]:
    kept = {"class": before["class"]} if "class" in before else {}
    if heading.kind in ("team", "group", "class"):
        return kept | {heading.kind: heading.label}
    return kept


def _starts_another_table(rows: list[Row], table: Table) -> bool:
    """Whether these rows are a different header, or a title and then one."""
    if table.is_list:
        return False
    first = rows[0]
    candidate = rows[-1] if len(first.filled) == 1 and first.after_gap else first
    if not first.after_gap and count_known(first.filled[:2]) < 2:
        return False
    known = count_known(candidate.cells)
    is_header = known > 1 and known >= len(candidate.filled) / 3
    return is_header and candidate.filled != [title for title in table.titles if title]


def _skip_later_section(rows: list[Row], account: Account) -> None:
    for row in rows:
        account.skip(row.line, "in a later section")
    header = rows[1] if len(rows[0].filled) == 1 else rows[0]
    account.doubt(
        rows[0].line,
        "another table starts here, and is not read. "
        f"To read it instead, use `header_row={header.line}`.",
    )


def _fields(row: Row, table: Table) -> dict[str, str]:
    fields = {}
    for field, column in table.header.columns.items():
        text = as_typed(row.cell(column))
        if not text and field in _SHARED_BY_MERGING:
            text = row.merged.get(column, "")
        if field in NAME_FIELDS and not table.is_list:
            text = unmarked(text[:_LONGEST_CELL]) or text
        if text := tidy(text):
            fields[field] = text
    return fields


def _fill_teams_down(entries: list[ListEntry], account: Account) -> None:
    """Merged cells that are saved as CSV leave each team or class named on its first row only."""
    named = [entry for entry in entries if not entry.fields.keys().isdisjoint(NAME_FIELDS)]
    for field in ("class", "team", "group"):
        counts = Counter(entry.get(field) for entry in named)
        blanks = counts.pop("", 0)
        is_sparse = 1 < len(counts) <= blanks and max(counts.values()) == 1
        if not is_sparse or not named[0].get(field):
            continue
        above = ""
        for entry in named:
            above = entry.fields.setdefault(field, above)
        account.doubt(
            None,
            f"each {field} is named only once, so the rows under it are taken to be in it too. "
            "If they are not, fill in the column.",
        )
