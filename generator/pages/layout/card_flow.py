"""Sharing the blocks of cards that continue among as few sides as they need."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from .blocks import Block, height_of, take_what_fits

# As shares of a side.
NEARLY_EMPTY = 0.4
_HALF_FULL = 0.5
_SHORTER_SIDES = (0.9, 0.8, 0.7, 0.6)


class CardOverflowError(Exception):
    """A card's contents do not fit in the smallest type. `text` names them in a message."""

    def __init__(self, text: str) -> None:
        self.text = text


class Section(NamedTuple):
    """The body of one card."""

    blocks: Sequence[Block]
    room_if_whole: float  # on a side that has its title at the top
    room: float  # the same, when a count such as 1/2 follows the title
    heading_height: float  # of its title, where it follows another section on a side


@dataclass
class Side:
    room: float
    used: float = 0.0
    parts: dict[int, list[Block]] = field(default_factory=dict)  # by the index of their section


def share_among_sides(sections: Sequence[Section], saves_paper: bool) -> list[Side]:
    """A section starts on a side that cannot hold it all only if that saves a side.

    Unless it `saves_paper`, the sides must also be poorly filled without that.
    """
    whole = _balanced(sections, divides=False)
    if len(sections) == 1 or (not saves_paper and emptiest(whole) >= _HALF_FULL):
        return whole
    divided = _balanced(sections, divides=True)
    return min(whole, divided, key=lambda sides: (len(sides), emptiest(sides) < NEARLY_EMPTY))


def emptiest(sides: Sequence[Side]) -> float:
    return min(side.used / side.room for side in sides)


def _balanced(sections: Sequence[Section], divides: bool) -> list[Side]:
    """If a side is nearly empty, try shorter sides, so that blocks move on to it."""
    best = _filled(sections, divides, 1.0)
    with suppress(CardOverflowError):
        for share in _SHORTER_SIDES:
            if len(best) == 1 or emptiest(best) >= NEARLY_EMPTY:
                break
            sides = _filled(sections, divides, share)
            if len(sides) == len(best) and emptiest(sides) > emptiest(best):
                best = sides
    return best


def _filled(sections: Sequence[Section], divides: bool, share: float) -> list[Side]:
    sides: list[Side] = []
    for index, section in enumerate(sections):
        rest, room = list(section.blocks), section.room * share
        if sides and rest:
            last = sides[-1]
            above = section.heading_height + rest[0].space_above
            taken, left = take_what_fits(rest, last.room * share - last.used - above, room)
            if taken and (divides or not left):
                last.parts[index], rest = taken, left
                last.used += above + height_of(taken)
        if rest == list(section.blocks) and height_of(rest) <= section.room_if_whole:
            sides.append(Side(section.room_if_whole, height_of(rest), {index: rest}))
            continue
        while rest:
            taken, rest = take_what_fits(rest, room, room)
            if not taken:
                raise CardOverflowError(rest[0].text)
            sides.append(Side(section.room, height_of(taken), {index: taken}))
    if not sides:
        raise CardOverflowError("")
    return sides
