"""The tags for nets and spinners."""

from collections.abc import Sequence
from functools import partial
from xml.etree.ElementTree import Element

from ...problems import TextError, quote
from ..figures.paper_dice import NetToFold, Number, Spinners, Words
from ..figures.solids import HINGES
from ..layout.blocks import Block, Stack
from ..text.style import MM, Style, styles_to_try
from .illustrated_tags import BlocksOf
from .inline_tags import listed_in
from .parsing import alt_text, children, flag, tag_error

_INSET = 3 * MM
_LARGEST_ON_A_CUBE, _LEAST_WITH_PICTURES, _LEAST_ON_A_CUBE = 15.0, 12.0, 10.0


class SideOverflowError(TextError):
    """Words do not fit on the side of a cube."""


def net(element: Element, style: Style, width: float) -> list[Block]:
    numbers = _numbers(element, style)
    if len(numbers) not in HINGES:
        raise tag_error(element, "it needs 4, 6, 8, 10, 12 or 20 faces. Use <spinners> for others.")
    return [NetToFold(len(numbers), lambda radius: numbers, style, width, alt_text(element))]


def cube(element: Element, style: Style, width: float, blocks_of: BlocksOf) -> list[Block]:
    sides = children(element, "group")
    if len(sides) != 6:
        raise tag_error(element, "it needs a <group> for each of its six sides.")
    markings = partial(_on_sides, sides, style, blocks_of)
    return [NetToFold(len(sides), markings, style, width, alt_text(element))]


def spinners(element: Element, style: Style, width: float) -> list[Block]:
    each = [_numbers(spinner, style) for spinner in children(element, "spinner")]
    if not each:
        raise tag_error(element, "it needs one <spinner> or more.")
    return [Spinners(each, style, width, alt_text(element))]


def _numbers(element: Element, style: Style) -> list[Number]:
    faces = listed_in(element, "faces")
    if len(faces) < 2:
        raise tag_error(element, 'it needs two faces or more: faces="1 2 3".')
    look = "numerals"
    if flag(element, "signs") and set(faces) <= {"1", "0", "−1"}:
        look = "signs"
    elif flag(element, "pips") and set(faces) <= set("123456"):
        look = "pips"
    return [Number(face, max(faces, key=len), look, style) for face in faces]


def _on_sides(
    sides: Sequence[Element], style: Style, blocks_of: BlocksOf, radius: float
) -> list[Words]:
    """All in the largest type at which each fits."""
    room, centred = 2 * (radius - _INSET), style.but(align="center")
    plain = styles_to_try(centred, _LARGEST_ON_A_CUBE, _LEAST_ON_A_CUBE)
    for tried in (
        *styles_to_try(centred, _LARGEST_ON_A_CUBE, _LEAST_WITH_PICTURES),
        *(one._replace(is_compact=True) for one in plain),
    ):
        blocks = [Stack(blocks_of([side], tried, room), room) for side in sides]
        too_large = [one.text for one in blocks if one.height > room or one.has_broken_word]
        if not too_large:
            return [Words(block, room) for block in blocks]
    message = f"{quote(too_large[0])} does not fit on the side of a cube. Shorten it."
    raise SideOverflowError(message, too_large[0])
