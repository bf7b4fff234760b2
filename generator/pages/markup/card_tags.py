"""The <card> tag, as the sides of cards. Its type steps down until it fits."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple
from xml.etree.ElementTree import Element

from ...problems import TextError
from ..layout.blocks import Block, HorizontalRule, Stack, fill, height_of
from ..layout.card_sides import INSET, Card, CardSide
from ..layout.paragraphs import Paragraph, paragraph
from ..layout.words import words_of
from ..text.style import MM, SMALLEST_SIZE, Style
from .block_tags import blocks_of
from .inline_tags import words_in
from .parsing import children, flag

_NARROW = 70 * MM
_NOT_BODY = ("top", "bottom", "back")
_LARGEST_FOR_RULES = 18.0


class TypeSizes(NamedTuple):
    """The sizes of type that suit a size of card."""

    largest: float
    least_for_rules: float  # a card that may go on to another does so before its type gets smaller


class CardOverflowError(Exception):
    """A card's contents do not fit in the smallest type. `text` names them in a message."""

    def __init__(self, text: str) -> None:
        self.text = text


def cards_of(
    element: Element,
    style: Style,
    size: tuple[float, float],
    type_sizes: TypeSizes,
    with_back: bool,
) -> list[Card]:
    """One card, or for a <card continues> as few as it needs, in the largest type for that."""
    back = _back(element, style, size, type_sizes.largest) if with_back else None
    if not flag(element, "continues"):
        styles = _styles_to_try(style, type_sizes.largest, SMALLEST_SIZE)
        return [Card(_single_front(element, styles, size), back)]
    styles = _styles_to_try(
        style, min(type_sizes.largest, _LARGEST_FOR_RULES), type_sizes.least_for_rules
    )
    fronts = _continued_fronts(element, styles.pop(), size)
    with suppress(TextError, CardOverflowError):
        while styles:
            larger = _continued_fronts(element, styles.pop(), size)
            if len(larger) > len(fronts) or any(side.has_broken_word for side in larger):
                break
            fronts = larger
    return [Card(front, back) for front in fronts]


def _single_front(element: Element, styles: list[Style], size: tuple[float, float]) -> CardSide:
    for tried in styles:
        parts = _parts(element, tried, size[0])
        if _fits(parts, size, may_break_words=tried is styles[-1]):
            return CardSide(size, parts, 0.4, border=True)
    raise CardOverflowError(parts[1].text)


def _styles_to_try(style: Style, largest: float, least: float) -> list[Style]:
    """From the largest down: by whole points, then below 14 by halves."""
    least = max(least, style.floor)
    size = largest
    styles = []
    while size > least:
        styles.append(replace(style, body=size))
        size -= 1 if size > 14 else 0.5
    return [*styles, replace(style, body=least)]


def _fits(parts: list[Stack], size: tuple[float, float], may_break_words: bool) -> bool:
    if not may_break_words and any(part.has_broken_word for part in parts):
        return False
    return height_of(parts) <= size[1] - 2 * INSET


def _header(element: Element, style: Style, width: float, count: str) -> list[Block]:
    top = element.find("top")
    if top is None:
        return []
    bold = style.but("large" if width < _NARROW else "display", bold=True)
    words = [*words_in(top, bold), *words_of(count, style)]
    return [paragraph(words, bold, width, "H1"), HorizontalRule(width, style.gap * 0.5, 1.25)]


def _parts(element: Element, style: Style, card_width: float, count: str = "") -> list[Stack]:
    """The header, body and footer of a front. `count`, such as " 1/2", follows the heading."""
    width = card_width - 2 * INSET
    header = _header(element, style, width, count)
    body = blocks_of(
        (child for child in children(element) if child.tag not in _NOT_BODY), style, width
    )
    footer = [
        block
        for child in element.findall("bottom")
        for block in blocks_of(children(child), style, width)
    ]
    parts = [Stack(blocks, width) for blocks in (header, body, footer)]
    parts[1].space = parts[2].space = style.gap
    return parts


def _continued_fronts(element: Element, style: Style, size: tuple[float, float]) -> list[CardSide]:
    """As many fronts as the body needs in this style, each with the header and the footer."""
    parts = _parts(element, style, size[0])
    if _fits(parts, size, may_break_words=True):
        return [CardSide(size, parts, 0.0, border=True)]
    header, body, footer = _parts(element, style, size[0], " 8/8")
    for block in body.blocks:
        if isinstance(block, Paragraph):
            block.keep_whole = True
    room = size[1] - 2 * INSET - header.height - footer.height - 2 * style.gap
    bodies, rest = [], list(body.blocks)
    while rest:
        taken, rest = fill(rest, room, room)
        if not taken:
            raise CardOverflowError(rest[0].text)
        bodies.append(Stack(taken, body.width))
        bodies[-1].space = style.gap
    sides = []
    for number, part in enumerate(bodies, start=1):
        top = Stack(_header(element, style, header.width, f" {number}/{len(bodies)}"), header.width)
        sides.append(CardSide(size, [top, part, footer], 0.0, border=True))
    return sides


def _back(element: Element, style: Style, size: tuple[float, float], largest: float) -> CardSide:
    back, width = element.find("back"), size[0] - 2 * INSET
    styles = _styles_to_try(style.but(align="center"), largest, SMALLEST_SIZE)
    for tried in styles:
        blocks = [] if back is None else blocks_of(children(back), tried, width)
        parts = [Stack([], width), Stack(blocks, width), Stack([], width)]
        if _fits(parts, size, may_break_words=tried is styles[-1]):
            return CardSide(size, parts, 0.5, border=False)
    raise CardOverflowError(parts[1].text)
