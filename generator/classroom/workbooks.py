"""The tabs of an Excel workbook, as rows of text."""

import io
import re
import threading
import warnings
import zipfile
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import islice
from typing import IO, Any

from .. import limits
from ..problems import InputError, Place
from .grids import Grid, Row

UNCALCULATED = "#FORMULA!"  # stands for a formula whose value the file does not hold

_EXCEL_ROWS = 1_048_576
# The warning filters belong to the whole process. Two threads whose `catch_warnings` overlap
# would restore each other's, and leave every warning switched off.
_SILENCING = threading.Lock()


@dataclass
class _Markings:
    """What openpyxl's quick way of reading leaves out. All are by line, with columns from 0."""

    hidden: set[int] = field(default_factory=set)
    uncalculated: dict[int, set[int]] = field(default_factory=lambda: defaultdict(set))
    # The last line of each merged cell that starts there, by its column.
    merged: dict[int, dict[int, int]] = field(default_factory=lambda: defaultdict(dict))


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read_tabs(data: bytes, source: str) -> list[Grid]:
    """Each visible tab that is not empty, starting with the one that was open when it was saved."""
    try:
        _check_size(data, source)
        from openpyxl.reader.excel import ExcelReader  # slow to load, and most lists are text

        with _SILENCING, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            reader: Any = ExcelReader(io.BytesIO(data), read_only=True, data_only=True)
            reader.read()
            parts = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
            visible = [sheet for sheet in reader.wb.worksheets if sheet.sheet_state == "visible"]
            visible.sort(key=lambda sheet: sheet != reader.wb.active)
            tabs = []
            for sheet in visible:
                with reader.archive.open(parts[sheet.title]) as part:
                    tabs.append(Grid(_rows(sheet, _markings(part), source), tab=sheet.title))
    except InputError:
        raise
    except Exception:  # a damaged workbook can fail anywhere in zipfile, the XML parser or openpyxl
        message = "this is not an Excel workbook that can be read. Save it as .xlsx or as CSV."
        raise InputError(message, Place(source)) from None
    return [tab for tab in tabs if tab.rows]


def _check_size(data: bytes, source: str) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK_BYTES:
            raise _too_large_error(f"{limits.WORKBOOK_BYTES:,} bytes when unpacked", source)
        parts = [archive.read(name) for name in archive.namelist() if "worksheets/" in name]
    if sum(len(re.findall(rb"<(?:\w+:)?row\b", part)) for part in parts) > limits.WORKBOOK_ROWS:
        raise _too_large_error(f"{limits.WORKBOOK_ROWS:,} rows", source)


def _markings(part: IO[bytes]) -> _Markings:
    from defusedxml.ElementTree import iterparse
    from openpyxl.utils.cell import coordinate_to_tuple

    markings, line = _Markings(), 0
    for _, element in iterparse(part):
        tag = element.tag.rpartition("}")[2]
        if tag == "row":
            line = int(element.get("r", line + 1))
            if element.get("hidden") in ("1", "true"):
                markings.hidden.add(line)
            for index, cell in enumerate(element):
                if _is_uncalculated(cell):
                    column = coordinate_to_tuple(cell.get("r"))[1] - 1 if cell.get("r") else index
                    markings.uncalculated[line].add(column)
            element.clear()
        elif tag == "mergeCell":
            corners = [coordinate_to_tuple(corner) for corner in element.get("ref").split(":")]
            (top, left), (bottom, _) = corners[0], corners[-1]
            markings.merged[top][left - 1] = bottom
    return markings


def _is_uncalculated(cell: Any) -> bool:
    """A formula that gave an empty text has no value either, but its type is "str"."""
    has_formula = len(cell) > 0 and cell[0].tag.rpartition("}")[2] == "f"
    return has_formula and not cell.findtext("{*}v") and cell.get("t") != "str"


def _rows(sheet: Any, markings: _Markings, source: str) -> list[Row]:
    sheet.reset_dimensions()  # some exporters state a wrong size
    rows: list[Row] = []
    merges: dict[int, tuple[int, str]] = {}  # by column: the last line, and the text
    for line, stored in enumerate(islice(sheet.iter_rows(), _EXCEL_ROWS), start=1):
        if len(stored) > limits.COLUMNS:
            raise _too_large_error(f"{limits.COLUMNS:,} columns", source)
        uncalculated = markings.uncalculated.get(line, ())
        cells = [
            UNCALCULATED if column in uncalculated else _text(cell.value)
            for column, cell in enumerate(stored)
        ]
        if not any(cells):
            continue
        merges = {column: merge for column, merge in merges.items() if merge[0] >= line}
        merged = {column: text for column, (_, text) in merges.items()}
        after_gap = bool(rows) and rows[-1].line < line - 1
        struck = frozenset(at for at, cell in enumerate(stored) if cell.value and cell.font.strike)
        rows.append(Row(line, cells, after_gap, "", merged, line in markings.hidden, struck))
        for column, last_line in markings.merged.get(line, {}).items():
            merges[column] = last_line, rows[-1].cell(column)
    return rows


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value).strip()


def _too_large_error(limit: str, source: str) -> InputError:
    message = f"this workbook is over the limit of {limit}. Copy your class into a new one."
    return InputError(message, Place(source))
