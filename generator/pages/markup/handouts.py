"""Flowing a <handout> over pages."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from xml.etree.ElementTree import Element

from ...problems import TextError, quote
from ..layout.blocks import Block, fill
from ..layout.pages import PAGE_MARGIN, Page, PlacedBlock
from ..text.style import MM, Style
from .block_tags import blocks_of
from .footers import footer
from .parsing import children, choice, flag, numbers

_ROW_STEP = 0.25  # millimetres


class Slot(Block):
    """Room for the `index`th block of what differs between copies, such as a team's names."""

    def __init__(self, index: int, like: Block) -> None:
        self.index, self.height, self.space, self.text = index, like.height, like.space, like.text


class HandoutFlow:
    """A <handout>, which is laid out once for each height of what goes in its <slot/>."""

    def __init__(self, root: Element, style: Style, paper: tuple[float, float]) -> None:
        self._root = root
        self._pages: dict[object, list[Page]] = {}
        width, height = paper
        self._size = (height, width) if flag(root, "landscape") else (width, height)
        self._width = self._size[0] - 2 * PAGE_MARGIN
        small = choice(root, "size", ("body", "small"), "body") == "small"
        self._style = replace(style, body=11.0) if small and not style.is_large_print else style

    def blocks_for_slot(self, insert: Element) -> list[Block]:
        return blocks_of(children(insert), self._style, self._width)

    def pages(self, inserted: Sequence[Block]) -> list[Page]:
        """Copies whose inserted blocks are equally tall get the very same pages."""
        sizes = tuple((block.height, block.space) for block in inserted)
        if sizes not in self._pages:
            self._pages[sizes] = self._lay_out(inserted)
        return self._pages[sizes]

    def _lay_out(self, inserted: Sequence[Block]) -> list[Page]:
        """As few pages as the lowest writing rows allow, then rows as tall as those pages allow."""
        row_range = numbers(self._root, "rows", least=8, most=100) or [11.0]
        lowest, tallest = min(row_range), max(row_range)
        heights = [
            lowest + step * _ROW_STEP for step in range(int((tallest - lowest) / _ROW_STEP) + 1)
        ]
        room = self._size[1] - 2 * PAGE_MARGIN - self._footer(99, 99).height - self._style.gap * 0.7
        blocks = self._blocks(inserted)
        pages_by_height: dict[float, list[list[Block]]] = {}

        def page_count(height: float) -> int:
            if height not in pages_by_height:
                pages_by_height[height] = _paginate(
                    [block.with_row_height(height * MM) for block in blocks], room
                )
            return len(pages_by_height[height])

        first_too_tall = bisect_right(heights, page_count(lowest), lo=1, key=page_count)
        best = heights[first_too_tall - 1]
        count = page_count(best)
        return [
            self._page(on_page, number, count)
            for number, on_page in enumerate(pages_by_height[best], 1)
        ]

    def _blocks(self, inserted: Sequence[Block]) -> list[Block]:
        blocks: list[Block] = []
        for element in children(self._root):
            if element.tag == "slot":
                blocks += [Slot(index, block) for index, block in enumerate(inserted)]
            elif element.tag != "footer":
                blocks += blocks_of([element], self._style, self._width)
        return blocks

    def _page(self, blocks: list[Block], number: int, count: int) -> Page:
        page = Page(self._size)
        top = page_top = self._size[1] - PAGE_MARGIN
        for block in blocks:
            if top < page_top:
                top -= block.space
            page.placed.append(PlacedBlock(block, PAGE_MARGIN, top))
            top -= block.height
        foot = self._footer(number, count)
        page.placed.append(
            PlacedBlock(foot, PAGE_MARGIN, PAGE_MARGIN + foot.height, read_aloud=False)
        )
        return page

    def _footer(self, number: int, count: int) -> Block:
        return footer(self._root, self._style, self._width, number, count)


def _paginate(blocks: list[Block], room: float) -> list[list[Block]]:
    pages = []
    while blocks:
        taken, blocks = fill(blocks, room, room)
        if not taken:
            text = blocks[0].text
            message = (
                f"{quote(text)} does not fit on a page. Shorten it, or use a smaller text size."
            )
            raise TextError(message, text)
        pages.append(taken)
    return pages or [[]]
