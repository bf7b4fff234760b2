"""The <table> tag, as one block, or as several if it is too wide for the page."""

from dataclasses import dataclass
from xml.etree.ElementTree import Element

from ..layout.blocks import Block
from ..layout.columns import Column, cut_to_fit, widths
from ..layout.paragraphs import label, natural_width, paragraph
from ..layout.tables import Cell, TableBlock, TableFormat, TableRow
from ..layout.words import Word
from ..text.style import LOWEST_ROW, MM, Style
from .inline_tags import styled, words_in
from .parsing import children, choice, flag, one_number, read_number, tag_error

_LONGEST_WORD = 7  # in ems: a longer one, such as a name, breaks and does not widen its column


@dataclass(frozen=True)
class _PendingCell:
    """A cell whose width is not yet known."""

    element: Element
    columns: range
    words: list[Word]
    style: Style


def table(element: Element, style: Style, width: float) -> list[Block]:
    style = styled(element, style.but(align="center"))
    padding = min(style.size, 18) / (6 if flag(element, "tight") else 3)
    columns = _columns(element, padding)
    rows = [(row, _pending_cells(row, style, len(columns))) for row in children(element, "row")]
    for _, pending_cells in rows:
        for pending in pending_cells:
            _measure(pending, columns, padding)
    header_rows = [(row, cells) for row, cells in rows if flag(row, "header")]
    body_rows = [(row, cells) for row, cells in rows if not flag(row, "header")]
    blocks: list[Block] = []
    cuts = cut_to_fit(columns, width)
    if flag(element, "optional"):  # groups that do not fit are left out, not carried on
        cuts = cuts[:1]
    for shown in cuts:
        # A last part with fewer columns keeps them about as wide as those of the others.
        share = _least_width(columns, shown) / _least_width(columns, cuts[0])
        table_width = width * share if share < 0.95 else width
        sizes = widths([columns[index] for index in shown], table_width)
        header = [_row(row, cells, shown, sizes, style, padding) for row, cells in header_rows]
        body = [_row(row, cells, shown, sizes, style, padding) for row, cells in body_rows]
        heavy = frozenset(
            position for position, index in enumerate(shown) if columns[index].heavy_rule
        )
        rules = choice(element, "rules", ("all", "rows", "none"), "all")
        block = TableBlock(TableFormat(sizes, heavy, padding, rules, header), body)
        block.space, block.keep_whole = style.gap, flag(element, "whole")
        block.has_broken_word = any(
            cell.content.has_broken_word for row in header + body for cell in row.cells
        )
        blocks.append(block)
    return blocks


def _least_width(columns: list[Column], shown: list[int]) -> float:
    return sum(columns[index].least for index in shown)


def _columns(element: Element, padding: float) -> list[Column]:
    columns = []
    for text in element.get("columns", "").split():
        size = text.lstrip("|/")
        share = 0.0 if size == "fit" else read_number(element, "a column", size, 1, 300) * MM
        column = Column(
            share,
            starts_group=text.startswith(("|", "/")),
            heavy_rule=text.startswith("|"),
            longest_word=2 * padding + 1,
        )
        columns.append(column)
    if not columns:
        raise tag_error(element, 'it needs its columns, such as columns="fit 30 30".')
    return columns


def _pending_cells(row: Element, style: Style, columns: int) -> list[_PendingCell]:
    pending_cells, start = [], 0
    for cell in children(row, "th", "td"):
        inside = styled(cell, style.but(bold=True) if cell.tag == "th" else style)
        end = start + int(one_number(cell, "span", 1, least=1))
        pending_cells.append(_PendingCell(cell, range(start, end), words_in(cell, inside), inside))
        start = end
    if start != columns:
        raise tag_error(row, f"it has {start} cells for {columns} columns. Make them agree.")
    return pending_cells


def _measure(pending: _PendingCell, columns: list[Column], padding: float) -> None:
    """Widen the columns that a cell stands in, as far as its contents need."""
    cap = _LONGEST_WORD * pending.style.size
    words = [min(word.width, cap) if word.is_text else word.width for word in pending.words]
    longest = max(words, default=0.0) + 2 * padding
    spanned = [columns[index] for index in pending.columns]
    if len(spanned) > 1:
        short = longest - sum(column.least for column in spanned)
        if short > 0 and not all(word.is_text for word in pending.words):
            spanned[-1].longest_word = spanned[-1].least + short
        return
    spanned[0].longest_word = max(spanned[0].longest_word, longest)
    spanned[0].unwrapped = max(spanned[0].unwrapped, natural_width(pending.words) + 2 * padding)


def _row(
    row: Element,
    pending_cells: list[_PendingCell],
    shown: list[int],
    sizes: list[float],
    style: Style,
    padding: float,
) -> TableRow:
    positions = {index: position for position, index in enumerate(shown)}
    for_writing = flag(row, "write")
    height = LOWEST_ROW if for_writing else 0.0
    cells = []
    for pending in pending_cells:
        taken = [positions[index] for index in pending.columns if index in positions]
        if not taken:
            continue
        width = sum(sizes[position] for position in taken) - 2 * padding
        content = paragraph(pending.words, pending.style, width, role="")
        note = pending.element.get("corner")
        corner = label(note, pending.style.but("tiny", bold=True)) if note else None
        cells.append(Cell(taken[0], len(taken), content, pending.element.tag == "th", corner))
        if corner and corner.height > 4 * MM:  # in large print, it needs a line of its own
            height = max(height, corner.height + max(content.height, corner.height))
        height = max(height, content.height + (1 if for_writing else style.size * 0.3))
    return TableRow(
        cells,
        height,
        heavy_rule=flag(row, "heavy"),
        stays_with_previous=flag(row, "stay"),
        repeats=row.get("header") != "once",
        for_writing=for_writing,
    )
