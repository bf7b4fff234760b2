"""Sharing blocks out among pages."""

from bisect import bisect_right
from collections.abc import Sequence

from ...problems import TextError, quote
from ..text.style import MM
from .blocks import Block, height_of, spacer, take_what_fits

# As shares of a page.
_TALLEST_RUNNING_HEAD = 0.3
_WELL_FILLED = 0.35  # apart from its running head
_SHORTER_PAGES = (0.94, 0.88, 0.82, 0.76, 0.7, 0.64, 0.58)
_MOST_TO_BALANCE = 30  # pages
_UNDER_HEAD = 2 * MM


class Paginator:
    """Each page after the first starts with `head`. Heights of rows are in millimetres."""

    def __init__(self, blocks: Sequence[Block], head: Sequence[Block], room: float) -> None:
        self._blocks, self._room = blocks, room
        self._head = list(head)
        while height_of(self._head) > room * _TALLEST_RUNNING_HEAD:
            self._head.pop()
        if self._head:
            self._head.append(spacer(_UNDER_HEAD))
        self._pages: dict[float, list[list[Block]]] = {}

    def count(self, row_height: float) -> int:
        return len(self._full_pages(row_height))

    def pages(self, row_heights: Sequence[float], extra: Sequence[Block]) -> list[list[Block]]:
        """As few pages as the lowest rows allow, then rows as tall as each of those pages allows.

        `extra` goes at the foot of each page but the last, where there is room for it.
        """
        fewest = self.count(row_heights[0])
        too_tall = bisect_right(row_heights, fewest, lo=1, key=self.count)
        *earlier, last = self._balanced(row_heights[too_tall - 1])
        earlier = [
            [*page, *extra] if height_of([*page, *extra]) <= self._room else page
            for page in earlier
        ]
        return [self._filled(self._stretched(page, row_heights)) for page in [*earlier, last]]

    def _filled(self, page: list[Block]) -> list[Block]:
        spare = self._room - height_of(page)
        for index, block in enumerate(page):
            if (grown := block.taking_up(spare)) is not block:
                return [*page[:index], grown, *page[index + 1 :]]
        return page

    def _stretched(self, page: list[Block], row_heights: Sequence[float]) -> list[Block]:
        def with_rows(height: float) -> list[Block]:
            return [block.with_row_height(height * MM) for block in page]

        too_tall = bisect_right(
            row_heights, self._room, key=lambda tall: height_of(with_rows(tall))
        )
        return with_rows(row_heights[too_tall - 1]) if too_tall else page

    def _balanced(self, row_height: float) -> list[list[Block]]:
        """If a page is nearly empty, try shorter pages, so that blocks move on to it."""
        best = self._full_pages(row_height)
        if not 1 < len(best) <= _MOST_TO_BALANCE:
            return best
        for first in sorted({0, len(best) - 2}):  # all pages, or else only the last two
            for share in _SHORTER_PAGES:
                if self._emptiest(best) >= self._room * _WELL_FILLED:
                    return best
                try:
                    pages = self._paginate(row_height, share, first)
                except TextError:
                    break
                if len(pages) > len(best):
                    break
                if self._emptiest(pages) > self._emptiest(best):
                    best = pages
        return best

    def _emptiest(self, pages: list[list[Block]]) -> float:
        return min(height_of([one for one in page if one not in self._head]) for page in pages)

    def _full_pages(self, row_height: float) -> list[list[Block]]:
        if row_height not in self._pages:
            self._pages[row_height] = self._paginate(row_height)
        return self._pages[row_height]

    def _paginate(self, row_height: float, share: float = 1, first: int = 0) -> list[list[Block]]:
        """Pages from the one at index `first` use only this share of their room."""
        blocks = [block.with_row_height(row_height * MM) for block in self._blocks]
        pages: list[list[Block]] = []
        while blocks:
            head = self._head if pages else []
            room = self._room * share if len(pages) >= first else self._room
            taken, rest = _fill_under(head, blocks, room)
            if head and not taken:  # what comes next needs the whole page
                head = []
                taken, rest = _fill_under(head, blocks, room)
            if not taken:
                text = blocks[0].text
                fix = "Shorten it, or use a smaller text size."
                raise TextError(f"{quote(text)} does not fit on a page. {fix}", text)
            pages.append([*head, *taken])
            blocks = rest
        return pages or [[]]


def _fill_under(
    head: list[Block], blocks: list[Block], room: float
) -> tuple[list[Block], list[Block]]:
    if head:
        room -= height_of(head) + blocks[0].space_above
    return take_what_fits(blocks, room, room)
