"""The tags that stand one under another, as blocks."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import accumulate
from xml.etree.ElementTree import Element

from ..layout.blocks import (
    Block,
    Frame,
    HorizontalRule,
    ListItem,
    SideBySide,
    Stack,
    WritingLine,
    spacer,
)
from ..layout.paragraphs import Paragraph, label, natural_width, paragraph
from ..layout.word_splitting import words_of
from ..layout.words import Word
from ..surfaces.surface import HEAVY
from ..text.style import MIN_WRITING_HEIGHT, MM, Style
from . import figure_tags, illustrated_tags, paper_dice_tags
from .inline_tags import shape, styled, words_in
from .parsing import children, choice, flag, numbers, one_number, tag_error
from .table_tags import table

_GUTTER = 5 * MM
_BOX_PADDING = 2.2 * MM
_VERTICAL_ALIGNMENTS = {"top": 0.0, "middle": 0.5, "bottom": 1.0}


def blocks_of(elements: Iterable[Element], style: Style, width: float) -> list[Block]:
    """The blocks that the elements stand for, laid out for `width`."""
    blocks = []
    for element in elements:
        if element.tag not in _BUILDERS:
            raise tag_error(element, f"it cannot stand here. Use {', '.join(_BUILDERS)}.")
        blocks += _BUILDERS[element.tag](element, style, width)
    return blocks


def title_and_aside(
    words: Sequence[Word], style: Style, aside: str, aside_style: Style, width: float
) -> list[Block]:
    """A title, with a few words at its right if there is room, or else below it."""
    title, aside_words = paragraph(words, style, width, "H1"), words_of(aside, aside_style)
    if not aside_words:
        return [title]
    if words and natural_width(words) + natural_width(aside_words) + _GUTTER / 2 <= width:
        beside = paragraph(aside_words, aside_style.but(align="right"), width)
        return [SideBySide([(0, title), (0, beside.on_baseline_of(title))], width)]
    return [title, paragraph(aside_words, aside_style, width)]


def _title(element: Element, style: Style, width: float) -> list[Block]:
    large = style.but("title", bold=True).in_accent()
    aside = element.get("aside", "")
    blocks = title_and_aside(words_in(element, large), large, aside, style.but("large"), width)
    rule = HorizontalRule(width, 0.5, HEAVY, style.palette.accent)
    block = Stack([*blocks, rule, spacer(2)], width)
    block.keep_with_next = True
    return [block.with_space_above(style.gap * 2)]


def _heading(element: Element, style: Style, width: float) -> list[Block]:
    style = style.but("large", bold=True).in_accent()
    block = paragraph(words_in(element, style), style, width, "H2")
    block.keep_with_next = True
    return [block.with_space_above(style.gap * 1.8)]


def _paragraph(element: Element, style: Style, width: float) -> list[Block]:
    style = styled(element, style)
    block = paragraph(words_in(element, style), style, width)
    block.keep_with_next = flag(element, "keep")
    return [block.with_space_above(style.gap * 0.7)] if block.lines else []


def _list(element: Element, style: Style, width: float) -> list[Block]:
    style, items = styled(element, style), children(element, "item")
    bold = style.but(bold=True)
    marks = [f"{n}." if flag(element, "numbered") else "•" for n in range(1, len(items) + 1)]
    indent = max((label(mark, bold).width for mark in marks), default=0) + style.size * 0.4
    blocks: list[Block] = []
    for mark, item in zip(marks, items, strict=True):
        body = paragraph(words_in(item, style), style, width - indent, "LBody")
        marker = paragraph(words_of(mark, bold), bold, indent, "Lbl")
        list_item = ListItem(marker.on_baseline_of(body), body, indent)
        blocks.append(list_item.with_space_above(style.gap * 0.3))
    return [Stack(blocks, width, "L").with_space_above(style.gap * 0.7)] if blocks else []


def _step(element: Element, style: Style, width: float) -> list[Block]:
    """Blocks that hang from a number in a solid circle or, with no number, from a star."""
    style, number = styled(element, style), element.get("number", "")
    badge = shape("circle" if number else "star", style.size * 1.1, True, number, style)
    indent = badge.width + style.size * 0.3
    inside = blocks_of(children(element), style, width - indent)
    marker = paragraph([Word([badge], number)], style.but(align="left"), indent)
    if inside and isinstance(inside[0], Paragraph):
        marker = marker.on_baseline_of(inside[0])
    block = ListItem(marker, Stack(inside, width - indent), indent, role="")
    block.keep_with_next = bool(inside) and inside[-1].keep_with_next
    return [block.with_space_above(inside[0].space_above if inside else style.gap)]


def _group(element: Element, style: Style, width: float) -> list[Block]:
    inside = blocks_of(children(element), styled(element, style), width)
    if not inside:
        return []
    block = Stack(inside, width)
    block.keep_whole, block.keep_with_next = True, inside[-1].keep_with_next
    return [block.with_space_above(inside[0].space_above)]


def _box(element: Element, style: Style, width: float) -> list[Block]:
    palette = style.palette
    fill = palette.tint if flag(element, "tinted") else None
    frame = Frame(_BOX_PADDING, palette.accent, fill, dashed=flag(element, "cut"))
    inside = blocks_of(children(element), styled(element, style), width - 2 * _BOX_PADDING)
    if room := one_number(element, "room", 0, most=200) * MM:
        inside.append(spacer(room))
    block = Stack(inside, width, frame=frame)
    block.keep_whole = True
    return [block.with_space_above(style.gap)]


def _if_room(element: Element, style: Style, width: float) -> list[Block]:
    """Its blocks or, where a card or a page is short of room, those of its <otherwise>."""
    if style.is_compact:
        parts = [child for other in element.findall("otherwise") for child in children(other)]
    else:
        parts = [child for child in children(element) if child.tag != "otherwise"]
    return blocks_of(parts, style, width)


def _columns(element: Element, style: Style, width: float) -> list[Block]:
    """Children side by side, in rows. Fewer go in a row as the type grows."""
    style, parts = styled(element, style), children(element)
    shares = numbers(element, "shares", least=0.01)
    if not shares:
        across = int(one_number(element, "across", len(parts) or 1, least=1, most=20))
        shares = [1.0] * across
    gutter = one_number(element, "gap", _GUTTER / MM, most=50) * MM
    drop = _VERTICAL_ALIGNMENTS[choice(element, "stand", _VERTICAL_ALIGNMENTS, "top")]
    narrowest = one_number(element, "least", 12) * style.size
    while len(shares) > 1:
        sizes = [(width - gutter * (len(shares) - 1)) * share / sum(shares) for share in shares]
        if min(sizes) >= narrowest:
            rows = _rows_of_columns(parts, style, sizes, gutter, drop)
            if not (style.cannot_shrink and any(row.has_broken_word for row in rows)):
                return rows
        shares = [1.0] * (len(shares) - 1)
    return blocks_of(parts, style, width)


def _rows_of_columns(
    parts: Sequence[Element], style: Style, sizes: Sequence[float], gutter: float, drop: float
) -> list[Block]:
    offsets = list(accumulate((size + gutter for size in sizes), initial=0.0))
    rows: list[Block] = []
    for start in range(0, len(parts), len(sizes)):
        placed: list[tuple[float, Block]] = []
        for part, size, offset in zip(parts[start:], sizes, offsets, strict=False):
            blocks = blocks_of([part], style, size)
            placed.append((offset, blocks[0] if len(blocks) == 1 else Stack(blocks, size)))
        space = max(block.space_above for _, block in placed)
        if start == 0 and not drop:
            space = max(space, style.gap)
        rows.append(SideBySide(placed, offsets[-1] - gutter, drop).with_space_above(space))
    return rows


def _lines(element: Element, style: Style, width: float) -> list[Block]:
    count = int(one_number(element, "count", 1, most=100))
    lines = [WritingLine(width, max(MIN_WRITING_HEIGHT, style.size * 1.6)) for _ in range(count)]
    return [*lines, spacer(style.gap)]


def _page_break(element: Element, style: Style, width: float) -> list[Block]:
    block = Block()
    block.starts_page = block.keep_with_next = True
    block.starts_sheet = flag(element, "fresh")
    return [block]


_BUILDERS: dict[str, Callable[[Element, Style, float], list[Block]]] = {
    "title": _title,
    "heading": _heading,
    "p": _paragraph,
    "list": _list,
    "group": _group,
    "box": _box,
    "step": _step,
    "if-room": _if_room,
    "columns": _columns,
    "table": table,
    "lines": _lines,
    "page-break": _page_break,
    "number-line": figure_tags.number_line,
    "hops": figure_tags.hops,
    "pip-line": figure_tags.pip_line,
    "drawing": figure_tags.drawing,
    "chart": figure_tags.chart,
    "net": paper_dice_tags.net,
    "cube": partial(paper_dice_tags.cube, blocks_of=blocks_of),
    "spinners": paper_dice_tags.spinners,
    "masthead": illustrated_tags.masthead,
    "flow": partial(illustrated_tags.flow, blocks_of=blocks_of),
    "speech": partial(illustrated_tags.speech, blocks_of=blocks_of),
}
