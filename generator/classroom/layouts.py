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
from .headers import Header, bare, looks_like_a_header, read_header, with_name_column
from .pupils import SUFFIX
from .workbooks import Row, sheets

NUMBERING = re.compile(r"^(?:[(#]?\d{1,5}(?:[.):]|\s+[-–]\s|(?=[\s,;]))[,;]?|[-*•–·](?=\s))\s*")
_TITLE_ROWS = 20  # how far down the header may be
_SEPARATORS = "\t;,|"


@dataclass(frozen=True)
class Table:
    header: Header
    titles: list[str]  # the header's cells, to know it when it is repeated
    rows: list[Row]


@dataclass(frozen=True)
class NameList:
    lines: list[tuple[int, str]]


def read_layout(file: Source, name_column: str | None) -> Table | NameList:
    source, data = file.name, file.read(limits.ROSTER_BYTES)
    if data.startswith(b"PK\x03\x04"):
        found = list(sheets(data, source)) or [[]]
        rows = max(found, key=lambda rows: _find_header(rows) is not None)
        return _table(rows, name_column, source) or _one_column(rows, source)
    return _text_layout(decode(data, source), name_column, file)


def _text_layout(text: str, name_column: str | None, file: Source) -> Table | NameList:
    source = file.name
    if text.count("\n") > limits.ROWS:
        message = f"this file is over the limit of {limits.ROWS:,} rows. Export only your class."
        raise InputError(message, Place(source))
    separators = _SEPARATORS
    if stated := re.match(r'\s*"?sep=(.)"?[^\n]*', text, re.IGNORECASE):
        separators, text = stated[1], "\n" * stated[0].count("\n") + text[stated.end() :]
    separator = max(separators, key=lambda mark: _fit(list(islice(_rows(text, mark, source), 50))))
    rows = list(_rows(text, separator, source))
    table = _table(rows, name_column, source)
    if table and (name_column or separator != "," or len(table.titles) > 1):
        return table
    lines = [(n, line.strip()) for n, line in enumerate(text.split("\n"), start=1) if line.strip()]
    if table:  # under one header, a comma is that of "Last, First"
        return NameList([line for line in lines if table.rows and line[0] >= table.rows[0][0]])
    if _has_columns(rows, lines, separator, file.path.suffix.lower() in (".csv", ".tsv")):
        return _one_column(rows, source)
    return NameList(lines)


def _rows(text: str, separator: str, source: str) -> Iterator[Row]:
    line = 1
    try:
        reader = csv.reader(io.StringIO(f"{text}\n\n"), delimiter=separator, skipinitialspace=True)
        for cells in reader:
            if len(cells) > limits.COLUMNS:
                raise csv.Error
            # An unclosed quote swallows the rows after it, other columns and all.
            if reader.line_num > line and any(_swallowed(cell, separator) for cell in cells):
                raise csv.Error
            if any(cells := [cell.strip() for cell in cells]):
                yield line, cells
            line = reader.line_num + 1
    except (csv.Error, ValueError):
        message = f"this row has a quote left open, or over {limits.COLUMNS:,} columns. Mend it."
        raise InputError(message, Place(source, line)) from None


def _swallowed(cell: str, separator: str) -> bool:
    return cell.endswith("\n\n") and separator in cell


def _fit(rows: list[Row]) -> tuple[int, int]:
    """How well a separator explains the first rows: by the headers it finds, then the cells."""
    at = _find_header(rows)
    known = 0 if at is None else len(read_header(rows[at][1]).columns)
    return known, sum(len(cells) > 1 for _, cells in rows)


def _find_header(rows: list[Row]) -> int | None:
    """The row that names most fields. One that names only one must be wider than all above it."""
    best, most, widest = None, 0, 0
    for at, (_, cells) in enumerate(rows[:_TITLE_ROWS]):
        header, width = read_header(cells), _filled(cells)
        known = len(header.columns) * header.has_names
        if known > most and (known > 1 or width > widest or (width == widest == 1 and at < 3)):
            best, most = at, known
        widest = max(widest, width)
    return best


def _table(rows: list[Row], name_column: str | None, source: str) -> Table | None:
    if name_column and rows:
        return _table_by_column(rows, name_column)
    at = _find_header(rows)
    if at is None:
        return None
    line, titles = rows[at]
    if not (header := read_header(titles)).names_are_clear:
        raise _unclear(len(titles), Place(source, line))
    return Table(header, titles, rows[at + 1 :])


def _table_by_column(rows: list[Row], name_column: str) -> Table:
    top, at = [cells for _, cells in rows[:_TITLE_ROWS]], _find_header(rows)
    if not name_column[0].isdecimal():
        wanted = {bare(name_column), bare(name_column.split("+")[0])} - {""}
        at = next((n for n, cells in enumerate(top) if wanted & set(map(bare, cells))), at)
    elif at is None:
        at = next((n for n, cells in enumerate(top[:3]) if looks_like_a_header(cells)), None)
    if at is None:
        return Table(with_name_column(max(top, key=len), False, name_column), [], rows)
    return Table(with_name_column(top[at], True, name_column), top[at], rows[at + 1 :])


def _has_columns(
    rows: list[Row], lines: list[tuple[int, str]], separator: str, saved_as_table: bool
) -> bool:
    """Whether lines with no header are more than names. If in doubt they are: that never leaks."""
    parts = [_contents(cells) for _, cells in rows]
    several = [cells for cells in parts if cells[1:]]
    if not several or separator != ",":
        return bool(several)
    if saved_as_table and any(re.search(r",[^\s,]", line) for _, line in lines):
        return True
    return looks_like_a_header(parts[0]) or any(
        (not all(map(SUFFIX.fullmatch, cells[2:])) and not SUFFIX.fullmatch(cells[1]))
        or re.search(r"@|^[\d\W]+$", cells[1]) is not None
        for cells in several
    )


def _contents(cells: list[str]) -> list[str]:
    """A row without its empty cells, or its number in a numbered list."""
    return list(filter(None, cells[1:] if NUMBERING.fullmatch(f"{cells[0]} ") else cells))


def _one_column(rows: list[Row], source: str) -> NameList:
    filled = [(line, _contents(cells)) for line, cells in rows]
    for line, cells in filled:
        if cells[1:]:
            raise _unclear(max(len(cells) for _, cells in rows), Place(source, line))
    return NameList([(line, cells[0]) for line, cells in filled if cells])


def _filled(cells: Iterable[str]) -> int:
    return sum(map(bool, cells))


def _unclear(columns: int, place: Place) -> InputError:
    return InputError(
        f"it is not clear which of these {columns} columns holds the names. If this is a class "
        "list, choose one with `name_column` and its header or number (1+2 joins two).",
        place,
    )
