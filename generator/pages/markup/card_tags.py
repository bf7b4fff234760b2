"""What is on a card: its type steps down until it fits."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple
from xml.etree.ElementTree import Element

from ...problems import TextError
from ..layout.blocks import Block, Rule, Stack, fill, height_of
from ..layout.card_sides import INSET, Card, Face
from ..layout.paragraphs import Paragraph, paragraph
from ..layout.words import words_of
from ..text.style import MM, SMALLEST_SIZE, Style
from .block_tags import blocks_of
from .inline_tags import words_in
from .parsing import children, flag

_NARROW = 70 * MM
_PARTS = ("top", "bottom", "back")
_MOST_FOR_RULES = 18.0


class Types(NamedTuple):
    """The sizes of type that suit a size of card."""

    largest: float
    least_for_rules: float  # a card that may go on to another does so before its type gets smaller


class TooFull(Exception):
    def __init__(self, text: str) -> None:
        self.text = text


def cards_of(
    element: Element, style: Style, size: tuple[float, float], types: Types, with_back: bool
) -> list[Card]:
    """One card, or for a <card continues> as few as it needs, in the largest type for that."""
    back = _back(element, style, size, types.largest) if with_back else None
    if not flag(element, "continues"):
        return [Card(_single(element, _sizes(style, types.largest, SMALLEST_SIZE), size), back)]
    sizes = _sizes(style, min(types.largest, _MOST_FOR_RULES), types.least_for_rules)
    fronts = _continued(element, sizes.pop(), size)
    with suppress(TextError, TooFull):
        while sizes:
            larger = _continued(element, sizes.pop(), size)
            if len(larger) > len(fronts) or any(face.cramped for face in larger):
                break
            fronts = larger
    return [Card(front, back) for front in fronts]


def _single(element: Element, sizes: list[Style], size: tuple[float, float]) -> Face:
    for sized in sizes:
        parts = _parts(element, sized, size[0])
        if _fits(parts, size, may_break_words=sized is sizes[-1]):
            return Face(size, parts, 0.4, border=True)
    raise TooFull(parts[1].text)


def _sizes(style: Style, largest: float, least: float) -> list[Style]:
    """From the largest down: by whole points, then below 14 by halves."""
    size, least, styles = largest, max(least, style.floor), []
    while size > least:
        styles.append(replace(style, body=size))
        size -= 1 if size > 14 else 0.5
    return [*styles, replace(style, body=least)]


def _fits(parts: list[Stack], size: tuple[float, float], may_break_words: bool) -> bool:
    cramped = any(part.cramped for part in parts) and not may_break_words
    return height_of(parts) <= size[1] - 2 * INSET and not cramped


def _head(element: Element, style: Style, width: float, count: str) -> list[Block]:
    if (top := element.find("top")) is None:
        return []
    bold = style.but("large" if width < _NARROW else "display", bold=True)
    words = [*words_in(top, bold), *words_of(count, style)]
    return [paragraph(words, bold, width, "H1"), Rule(width, style.gap * 0.5, 1.25)]


def _parts(element: Element, style: Style, card_width: float, count: str = "") -> list[Stack]:
    width = card_width - 2 * INSET
    head = _head(element, style, width, count)
    body = blocks_of((one for one in children(element) if one.tag not in _PARTS), style, width)
    foot = [
        block
        for one in element.findall("bottom")
        for block in blocks_of(children(one), style, width)
    ]
    parts = [Stack(blocks, width) for blocks in (head, body, foot)]
    parts[1].space = parts[2].space = style.gap
    return parts


def _continued(element: Element, style: Style, size: tuple[float, float]) -> list[Face]:
    if _fits(parts := _parts(element, style, size[0]), size, may_break_words=True):
        return [Face(size, parts, 0.0, border=True)]
    head, body, foot = _parts(element, style, size[0], " 8/8")
    for block in body.blocks:
        block.keep_whole |= isinstance(block, Paragraph)
    room = size[1] - 2 * INSET - head.height - foot.height - 2 * style.gap
    bodies, rest = [], list(body.blocks)
    while rest:
        taken, rest = fill(rest, room, room)
        if not taken:
            raise TooFull(rest[0].text)
        bodies.append(Stack(taken, body.width))
        bodies[-1].space = style.gap
    faces = []
    for number, part in enumerate(bodies, start=1):
        top = Stack(_head(element, style, head.width, f" {number}/{len(bodies)}"), head.width)
        faces.append(Face(size, [top, part, foot], 0.0, border=True))
    return faces


def _back(element: Element, style: Style, size: tuple[float, float], largest: float) -> Face:
    back, width = element.find("back"), size[0] - 2 * INSET
    sizes = _sizes(style.but(align="center"), largest, SMALLEST_SIZE)
    for sized in sizes:
        blocks = [] if back is None else blocks_of(children(back), sized, width)
        parts = [Stack([], width), Stack(blocks, width), Stack([], width)]
        if _fits(parts, size, may_break_words=sized is sizes[-1]):
            return Face(size, parts, 0.5, border=False)
    raise TooFull(parts[1].text)
