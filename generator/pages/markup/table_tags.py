"""The <table> tag, as one block, or as several if it is too wide for the page."""

from dataclasses import dataclass
from itertools import accumulate
from operator import add, sub
from typing import NamedTuple
from xml.etree.ElementTree import Element

from ...name_caches import name_cache
from ..layout.blocks import Block
from ..layout.paragraphs import Paragraph, natural_width, paragraph
from ..layout.table_columns import Column, column_widths, cut_to_fit
from ..layout.table_parts import Cell, TableFormat, TableRow
from ..layout.tables import Table
from ..layout.word_splitting import one_language_to_a_line, words_of
from ..layout.words import Word
from ..text.style import MIN_WRITING_HEIGHT, MM, Style
from .inline_tags import styled, words_in
from .parsing import Subtree, children, choice, flag, one_number, read_number, tag_error

_LONGEST_WORD = 7  # in ems: a longer one, such as a name, breaks and does not widen its column
_PANEL_GAP = 1.4 * MM
_BAND_PADDING = 2.2 * MM

_Edges = tuple[tuple[int, float, float], ...]  # the index, left and right of each column shown


class _UnsizedCell(NamedTuple):
    """A cell whose width is not yet known."""

    element: Element
    columns: range
    words: list[Word]
    style: Style


@dataclass(frozen=True, eq=False)
class _UnsizedRow:
    element: Element
    cells: list[_UnsizedCell]
    style: Style


def table(element: Element, style: Style, width: float) -> list[Block]:
    style = styled(element, style.but(align="center"))
    padding = min(style.size, 18) / (6 if flag(element, "tight") else 3)
    rules = choice(element, "rules", ("all", "rows", "panels", "none"), "all")
    gap = _PANEL_GAP if rules == "panels" else 0.0
    columns = _columns(element, padding)
    rows = [_unsized_row(Subtree(row), style, len(columns)) for row in children(element, "row")]
    for row in rows:
        if not flag(row.element, "band"):
            for unsized in row.cells:
                if unsized.words:
                    _measure(unsized, columns, padding)
    header_rows = [row for row in rows if flag(row.element, "header")]
    body_rows = [row for row in rows if not flag(row.element, "header")]
    blocks: list[Block] = []
    cuts = cut_to_fit(columns, width, gap)
    if flag(element, "optional"):  # groups that do not fit are left out, not carried on
        cuts = cuts[:1]
    for shown in cuts:
        # A last part with fewer columns keeps them about as wide as those of the others.
        share = _least_width(columns, shown) / _least_width(columns, cuts[0])
        table_width = width * share if share < 0.95 else width
        heavy = frozenset(place for place, index in enumerate(shown) if columns[index].heavy_rule)
        gaps = [gap if place in heavy and place > 0 else 0.0 for place in range(len(shown))]
        sizes = column_widths([columns[index] for index in shown], table_width - sum(gaps))
        rights = list(accumulate(map(add, gaps, sizes)))
        lefts = list(map(sub, rights, sizes))
        edges = tuple(zip(shown, lefts, rights, strict=True))
        stacked = _too_narrow_for_two_languages(body_rows, edges, padding)
        header = [_row(row, edges, padding, stacked) for row in header_rows]
        body = [_row(row, edges, padding, stacked) for row in body_rows]
        block = Table(TableFormat(lefts, rights, heavy, rules, style.palette, header), body)
        block.space_above, block.keep_whole = style.gap, flag(element, "whole")
        block.has_broken_word = any(
            cell.content.has_broken_word for row in header + body for cell in row.cells
        )
        blocks.append(block)
    return blocks


def _too_narrow_for_two_languages(
    rows: list[_UnsizedRow], edges: _Edges, padding: float
) -> frozenset[range]:
    """The columns in which some cell cannot have its translation beside it, so that none does."""
    return frozenset(
        cell.columns
        for row in rows
        for cell in row.cells
        if any(word.is_separator for word in cell.words)
        and natural_width(cell.words) + 2 * padding
        > sum(right - left for index, left, right in edges if index in cell.columns)
    )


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


@name_cache(maxsize=256)  # saves a tenth of a preview: named pads differ only in their headers
def _unsized_row(subtree: Subtree, style: Style, columns: int) -> _UnsizedRow:
    row, unsized_cells, start = subtree.element, [], 0
    for cell in children(row, "th", "td"):
        inside = styled(cell, style.but(bold=True) if cell.tag == "th" else style)
        span = columns if flag(row, "band") else int(one_number(cell, "span", 1, least=1))
        end = start + span
        unsized_cells.append(_UnsizedCell(cell, range(start, end), words_in(cell, inside), inside))
        start = end
    if start != columns:
        raise tag_error(row, f"it has {start} cells for {columns} columns. Make them agree.")
    return _UnsizedRow(row, unsized_cells, style)


def _measure(unsized: _UnsizedCell, columns: list[Column], padding: float) -> None:
    """Widen the columns that a cell stands in, as far as its contents need."""
    cap = _LONGEST_WORD * unsized.style.size
    words = [min(word.width, cap) if word.is_text else word.width for word in unsized.words]
    indent = unsized.words[0].indent
    longest = max([words[0], *(indent + width for width in words[1:])]) + 2 * padding
    spanned = [columns[index] for index in unsized.columns]
    if len(spanned) > 1:
        short = longest - sum(column.least for column in spanned)
        if short > 0 and not all(word.is_text for word in unsized.words):
            spanned[-1].longest_word = spanned[-1].least + short
        return
    spanned[0].longest_word = max(spanned[0].longest_word, longest)
    unwrapped = natural_width(one_language_to_a_line(unsized.words)) + 2 * padding
    spanned[0].unwrapped = max(spanned[0].unwrapped, unwrapped)


@name_cache(maxsize=256)  # saves a tenth of a preview of named pads
def _row(
    unsized_row: _UnsizedRow, edges: _Edges, padding: float, stacked: frozenset[range]
) -> TableRow:
    """In the `stacked` columns, each language has a line of its own."""
    row, style = unsized_row.element, unsized_row.style
    indexes, lefts, rights = zip(*edges, strict=True)
    places = {index: place for place, index in enumerate(indexes)}
    for_writing, is_band = flag(row, "write"), flag(row, "band")
    if is_band:
        padding = _BAND_PADDING
    height = MIN_WRITING_HEIGHT if for_writing else 0.0
    cells = []
    for unsized in unsized_row.cells:
        shown = [index for index in unsized.columns if index in places]
        if not shown:
            continue
        element = unsized.element
        width = rights[places[shown[-1]]] - lefts[places[shown[0]]] - 2 * padding
        words = unsized.words
        if unsized.columns in stacked:
            words = one_language_to_a_line(words)
        content = paragraph(words, unsized.style, width, role="")
        note = element.get("corner")
        corner = _corner(note, unsized.style, width) if note else None
        holds = choice(element, "holds", ("", "subtotal", "total"), "")
        is_header = element.tag == "th"
        place, joins = places[shown[0]], flag(element, "joins")
        cells.append(Cell(place, len(shown), content, padding, is_header, corner, holds, joins))
        if corner and corner.height > 4 * MM:  # in large print, it needs a line of its own
            height = max(height, corner.height + max(content.height, corner.height))
        height = max(height, content.height + (1 if for_writing else style.size * 0.2))
    return TableRow(
        cells,
        height,
        heavy_rule=flag(row, "heavy"),
        starts_part=flag(row, "part"),
        stays_with_previous=flag(row, "stay"),
        repeats=row.get("header") != "once",
        for_writing=for_writing,
        grows=for_writing and row.get("write") != "short",
        is_band=is_band,
    )


def _corner(note: str, style: Style, width: float) -> Paragraph:
    style = style.but("tiny", bold=True, align="left")
    return paragraph(words_of(note, style), style, width, role="")
