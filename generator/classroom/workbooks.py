"""The rows of an Excel workbook."""

import io
import re
import threading
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import Any

from .. import limits
from ..problems import InputError, Place

RosterRow = tuple[int, list[str]]  # its line, from 1, and its cells

_EXCEL_ROWS = 1_048_576
# The warning filters belong to the whole process. Two threads whose `catch_warnings` overlap
# would restore each other's, and leave every warning switched off.
_SILENCING = threading.Lock()


def sheets(data: bytes, file_name: str) -> Iterator[list[RosterRow]]:
    """The rows of each visible sheet, starting with the one that was open when it was saved."""
    try:
        _check_size(data, file_name)
        import openpyxl  # slow to load, and most rosters are text

        with _SILENCING, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            visible.sort(key=lambda sheet: sheet != book.active)  # the active sheet first
            found = [_rows(sheet, file_name) for sheet in visible]
    except InputError:
        raise
    except Exception:  # a damaged workbook can fail anywhere in zipfile, the XML parser or openpyxl
        message = "this is not an Excel workbook that can be read. Save it as .xlsx or as CSV."
        raise InputError(message, Place(file_name)) from None
    return filter(None, found)


def _check_size(data: bytes, file_name: str) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK_BYTES:
            raise _too_large_error(f"{limits.WORKBOOK_BYTES:,} bytes when unpacked", file_name)
        parts = [archive.read(name) for name in archive.namelist() if "worksheets/" in name]
    if sum(len(re.findall(rb"<(?:\w+:)?row\b", part)) for part in parts) > limits.WORKBOOK_ROWS:
        raise _too_large_error(f"{limits.WORKBOOK_ROWS:,} rows", file_name)


def _rows(sheet: Any, file_name: str) -> list[RosterRow]:
    sheet.reset_dimensions()  # some exporters state a wrong size
    rows = []
    for line, values in enumerate(islice(sheet.iter_rows(values_only=True), _EXCEL_ROWS), start=1):
        if len(values) > limits.COLUMNS:
            raise _too_large_error(f"{limits.COLUMNS:,} columns", file_name)
        cells = [_text(value) for value in values]
        if any(cells):
            rows.append((line, cells))
    return rows


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value).strip()


def _too_large_error(limit: str, file_name: str) -> InputError:
    message = f"this workbook is over the limit of {limit}. Copy your class into a new one."
    return InputError(message, Place(file_name))
