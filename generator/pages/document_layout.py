"""Laying out each handout of a document as pages, ready to draw on any surface."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from .. import limits
from ..cancelling import stop_if_cancelled
from ..name_caches import name_cache
from ..problems import InputError
from .layout.blocks import Block
from .layout.pages import PAPERS, Page, PlacedBlock
from .markup.handouts import HandoutLayout, Slot
from .markup.parsing import EXTENDS_HINT, parse, tag_error
from .options import Document, Handout, PageOptions
from .surfaces.surface import Surface
from .text.colours import PALETTES, Palette
from .text.fonts import Fonts, open_fonts
from .text.style import Style


class LaidOutHandout(NamedTuple):
    handout: Handout
    pages: list[Page]
    inserted: Sequence[Block]  # what goes in the pages' slots
    is_repeated: bool  # another handout has the same pages

    def draw(self, surface: Surface, blocks: Iterable[PlacedBlock]) -> None:
        with surface.in_language(self.handout.language, "Div"):
            for placed in blocks:
                if isinstance(placed.block, Slot):
                    placed = placed._replace(block=self.inserted[placed.block.index])
                placed.draw(surface)


def lay_out(document: Document, options: PageOptions) -> Iterator[LaidOutHandout]:
    """One handout at a time, so that a long document is never all in memory."""
    layouts = _Layouts(options)
    uses = Counter(handout.markup for handout in document.handouts)
    repeated = {
        handout.markup: handout for handout in document.handouts if uses[handout.markup] > 1
    }
    known_pages = 0  # counted as early as can be, to refuse a long file before drawing it
    for markup, handout in repeated.items():
        pages, _ = layouts.of(handout)
        known_pages += len(pages) * uses[markup]
    sides, previous = 0, None
    for handout, following in zip_longest(document.handouts, document.handouts[1:]):
        stop_if_cancelled()
        if handout is not previous:  # copies stand together
            own_pages, inserted = layouts.of(handout)
        pages, previous = own_pages, handout
        if handout.markup not in repeated:
            known_pages += len(pages)
            layouts.forget(handout)
        _refuse_if_too_long(known_pages, options.tagged)
        if document.blank:
            (blank, *_), _ = layouts.of(document.blank)
            shares_last_sheet = following is not None and following.takes_a_back
            pages = _with_blanks(pages, blank, sides % 2, shares_last_sheet)
            sides += len(pages)
        yield LaidOutHandout(handout, pages, inserted, handout.markup in repeated)


def count_pages(handout: Handout, options: PageOptions) -> int:
    pages, _ = _Layouts(options).of(handout)
    return len(pages)


def sets_on_a_sheet(deck: Handout, options: PageOptions) -> int:
    pages, _ = _Layouts(options).of(deck)
    return pages[0].sets_that_fit if pages else 1


class _Layouts:
    """Lays out each different handout once."""

    def __init__(self, options: PageOptions) -> None:
        self._paper = PAPERS[options.paper]
        self._fonts, self._has_own_fonts = open_fonts(options.fonts), bool(options.fonts)
        self._made: dict[Handout, HandoutLayout | list[Page]] = {}

    def of(self, handout: Handout) -> tuple[list[Page], list[Block]]:
        """Its pages, and the blocks that go in their slots."""
        key = _layout_key(handout)
        if key not in self._made:
            is_private = handout.is_private or self._has_own_fonts
            make = _private_layout if is_private else _cached_layout
            self._made[key] = make(key, self._paper, self._fonts)
        made = self._made[key]
        if not isinstance(made, HandoutLayout):
            return made, []
        inserted = made.blocks_for_slot(parse(f"<group>{handout.insert}</group>"))
        return made.pages(inserted), inserted

    def forget(self, handout: Handout) -> None:
        del self._made[_layout_key(handout)]


def _layout(
    handout: Handout, paper: tuple[float, float], fonts: Fonts
) -> HandoutLayout | list[Page]:
    root = parse(handout.markup)
    style = Style(
        fonts,
        palette=PALETTES.get(handout.accent, Palette()),
        language=handout.language,
        is_right_to_left=handout.is_right_to_left,
    )
    if handout.text_size:
        style = style._replace(body=handout.text_size, floor=handout.text_size)
    if root.tag == "cards":
        from .markup.decks import Deck  # a sheet needs none of the code for cards

        return Deck(root, style, paper, handout.cards).pages()
    if root.tag == "handout":
        return HandoutLayout(root, style, paper)
    raise tag_error(root, f"a document starts with <handout> or <cards>. {EXTENDS_HINT}")


# A preview makes the whole document again after each change, and most handouts stay as they were.
_cached_layout = lru_cache(maxsize=32)(_layout)
# A pack counts its sides and then draws them. This saves a fifth of one with named cards.
_private_layout = name_cache(maxsize=32)(_layout)


def _layout_key(handout: Handout) -> Handout:
    """The handout without the fields that make no difference to its layout."""
    return handout._replace(insert="", bookmark="", takes_a_back=False)


def _with_blanks(pages: list[Page], blank: Page, start: int, shares_last_sheet: bool) -> list[Page]:
    """The pages, with blanks so that two-sided printing ends on a whole sheet.

    `start` is 1 if they start on a back. With `shares_last_sheet`, a last empty back is left for
    the next handout, unless that sheet is to be cut up.
    """
    sides: list[Page] = []
    for page in pages:
        if page.starts_sheet and (start + len(sides)) % 2 == 1:
            sides.append(blank)
        sides.append(page)
    if (start + len(sides)) % 2 == 1 and (pages[-1].starts_sheet or not shares_last_sheet):
        sides.append(blank)
    return sides


def _refuse_if_too_long(pages: int, tagged: bool) -> None:
    limit = limits.TAGGED_PAGES if tagged else limits.PAGES
    if pages > limit:
        kind = "tagged file" if tagged else "file"
        raise InputError(
            f"That is over the limit of {limit:,} pages for one {kind}. "
            "Print it in smaller batches."
        )
