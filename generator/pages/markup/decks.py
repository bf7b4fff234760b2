"""The <cards> tag, as pages: the size of card, the copies and the footer."""

from dataclasses import replace
from xml.etree.ElementTree import Element

from ... import limits
from ...problems import InputError, Place, TextError, quote
from ..layout.card_sheets import MARGIN, Grid, lay_out
from ..layout.card_sides import Card
from ..layout.pages import Page, Placed
from ..options import CARD_SIZES, CardOptions
from ..text.style import MM, SLACK, Style
from .card_tags import TooFull, Types, cards_of
from .footers import footer
from .parsing import children, choice

_CLEAR = 2.6 * MM  # between the footer and the cards: room for the cut marks
_TYPES = {
    "poker": Types(12, 9),
    "index": Types(14, 9.5),
    "half": Types(22, 11),
    "page": Types(28, 12),
}
_LARGEST_PRINT = {"poker": 13.0, "index": 16.0, "half": 24.0, "page": 36.0}


class Deck:
    def __init__(
        self, root: Element, style: Style, paper: tuple[float, float], options: CardOptions
    ) -> None:
        self._root, self._style, self._paper, self._options = root, style, paper, options
        self._elements = [one for one in children(root, "card", "footer") if one.tag == "card"]
        self._foot = footer(root, style, paper[0] - 2 * MARGIN, 99, 99)

    def pages(self) -> list[Page]:
        size, cards = self._fitted()
        grid, options = self._grid(size), self._options
        # Left to ourselves, we print as many whole sets as one sheet has room for.
        copies = options.copies or max(1, grid.slots // max(len(cards), 1))
        if len(cards) * copies > limits.CARDS:
            message = f"that is over the limit of {limits.CARDS:,} cards. Ask for fewer."
            raise InputError(message, Place.of_option("copies"))
        pages = lay_out(cards * copies, grid, options.backs, options.nudge)
        for number, page in enumerate(pages, start=1):
            turned = options.backs == "short-edge" and number % 2 == 0
            page.placed.append(self._footer(grid, number, len(pages), turned))
        return pages

    def _fitted(self) -> tuple[str, list[Card]]:
        usual = choice(self._root, "size", CARD_SIZES, "poker")
        usable = tuple(size for size in CARD_SIZES if self._grid(size).slots)
        least = CARD_SIZES.index(self._options.size or usual)
        sizes = tuple(size for size in CARD_SIZES[least:] if size in usable) or usable[-1:]
        if not sizes or self._options.size not in (None, sizes[0]):
            message = "a card of this size is too large to fold. Use a smaller size or other backs."
            raise InputError(message, Place.of_option("backs"))
        grows = self._options.size is None and self._style.is_large_print
        if grows:  # large print takes larger cards
            sizes = tuple(s for s in sizes if _LARGEST_PRINT[s] >= self._style.floor) or sizes[-1:]
        culprit = None
        for size in sizes:
            try:
                cards = self._cards(size)
            except TooFull as full:
                culprit = culprit or full.text
                continue
            if grows or culprit is None:
                return size, cards
            fix = f"Use `card_size={size}`, or shorten it."
            break
        else:
            fix = "No size of card can hold it: shorten it, or use a smaller text size."
        assert culprit is not None
        raise TextError(f'{quote(culprit)} does not fit on a "{sizes[0]}" card. {fix}', culprit)

    def _cards(self, size: str) -> list[Card]:
        card, with_backs = self._grid(size).card, self._options.backs != "none"
        return [
            made
            for element in self._elements
            for made in cards_of(element, self._style, card, _TYPES[size], with_backs)
        ]

    def _grid(self, size: str) -> Grid:
        foot = self._foot.height + _CLEAR
        width, height = self._paper[0] - 2 * MARGIN, self._paper[1] - 2 * MARGIN - 2 * foot
        if self._style.is_large_print:  # a footer this tall is not matched at the top
            height += foot
        card = {
            "poker": (63.5 * MM, 88.9 * MM),
            "index": (3 * 72.0, 5 * 72.0),
            "half": (width, height / 2),
            "page": (width, height),
        }[size]
        grid = Grid(self._paper, card, folded=self._options.backs == "fold")
        if self._footer_fits_below(grid) or self._footer_fits_beside(grid):
            return grid
        return replace(grid, foot=foot)

    def _footer_fits_below(self, grid: Grid) -> bool:
        return grid.bottom + SLACK >= MARGIN + self._foot.height + _CLEAR

    def _footer_fits_beside(self, grid: Grid) -> bool:
        beside = footer(self._root, self._style, self._paper[1] - 2 * MARGIN, 99, 99)
        return grid.left >= MARGIN + beside.height + _CLEAR

    def _footer(self, grid: Grid, number: int, count: int, turned: bool) -> Placed:
        width, height = self._paper
        if not self._footer_fits_below(grid):
            text = footer(self._root, self._style, height - 2 * MARGIN, number, count)
            return Placed(text, MARGIN, MARGIN, degrees=90, is_read=False)
        text = footer(self._root, self._style, width - 2 * MARGIN, number, count)
        if turned:  # with the backs, which are upside down
            return Placed(text, width - MARGIN, height - MARGIN - text.height, 180, is_read=False)
        return Placed(text, MARGIN, MARGIN + text.height, is_read=False)
