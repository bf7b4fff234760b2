"""The tags that stand one under another, as blocks."""

from collections.abc import Callable, Iterable
from itertools import accumulate
from xml.etree.ElementTree import Element

from ..figures.charts import Bar, Chart, number_lines
from ..layout.blocks import Block, HorizontalRule, ListItem, SideBySide, Stack, WritingLine
from ..layout.paragraphs import label, natural_width, paragraph
from ..layout.words import words_of
from ..surfaces.surface import HEAVY
from ..text.style import LOWEST_ROW, MM, Style
from .inline_tags import styled, words_in
from .parsing import children, flag, numbers, one_number, tag_error
from .table_tags import table

_GUTTER = 5 * MM
_BOX_PADDING = 2.2 * MM


def blocks_of(elements: Iterable[Element], style: Style, width: float) -> list[Block]:
    """The blocks that the elements stand for, laid out for `width`."""
    blocks = []
    for element in elements:
        if element.tag not in _BUILDERS:
            raise tag_error(element, f"it cannot stand here. Use {', '.join(_BUILDERS)}.")
        blocks += _BUILDERS[element.tag](element, style, width)
    return blocks


def _with_space(block: Block, space: float) -> list[Block]:
    """Set the space above a block, and return it as a builder's result."""
    block.space = space
    return [block]


def _spacer(height: float) -> Block:
    block = Block()
    block.height = height
    return block


def _title(element: Element, style: Style, width: float) -> list[Block]:
    """The title over a heavy rule, with its aside at the right if there is room, or else below."""
    large, small = style.but("title", bold=True), style.but("large")
    words, aside = words_in(element, large), words_of(element.get("aside", ""), small)
    title, below = paragraph(words, large, width, "H1"), paragraph(aside, small, width)
    blocks: list[Block] = [title, below]
    if words and aside and natural_width(words) + natural_width(aside) + _GUTTER <= width:
        beside = paragraph(aside, small.but(align="right"), width)
        blocks = [SideBySide([(0, title), (0, beside.on_baseline_of(title))], width)]
    block = Stack([*blocks, HorizontalRule(width, 0.5, HEAVY), _spacer(2)], width)
    block.keep_with_next = True
    return _with_space(block, style.gap * 2)


def _heading(element: Element, style: Style, width: float) -> list[Block]:
    style = style.but("large", bold=True)
    block = paragraph(words_in(element, style), style, width, "H2")
    block.keep_with_next = True
    return _with_space(block, style.gap * 1.8)


def _paragraph(element: Element, style: Style, width: float) -> list[Block]:
    style = styled(element, style)
    block = paragraph(words_in(element, style), style, width)
    block.keep_with_next = flag(element, "keep")
    return _with_space(block, style.gap * 0.7) if block.lines else []


def _list(element: Element, style: Style, width: float) -> list[Block]:
    style, items = styled(element, style), children(element, "item")
    bold = style.but(bold=True)
    marks = [f"{n}." if flag(element, "numbered") else "•" for n in range(1, len(items) + 1)]
    indent = max((label(mark, bold).width for mark in marks), default=0) + style.size * 0.4
    blocks: list[Block] = []
    for mark, item in zip(marks, items, strict=True):
        body = paragraph(words_in(item, style), style, width - indent, "LBody")
        marker = paragraph(words_of(mark, bold), bold, indent, "Lbl")
        blocks += _with_space(ListItem(marker.on_baseline_of(body), body, indent), style.gap * 0.3)
    return _with_space(Stack(blocks, width, "L"), style.gap * 0.7) if blocks else []


def _group(element: Element, style: Style, width: float) -> list[Block]:
    padding = _BOX_PADDING if element.tag == "box" else 0.0
    inside = blocks_of(children(element), styled(element, style), width - 2 * padding)
    block = Stack(inside, width, padding=padding, dashed=flag(element, "cut"))
    block.keep_whole = True
    if inside and not padding:
        return _with_space(block, inside[0].space)
    return _with_space(block, style.gap)


def _columns(element: Element, style: Style, width: float) -> list[Block]:
    """Children side by side, in rows. Fewer go in a row as the type grows."""
    parts = children(element)
    shares = numbers(element, "shares", least=0.01)
    if not shares:
        across = int(one_number(element, "across", len(parts) or 1, least=1, most=20))
        shares = [1.0] * across
    narrowest = one_number(element, "least", 12) * style.size

    def sizes() -> list[float]:
        return [(width - _GUTTER * (len(shares) - 1)) * share / sum(shares) for share in shares]

    while len(shares) > 1 and min(sizes()) < narrowest:
        shares = [1.0] * (len(shares) - 1)
    if len(shares) == 1:
        return blocks_of(parts, style, width)
    offsets = list(accumulate((size + _GUTTER for size in sizes()), initial=0.0))
    rows: list[Block] = []
    for start in range(0, len(parts), len(shares)):
        placed: list[tuple[float, Block]] = []
        for part, size, offset in zip(parts[start:], sizes(), offsets, strict=False):
            blocks = blocks_of([part], style, size)
            placed.append((offset, blocks[0] if len(blocks) == 1 else Stack(blocks, size)))
        space = max(block.space for _, block in placed)
        if start == 0:
            space = max(space, style.gap)
        rows += _with_space(SideBySide(placed, width), space)
    return rows


def _lines(element: Element, style: Style, width: float) -> list[Block]:
    count = int(one_number(element, "count", 1, most=100))
    lines = [WritingLine(width, max(LOWEST_ROW, style.size * 1.6)) for _ in range(count)]
    return [*lines, _spacer(style.gap)]


def _page_break(element: Element, style: Style, width: float) -> list[Block]:
    block = Block()
    block.starts_page = block.keep_with_next = True
    block.starts_sheet = flag(element, "fresh")
    return [block]


def _number_line(element: Element, style: Style, width: float) -> list[Block]:
    low = int(one_number(element, "from", 0, least=-10_000, most=10_000))
    high = int(one_number(element, "to", low + 10, least=low + 1, most=low + 500))
    return number_lines(low, high, style, width, _alt_text(element))


def _chart(element: Element, style: Style, width: float) -> list[Block]:
    bars = [
        Bar(
            bar.get("label", ""),
            one_number(bar, "value", 0, most=1e12),
            bar.get("figure", ""),
            flag(bar, "marked"),
        )
        for bar in children(element, "bar")
    ]
    if not bars:
        raise tag_error(element, "it needs one <bar> or more.")
    dots = int(one_number(element, "dots", 0, most=50))
    height = one_number(element, "height", 30, least=5, most=200) * MM
    style = style.but("small" if dots else "tiny")
    return _with_space(Chart(bars, dots, style, width, height, _alt_text(element)), style.gap)


def _alt_text(element: Element) -> str:
    alt = " ".join(element.get("alt", "").split())
    if not alt:
        raise tag_error(element, 'it needs alt="..." for those who cannot see it.')
    return alt


_BUILDERS: dict[str, Callable[[Element, Style, float], list[Block]]] = {
    "title": _title,
    "heading": _heading,
    "p": _paragraph,
    "list": _list,
    "group": _group,
    "box": _group,
    "columns": _columns,
    "table": table,
    "lines": _lines,
    "page-break": _page_break,
    "number-line": _number_line,
    "chart": _chart,
}
