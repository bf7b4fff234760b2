"""The <card> tag, as the sides of cards. Its type steps down until it fits."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple
from xml.etree.ElementTree import Element

from ...problems import TextError
from ..layout.blocks import Stack, WritingLine
from ..layout.card_flow import CardOverflowError
from ..layout.card_sides import INSET, Card, CardParts, CardSide
from ..text.style import SMALLEST_SIZE, Style, styles_to_try
from .block_tags import blocks_of
from .card_parts import Size, card_body, card_parts, in_own_colour
from .continued_cards import Front, continued_fronts
from .parsing import children, flag

_LEAST_WITH_PICTURES = 10.5  # a card leaves out its <if-room> before its type gets smaller
_POSTER_PICTURES = 20.0  # beside type larger than this, a poster's pictures grow too
_FULLEST_POSTER = 0.92  # as a share of its room


class CardFormat(NamedTuple):
    """How the cards of one size are set."""

    largest: float  # size of type
    largest_for_rules: float  # on a card that continues
    least_for_rules: float  # such a card goes on to another before its type gets smaller
    poster: float = 0.0  # the body of any other card grows towards this size, to fill it
    shares_sides: bool = False  # a card that continues starts where the one before it ends
    any_may_go_on: bool = False  # there is no smaller type and no larger card to turn to


def cards_of(
    elements: Sequence[Element], style: Style, size: Size, form: CardFormat, with_backs: bool
) -> list[Card]:
    """Each <card> in the largest type that fits. A <card continues> takes as few as it can."""
    if flag(elements[0], "continues"):
        runs = [elements] if form.shares_sides else [[element] for element in elements]
        styles = styles_to_try(style, form.largest_for_rules, form.least_for_rules)
        fronts = continued_fronts(runs, styles, size)
    else:
        fronts = [front for one in elements for front in _own_fronts(one, style, size, form)]
    backs = {one: _back(one, style, size, form.largest) for one in elements if with_backs}
    return [Card(side, backs.get(element)) for element, side in fronts]


def _own_fronts(element: Element, style: Style, size: Size, form: CardFormat) -> list[Front]:
    """One front, unless the last resort is to go on."""
    style = in_own_colour(element, style)
    styles = styles_to_try(style, form.largest, SMALLEST_SIZE)
    if element.find(".//if-room") is not None:
        roomy = styles_to_try(style, form.largest, _LEAST_WITH_PICTURES)
        styles = [*roomy, *(tried._replace(is_compact=True) for tried in styles)]
    for tried in styles:
        parts = card_parts(element, tried, size[0])
        if _fits(parts, size, may_break_words=tried is styles[-1]):
            parts = _as_poster(element, parts, tried, size, form.poster)
            return [Front(element, CardSide(size, _with_lines_spread(parts, size), tried))]
    if form.any_may_go_on:
        return continued_fronts([[element]], styles[-1:], size)
    raise CardOverflowError(parts.body.text)


def _as_poster(
    element: Element, parts: CardParts, style: Style, size: Size, largest: float
) -> CardParts:
    """The parts, with the body as large as fits. The heading and the foot stay as they are."""
    for tried in styles_to_try(style, largest, style.body)[:-1]:
        with suppress(TextError):
            grown = tried._replace(picture_scale=max(1.0, tried.body / _POSTER_PICTURES))
            body = card_body(element, grown, parts.body.width)
            poster = parts._replace(body=body)
            room = poster.room_for_body(size[1]) * _FULLEST_POSTER
            if body.height <= room and not body.has_broken_word:
                return poster
    return parts


def _with_lines_spread(parts: CardParts, size: Size) -> CardParts:
    """Lines to write on share the card's spare room."""
    lines = [block for block in parts.body.blocks if isinstance(block, WritingLine)]
    if not lines:
        return parts
    height = lines[0].height + (parts.room_for_body(size[1]) - parts.body.height) / len(lines)
    body = Stack([block.with_row_height(height) for block in parts.body.blocks], parts.body.width)
    body.space_above = parts.body.space_above
    return parts._replace(body=body)


def _fits(parts: CardParts, size: Size, may_break_words: bool) -> bool:
    if parts.has_broken_word and not may_break_words:
        return False
    return parts.body.height <= parts.room_for_body(size[1])


def _back(element: Element, style: Style, size: Size, largest: float) -> CardSide:
    style = in_own_colour(element, style).but(align="center")
    back, width = element.find("back"), size[0] - 2 * INSET
    styles = styles_to_try(style, largest, SMALLEST_SIZE)
    if back is not None and back.find(".//if-room") is not None:
        styles += [tried._replace(is_compact=True) for tried in styles]
    for tried in styles:
        body = Stack([] if back is None else blocks_of(children(back), tried, width), width)
        body.space_above = INSET / 2
        parts = CardParts(Stack([], width), body, Stack([], width))
        if _fits(parts, size, may_break_words=tried is styles[-1]):
            return CardSide(size, parts, tried, border=False)
    raise CardOverflowError(parts.body.text)
