"""Rows of cells, from a text file or from each tab of a workbook."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from types import MappingProxyType
from typing import NamedTuple

from ... import limits
from ...problems import InputError, Place

UNCALCULATED = "#FORMULA!"  # stands for a formula whose value the file does not hold
SAVE_IT_AGAIN = "a formula here has no stored value. Open the workbook, and save it again."

_SEPARATORS = "\t;|,"  # where two would do, the earlier: a name may have a comma in it
_TITLE_LINES = 20
_LINES_SNIFFED = 5


class Row(NamedTuple):
    line: int  # from 1
    cells: list[str]
    text: str  # as it is typed in a text file, or would be pasted from a workbook
    after_gap: bool = False  # an empty row stands above it
    merged: Mapping[int, str] = MappingProxyType({})  # by column, from a cell above
    is_hidden: bool = False
    struck: frozenset[int] = frozenset()  # the columns whose text is struck through

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Grid(NamedTuple):
    """The rows that are not empty, of a text file or of one tab of a workbook."""

    rows: list[Row]
    tab: str = ""


def text_grid(text: str, source: str) -> Grid:
    if text.count("\n") > limits.ROWS:
        message = f"this file is over the limit of {limits.ROWS:,} rows. Export only your class."
        raise InputError(message, Place(source))
    if stated := re.match(r'\s*"?sep=(.)"?[^\n]*', text, re.IGNORECASE):  # as Excel allows
        blank_lines = "\n" * stated[0].count("\n")  # so that later lines keep their numbers
        return Grid(list(_rows(blank_lines + text[stated.end() :], stated[1], source)))
    return Grid(list(_rows(text, _separator(text), source)))


def _separator(text: str) -> str:
    """The sniffer needs regular lines, so it is shown a few at a time, past any titles."""
    unquoted = re.sub(r'"[^"]*"|\'', "x", text[:100_000])
    lines = [line for line in unquoted.split("\n") if not set(line).isdisjoint(_SEPARATORS)]
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_SEPARATORS)
    samples = [lines[start : start + _LINES_SNIFFED] for start in range(_TITLE_LINES)]
    for sample in [*(sample for sample in samples if len(sample) > 1), lines[:1]]:
        with suppress(csv.Error):
            return sniffer.sniff("\n".join(sample), _SEPARATORS).delimiter
    return ","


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
                yield Row(line, cells, typed, after_gap and not is_first)
                is_first = False
            line, after_gap = reader.line_num + 1, not any(cells)
    except (csv.Error, ValueError):
        message = f"this row has a quote left open, or over {limits.COLUMNS:,} columns. Mend it."
        raise InputError(message, Place(source, line)) from None


def _has_open_quote(cell: str, separator: str) -> bool:
    return cell.endswith("\n\n") and (separator in cell or "\n" in cell.strip())
