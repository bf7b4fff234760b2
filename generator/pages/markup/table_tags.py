"""The <table> tag, as one block, or as several if it is too wide for the page."""

from dataclasses import dataclass
from xml.etree.ElementTree import Element

from ..layout.blocks import Block
from ..layout.columns import Column, cut_to_fit, widths
from ..layout.paragraphs import label, natural_width, paragraph
from ..layout.tables import Cell, Frame, Row, Table
from ..layout.words import Word
from ..text.style import LOWEST_ROW, MM, Style
from .inline_tags import styled, words_in
from .parsing import children, choice, flag, one_number, read_number, refusal

_LONGEST_WORD = 7  # in ems: a longer one, such as a name, breaks and does not widen its column


@dataclass(frozen=True)
class _Entry:
    """A cell whose width is not yet known."""

    element: Element
    columns: range
    words: list[Word]
    style: Style


def table(element: Element, style: Style, width: float) -> list[Block]:
    style = styled(element, style.but(align="center"))
    padding = min(style.size, 18) / (6 if flag(element, "tight") else 3)
    columns = _columns(element, padding)
    rows = [(row, _entries(row, style, len(columns))) for row in children(element, "row")]
    for _, entries in rows:
        for entry in entries:
            _measure(entry, columns, padding)
    blocks: list[Block] = []
    cuts = cut_to_fit(columns, width)
    if flag(element, "optional"):  # groups that do not fit are left out, not carried on
        cuts = cuts[:1]
    for shown in cuts:
        # A last part with fewer columns keeps them about as wide as those of the others.
        part = sum(columns[at].least for at in shown) / sum(columns[at].least for at in cuts[0])
        sizes = widths([columns[at] for at in shown], width * (part if part < 0.95 else 1))
        header, body = (
            [
                _row(*row, shown, sizes, style, padding)
                for row in rows
                if flag(row[0], "header") == wanted
            ]
            for wanted in (True, False)
        )
        heavy = frozenset(place for place, at in enumerate(shown) if columns[at].heavy_rule)
        rules = choice(element, "rules", ("all", "rows", "none"), "all")
        block = Table(Frame(sizes, heavy, padding, rules, header), body)
        block.space, block.keep_whole = style.gap, flag(element, "whole")
        block.cramped = any(cell.content.cramped for row in header + body for cell in row.cells)
        blocks.append(block)
    return blocks


def _columns(element: Element, padding: float) -> list[Column]:
    columns = []
    for text in element.get("columns", "").split():
        size = text.lstrip("|/")
        share = 0.0 if size == "fit" else read_number(element, "a column", size, 1, 300) * MM
        columns.append(Column(share, size != text, text.startswith("|"), 2 * padding + 1))
    if not columns:
        raise refusal(element, 'it needs its columns, such as columns="fit 30 30".')
    return columns


def _entries(row: Element, style: Style, columns: int) -> list[_Entry]:
    entries, start = [], 0
    for cell in children(row, "th", "td"):
        inside = styled(cell, style.but(bold=True) if cell.tag == "th" else style)
        end = start + int(one_number(cell, "span", 1, least=1))
        entries.append(_Entry(cell, range(start, end), words_in(cell, inside), inside))
        start = end
    if start != columns:
        raise refusal(row, f"it has {start} cells for {columns} columns. Make them agree.")
    return entries


def _measure(entry: _Entry, columns: list[Column], padding: float) -> None:
    cap = _LONGEST_WORD * entry.style.size
    words = [min(word.width, cap) if word.is_text else word.width for word in entry.words]
    longest = max(words, default=0.0) + 2 * padding
    spanned = [columns[at] for at in entry.columns]
    if spanned[1:]:
        short = longest - sum(column.least for column in spanned)
        if short > 0 and not all(word.is_text for word in entry.words):
            spanned[-1].longest_word = spanned[-1].least + short
        return
    spanned[0].longest_word = max(spanned[0].longest_word, longest)
    spanned[0].unwrapped = max(spanned[0].unwrapped, natural_width(entry.words) + 2 * padding)


def _row(
    row: Element,
    entries: list[_Entry],
    shown: list[int],
    sizes: list[float],
    style: Style,
    padding: float,
) -> Row:
    places = {at: place for place, at in enumerate(shown)}
    cells, height = [], LOWEST_ROW if flag(row, "write") else 0.0
    for entry in entries:
        if not (taken := [places[at] for at in entry.columns if at in places]):
            continue
        width = sum(sizes[place] for place in taken) - 2 * padding
        content = paragraph(entry.words, entry.style, width, role="")
        note = entry.element.get("corner")
        corner = label(note, entry.style.but("tiny", bold=True)) if note else None
        cells.append(Cell(taken[0], len(taken), content, entry.element.tag == "th", corner))
        if corner and corner.height > 4 * MM:  # in large print, it needs a line of its own
            height = max(height, corner.height + max(content.height, corner.height))
        height = max(height, content.height + (1 if flag(row, "write") else style.size * 0.3))
    return Row(
        cells,
        height,
        flag(row, "heavy"),
        flag(row, "stay"),
        row.get("header") != "once",
        flag(row, "write"),
    )
