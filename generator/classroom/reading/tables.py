"""Finding a class list's header and columns, or that it is a plain list of names."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from itertools import zip_longest
from types import MappingProxyType
from typing import NamedTuple

from ...problems import InputError, Place
from ..names import NameOrder, split_age
from ..read_report import ReadReport
from ..vocabulary import comparable
from .headers import Header, count_known, read_header, with_columns, with_name_column
from .headings import read_heading
from .plain_lists import as_plain_list, unmarked
from .rows import Row
from .titles import could_be_a_title

_TITLE_ROWS = 20  # how far down the header may be
_ROWS_JUDGED = 50
_SEVERAL_COLUMNS = re.compile(r"\d+(?:,\d+){1,20}")


class Choices(NamedTuple):
    """Each overrules what would otherwise be worked out from the file."""

    encoding: str | None = None
    tab: str | None = None
    header_row: int | None = None  # 0 for none
    name_column: str | None = None
    name_order: NameOrder | None = None
    classes: tuple[str, ...] = ()
    columns: Mapping[int, str] = MappingProxyType({})  # from 0: a field, or "" for none
    pupil_lines: Collection[int] = ()  # these are pupils, whatever they look like

    @property
    def chose_columns(self) -> bool:
        return bool(self.name_column or self.columns)


class Table(NamedTuple):
    """A plain list is a table with one column."""

    header: Header
    titles: list[str]  # the header's cells
    rows: list[Row]  # under the header
    above: list[Row]
    is_list: bool = False


def read_table(all_rows: list[Row], choices: Choices, report: ReadReport) -> Table:
    header_row = _header_row(all_rows, choices, report)
    titles, header_line = (header_row.cells, header_row.line) if header_row else ([], 0)
    above = [row for row in all_rows if row.line < header_line]
    rows = [row for row in all_rows if row.line > header_line]
    report.header_row = header_line or None
    for row in above:
        report.skip(row.line, "above the header")
    width = max((len(row.cells) for row in all_rows), default=0)
    top = header_row or max(rows[:_ROWS_JUDGED], key=lambda row: len(row.filled), default=None)
    report.all_columns = [top.cell(column) for column in range(width)] if top else []

    header = read_header(titles)
    if not header.has_names and not any(titles[1:]):
        titles = titles[:1]  # such as "Dear Sam,"
    report.fields = {**header.fields, **choices.columns}
    of_names = [str(at + 1) for at, field in sorted(report.fields.items()) if field == "name"]
    if _SEVERAL_COLUMNS.fullmatch(several := choices.name_column or ",".join(of_names)):
        joined = _side_by_side(all_rows[len(above) :], width, several, report)
        return Table(Header({"name": 0}), [], joined, above, is_list=True)
    if choices.name_column and all_rows:
        header = with_name_column(titles, width, choices.name_column)
    elif choices.columns:
        header = with_columns(header, choices.columns)
    elif len(titles) < 2 and (items := _as_list(rows, choices, report)):
        report.columns = {"name": titles[0]} if titles else {}
        report.fields = {}
        return Table(Header({"name": 0}, order=header.order), titles, items, above, is_list=True)
    if rows and top and not header.names_are_clear:
        raise InputError(
            f"it is not clear which of these {width} columns holds the names. If this is a class "
            "list, choose one with `name_column` and its header or number. 1+2 joins given name "
            "and surname; 1,2 reads two columns of pupils.",
            report.place(top.line),
        )
    report.fields = header.fields
    for field, column in header.columns.items():
        report.columns[field] = (header_row and header_row.cell(column)) or f"column {column + 1}"
    return Table(header, titles, rows, above)


def holds_names(rows: list[Row]) -> bool:
    """Whether a tab has a header for names, or some column that is mostly names."""
    for column in zip_longest(*(row.cells for row in rows[:_ROWS_JUDGED])):
        cells = list(filter(None, column))
        names = sum(cell[0].isalpha() and not could_be_a_title(cell) for cell in cells)
        if names > 1 and names >= len(cells) / 2:
            return True
    return _find_header(rows) is not None


def _side_by_side(rows: list[Row], width: int, wanted: str, report: ReadReport) -> list[Row]:
    """The chosen columns as one list. A header such as "Team 1" stays, to head its column."""
    items = []
    for part in wanted.split(","):
        column = with_name_column([], width, part).columns["name"]
        items += [
            row._replace(cells=[unmarked(text)], text=text)
            for row in rows
            if (text := row.cell(column)) and (row.line != report.header_row or read_heading(text))
        ]
    report.columns = {"name": f"columns {wanted}"}
    return items


def _as_list(rows: list[Row], choices: Choices, report: ReadReport) -> list[Row] | None:
    """None unless the rows are plainly names and no more."""
    items = as_plain_list(rows)
    if not items or len(items) > len(rows):
        return items
    with_commas = [
        row
        for row, item in zip(rows, items, strict=True)
        if len(row.filled) > 1 and "," in split_age(item.cells[0])[0]
    ]
    is_headless = not report.header_row and choices.header_row is None
    is_csv = report.source.lower().endswith((".csv", ".tsv")) and not report.header_row
    unspaced = [row for row in with_commas if re.search(r",[^\s,]", unmarked(row.text))]
    if any(is_csv or row.filled[-1].isdecimal() for row in unspaced):
        return None  # a spreadsheet wrote these commas, so they part its columns
    if is_headless and rows[0] in with_commas and count_known(rows[0].cells[1:]):
        return None
    if len(rows) == len(with_commas) == 1:
        fix = "If it is two, put each on its own line."
        report.doubt(rows[0].line, f"this is read as one pupil, surname first. {fix}")
    return items


def _header_row(rows: list[Row], choices: Choices, report: ReadReport) -> Row | None:
    if choices.header_row == 0 or not rows:
        return None
    if choices.header_row is not None:
        for row in rows:
            if row.line == choices.header_row:
                return row
        message = f"row {choices.header_row} is empty. Give the header's row, or 0 for none."
        raise InputError(message, Place.of_option("header_row"))
    if choices.name_column and not choices.name_column[0].isdecimal():
        wanted = {comparable(choices.name_column), comparable(choices.name_column.split("+")[0])}
        for row in rows[:_TITLE_ROWS]:
            if any(comparable(cell) in wanted for cell in row.filled):
                return row
    found = _find_header(rows)
    if found is None:
        return _header_by_content(rows[:_ROWS_JUDGED], report) if choices.chose_columns else None
    if count_known(found.cells) > 1:
        return found
    if re.fullmatch(r"[^,]+, [^,]+", found.text) and not choices.chose_columns:  # "Player, Gary"
        fix = (
            f"If it is, say so with `header_row=0`. If it is the header, `header_row={found.line}`."
        )
        report.doubt(found.line, f"this is read as a pupil. {fix}", stops_printing=True)
        return None
    above = rows[: rows.index(found)] if len(found.filled) == 1 else []
    if not all(could_be_a_title(row.text) for row in above):
        fix = "If they are pupils, use `header_row=0`."
        report.doubt(found.line, f"this is read as a header, so the lines above are skipped. {fix}")
    return found


def _find_header(rows: list[Row]) -> Row | None:
    """The first row that heads a column of names, unless a fuller header follows its titles.

    A row that names only one column must be wider than all above it, or head a single column.
    """
    best = None
    most_known = widest = 0
    top = rows[:_TITLE_ROWS]
    for index, (row, below) in enumerate(zip_longest(top, rows[1 : len(top) + 1])):
        width = len(row.filled)
        known = count_known(row.cells) if _heads_names(row, below) else 0
        heads_single_column = width == widest == 1 and index < 3
        if known > most_known and (known > 1 or width > widest or heads_single_column):
            best, most_known = row, known
        if best and most_known > 1 and below and not count_known(below.cells):
            break  # a later header starts another section
        widest = max(widest, width)
    return best


def _heads_names(row: Row, below: Row | None) -> bool:
    """In "Ava, Student" over "Ben, Student", the word is a role and not a header."""
    header = read_header(row.cells)
    if not header.has_names or (len(row.filled) == 2 and row.filled[0].endswith(":")):
        return False
    return not below or any(row.cell(at) != below.cell(at) for at in header.columns.values())


def _header_by_content(rows: list[Row], report: ReadReport) -> Row | None:
    """The first full row, if it has words that head columns, or words above numbers."""
    usual_width, _ = Counter(len(row.filled) for row in rows).most_common(1)[0]
    first, *others = [row for row in rows if len(row.filled) >= usual_width]
    columns = [(cell, [row.cell(at) for row in others]) for at, cell in enumerate(first.cells)]
    if any(count_known([cell]) and cell not in below for cell, below in columns):
        return first
    over_numbers = [cell for cell, below in columns if below and all(map(_is_data, below))]
    if any(map(_is_data, over_numbers)) or any(cell and cell in below for cell, below in columns):
        return None
    if over_numbers:
        report.doubt(
            first.line, "this is read as the header. If it is a pupil, use `header_row=0`."
        )
        return first
    fix = f"If it is the header, use `header_row={first.line}`."
    report.doubt(first.line, f"this is read as a pupil. {fix}")
    return None


def _is_data(cell: str) -> bool:
    return bool(re.search(r"[\d@]", cell))
