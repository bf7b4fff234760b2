"""Where cards go on the paper, with their cut marks and their backs."""

from collections.abc import Sequence
from typing import NamedTuple

from ..surfaces.surface import Surface
from ..text.style import MM, TOLERANCE
from .blocks import Block
from .card_sides import Card
from .pages import Page, PlacedBlock

SHEET_MARGIN = 6 * MM
_CUT_MARK_ARM = 2.2 * MM


class CardGrid(NamedTuple):
    """Slots for cards, centred in the paper above its footer. A folded slot holds both sides."""

    paper: tuple[float, float]
    card: tuple[float, float]
    folded: bool = False
    footer_height: float = 0.0

    @property
    def folds_sideways(self) -> bool:
        return 2 * self.card[0] <= self.paper[0] - 2 * SHEET_MARGIN

    @property
    def slot(self) -> tuple[float, float]:
        width, height = self.card
        if not self.folded:
            return width, height
        return (2 * width, height) if self.folds_sideways else (width, 2 * height)

    @property
    def columns(self) -> int:
        return int((self.paper[0] - 2 * SHEET_MARGIN + TOLERANCE) // self.slot[0])

    @property
    def rows(self) -> int:
        room = self.paper[1] - 2 * SHEET_MARGIN - self.footer_height
        return int((room + TOLERANCE) // self.slot[1])

    @property
    def slot_count(self) -> int:
        return self.columns * self.rows

    @property
    def left(self) -> float:
        return (self.paper[0] - self.columns * self.slot[0]) / 2

    @property
    def bottom(self) -> float:
        return (self.paper[1] + self.footer_height - self.rows * self.slot[1]) / 2

    def corner(self, index: int) -> tuple[float, float]:
        """The top left of a slot."""
        row, column = divmod(index, self.columns)
        return self.left + column * self.slot[0], self.bottom + (self.rows - row) * self.slot[1]


def lay_out_cards(
    cards: Sequence[Card], grid: CardGrid, backs: str, nudge: tuple[float, float], is_cut: bool
) -> list[Page]:
    """The sheets that hold the cards, each followed by its backs if they are printed two-sided."""
    pages = []
    for start in range(0, len(cards), grid.slot_count):
        on_sheet = cards[start : start + grid.slot_count]
        pages.append(_fronts(on_sheet, grid))
        if is_cut:
            marks = _CutMarks(grid, len(on_sheet))
            pages[-1].placed.append(PlacedBlock(marks, 0, 0, read_aloud=False))
        if backs in ("long-edge", "short-edge"):
            pages.append(_backs(on_sheet, grid, backs == "short-edge", nudge))
    return pages


def _fronts(cards: Sequence[Card], grid: CardGrid) -> Page:
    page = Page(grid.paper)
    width, height = grid.card
    for index, card in enumerate(cards):
        x, top = grid.corner(index)
        page.placed.append(PlacedBlock(card.front, x, top))
        if card.back and grid.folded and grid.folds_sideways:
            page.placed.append(PlacedBlock(card.back, x + width, top))
        elif card.back and grid.folded:
            page.placed.append(PlacedBlock(card.back, x + width, top - 2 * height, degrees=180))
    return page


def _backs(
    cards: Sequence[Card], grid: CardGrid, short_edge: bool, nudge: tuple[float, float]
) -> Page:
    """Turning the sheet on its long edge swaps left and right; on its short edge, top and bottom.

    In the second case a back is printed upside down, so that it is upright on the cut card.
    """
    page = Page(grid.paper)
    right, down = nudge[0] * MM, nudge[1] * MM
    degrees = 180 if short_edge else 0
    for index, card in enumerate(cards):
        assert card.back
        x, top = grid.corner(index)
        if short_edge:
            x, top = x + grid.card[0], grid.paper[1] - top
        else:
            x = grid.paper[0] - x - grid.card[0]
        page.placed.append(PlacedBlock(card.back, x + right, top - down, degrees))
    return page


class _CutMarks(Block):
    """A cross at every corner of every card, so that each strip keeps its own marks."""

    def __init__(self, grid: CardGrid, count: int) -> None:
        self._grid, self._count = grid, count

    def draw(self, surface: Surface, x: float, top: float) -> None:
        grid = self._grid
        width, height = grid.slot
        top_lefts = [grid.corner(index) for index in range(self._count)]
        corners = {
            (round(x + right, 2), round(y - down, 2))
            for x, y in top_lefts
            for right in (0, width)
            for down in (0, height)
        }
        for x, y in sorted(corners):
            surface.line(x - _CUT_MARK_ARM, y, x + _CUT_MARK_ARM, y)
            surface.line(x, y - _CUT_MARK_ARM, x, y + _CUT_MARK_ARM)
        with surface.pen(dashed=True):
            if grid.folded:
                for x, y in top_lefts:
                    self._draw_fold(surface, x, y)

    def _draw_fold(self, surface: Surface, x: float, top: float) -> None:
        width, height = self._grid.slot
        if self._grid.folds_sideways:
            surface.line(x + width / 2, top, x + width / 2, top - height)
        else:
            surface.line(x, top - height / 2, x + width, top - height / 2)
