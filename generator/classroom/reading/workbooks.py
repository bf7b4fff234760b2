"""The tabs of an Excel workbook, as rows of text."""

import io
import re
import threading
import warnings
import zipfile
from itertools import islice
from typing import Any

from openpyxl import load_workbook
from openpyxl.worksheet.cell_range import CellRange

from ... import limits
from ...problems import InputError, Place
from .rows import UNCALCULATED, Grid, Row

_EXCEL_ROWS = 1_048_576
_RANGE = re.compile(rb"""<(?:\w+:)?(?:mergeCell|hyperlink)\b[^>]*?\bref=["']([^"']+)""")
# The warning filters belong to the whole process. Two threads whose `catch_warnings` overlap
# would restore each other's, and leave every warning switched off.
_SILENCING = threading.Lock()


def read_tabs(data: bytes, source: str) -> list[Grid]:
    """Each visible tab that is not empty, starting with the one that was open when it was saved."""
    try:
        _check_size(data, source)
        with _SILENCING, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            # One loading has a formula's value, and the other has the formula and the layout.
            values = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            workbook = load_workbook(io.BytesIO(data), keep_links=False)
            visible = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
            visible.sort(key=lambda sheet: sheet != workbook.active)
            tabs = [Grid(_rows(one, values[one.title], source), one.title) for one in visible]
    except InputError:
        raise
    except Exception:  # a damaged workbook can fail anywhere in zipfile, the XML parser or openpyxl
        message = "this is not an Excel workbook that can be read. Save it as .xlsx or as CSV."
        raise InputError(message, Place(source)) from None
    return [tab for tab in tabs if tab.rows]


def _check_size(data: bytes, source: str) -> None:
    """Before openpyxl makes an object of every cell, and of each one in a merge or a link."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK_BYTES:
            raise _too_large_error(f"{limits.WORKBOOK_BYTES:,} bytes when unpacked", source)
        xml = b"".join(map(archive.read, archive.namelist()))
    if len(re.findall(rb"<(?:\w+:)?row\b", xml)) > limits.WORKBOOK_ROWS:
        raise _too_large_error(f"{limits.WORKBOOK_ROWS:,} rows", source)
    sizes = (CellRange(cells.decode()).size for cells in _RANGE.findall(xml))
    if sum(size["rows"] * size["columns"] for size in sizes) > limits.MERGED_CELLS:
        raise _too_large_error(f"{limits.MERGED_CELLS:,} merged or linked cells", source)


def _rows(sheet: Any, values: Any, source: str) -> list[Row]:
    values.reset_dimensions()  # some exporters state a wrong size
    merges: dict[int, list[tuple[int, int]]] = {}  # by line: each column, and its merge's top line
    for merge in sheet.merged_cells.ranges:
        for line in range(merge.min_row + 1, merge.max_row + 1):
            merges.setdefault(line, []).append((merge.min_col - 1, merge.min_row))
    rows: dict[int, Row] = {}
    last_line = 0
    for line, stored in enumerate(islice(values.iter_rows(), _EXCEL_ROWS), start=1):
        if len(stored) > limits.COLUMNS:
            raise _too_large_error(f"{limits.COLUMNS:,} columns", source)
        cells = [_text(cell, sheet) for cell in stored]
        if not any(cells):
            continue
        rows[line] = Row(
            line,
            cells,
            "\t".join(filter(None, cells)),
            after_gap=0 < last_line < line - 1,
            merged={at: rows[top].cell(at) for at, top in merges.get(line, ()) if top in rows},
            is_hidden=line in sheet.row_dimensions and sheet.row_dimensions[line].hidden,
            struck=frozenset(at for at, one in enumerate(stored) if one.value and one.font.strike),
        )
        last_line = line
    return list(rows.values())


def _text(cell: Any, sheet: Any) -> str:
    if cell.value is None:
        # A formula that gave an empty text has no value either, but its type is not a number's.
        could_be_formula = cell.data_type == "n" and hasattr(cell, "row")
        is_formula = could_be_formula and sheet.cell(cell.row, cell.column).data_type == "f"
        return UNCALCULATED if is_formula else ""
    is_whole_number = isinstance(cell.value, float) and cell.value.is_integer()
    return str(int(cell.value) if is_whole_number else cell.value).strip()


def _too_large_error(limit: str, source: str) -> InputError:
    message = f"this workbook is over the limit of {limit}. Copy your class into a new one."
    return InputError(message, Place(source))
