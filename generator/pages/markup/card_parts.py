"""The heading, body and foot of a <card>, and the sizes of type in which to try them."""

from xml.etree.ElementTree import Element

from ..layout.blocks import Stack
from ..layout.card_sides import INSET, CardParts
from ..layout.word_splitting import one_language_to_a_line, words_of
from ..text.colours import PALETTES
from ..text.style import MM, Style
from .block_tags import blocks_of, title_and_aside
from .inline_tags import words_in
from .parsing import children, choice

Size = tuple[float, float]

_NARROW = 80 * MM
_NOT_BODY = ("top", "bottom", "back")


def in_own_colour(element: Element, style: Style) -> Style:
    if not element.get("accent"):
        return style
    palette = PALETTES[choice(element, "accent", PALETTES, "")]
    return style._replace(palette=palette) if style.palette.is_coloured else style


def card_header(
    element: Element, style: Style, width: float, count: str = "", has_aside: bool = True
) -> Stack:
    """`count`, such as " 1/2", follows the heading."""
    top = element.find("top")
    if top is None:
        return Stack([], width)
    bold = style.but("body" if width < _NARROW else "display", bold=True).in_accent()
    words = [*words_in(top, bold), *words_of(count, style)]
    if width < _NARROW:  # on every card alike, though a short heading would fit on one line
        words = one_language_to_a_line(words)
    aside = top.get("aside", "") if has_aside else ""
    aside_style = style.but("tiny" if width < _NARROW else "body")
    return Stack(title_and_aside(words, bold, aside, aside_style, width), width)


def card_body(element: Element, style: Style, width: float) -> Stack:
    inside = [child for child in children(element) if child.tag not in _NOT_BODY]
    body = Stack(blocks_of(inside, style, width), width)
    body.space_above = style.gap * 0.7
    return body


def card_parts(element: Element, style: Style, card_width: float) -> CardParts:
    width = card_width - 2 * INSET
    at_foot = [child for bottom in element.findall("bottom") for child in children(bottom)]
    footer = Stack(blocks_of(at_foot, style, width), width)
    footer.space_above = style.gap * 0.7
    return CardParts(card_header(element, style, width), card_body(element, style, width), footer)
