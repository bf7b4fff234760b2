"""The <card> tag, as the sides of cards. Its type steps down until it fits."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple
from xml.etree.ElementTree import Element

from ...problems import TextError
from ..layout.blocks import Block, Stack, WritingLine, take_what_fits
from ..layout.card_sides import INSET, Card, CardParts, CardSide
from ..layout.paragraphs import Paragraph
from ..layout.word_splitting import words_of
from ..text.colours import PALETTES
from ..text.style import MM, SMALLEST_SIZE, Style
from .block_tags import blocks_of, title_and_aside
from .inline_tags import words_in
from .parsing import children, choice, flag

Size = tuple[float, float]

_NARROW = 80 * MM
_NOT_BODY = ("top", "bottom", "back")
_LARGEST_TYPE_ON_RULE_CARDS = 18.0
_LEAST_WITH_PICTURES = 10.5  # a card leaves out its <if-room> before its type gets smaller


class TypeSizes(NamedTuple):
    """The sizes of type that suit a size of card."""

    largest: float
    least_for_rules: float  # a card that may go on to another does so before its type gets smaller


class CardOverflowError(Exception):
    """A card's contents do not fit in the smallest type. `text` names them in a message."""

    def __init__(self, text: str) -> None:
        self.text = text


def cards_of(
    elements: Sequence[Element], style: Style, size: Size, type_sizes: TypeSizes, with_backs: bool
) -> list[Card]:
    """Each <card> in the largest type that fits. A <card continues> takes as few as it can."""
    if flag(elements[0], "continues"):
        fronts = _fronts_in_one_size(elements, style, size, type_sizes)
    else:
        fronts = [[_single_front(element, style, size, type_sizes.largest)] for element in elements]
    cards = []
    for element, sides in zip(elements, fronts, strict=True):
        back = _back(element, style, size, type_sizes.largest) if with_backs else None
        cards += [Card(front, back) for front in sides]
    return cards


def _in_own_colour(element: Element, style: Style) -> Style:
    if not element.get("accent"):
        return style
    palette = PALETTES[choice(element, "accent", PALETTES, "")]
    return style._replace(palette=palette) if style.palette.is_coloured else style


def _fronts_in_one_size(
    elements: Sequence[Element], style: Style, size: Size, type_sizes: TypeSizes
) -> list[list[CardSide]]:
    largest = min(type_sizes.largest, _LARGEST_TYPE_ON_RULE_CARDS)
    smallest, *larger = reversed(_styles_to_try(style, largest, type_sizes.least_for_rules))
    best = [_continued_fronts(element, smallest, size) for element in elements]
    with suppress(TextError, CardOverflowError):
        for tried in larger:
            fronts = [_continued_fronts(element, tried, size) for element in elements]
            sides = [side for some in fronts for side in some]
            if len(sides) > sum(map(len, best)) or any(side.has_broken_word for side in sides):
                break
            best = fronts
    return best


def _single_front(element: Element, style: Style, size: Size, largest: float) -> CardSide:
    style = _in_own_colour(element, style)
    styles = _styles_to_try(style, largest, SMALLEST_SIZE)
    if element.find(".//if-room") is not None:
        roomy = _styles_to_try(style, largest, _LEAST_WITH_PICTURES)
        styles = [*roomy, *(tried._replace(is_compact=True) for tried in styles)]
    for tried in styles:
        parts = _parts(element, tried, size[0])
        if _fits(parts, size, may_break_words=tried is styles[-1]):
            return CardSide(size, _with_lines_spread(parts, size), tried)
    raise CardOverflowError(parts.body.text)


def _with_lines_spread(parts: CardParts, size: Size) -> CardParts:
    """Lines to write on share the card's spare room."""
    lines = [block for block in parts.body.blocks if isinstance(block, WritingLine)]
    if not lines:
        return parts
    height = lines[0].height + (parts.room_for_body(size[1]) - parts.body.height) / len(lines)
    body = Stack([block.with_row_height(height) for block in parts.body.blocks], parts.body.width)
    body.space_above = parts.body.space_above
    return parts._replace(body=body)


def _styles_to_try(style: Style, largest: float, least: float) -> list[Style]:
    """From the largest down: by whole points, then below 14 by halves."""
    least = max(least, style.floor)
    size = largest
    styles = []
    while size > least:
        styles.append(style._replace(body=size))
        size -= 1 if size > 14 else 0.5
    return [*styles, style._replace(body=least)]


def _fits(parts: CardParts, size: Size, may_break_words: bool) -> bool:
    if parts.has_broken_word and not may_break_words:
        return False
    return parts.body.height <= parts.room_for_body(size[1])


def _header(element: Element, style: Style, width: float, count: str) -> Stack:
    top = element.find("top")
    if top is None:
        return Stack([], width)
    bold = style.but("body" if width < _NARROW else "display", bold=True).in_accent()
    words = [*words_in(top, bold), *words_of(count, style)]
    aside_style = style.but("tiny" if width < _NARROW else "body")
    return Stack(title_and_aside(words, bold, top.get("aside", ""), aside_style, width), width)


def _parts(element: Element, style: Style, card_width: float, count: str = "") -> CardParts:
    """`count`, such as " 1/2", follows the heading."""
    width = card_width - 2 * INSET
    inside = [child for child in children(element) if child.tag not in _NOT_BODY]
    at_foot = [child for bottom in element.findall("bottom") for child in children(bottom)]
    body = Stack(blocks_of(inside, style, width), width)
    footer = Stack(blocks_of(at_foot, style, width), width)
    body.space_above = footer.space_above = style.gap * 0.7
    return CardParts(_header(element, style, width, count), body, footer)


def _continued_fronts(element: Element, style: Style, size: Size) -> list[CardSide]:
    """As many fronts as the body needs in this style, each with the header and the footer."""
    style = _in_own_colour(element, style)
    parts = _parts(element, style, size[0])
    if _fits(parts, size, may_break_words=True):
        return [CardSide(size, parts, style)]
    width = parts.body.width
    room = parts._replace(header=_header(element, style, width, " 8/8")).room_for_body(size[1])
    rest: list[Block] = list(parts.body.blocks)
    for block in rest:
        if isinstance(block, Paragraph):
            block.keep_whole = True
    bodies = []
    while rest:
        taken, rest = take_what_fits(rest, room, room)
        if not taken:
            raise CardOverflowError(rest[0].text)
        bodies.append(Stack(taken, width))
        bodies[-1].space_above = parts.body.space_above
    sides = []
    for number, body in enumerate(bodies, start=1):
        header = _header(element, style, width, f" {number}/{len(bodies)}")
        sides.append(CardSide(size, CardParts(header, body, parts.footer), style))
    return sides


def _back(element: Element, style: Style, size: Size, largest: float) -> CardSide:
    style = _in_own_colour(element, style).but(align="center")
    back, width = element.find("back"), size[0] - 2 * INSET
    styles = _styles_to_try(style, largest, SMALLEST_SIZE)
    if back is not None and back.find(".//if-room") is not None:
        styles += [tried._replace(is_compact=True) for tried in styles]
    for tried in styles:
        body = Stack([] if back is None else blocks_of(children(back), tried, width), width)
        body.space_above = INSET / 2
        parts = CardParts(Stack([], width), body, Stack([], width))
        if _fits(parts, size, may_break_words=tried is styles[-1]):
            return CardSide(size, parts, tried, border=False)
    raise CardOverflowError(parts.body.text)
