"""Blocks, and how they are stacked, set side by side and split between pages."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import NamedTuple

from ..surfaces.surface import THIN, Surface
from ..text.colours import BLACK, Colour
from ..text.style import MM, TOLERANCE

CORNER = 2 * MM  # the radius of every frame


class Block:
    """Something laid out for a known width, so that its height is known before it is drawn."""

    height = 0.0
    space_above = 0.0  # except at the top of a page
    text = ""  # what an error message quotes to identify it
    keep_with_next = False
    keep_whole = False  # split it only if a whole page cannot hold it
    starts_page = False
    starts_sheet = False  # printed on both sides, it must not be on the back of the page before
    has_broken_word = False
    # What stands in its place if a whole page, of the height given, cannot hold it.
    if_too_tall: "Callable[[float], Sequence[Block]] | None" = None

    def draw(self, surface: Surface, x: float, top: float) -> None:
        """A plain block is empty space, and draws nothing."""

    def with_row_height(self, height: float) -> "Block":
        """With its rows and lines for writing at least `height` tall. If they are, itself."""
        return self

    def taking_up(self, spare: float) -> "Block":
        """This block, grown by the room that is left on its page, if it is one that grows."""
        return self

    def with_height(self, height: float) -> "Block":
        """A copy with this height. Its frame grows, and its contents stay as they are."""
        taller = copy(self)
        taller.height = height
        return taller

    def with_space_above(self, space: float) -> "Block":
        """Set `space_above`, and return this block."""
        self.space_above = space
        return self

    def with_spacing_of(self, other: "Block") -> "Block":
        """Copy `space_above` and the two `keep_` flags from `other`, and return this block."""
        self.space_above, self.keep_whole = other.space_above, other.keep_whole
        self.keep_with_next = other.keep_with_next
        return self

    def split(self, room: float, page: float) -> "tuple[Block, Block] | None":
        """The part that fits in `room`, and the rest. `page` is the most room there can be.

        If `room` is as much as that, it must be divided now, even at a poor place.
        """
        return None


def spacer(height: float) -> Block:
    return Block().with_height(height)


def height_of(blocks: Sequence[Block]) -> float:
    return sum(block.height for block in blocks) + sum(block.space_above for block in blocks[1:])


def take_what_fits(
    blocks: Sequence[Block], room: float, page: float
) -> tuple[list[Block], list[Block]]:
    """The blocks that go in `room`, the last of them perhaps split, and those left over."""
    taken: list[Block] = []
    remaining = room
    for index, block in enumerate(blocks):
        if taken and block.starts_page:
            return taken, list(blocks[index:])
        if taken:
            remaining -= block.space_above
        if block.height <= remaining + TOLERANCE:
            taken.append(block)
            remaining -= block.height
            continue
        # Headings just above the block must not be left behind without it.
        group_start = index
        while group_start > 0 and blocks[group_start - 1].keep_with_next:
            group_start -= 1
        at_top = group_start == 0 and room >= page
        if block.keep_whole and not at_top and height_of(blocks[group_start : index + 1]) <= page:
            return taken[:group_start], list(blocks[group_start:])
        if block.height > page and block.if_too_tall:
            others = [*blocks[:index], *block.if_too_tall(page), *blocks[index + 1 :]]
            return take_what_fits(others, room, page)
        if parts := block.split(remaining, remaining if at_top else page):
            return [*taken, parts[0]], [parts[1], *blocks[index + 1 :]]
        stop = index if at_top else group_start
        return taken[:stop], list(blocks[stop:])
    return taken, []


class Frame(NamedTuple):
    padding: float
    colour: Colour = BLACK
    fill: Colour | None = None
    dashed: bool = False


class Stack(Block):
    """Blocks one under another, perhaps in a frame."""

    def __init__(
        self,
        blocks: Sequence[Block],
        width: float,
        role: str = "",
        frame: Frame | None = None,
    ) -> None:
        self.blocks, self.width, self.role, self.frame = blocks, width, role, frame
        self.padding = frame.padding if frame else 0.0
        self.height = height_of(blocks) + 2 * self.padding
        self.has_broken_word = any(block.has_broken_word for block in blocks)
        self.text = max((block.text for block in blocks), key=len, default="")

    def draw(self, surface: Surface, x: float, top: float) -> None:
        if frame := self.frame:
            bottom = top - self.height
            with surface.decoration(), surface.pen(1, frame.dashed, frame.colour):
                surface.rounded_rectangle(x, bottom, self.width, self.height, CORNER, frame.fill)
        top -= self.padding
        with surface.element(self.role):
            for index, block in enumerate(self.blocks):
                if index > 0:
                    top -= block.space_above
                block.draw(surface, x + self.padding, top)
                top -= block.height

    def with_row_height(self, height: float) -> Block:
        blocks = [block.with_row_height(height) for block in self.blocks]
        return self if blocks == self.blocks else self._with_blocks(blocks).with_spacing_of(self)

    def _with_blocks(self, blocks: Sequence[Block]) -> "Stack":
        return Stack(blocks, self.width, self.role, self.frame)

    def split(self, room: float, page: float) -> tuple[Block, Block] | None:
        first, rest = take_what_fits(self.blocks, room - 2 * self.padding, page - 2 * self.padding)
        if not first or not rest:
            return None
        return self._with_blocks(first).with_spacing_of(self), self._with_blocks(rest)


class SideBySide(Block):
    """Blocks side by side, each at its distance from the left. Frames are made equally tall.

    `drop` is the share of a shorter block's spare height that goes above it: 0.5 centres it.
    """

    def __init__(
        self, placed: Sequence[tuple[float, Block]], width: float, drop: float = 0.0
    ) -> None:
        self._drop = drop
        self.height = max(block.height for _, block in placed)
        self.has_broken_word = any(block.has_broken_word for _, block in placed)
        self.text = max((block.text for _, block in placed), key=len)
        self._placed, self._width = placed, width
        self.if_too_tall = lambda page: [block for _, block in placed]

    def draw(self, surface: Surface, x: float, top: float) -> None:
        for offset, block in self._placed:
            if isinstance(block, Stack) and block.frame:
                block = block.with_height(self.height)
            block.draw(surface, x + offset, top - (self.height - block.height) * self._drop)

    def with_row_height(self, height: float) -> Block:
        placed = [(offset, block.with_row_height(height)) for offset, block in self._placed]
        if placed == self._placed:
            return self
        return SideBySide(placed, self._width, self._drop).with_spacing_of(self)


class ListItem(Block):
    """An item of a list: its number or bullet, and its text."""

    keep_whole = True

    def __init__(self, marker: Block, body: Block, indent: float, role: str = "LI") -> None:
        self._marker, self._body, self._indent, self._role = marker, body, indent, role
        self.height, self.text, self.has_broken_word = body.height, body.text, body.has_broken_word

    def with_row_height(self, height: float) -> Block:
        body = self._body.with_row_height(height)
        if body is self._body:
            return self
        return ListItem(self._marker, body, self._indent, self._role).with_spacing_of(self)

    def draw(self, surface: Surface, x: float, top: float) -> None:
        with surface.element(self._role):
            self._marker.draw(surface, x, top)
            self._body.draw(surface, x + self._indent, top)

    def split(self, room: float, page: float) -> tuple[Block, Block] | None:
        if not (parts := self._body.split(room, page)):
            return None
        head = ListItem(self._marker, parts[0], self._indent, self._role)
        return head.with_spacing_of(self), ListItem(Block(), parts[1], self._indent, self._role)


class HorizontalRule(Block):
    """A line across, at the foot of its height."""

    def __init__(
        self, width: float, height: float, weight: float = THIN, colour: Colour = BLACK
    ) -> None:
        self._width, self.height, self._weight, self._colour = width, height, weight, colour

    def draw(self, surface: Surface, x: float, top: float) -> None:
        with surface.decoration(), surface.pen(colour=self._colour):
            surface.line(x, top - self.height, x + self._width, top - self.height, self._weight)


class WritingLine(HorizontalRule):
    def with_row_height(self, height: float) -> Block:
        return WritingLine(self._width, max(self.height, height))
