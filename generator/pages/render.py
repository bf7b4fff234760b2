"""Handouts to the bytes of a PDF."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from .. import limits
from ..problems import InputError
from .layout.blocks import Block
from .layout.pages import PAPERS, Page, Placed
from .markup.decks import Deck
from .markup.handouts import Flow, Slot
from .markup.parsing import parse, refusal
from .options import CardOptions, Document, Handout, PageOptions
from .surfaces.pdf import PdfSurface
from .text.fonts import Fonts
from .text.style import Style

Progress = Callable[[int, int], None]  # handouts done, and how many there are


def render(document: Document, options: PageOptions, progress: Progress | None = None) -> bytes:
    layouts = _Layouts(options)
    surface = PdfSurface(document.title, options.tagged)
    uses = Counter(handout.markup for handout in document.handouts)
    repeated = {one.markup: one for one in document.handouts if uses[one.markup] > 1}
    known_pages = sum(len(layouts.of(one)[0]) * uses[one.markup] for one in repeated.values())
    for done, handout in enumerate(document.handouts, start=1):
        pages, inserted = layouts.of(handout)
        known_pages += 0 if handout.markup in repeated else len(pages)
        _refuse_if_too_long(known_pages, options.tagged)
        if document.blank:
            pages = _on_own_sheets(pages, layouts.of(Handout(document.blank))[0][0])
        if handout.bookmark:
            surface.bookmark(handout.bookmark)
        # Tags belong to one page, so a tagged file cannot share what is drawn.
        share = handout.markup in repeated and not options.tagged
        for page in pages:
            _draw_page(surface, page, inserted, share)
        if handout.markup not in repeated:
            layouts.forget(handout)
        if progress:
            progress(done, len(document.handouts))
    return surface.finish()


class _Layouts:
    """Lays out each different handout once."""

    def __init__(self, options: PageOptions) -> None:
        self._paper = PAPERS[options.paper]
        self._style = Style(Fonts(options.fonts))
        if options.text_size:
            self._style = replace(self._style, body=options.text_size, floor=options.text_size)
        self._made: dict[tuple[str, CardOptions], Flow | list[Page]] = {}

    def of(self, handout: Handout) -> tuple[list[Page], list[Block]]:
        """Its pages, and the blocks that go in their slots."""
        key = handout.markup, handout.cards
        if key not in self._made:
            self._made[key] = self._make(handout)
        if not isinstance(made := self._made[key], Flow):
            return made, []
        inserted = made.blocks_for_slot(parse(f"<group>{handout.insert}</group>"))
        return made.pages(inserted), inserted

    def forget(self, handout: Handout) -> None:
        del self._made[handout.markup, handout.cards]

    def _make(self, handout: Handout) -> Flow | list[Page]:
        root = parse(handout.markup)
        if root.tag == "cards":
            return Deck(root, self._style, self._paper, handout.cards).pages()
        if root.tag == "handout":
            return Flow(root, self._style, self._paper)
        raise refusal(root, "a document starts with <handout> or <cards>.")


def _on_own_sheets(pages: list[Page], blank: Page) -> list[Page]:
    sides: list[Page] = []
    for page in pages:
        sides += [blank] * (page.starts_sheet and len(sides) % 2) + [page]
    return sides + [blank] * (len(sides) % 2)


def _refuse_if_too_long(pages: int, tagged: bool) -> None:
    if pages > (most := limits.TAGGED_PAGES if tagged else limits.PAGES):
        raise InputError(
            f"That is over the limit of {most:,} pages for one "
            f"{'tagged ' * tagged}file. Print it in smaller batches."
        )


def _draw_page(surface: PdfSurface, page: Page, inserted: Sequence[Block], share: bool) -> None:
    """With `share`, all but the slots is stored once, and later copies only refer to it."""
    with surface.page(page.size):
        groups = groupby(page.placed, lambda placed: isinstance(placed.block, Slot))
        for index, (is_slot, group) in enumerate(groups):
            draw = partial(_draw_blocks, surface, list(group), inserted)
            if share and not is_slot:
                surface.draw_shared((page, index), draw)
            else:
                draw()


def _draw_blocks(surface: PdfSurface, blocks: Sequence[Placed], inserted: Sequence[Block]) -> None:
    for placed in blocks:
        if isinstance(placed.block, Slot):
            placed = replace(placed, block=inserted[placed.block.index])
        placed.draw(surface)
