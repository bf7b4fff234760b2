"""A class list or a leaderboard as rows, whether it is text or a workbook."""

from typing import NamedTuple

from ... import limits
from ...sources import Source
from ...user_text import FileText, read_text
from .rows import Grid, text_grid

_ZIP_FILE = b"PK\x03\x04"  # as a workbook is


class Grids(NamedTuple):
    tabs: list[Grid]  # a text file is one tab with no name
    text: FileText | None = None


def read_grids(file: Source, encoding: str | None) -> Grids:
    data = file.read(limits.ROSTER_BYTES)
    if data.startswith(_ZIP_FILE):
        from .workbooks import read_tabs  # openpyxl would add a seventh to every other run

        return Grids(read_tabs(data, file.name))
    read_once = Source(file.name, data)  # a pipe cannot be read twice
    text = read_text(read_once, limits.ROSTER_BYTES, encoding or file.encoding)
    return Grids([text_grid(text.text, file.name)], text)
