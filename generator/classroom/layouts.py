"""Telling what kind of roster a file is: a table with a header, or a list of names."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from .. import limits
from ..problems import InputError, Place
from ..reading import decode
from ..sources import Source
from .headers import Header, comparable, looks_like_a_header, read_header, with_name_column
from .pupils import SUFFIX
from .workbooks import RosterRow, sheets

NUMBERING = re.compile(r"^(?:[(#]?\d{1,5}(?:[.):]|\s+[-–]\s|(?=[\s,;]))[,;]?|[-*•–·](?=\s))\s*")
_TITLE_ROWS = 20  # how far down the header may be
_SEPARATORS = "\t;,|"


@dataclass(frozen=True)
class RosterTable:
    header: Header
    titles: list[str]  # the header's cells, to know it when it is repeated
    rows: list[RosterRow]


@dataclass(frozen=True)
class NameList:
    lines: list[tuple[int, str]]


def read_layout(file: Source, name_column: str | None) -> RosterTable | NameList:
    """The rows of a workbook, a CSV file or a text file, as a table or as a list of names."""
    file_name = file.name
    data = file.read(limits.ROSTER_BYTES)
    if data.startswith(b"PK\x03\x04"):
        found = list(sheets(data, file_name)) or [[]]
        rows = max(found, key=lambda rows: _find_header(rows) is not None)
        return _table(rows, name_column, file_name) or _one_column(rows, file_name)
    return _text_layout(decode(data, file_name), name_column, file)


def _text_layout(text: str, name_column: str | None, file: Source) -> RosterTable | NameList:
    file_name = file.name
    if text.count("\n") > limits.ROWS:
        message = f"this file is over the limit of {limits.ROWS:,} rows. Export only your class."
        raise InputError(message, Place(file_name))
    separators = _SEPARATORS
    if stated := re.match(r'\s*"?sep=(.)"?[^\n]*', text, re.IGNORECASE):
        separators = stated[1]
        blank_lines = "\n" * stated[0].count("\n")  # so that later lines keep their numbers
        text = blank_lines + text[stated.end() :]

    def score(separator: str) -> tuple[int, int]:
        return _separator_score(list(islice(_rows(text, separator, file_name), 50)))

    separator = max(separators, key=score)
    rows = list(_rows(text, separator, file_name))
    table = _table(rows, name_column, file_name)
    if table and (name_column or separator != "," or len(table.titles) > 1):
        return table
    lines = [
        (number, line.strip())
        for number, line in enumerate(text.split("\n"), start=1)
        if line.strip()
    ]
    if table:  # under one header, a comma is that of "Last, First"
        if not table.rows:
            return NameList([])
        first_line, _ = table.rows[0]
        return NameList([(number, line) for number, line in lines if number >= first_line])
    saved_as_table = file.path.suffix.lower() in (".csv", ".tsv")
    if _has_columns(rows, lines, separator, saved_as_table):
        return _one_column(rows, file_name)
    return NameList(lines)


def _rows(text: str, separator: str, file_name: str) -> Iterator[RosterRow]:
    line = 1
    try:
        reader = csv.reader(io.StringIO(f"{text}\n\n"), delimiter=separator, skipinitialspace=True)
        for cells in reader:
            if len(cells) > limits.COLUMNS:
                raise csv.Error
            # An unclosed quote swallows the rows after it, other columns and all.
            if reader.line_num > line and any(_has_open_quote(cell, separator) for cell in cells):
                raise csv.Error
            cells = [cell.strip() for cell in cells]
            if any(cells):
                yield line, cells
            line = reader.line_num + 1
    except (csv.Error, ValueError):
        message = f"this row has a quote left open, or over {limits.COLUMNS:,} columns. Mend it."
        raise InputError(message, Place(file_name, line)) from None


def _has_open_quote(cell: str, separator: str) -> bool:
    return cell.endswith("\n\n") and separator in cell


def _separator_score(rows: list[RosterRow]) -> tuple[int, int]:
    """How well a separator explains the first rows: by the headers it finds, then the cells."""
    index = _find_header(rows)
    known = 0 if index is None else len(read_header(rows[index][1]).columns)
    return known, sum(1 for _, cells in rows if len(cells) > 1)


def _find_header(rows: list[RosterRow]) -> int | None:
    """The index of the row that names most fields, if any row names a column of names.

    A row that names only one field must be wider than all above it, or head a single column.
    """
    best = None
    most_fields = widest = 0
    for index, (_, cells) in enumerate(rows[:_TITLE_ROWS]):
        header, width = read_header(cells), _count_filled(cells)
        fields = len(header.columns) if header.has_names else 0
        heads_single_column = width == widest == 1 and index < 3
        if fields > most_fields and (fields > 1 or width > widest or heads_single_column):
            best, most_fields = index, fields
        widest = max(widest, width)
    return best


def _table(rows: list[RosterRow], name_column: str | None, file_name: str) -> RosterTable | None:
    if name_column and rows:
        return _table_by_column(rows, name_column)
    index = _find_header(rows)
    if index is None:
        return None
    line, titles = rows[index]
    header = read_header(titles)
    if not header.names_are_clear:
        raise _unclear_column_error(len(titles), Place(file_name, line))
    return RosterTable(header, titles, rows[index + 1 :])


def _table_by_column(rows: list[RosterRow], name_column: str) -> RosterTable:
    """The table when the user has chosen the column of names, by its header or its number."""
    top = [cells for _, cells in rows[:_TITLE_ROWS]]
    index = _find_header(rows)
    if not name_column[0].isdecimal():
        wanted = {comparable(name_column), comparable(name_column.split("+")[0])} - {""}
        for candidate, cells in enumerate(top):
            if any(comparable(cell) in wanted for cell in cells):
                index = candidate
                break
    elif index is None:
        for candidate, cells in enumerate(top[:3]):
            if looks_like_a_header(cells):
                index = candidate
                break
    if index is None:
        return RosterTable(with_name_column(max(top, key=len), False, name_column), [], rows)
    return RosterTable(
        with_name_column(top[index], True, name_column), top[index], rows[index + 1 :]
    )


def _has_columns(
    rows: list[RosterRow], lines: list[tuple[int, str]], separator: str, saved_as_table: bool
) -> bool:
    """Whether lines with no header are more than names. If in doubt they are: that never leaks."""
    parts = [_contents(cells) for _, cells in rows]
    split_rows = [cells for cells in parts if len(cells) > 1]
    if not split_rows:
        return False
    if separator != ",":
        return True
    if saved_as_table and any(re.search(r",[^\s,]", line) for _, line in lines):
        return True
    return looks_like_a_header(parts[0]) or not all(map(_could_be_one_name, split_rows))


def _could_be_one_name(cells: list[str]) -> bool:
    """Whether two or more cells could be "Last, First", perhaps with a suffix such as "Jr."."""
    if re.search(r"@|^[\d\W]+$", cells[1]):
        return False
    return bool(SUFFIX.fullmatch(cells[1])) or all(map(SUFFIX.fullmatch, cells[2:]))


def _contents(cells: list[str]) -> list[str]:
    """A row without its empty cells, or its number in a numbered list."""
    if NUMBERING.fullmatch(f"{cells[0]} "):
        cells = cells[1:]
    return [cell for cell in cells if cell]


def _one_column(rows: list[RosterRow], file_name: str) -> NameList:
    filled = [(line, _contents(cells)) for line, cells in rows]
    for line, cells in filled:
        if len(cells) > 1:
            raise _unclear_column_error(
                max(len(cells) for _, cells in rows), Place(file_name, line)
            )
    return NameList([(line, cells[0]) for line, cells in filled if cells])


def _count_filled(cells: Iterable[str]) -> int:
    return sum(1 for cell in cells if cell)


def _unclear_column_error(columns: int, place: Place) -> InputError:
    return InputError(
        f"it is not clear which of these {columns} columns holds the names. If this is a class "
        "list, choose one with `name_column` and its header or number (1+2 joins two).",
        place,
    )
