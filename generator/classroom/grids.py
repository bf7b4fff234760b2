"""Rows of cells, and how they are got from text."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice

from .. import limits
from ..problems import InputError, Place
from .headers import count_known, read_header

_SEPARATORS = "\t;,|"
_ROWS_JUDGED = 50


@dataclass(frozen=True, slots=True)
class Row:
    line: int  # from 1
    cells: list[str]
    after_gap: bool = False  # an empty row stands above it
    text: str = ""  # as it is typed in a text file
    merged: Mapping[int, str] = field(default_factory=dict)  # by column, from a cell above
    is_hidden: bool = False
    struck: frozenset[int] = frozenset()  # the columns whose text is struck through

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Grid:
    """The rows that are not empty, of a text file or of one tab of a workbook."""

    rows: list[Row]
    separator: str = ""  # a workbook has none
    tab: str | None = None


def text_grid(text: str, source: str) -> Grid:
    """The text, split at the separator that explains it best."""
    if text.count("\n") > limits.ROWS:
        message = f"this file is over the limit of {limits.ROWS:,} rows. Export only your class."
        raise InputError(message, Place(source))
    separators = _SEPARATORS
    if stated := re.match(r'\s*"?sep=(.)"?[^\n]*', text, re.IGNORECASE):
        separators = stated[1]
        blank_lines = "\n" * stated[0].count("\n")  # so that later lines keep their numbers
        text = blank_lines + text[stated.end() :]

    def score(separator: str) -> tuple[int, int]:
        """By the headers that it finds, and then by the rows that it splits."""
        rows = list(islice(_rows(text, separator, source), _ROWS_JUDGED))
        split = [row.cells for row in rows if len(row.cells) > 1]
        headers = [cells for cells in split if read_header(cells).has_names]
        return max(map(count_known, headers), default=0), len(split)

    separator = max(separators, key=score)
    return Grid(list(_rows(text, separator, source)), separator)


def _rows(text: str, separator: str, source: str) -> Iterator[Row]:
    lines = text.split("\n")
    line, is_first, after_gap = 1, True, False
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
                typed = "\n".join(lines[line - 1 : reader.line_num]).strip()
                yield Row(line, cells, after_gap and not is_first, typed)
                is_first = False
            line, after_gap = reader.line_num + 1, not any(cells)
    except (csv.Error, ValueError):
        message = f"this row has a quote left open, or over {limits.COLUMNS:,} columns. Mend it."
        raise InputError(message, Place(source, line)) from None


def _has_open_quote(cell: str, separator: str) -> bool:
    return cell.endswith("\n\n") and (separator in cell or "\n" in cell.strip())
