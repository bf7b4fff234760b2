"""Flowing a <handout> over pages."""

from collections.abc import Sequence
from copy import deepcopy
from xml.etree.ElementTree import Element

from ...name_caches import name_cache
from ..layout.blocks import Block, height_of
from ..layout.pages import PAGE_MARGIN, Page, PlacedBlock
from ..layout.pagination import Paginator
from ..text.style import Style
from .bilingual import is_bilingual
from .block_tags import blocks_of
from .footers import footer
from .parsing import Subtree, children, choice, flag, numbers, whole_number

_ROW_STEP = 0.25  # millimetres
_SMALL_BODY = 11.0
_PICTURES = {"picture", "dice", "pennant", "hops", "number-line", "chart", "flow", "speech"}
_TALLEST_HEAD_WITH_ASIDE = 0.2  # as a share of the page


class Slot(Block):
    """Room for the `index`th block of what differs between copies, such as a team's names."""

    def __init__(self, index: int, like: Block) -> None:
        self.index = index
        self.height, self.space_above, self.text = like.height, like.space_above, like.text


class HandoutLayout:
    """A <handout>, which is laid out once for each height of what goes in its <slot/>."""

    def __init__(self, root: Element, style: Style, paper: tuple[float, float]) -> None:
        self._root = root
        self._pages: dict[object, list[Page]] = {}
        width, height = paper
        self._size = (height, width) if flag(root, "landscape") else (width, height)
        self._width = self._size[0] - 2 * PAGE_MARGIN
        small = choice(root, "size", ("body", "small"), "body") == "small"
        self._style = (
            style._replace(body=_SMALL_BODY) if small and not style.is_large_print else style
        )

    def blocks_for_slot(self, insert: Element) -> list[Block]:
        return blocks_of(children(insert), self._style, self._width)

    def pages(self, inserted: Sequence[Block]) -> list[Page]:
        """Copies whose inserted blocks are equally tall get the very same pages."""
        sizes = tuple((block.height, block.space_above) for block in inserted)
        if sizes not in self._pages:  # if another thread is quicker, its pages are the ones kept
            self._pages.setdefault(sizes, self._lay_out(inserted))
        return self._pages[sizes]

    def _lay_out(self, inserted: Sequence[Block]) -> list[Page]:
        row_range = numbers(self._root, "rows", least=8, most=100) or [11.0]
        lowest, tallest = min(row_range), max(row_range)
        heights = [
            lowest + step * _ROW_STEP for step in range(int((tallest - lowest) / _ROW_STEP) + 1)
        ]
        paginator = self._paginator(inserted, self._style)
        sides = whole_number(self._root, "sides", 1, 1, 100)
        if paginator.count(lowest) > sides and self._can_be_compact(sides):
            compact = self._paginator(inserted, _compact(self._style))
            if compact.count(lowest) <= sides:  # saving a side is worth leaving out <if-room>
                paginator = compact
        pages = paginator.pages(heights, self._blocks_in("spare-room", inserted, self._style))
        return [self._page(blocks, number, len(pages)) for number, blocks in enumerate(pages, 1)]

    def _can_be_compact(self, sides: int) -> bool:
        optional = {one.tag for part in self._root.iter("if-room") for one in part.iter()}
        if optional & _PICTURES and is_bilingual(self._root) and not self._style.is_large_print:
            return False  # a class that needs two languages needs the pictures most
        return sides > 1 or bool(optional)

    def _paginator(self, inserted: Sequence[Block], style: Style) -> Paginator:
        room = self._size[1] - 2 * PAGE_MARGIN - self._footer(99, 99).height - style.gap * 0.7
        head = self._running_head(inserted, style, room)
        return Paginator(self._blocks(self._root, inserted, style), head, room)

    def _running_head(self, inserted: Sequence[Block], style: Style, room: float) -> list[Block]:
        """A tall one loses its title's aside, sooner than the line that says whose page it is."""
        head = self._blocks_in("running-head", inserted, style)
        if height_of(head) <= room * _TALLEST_HEAD_WITH_ASIDE:
            return head
        plain = deepcopy(self._root.findall("running-head")[0])  # threads share the root
        for title in plain.iter("title"):
            title.set("aside", "")
        return self._blocks(plain, inserted, style)

    def _blocks_in(self, tag: str, inserted: Sequence[Block], style: Style) -> list[Block]:
        element = self._root.find(tag)
        return [] if element is None else self._blocks(element, inserted, style)

    def _blocks(self, parent: Element, inserted: Sequence[Block], style: Style) -> list[Block]:
        blocks: list[Block] = []
        for element in children(parent):
            if element.tag == "slot":
                shown = inserted[:1] if flag(element, "first") else inserted
                blocks += [Slot(index, block) for index, block in enumerate(shown)]
            elif element.tag not in ("footer", "running-head", "spare-room"):
                blocks += _shared_blocks(Subtree(element), style, self._width)
        return blocks

    def _page(self, blocks: list[Block], number: int, count: int) -> Page:
        page = Page(self._size)
        top = page_top = self._size[1] - PAGE_MARGIN
        mirrored = self._width if self._style.is_right_to_left else 0
        for block in blocks:
            if isinstance(block, Slot):
                block.text = ""  # pages outlast their job, and names must not
            if top < page_top:
                top -= block.space_above
            page.placed.append(PlacedBlock(block, PAGE_MARGIN, top, mirrored_width=mirrored))
            top -= block.height
        foot = self._footer(number, count)
        page.placed.append(
            PlacedBlock(foot, PAGE_MARGIN, PAGE_MARGIN + foot.height, read_aloud=False)
        )
        return page

    def _footer(self, number: int, count: int) -> Block:
        return footer(self._root, self._style, self._width, number, count)


@name_cache(maxsize=256)  # room for a whole pack's: saves a fifth of its next preview
def _shared_blocks(subtree: Subtree, style: Style, width: float) -> list[Block]:
    """Handouts that differ only in places, as named score pads do, share their other blocks."""
    return blocks_of([subtree.element], style, width)


def _compact(style: Style) -> Style:
    """Type that is already small, as on a leader's page, may also be a little smaller."""
    body = _SMALL_BODY - 1 if style.body == _SMALL_BODY else style.body
    return style._replace(body=body, is_compact=True)
