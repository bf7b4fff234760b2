"""The <cards> tag, as pages: the size of card, the copies and the footer."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle, groupby, islice
from xml.etree.ElementTree import Element

from ... import limits
from ...name_caches import name_cache
from ...problems import InputError, Place, TextError, quote
from ..layout.card_flow import CardOverflowError
from ..layout.card_sheets import SHEET_MARGIN, CardGrid, lay_out_cards
from ..layout.card_sides import Card
from ..layout.pages import Page, PlacedBlock
from ..options import CARD_SIZES, DeckOptions
from ..text.style import MM, TOLERANCE, Style
from .bilingual import is_bilingual
from .card_parts import Size
from .card_tags import CardFormat, cards_of
from .footers import footer
from .parsing import Subtree, children, choice, flag

_FOOTER_CLEARANCE = 2.6 * MM  # between the footer and the cards: room for the cut marks
_FORMATS = {
    "poker": CardFormat(12, 12, 9),
    "index": CardFormat(14, 14, 9.5),
    "half": CardFormat(22, 18, 11, poster=30),
    "page": CardFormat(28, 28, 12, poster=52, shares_sides=True),
}
_LARGEST_PRINT = {"poker": 13.0, "index": 16.0, "half": 36.0, "page": 36.0}


class Deck:
    def __init__(
        self, root: Element, style: Style, paper: tuple[float, float], options: DeckOptions
    ) -> None:
        self._root, self._style, self._paper, self._options = root, style, paper, options
        elements = [child for child in children(root, "card", "footer") if child.tag == "card"]
        self._elements = [element for element in elements if not flag(element, "spare")]
        self._spares = [element for element in elements if flag(element, "spare")]
        self._sample_footer = footer(root, style, paper[0] - 2 * SHEET_MARGIN, 99, 99)

    def pages(self) -> list[Page]:
        options, by_size = self._options, self._cards_by_size()
        count = sum(map(len, by_size.values()))
        sets_that_fit = max(1, min(self._grid(size).slot_count for size in by_size) // (count or 1))
        copies = options.copies or sets_that_fit
        if count * copies > limits.CARDS:
            message = f"that is over the limit of {limits.CARDS:,} cards. Ask for fewer."
            raise InputError(message, Place.of_option("copies"))
        pages: list[tuple[Page, CardGrid]] = []
        for size, cards in by_size.items():
            grid, is_cut = self._grid(size), options.is_cut and size != "page"
            cards = self._with_spares(cards * copies, size)
            sheets = lay_out_cards(cards, grid, options.backs, options.nudge, is_cut)
            pages += [(page, grid) for page in sheets]
        for number, (page, grid) in enumerate(pages, start=1):
            page.sets_that_fit = sets_that_fit
            upside_down = options.backs == "short-edge" and number % 2 == 0
            page.placed.append(self._footer(grid, number, len(pages), upside_down))
        return [page for page, _ in pages]

    def _with_spares(self, cards: list[Card], size: str) -> list[Card]:
        """They fill the last sheet, and never start another."""
        if self._spares and (empty := -len(cards) % self._grid(size).slot_count):
            form = _FORMATS[size]._replace(poster=0)
            if flag(self._root, "one-size"):
                form = form._replace(largest=cards[0].front.type_size)
            with suppress(CardOverflowError):  # in large print, a slot may be too small for one
                return [*cards, *islice(cycle(self._cards(self._spares, size, form)), empty)]
        return cards

    def _cards_by_size(self) -> dict[str, list[Card]]:
        """If only its last few cards make a deck grow, those before them stay smaller."""
        sizes = self._sizes_to_try()
        size, cards = self._fitted(sizes)
        is_long = is_bilingual(self._root) or self._style.is_large_print
        if is_long and not flag(self._root, "one-size"):
            for smaller in sizes[: sizes.index(size)]:
                first = list(self._cards_until_one_is_cramped(smaller))
                if len(first) > self._grid(smaller).slot_count and self._may_part_at(len(first)):
                    return {smaller: first, size: cards[len(first) :]}
        return {size: cards}

    def _may_part_at(self, index: int) -> bool:
        """If few cards come after it, and none has the heading of one before it."""
        before, after = (
            {"".join(top.itertext()) for element in elements for top in element.iter("top")}
            for elements in (self._elements[:index], self._elements[index:])
        )
        return index >= len(self._elements) * 3 / 4 and before.isdisjoint(after)

    def _cards_until_one_is_cramped(self, size: str) -> Iterator[Card]:
        with suppress(CardOverflowError):
            for element in self._elements:
                card, *others = self._cards([element], size, _FORMATS[size])
                if others or self._has_lost_pictures(card, size):
                    return
                yield card

    @property
    def _grows(self) -> bool:
        """Large print takes larger cards, and another language may need them."""
        is_english = self._style.language.startswith("en") and not is_bilingual(self._root)
        return self._options.size is None and (self._style.is_large_print or not is_english)

    def _sizes_to_try(self) -> list[str]:
        """The sizes that fit on the paper, from the one asked for upwards."""
        usual = choice(self._root, "size", CARD_SIZES, "poker")
        usable = [size for size in CARD_SIZES if self._grid(size).slot_count]
        smallest = CARD_SIZES.index(self._options.size or usual)
        sizes = [size for size in CARD_SIZES[smallest:] if size in usable]
        if not sizes:
            sizes = usable[-1:]
        if not sizes or self._options.size not in (None, sizes[0]):
            fix = f"Use `card_size={usable[-1]}`, or" if usable else "Use"
            size = CARD_SIZES[smallest]
            message = f'a "{size}" card leaves no room for a back to fold over. {fix} other backs.'
            raise InputError(message, Place.of_option("backs"))
        if self._grows:
            return [one for one in sizes if _LARGEST_PRINT[one] >= self._style.floor] or sizes[-1:]
        return sizes

    def _fitted(self, sizes: Sequence[str]) -> tuple[str, list[Card]]:
        """The size of card to print, and the cards in that size."""
        grows = self._grows
        overflowing_text = None
        for size in sizes:
            is_last_resort = size == sizes[-1] and self._style.is_large_print
            form = _FORMATS[size]._replace(any_may_go_on=is_last_resort)
            if flag(self._root, "as-handout"):
                form = form._replace(largest_for_rules=self._style.body)
            try:
                cards = self._cards(self._elements, size, form)
            except CardOverflowError as overflow:
                overflowing_text = overflowing_text or overflow.text
                continue
            is_divided = len(cards) > len(self._elements)
            is_cramped = is_divided or any(self._has_lost_pictures(card, size) for card in cards)
            if grows and is_cramped and size != sizes[-1] and is_bilingual(self._root):
                continue
            if grows or overflowing_text is None:
                return size, cards
            fix = f"Use `card_size={size}`, or shorten it."
            break
        else:
            fix = "No size of card can hold it: shorten it, or use a smaller text size."
            if self._options.backs == "fold" and self._fits_unfolded():
                fix = "No larger card can be folded. Use `backs=long-edge` with `card_size=page`."
        assert overflowing_text is not None
        raise TextError(
            f'{quote(overflowing_text)} does not fit on a "{sizes[0]}" card. {fix}',
            overflowing_text,
        )

    def _fits_unfolded(self) -> bool:
        """On a whole page, which is too large to fold."""
        options = self._options._replace(size="page", backs="long-edge")
        with suppress(TextError):
            return bool(Deck(self._root, self._style, self._paper, options)._fitted(["page"]))
        return False

    def _has_lost_pictures(self, card: Card, size: str) -> bool:
        """For want of a larger card. Large print drops them sooner than take more paper."""
        is_small = size in ("poker", "index")
        return card.front.is_compact and is_small and not self._style.is_large_print

    def _cards(self, elements: Sequence[Element], size: str, form: CardFormat) -> list[Card]:
        groups = [[element] for element in elements]  # each group has one size of type
        if flag(self._root, "one-size"):
            runs = groupby(elements, lambda element: flag(element, "continues"))
            groups = [list(run) for _, run in runs]
        dimensions, with_backs = self._grid(size).card, self._options.backs != "none"
        keys = [tuple(map(Subtree, group)) for group in groups]
        return [
            card
            for key in keys
            for card in _shared_cards(key, self._style, dimensions, form, with_backs)
        ]

    def _grid(self, size: str) -> CardGrid:
        footer_height = self._sample_footer.height + _FOOTER_CLEARANCE
        width, height = (
            self._paper[0] - 2 * SHEET_MARGIN,
            self._paper[1] - 2 * SHEET_MARGIN - 2 * footer_height,
        )
        if self._style.is_large_print:  # a footer this tall is not matched at the top
            height += footer_height
        card = {
            "poker": (63.5 * MM, 88.9 * MM),
            "index": (3 * 72.0, 5 * 72.0),
            "half": (width, height / 2),
            "page": (width, height),
        }[size]
        grid = CardGrid(self._paper, card, folded=self._options.backs == "fold")
        if self._footer_fits_below(grid) or self._footer_fits_beside(grid):
            return grid
        return grid._replace(footer_height=footer_height)

    def _footer_fits_below(self, grid: CardGrid) -> bool:
        needed = SHEET_MARGIN + self._sample_footer.height + _FOOTER_CLEARANCE
        return grid.bottom + TOLERANCE >= needed

    def _footer_fits_beside(self, grid: CardGrid) -> bool:
        beside = footer(self._root, self._style, self._paper[1] - 2 * SHEET_MARGIN, 99, 99)
        return grid.left >= SHEET_MARGIN + beside.height + _FOOTER_CLEARANCE

    def _footer(self, grid: CardGrid, number: int, count: int, upside_down: bool) -> PlacedBlock:
        width, height = self._paper
        if not self._footer_fits_below(grid):
            text = footer(self._root, self._style, height - 2 * SHEET_MARGIN, number, count)
            return PlacedBlock(text, SHEET_MARGIN, SHEET_MARGIN, degrees=90, read_aloud=False)
        text = footer(self._root, self._style, width - 2 * SHEET_MARGIN, number, count)
        if upside_down:  # with the backs, which are upside down
            return PlacedBlock(
                text,
                width - SHEET_MARGIN,
                height - SHEET_MARGIN - text.height,
                180,
                read_aloud=False,
            )
        return PlacedBlock(text, SHEET_MARGIN, SHEET_MARGIN + text.height, read_aloud=False)


@name_cache(maxsize=64)  # saves a quarter of a pack's next preview
def _shared_cards(
    group: tuple[Subtree, ...], style: Style, size: Size, form: CardFormat, with_backs: bool
) -> list[Card]:
    """Decks that differ only in their copies, their footer or a few cards share the others."""
    return cards_of([subtree.element for subtree in group], style, size, form, with_backs)
