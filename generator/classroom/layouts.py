"""Finding a class list's header and columns, or that it is a plain list of names."""

import re
from collections import Counter
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from ..problems import InputError, Place
from .account import Account, Choices
from .grids import Grid, Row
from .headers import Header, count_known, read_header, with_name_column
from .names import SUFFIX
from .pasted import NUMBERING, are_runs_of_names, is_list_mark, list_items, names_in_a_run
from .vocabulary import comparable
from .wording import TextShape, read_heading, shape_of, why_not_a_name

_TITLE_ROWS = 20  # how far down the header may be
_ROWS_JUDGED = 50
_SEVERAL_COLUMNS = r"\d+(?:,\d+){1,20}"


class Table(NamedTuple):
    """The rows under the header. A plain list is a table with one column."""

    header: Header
    titles: list[str]  # the header's cells
    rows: list[Row]
    above: list[Row]  # the header
    is_list: bool = False


def read_table(grid: Grid, choices: Choices, account: Account) -> Table:
    header_row = _header_row(grid.rows, choices, account)
    titles, header_line = (header_row.cells, header_row.line) if header_row else ([], 0)
    above = [row for row in grid.rows if row.line < header_line]
    rows = [row for row in grid.rows if row.line > header_line]
    account.header_row = header_line or None
    for row in above:
        account.skip(row.line, "above the header")
    width = max((len(row.cells) for row in grid.rows), default=0)
    top = header_row or max(rows[:_ROWS_JUDGED], key=lambda row: len(row.filled), default=None)
    account.all_columns = [top.cell(column) for column in range(width)] if top else []
    header, stated = read_header(titles), account.header_row or choices.header_row
    if not header.has_names and not any(titles[1:]):
        titles = titles[:1]  # such as "Dear Sam,"
    if choices.name_column and re.fullmatch(_SEVERAL_COLUMNS, choices.name_column):
        joined = _side_by_side(grid.rows[len(above) :], choices.name_column, account)
        return Table(Header({"name": 0}), [], joined, above, is_list=True)
    if choices.name_column and grid.rows:
        header = with_name_column(titles, width, choices.name_column)
    elif len(titles) < 2 and (items := _as_list(replace(grid, rows=rows), account, stated)):
        account.columns = {"name": titles[0]} if titles else {}
        header = Header({"name": 0}, order=header.order)
        return Table(header, titles, list_items(items), above, is_list=True)
    if rows and top and not header.names_are_clear:
        raise unclear_column_error(width, account.place(top.line))
    for field, column in header.columns.items():
        title = titles[column] if column < len(titles) else ""
        account.columns[field] = title or f"column {column + 1}"
    return Table(header, titles, rows, above)


def _side_by_side(rows: list[Row], wanted: str, account: Account) -> list[Row]:
    """The chosen columns as one list. A header such as "Team 1" stays, to head its column."""
    width = max((len(row.cells) for row in rows), default=0)
    items = []
    for part in wanted.split(","):
        column = with_name_column([], width, part).columns["name"]
        cells = [replace(row, cells=[row.cell(column)], text=row.cell(column)) for row in rows]
        items += list_items(
            [
                row
                for row in cells
                if row.text and (row.line != account.header_row or read_heading(row.text))
            ]
        )
    account.columns = {"name": f"columns {wanted}"}
    return items


def holds_names(grid: Grid) -> bool:
    """Whether a tab has a header for names, or some column that is mostly names."""
    if _find_header(grid.rows):
        return True
    columns = zip_longest(*(row.cells for row in grid.rows[:_ROWS_JUDGED]), fillvalue="")
    for cells in ([cell for cell in column if cell] for column in columns):
        names = sum(not why_not_a_name(cell) and shape_of(cell) == TextShape.NAME for cell in cells)
        if names > 1 and names >= len(cells) / 2:
            return True
    return False


def _header_row(rows: list[Row], choices: Choices, account: Account) -> Row | None:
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
    if found is None and choices.name_column:
        return _header_by_content(rows[:_ROWS_JUDGED], account)
    if found and re.fullmatch(r"\w+, \w+", found.text) and count_known(found.cells) == 1:
        _doubt_header(found, account)  # "Player, Gary"
    return found


def _doubt_header(row: Row, account: Account) -> None:
    account.doubt(row.line, "this is read as the header. If it is a pupil, use `header_row=0`.")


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


def _header_by_content(rows: list[Row], account: Account) -> Row | None:
    """The first full row, if it has words that head columns, or words above numbers."""
    usual_width, _ = Counter(len(row.filled) for row in rows).most_common(1)[0]
    first, *others = [row for row in rows if len(row.filled) >= usual_width]
    columns = [
        (cell, [row.cell(column) for row in others]) for column, cell in enumerate(first.cells)
    ]
    if any(count_known([cell]) and cell not in below for cell, below in columns):
        return first
    over_numbers = [cell for cell, below in columns if below and all(map(_is_data, below))]
    if any(map(_is_data, over_numbers)) or any(cell and cell in below for cell, below in columns):
        return None
    if over_numbers:
        _doubt_header(first, account)
        return first
    fix = f"If it is the header, use `header_row={first.line}`."
    account.doubt(first.line, f"this is read as a pupil. {fix}")
    return None


def _is_data(cell: str) -> bool:
    return bool(re.search(r"[\d@]", cell))


def _as_list(grid: Grid, account: Account, header_row: int | None) -> list[Row] | None:
    """The rows with one cell each, unless they are more than names. If in doubt they are more."""
    contents = [_contents(row) for row in grid.rows]
    split = [row for row, cells in zip(grid.rows, contents, strict=True) if len(cells) > 1]
    if not split:
        return [
            replace(row, cells=[row.text if _is_numbered(row, grid) else "".join(cells)])
            for row, cells in zip(grid.rows, contents, strict=True)
        ]
    if not grid.separator:
        return None
    lines = [replace(row, cells=[row.text]) for row in grid.rows]
    if are_runs_of_names([row.text for row in grid.rows]) and all(
        names_in_a_run(row.text) for row in split
    ):
        return lines
    if grid.separator != ",":
        return None
    has_header_words = header_row != 0 and len(contents[0]) > 1 and count_known(contents[0])
    is_saved_as_table = account.source.lower().endswith((".csv", ".tsv")) and not header_row
    if is_saved_as_table and any(re.search(r",[^\s,]", row.text) for row in split):
        return None
    if has_header_words or not all(map(_could_be_one_name, split)):
        return None
    if len(lines) == 1:
        account.doubt(
            lines[0].line,
            "this is read as one pupil, surname first. If it is two, put each on its own line.",
        )
    return lines


def _is_numbered(row: Row, grid: Grid) -> bool:
    """Whether its marks are kept, for the list as a whole to judge."""
    return bool(grid.separator) and len(row.filled) > 1


def _could_be_one_name(row: Row) -> bool:
    """Whether its cells could be "Last, First", perhaps with a suffix such as "Jr." or a note."""
    text = re.split(r"[(\[]|\s[-–—]\s", NUMBERING.sub("", row.text))[0]
    _, *others = [part.strip() for part in text.split(",") if part.strip()] or [""]
    if not others or shape_of(row.filled[0]) != TextShape.NAME:
        return True
    if re.search(r"@|^[\d\W]+$", others[0]):
        return False
    return bool(SUFFIX.fullmatch(others[0])) or all(map(SUFFIX.fullmatch, others[1:]))


def _contents(row: Row) -> list[str]:
    """A row without its empty cells, or its mark in a list."""
    cells = row.filled
    return cells[1:] if len(cells) > 1 and is_list_mark(cells[0]) else cells


def unclear_column_error(columns: int, place: Place) -> InputError:
    return InputError(
        f"it is not clear which of these {columns} columns holds the names. If this is a class "
        "list, choose one with `name_column` and its header or number. 1+2 joins given name and "
        "surname; 1,2 reads two columns of pupils.",
        place,
    )
