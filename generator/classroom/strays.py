"""Titles, footers and other rows that are not pupils, known by how they differ from the rest."""

import re
from collections import Counter
from itertools import pairwise

from ..problems import InputError, quote
from .account import Account, Choices
from .entries import ListEntry
from .layouts import Table
from .names import split_age
from .notes import split_note
from .pasted import NUMBERING
from .vocabulary import is_one_of
from .wording import TextShape, shape_of, why_not_a_name
from .workbooks import UNCALCULATED

_NOT_A_LIST = re.compile(r"[=@]|: [a-z\d\[{\"]|:$|^[#{}\[\]<]|^(\S+ ){8}")
_ROWS_AT_AN_END = 20
_SEVERAL = 4
_FULL_ROW = 3  # cells. No title or footer has so many
_CODE = re.compile(r"\S*@\S*|[A-Za-z]{0,2}[-\d/.:, ]{3,}|\d+")


def without_strays(
    entries: list[ListEntry], table: Table, choices: Choices, account: Account
) -> list[ListEntry]:
    _check_column_holds_names(entries, table, choices, account)
    named = []
    for entry in entries:
        reason = _why_not_a_pupil(entry.name_text)
        if not reason:
            named.append(entry)
            continue
        account.skip(entry.line, reason)
        if entry.name_text.startswith("#") and not table.is_list:
            message = "the name is a spreadsheet's error, so the row is skipped. Mend the formula."
            account.doubt(entry.line, message)
    shapes = _unusual_shapes(named, account)
    usual = [index for index, shape in enumerate(shapes) if shape == TextShape.NAME] or [0]
    apart = _set_apart(named)
    misfits = _misfits(named, table, apart)
    kept = []
    for index, (entry, shape) in enumerate(zip(named, shapes, strict=True)):
        is_at_top = index <= usual[0]
        is_at_edge = is_at_top or index >= usual[-1] or index in apart or entry.row.after_gap
        if is_at_top and choices.header_row is not None:  # the user has said where names start
            kept.append(entry)
        elif _is_stray(entry, shape, is_at_edge, misfits[index]):
            _skip(entry, shape, is_at_top, account)
        else:
            kept.append(entry)
            if shape != TextShape.NAME or (is_at_edge and misfits[index]):
                _doubt_about_keeping(entry, is_at_top and not table.titles, account)
    return kept


def rough_count(entries: list[ListEntry]) -> int:
    """How many pupils there are, if only the ends of the list are searched for strays."""
    texts = list({one.get("id") or one.line: one.name_text for one in entries}.values())
    texts = [text for text in texts if text]
    usual = shape_of(texts[len(texts) // 2]) if texts else None
    ends = {*texts[:_ROWS_AT_AN_END], *texts[-_ROWS_AT_AN_END:]}
    return len(texts) - sum(bool(why_not_a_name(text)) or shape_of(text) != usual for text in ends)


def _check_column_holds_names(
    entries: list[ListEntry], table: Table, choices: Choices, account: Account
) -> None:
    texts = [entry.name_text for entry in entries if entry.name_text]
    for entry in entries:
        if UNCALCULATED in entry.name_text:
            raise InputError(
                "this name is a formula whose value is not in the file. Open the workbook in a "
                "spreadsheet program and save it, or choose other columns with `name_column`.",
                account.place(entry.line),
            )
    if table.is_list:
        rows = [split_age(row.cells[0])[0] for row in table.rows]
        names = [text for text in rows if text[:1].isupper() or not _NOT_A_LIST.search(text)]
        if len(names) < len(rows) / 2:
            message = "this does not look like a class list. Give one name a line, or a table."
            raise InputError(message, account.place())
    elif not choices.name_column and sum(map(bool, map(_CODE.fullmatch, texts))) > len(texts) / 2:
        raise InputError(
            "the column that is headed as names holds numbers or addresses. "
            "Choose another with `name_column` and its header or number.",
            account.place(account.header_row),
        )


def _why_not_a_pupil(text: str) -> str | None:
    if not text.istitle() and is_one_of(text, "nothing"):  # Null is a surname
        return "no name"
    return why_not_a_name(split_age(text)[0])


def _unusual_shapes(entries: list[ListEntry], account: Account) -> list[TextShape]:
    """Each row's shape. One that nearly all rows have, as in "Player 1", is this list's own."""
    shapes = [shape_of(split_age(entry.name_text)[0]) for entry in entries]
    counts = Counter(shapes)
    if not shapes or (counts[TextShape.NAME] > 1 and counts[TextShape.NAME] >= len(shapes) / 4):
        return shapes
    if counts[TextShape.ADULT] > len(shapes) / 2:
        message = "most names have an adult's title. If this is not the class, choose another list."
        account.doubt(None, message)
    own = {shape for shape, count in counts.items() if count > len(shapes) / 2}
    if counts[TextShape.WITH_SIGNS] + counts[TextShape.WITH_NUMBERS] > len(shapes) / 2:
        own = {TextShape.WITH_SIGNS, TextShape.WITH_NUMBERS}
    return [TextShape.NAME if shape in own else shape for shape in shapes]


def _misfits(entries: list[ListEntry], table: Table, apart: set[int]) -> list[int]:
    """For each row, in how many ways its form differs from that of nearly all the others."""
    rows = [entry.row for entry in entries]
    features = [
        [not table.is_list and _is_alone_in_its_row(entry) for entry in entries],
        [table.is_list and not NUMBERING.match(f"{row.text} ") for row in rows],
        [entry.name_text[:1].islower() for entry in entries],
    ]
    rare = [feature for feature in features if sum(feature) <= len(rows) / 4]
    misfits = [
        sum(feature[index] for feature in rare) + (index in apart) for index in range(len(rows))
    ]
    # One word above whole names may be a heading that we do not know, such as "Uczniowie".
    single = [index for index, entry in enumerate(entries) if entry.name_text.isalpha()]
    if table.is_list and len(single) <= len(rows) / 4:
        for index in single:
            starts_block = rows[index].after_gap or (index == 0 and not table.titles)
            misfits[index] += starts_block and entries[index].name_text[0].isupper()
    return misfits


def _is_alone_in_its_row(entry: ListEntry) -> bool:
    return len(entry.row.filled) - ("preferred" in entry.fields) == 1


def _set_apart(entries: list[ListEntry]) -> set[int]:
    """The few rows that an empty line parts from the body of the list, above it or below."""
    gaps = [index for index, entry in enumerate(entries) if index and entry.row.after_gap]
    blocks = [range(*ends) for ends in pairwise([0, *gaps, len(entries)])]
    body = max(blocks, key=len)
    has_headings = (
        len({(one.get("team"), one.get("group"), one.get("class")) for one in entries}) > 1
    )
    if has_headings or len(body) <= len(entries) / 3:
        return set()
    small = [block for block in blocks if len(block) <= len(body) / 2]
    apart = [index for block in small if not _is_all_names(block, entries) for index in block]
    return {index for index in apart if len(entries[index].row.filled) < _FULL_ROW}


def _is_all_names(block: range, entries: list[ListEntry]) -> bool:
    """Several names together are more of the class, whatever gap stands beside them."""
    texts = [split_age(entries[index].name_text)[0] for index in block]
    return len(block) >= _SEVERAL and all(shape_of(text) == TextShape.NAME for text in texts)


def _is_stray(entry: ListEntry, shape: TextShape, is_at_edge: bool, misfits: int) -> bool:
    if shape == TextShape.ADULT:
        return True
    if shape == TextShape.NAME and NUMBERING.match(f"{entry.row.text} "):
        return False
    if shape == TextShape.TITLE:  # but a full row in the midst of a table is a child called School
        return is_at_edge or len(entry.row.filled) == 1
    return is_at_edge and (
        shape == TextShape.WITH_NUMBERS or misfits + (shape != TextShape.NAME) > 1
    )


def _skip(entry: ListEntry, shape: TextShape, is_at_top: bool, account: Account) -> None:
    what = "an adult" if shape == TextShape.ADULT else "a title or footer"
    account.skip(entry.line, what)
    fix = "write the name as the others are written"
    if is_at_top:
        fix = f"start the names there, with `header_row={account.header_row or 0}`"
    message = f"{_shown(entry)} is skipped as {what}. If it is a pupil, {fix}."
    account.doubt(entry.line, message)


def _doubt_about_keeping(entry: ListEntry, could_be_header: bool, account: Account) -> None:
    fix = f"use `header_row={entry.line}`" if could_be_header else "leave it out with `absent`"
    message = f"{_shown(entry)} is unlike the other names, but is read. If it is no pupil, {fix}."
    account.doubt(entry.line, message)


def _shown(entry: ListEntry) -> str:
    name, note = split_note(entry.name_text)
    return quote(f"{name} ..." if note else name)
