"""Where cards go on the paper, with their cut marks and their backs."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..surfaces.surface import Surface
from ..text.style import MM, SLACK
from .blocks import Block
from .card_sides import Card
from .pages import Page, Placed

MARGIN = 6 * MM
_MARK = 2.2 * MM  # each arm of a cut mark


@dataclass(frozen=True)
class Grid:
    """Slots, centred in the part of the paper above `foot`. A folded slot holds both faces."""

    paper: tuple[float, float]
    card: tuple[float, float]
    folded: bool = False
    foot: float = 0.0

    @property
    def folds_sideways(self) -> bool:
        return 2 * self.card[0] <= self.paper[0] - 2 * MARGIN

    @property
    def slot(self) -> tuple[float, float]:
        width, height = self.card
        if not self.folded:
            return width, height
        return (2 * width, height) if self.folds_sideways else (width, 2 * height)

    @property
    def across(self) -> int:
        return int((self.paper[0] - 2 * MARGIN + SLACK) // self.slot[0])

    @property
    def down(self) -> int:
        return int((self.paper[1] - 2 * MARGIN - self.foot + SLACK) // self.slot[1])

    @property
    def slots(self) -> int:
        return self.across * self.down

    @property
    def left(self) -> float:
        return (self.paper[0] - self.across * self.slot[0]) / 2

    @property
    def bottom(self) -> float:
        return (self.paper[1] + self.foot - self.down * self.slot[1]) / 2

    def corner(self, index: int) -> tuple[float, float]:
        """The top left of a slot."""
        row, column = divmod(index, self.across)
        return self.left + column * self.slot[0], self.bottom + (self.down - row) * self.slot[1]


def lay_out(
    cards: Sequence[Card], grid: Grid, backs: str, nudge: tuple[float, float]
) -> list[Page]:
    pages = []
    for start in range(0, len(cards), grid.slots):
        dealt = cards[start : start + grid.slots]
        pages.append(_fronts(dealt, grid))
        if backs in ("long-edge", "short-edge"):
            pages.append(_backs(dealt, grid, backs == "short-edge", nudge))
    return pages


def _fronts(cards: Sequence[Card], grid: Grid) -> Page:
    page, (width, height) = Page(grid.paper), grid.card
    for index, card in enumerate(cards):
        x, top = grid.corner(index)
        page.placed.append(Placed(card.front, x, top))
        if card.back and grid.folded and grid.folds_sideways:
            page.placed.append(Placed(card.back, x + width, top))
        elif card.back and grid.folded:
            page.placed.append(Placed(card.back, x + width, top - 2 * height, degrees=180))
    page.placed.append(Placed(_CutMarks(grid, len(cards)), 0, 0, is_read=False))
    return page


def _backs(cards: Sequence[Card], grid: Grid, short_edge: bool, nudge: tuple[float, float]) -> Page:
    """Turning the sheet on its long edge swaps left and right; on its short edge, top and bottom.

    In the second case a back is printed upside down, so that it is upright on the cut card.
    """
    page, (right, down) = Page(grid.paper), (nudge[0] * MM, nudge[1] * MM)
    for index, card in enumerate(cards):
        assert card.back
        x, top = grid.corner(index)
        if short_edge:
            x, top = x + grid.card[0], grid.paper[1] - top
        else:
            x = grid.paper[0] - x - grid.card[0]
        page.placed.append(Placed(card.back, x + right, top - down, 180 * short_edge))
    return page


class _CutMarks(Block):
    """A cross at every corner of every card, so that each strip keeps its own marks."""

    def __init__(self, grid: Grid, count: int) -> None:
        self._grid, self._count = grid, count

    def draw(self, surface: Surface, x: float, top: float) -> None:
        grid = self._grid
        width, height = grid.slot
        slots = [grid.corner(index) for index in range(self._count)]
        corners = {
            (round(x + right, 2), round(y - down, 2))
            for x, y in slots
            for right in (0, width)
            for down in (0, height)
        }
        for x, y in sorted(corners):
            surface.line(x - _MARK, y, x + _MARK, y)
            surface.line(x, y - _MARK, x, y + _MARK)
        with surface.pen(dashed=True):
            for x, y in slots if grid.folded else ():
                if grid.folds_sideways:
                    surface.line(x + width / 2, y, x + width / 2, y - height)
                else:
                    surface.line(x, y - height / 2, x + width, y - height / 2)
