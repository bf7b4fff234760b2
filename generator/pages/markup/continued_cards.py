"""Cards that go on over several sides, in one size of type."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple
from xml.etree.ElementTree import Element

from ...problems import TextError
from ..layout.blocks import Block, HorizontalRule, ListItem, Stack, spacer
from ..layout.card_flow import NEARLY_EMPTY, CardOverflowError, Section, emptiest, share_among_sides
from ..layout.card_sides import CardParts, CardSide
from ..layout.paragraphs import Paragraph
from ..surfaces.surface import HEAVY
from ..text.style import Style
from .card_parts import Size, card_header, card_parts, in_own_colour

_WIDEST_COUNT = " 8/8"
# As shares of a card that is divided in large print.
_TALLEST_REPEATED_FOOT = 0.1
_TALLEST_HEADER_WITH_ASIDE = 0.12
_TALLEST_KEPT_WHOLE = 0.25  # of a paragraph or a step


class Front(NamedTuple):
    element: Element  # the <card> whose title is at its top
    side: CardSide


class _Run(NamedTuple):
    fronts: list[Front]
    is_divided: bool
    has_nearly_empty_side: bool


def continued_fronts(
    runs: Sequence[Sequence[Element]], styles: Sequence[Style], size: Size
) -> list[Front]:
    """The fronts, in the largest style that needs no more of them than the smallest does.

    The cards of a run share their sides: each starts where the one before it ends.
    """
    tries = [[_set_run(run, styles[-1], size) for run in runs]]
    with suppress(TextError, CardOverflowError):
        for style in reversed(styles[:-1]):
            tried = [_set_run(run, style, size) for run in runs]
            fronts = _fronts(tried)
            is_longer = len(fronts) > len(_fronts(tries[-1]))
            if is_longer or any(front.side.has_broken_word for front in fronts):
                break
            tries.append(tried)
    return _fronts(min(reversed(tries), key=_faults))


def _fronts(runs: Sequence[_Run]) -> list[Front]:
    return [front for run in runs for front in run.fronts]


def _faults(runs: Sequence[_Run]) -> tuple[int, int]:
    return sum(run.has_nearly_empty_side for run in runs), sum(run.is_divided for run in runs)


def _set_run(elements: Sequence[Element], style: Style, size: Size) -> _Run:
    cards = [_Card(element, style, size, len(elements) > 1) for element in elements]
    sides = share_among_sides([card.section() for card in cards], style.is_large_print)
    totals = Counter(index for side in sides for index in side.parts)
    done: Counter[int] = Counter()
    fronts = []
    for side in sides:
        done.update(side.parts.keys())
        counts = {at: f" {done[at]}/{totals[at]}" if totals[at] > 1 else "" for at in side.parts}
        first, *others = side.parts
        blocks = list(side.parts[first])
        for index in others:
            blocks += [cards[index].heading(counts[index]), *side.parts[index]]
        fronts.append(cards[first].front(blocks, counts[first]))
    return _Run(fronts, len(cards) < totals.total(), emptiest(sides) < NEARLY_EMPTY)


class _Card:
    def __init__(self, element: Element, style: Style, size: Size, shares_sides: bool) -> None:
        self._element, self._style, self._size = element, in_own_colour(element, style), size
        self._parts = parts = card_parts(element, self._style, size[0])
        self._width, self._blocks = parts.body.width, list(parts.body.blocks)
        is_divided = parts.body.height > parts.room_for_body(size[1])
        is_short_of_room = is_divided and style.is_large_print
        if shares_sides or (
            is_short_of_room and parts.footer.height > size[1] * _TALLEST_REPEATED_FOOT
        ):
            self._blocks += parts.footer.blocks
            self._parts = parts._replace(footer=Stack([], self._width))
        is_header_tall = parts.header.height > size[1] * _TALLEST_HEADER_WITH_ASIDE
        self._has_aside = not (is_short_of_room and is_header_tall)
        for block in self._blocks:
            if isinstance(block, Paragraph | ListItem):
                is_tall = block.height > size[1] * _TALLEST_KEPT_WHOLE
                block.keep_whole = not (is_short_of_room and is_tall)

    def section(self) -> Section:
        heading = self.heading(_WIDEST_COUNT)
        return Section(
            self._blocks,
            self._parts.room_for_body(self._size[1]),
            self._counted(_WIDEST_COUNT).room_for_body(self._size[1]),
            heading.space_above + heading.height,
        )

    def heading(self, count: str) -> Block:
        """Its title, for where it follows another card on a side."""
        style, width = self._style, self._width
        title = card_header(self._element, style, width, count, has_aside=False)
        rule = HorizontalRule(width, 0, HEAVY, style.palette.accent)
        block = Stack([rule, spacer(style.gap * 0.7), title], width)
        block.keep_with_next = True
        return block.with_space_above(style.gap * 1.5)

    def front(self, blocks: Sequence[Block], count: str) -> Front:
        body = Stack(blocks, self._width)
        body.space_above = self._parts.body.space_above
        parts = self._counted(count)._replace(body=body)
        return Front(self._element, CardSide(self._size, parts, self._style, is_centred=False))

    def _counted(self, count: str) -> CardParts:
        header = card_header(self._element, self._style, self._width, count, self._has_aside)
        return self._parts._replace(header=header)
