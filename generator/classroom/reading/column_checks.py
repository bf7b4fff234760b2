"""Signs, from a table's shape alone, that its columns are not what their headers seem to say."""

import re
from collections.abc import Sequence

from ...problems import InputError, quote
from ..names import split_age
from ..read_report import ReadReport
from ..vocabulary import comparable, is_one_of, mentions
from .entries import ListEntry
from .headers import field_headed
from .rows import UNCALCULATED
from .tables import Choices, Table

_NOT_A_LIST = re.compile(r"[=@]|: [a-z\d\[{\"]|:$|^[#{}\[\]<]|^(\S+ ){8}")
_CODE = re.compile(r"\S*@\S*|[A-Za-z]{0,2}[-\d/.:, ]{3,}|\d+")
_LOGIN = re.compile(r"\S*[\d_@]\S*|[a-z]+\.[a-z.]+")
_PARTS = {"given": "given names", "family": "surnames", "name": "names"}
_NOT_THE_PUPILS_NAME = ("adult", "adult_or_child", "other_names", "class", "other_class", "team")
_MOST_STATES = 6  # a column with more values than this is not a status


def check_names_are_names(
    entries: Sequence[ListEntry], table: Table, choices: Choices, report: ReadReport
) -> None:
    """Raises InputError if what would be printed is plainly something else."""
    texts = [entry.name_text for entry in entries if entry.name_text]
    for entry in entries:
        if UNCALCULATED in entry.name_text:
            raise InputError(
                "this name is a formula whose value is not in the file. Open the workbook in a "
                "spreadsheet program and save it, or choose other columns with `name_column`.",
                report.place(entry.line),
            )
    if table.is_list:
        lines = [split_age(row.cells[0])[0] for row in table.rows]
        names = [line for line in lines if line[:1].isupper() or not _NOT_A_LIST.search(line)]
        if len(names) < len(lines) / 2:
            message = "this does not look like a class list. Give one name a line, or a table."
            raise InputError(message, report.place())
    elif not choices.chose_columns and _are_mostly(_CODE, texts):
        raise InputError(
            "the column that is headed as names holds numbers or addresses. "
            "Choose another with `name_column` and its header or number.",
            report.place(report.header_row),
        )


def doubt_columns(
    entries: Sequence[ListEntry],
    table: Table,
    name_holds: str,
    choices: Choices,
    report: ReadReport,
) -> None:
    """`name_holds` is the part of a name that is taken from the column headed just "Name"."""
    read = table.header.columns
    unread = {
        title: [entry.row.cell(column) for entry in entries]
        for column, title in enumerate(table.titles)
        if title and column not in read.values()
    }
    used = ["given", "family"] if {"given", "family"} <= read.keys() else list(_PARTS)
    for field in filter(read.__contains__, used):
        title, cells = report.columns[field], [entry.get(field) for entry in entries]
        part = name_holds if field == "name" else field
        reading = f"the {_PARTS[part]} are read from {quote(title)}"
        fix = "If that is wrong, choose with `name_column`, given names first: 2+3."
        rivals = [one for one in unread if _could_hold(one, unread[one], field, part, cells)]
        if not choices.chose_columns and _are_mostly(_LOGIN, cells):
            report.doubt(report.header_row, f"{reading}, which seems to hold logins. {fix}", True)
            continue
        if not choices.chose_columns and rivals:
            report.doubt(report.header_row, f"{reading}, not from {quote(rivals[0])}. {fix}")
        for entry, cell in zip(entries, cells, strict=True):
            is_odd = "_" in cell or not any(map(str.isalpha, cell))
            if cell and is_odd and not entry.get("print_name"):
                message = f"{quote(cell)}, under {quote(title)}, is read as part of a pupil's name."
                report.doubt(entry.line, f"{message} If it is not, mend it or use `absent`.")
    if read.keys().isdisjoint(("status", "active")):
        for title, cells in unread.items():
            if _is_a_status(title, cells):
                fix = 'If it shows who has left, head it "Active" and write "no" for them.'
                message = f"{quote(title)} differs between pupils, but is not read: they all play."
                report.doubt(report.header_row, f"{message} {fix}")


def _could_hold(title: str, cells: list[str], field: str, part: str, read: list[str]) -> bool:
    """Whether an unread column could hold this part of a name, and would give other names."""
    words = [set(map(comparable, cell.replace(",", " ").split())) for cell in cells]
    differs = [
        bool(one) and not one >= set(map(comparable, other.replace(",", " ").split()))
        for one, other in zip(words, read, strict=True)
    ]
    if not any(differs) or _are_mostly(_CODE, cells) or mentions(title, *_NOT_THE_PUPILS_NAME):
        return False
    if headed := field_headed(title):
        return headed == part and not mentions(title, "legal", "other_name")
    is_a_guess = field != part  # a column headed "Name" does not say which part it holds
    return mentions(title, "name") and (is_a_guess or (part != "name" and mentions(title, part)))


def _is_a_status(title: str, cells: list[str]) -> bool:
    values = {cell.casefold() for cell in cells}
    if not 1 < len(values) <= _MOST_STATES or field_headed(title) == "left_on":
        return False
    is_a_need = any(is_one_of(word, "tag") for word in title.split())  # "SEN status"
    has_leavers = any(is_one_of(value, "leaver") for value in values - {"left"})
    return has_leavers or (mentions(title, "status_like") and not is_a_need)


def _are_mostly(pattern: re.Pattern[str], cells: Sequence[str]) -> bool:
    return sum(bool(pattern.fullmatch(cell)) for cell in cells) > len(cells) / 2
