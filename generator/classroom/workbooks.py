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

Row = tuple[int, list[str]]  # its line, from 1, and its cells

_EXCEL_ROWS = 1_048_576
# The warning filters belong to the whole process. Two threads whose `catch_warnings` overlap
# would restore each other's, and leave every warning switched off.
_SILENCING = threading.Lock()


def sheets(data: bytes, source: str) -> Iterator[list[Row]]:
    """The rows of each visible sheet, starting with the one that was open when it was saved."""
    try:
        _check_size(data, source)
        import openpyxl  # slow to load, and most rosters are text

        with _SILENCING, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            found = [
                _rows(sheet, source) for sheet in sorted(visible, key=lambda s: s != book.active)
            ]
    except InputError:
        raise
    except Exception:  # a damaged workbook can fail anywhere in zipfile, the XML parser or openpyxl
        message = "this is not an Excel workbook that can be read. Save it as .xlsx or as CSV."
        raise InputError(message, Place(source)) from None
    return filter(None, found)


def _check_size(data: bytes, source: str) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK_BYTES:
            raise _too_large(f"{limits.WORKBOOK_BYTES:,} bytes when unpacked", source)
        parts = [archive.read(name) for name in archive.namelist() if "worksheets/" in name]
    if sum(len(re.findall(rb"<(?:\w+:)?row\b", part)) for part in parts) > limits.WORKBOOK_ROWS:
        raise _too_large(f"{limits.WORKBOOK_ROWS:,} rows", source)


def _rows(sheet: Any, source: str) -> list[Row]:
    sheet.reset_dimensions()  # some exporters state a wrong size
    rows = []
    for line, values in enumerate(islice(sheet.iter_rows(values_only=True), _EXCEL_ROWS), start=1):
        if len(values) > limits.COLUMNS:
            raise _too_large(f"{limits.COLUMNS:,} columns", source)
        if any(cells := [_text(value) for value in values]):
            rows.append((line, cells))
    return rows


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value).strip()


def _too_large(limit: str, source: str) -> InputError:
    message = f"this workbook is over the limit of {limit}. Copy your class into a new one."
    return InputError(message, Place(source))
