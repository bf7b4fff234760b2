"""Handouts to the bytes of a PDF."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby

from .. import limits
from ..problems import InputError
from .blocks import Block
from .decks import Deck
from .fonts import Fonts
from .handouts import Flow, Slot
from .markup import parse, refusal
from .options import Document, Handout, PageOptions
from .pages import PAPERS, Page
from .style import Style
from .surface import Surface

Progress = Callable[[int, int], None]  # handouts done, and how many there are


def render(document: Document, options: PageOptions, progress: Progress | None = None) -> bytes:
    layouts, surface = _Layouts(options), Surface(document.title, options.tagged)
    uses = Counter(handout.markup for handout in document.handouts)
    _refuse_if_too_long(document, uses, layouts, options.tagged)
    forms: dict[tuple[Page, int], str] = {}
    for done, handout in enumerate(document.handouts, start=1):
        pages, inserted = layouts.of(handout)
        if document.blank:
            pages = _on_own_sheets(pages, layouts.of(Handout(document.blank))[0][0])
        if handout.bookmark:
            surface.bookmark(handout.bookmark)
        # Tags belong to one page, so a tagged file cannot share what is drawn.
        shares = uses[handout.markup] > 1 and not options.tagged
        for page in pages:
            _draw(surface, page, inserted, forms if shares else None)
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
        self._flows: dict[str, Flow] = {}
        self._pages: dict[object, list[Page]] = {}

    def of(self, handout: Handout) -> tuple[list[Page], list[Block]]:
        """Its pages, and the blocks that go in their slots."""
        markup = handout.markup
        if markup not in self._flows and (markup, handout.cards) not in self._pages:
            root = parse(markup)
            if root.tag == "cards":
                deck = Deck(root, self._style, self._paper, handout.cards)
                self._pages[markup, handout.cards] = deck.pages()
            elif root.tag == "handout":
                self._flows[markup] = Flow(root, self._style, self._paper)
            else:
                raise refusal(root, "a document starts with <handout> or <cards>.")
        if (flow := self._flows.get(markup)) is None:
            return self._pages[markup, handout.cards], []
        inserted = flow.blocks_for_slot(parse(f"<group>{handout.insert}</group>"))
        key = markup, tuple((block.height, block.space) for block in inserted)
        if key not in self._pages:
            self._pages[key] = flow.pages(inserted)
        return self._pages[key], inserted


def _on_own_sheets(pages: list[Page], blank: Page) -> list[Page]:
    sides: list[Page] = []
    for page in pages:
        sides += [blank] * (page.starts_sheet and len(sides) % 2) + [page]
    return sides + [blank] * (len(sides) % 2)


def _refuse_if_too_long(
    document: Document, uses: Counter[str], layouts: _Layouts, tagged: bool
) -> None:
    samples = {handout.markup: handout for handout in document.handouts}
    pages = sum(len(layouts.of(samples[markup])[0]) * count for markup, count in uses.items())
    if pages > (most := limits.TAGGED_PAGES if tagged else limits.PAGES):
        raise InputError(
            f"That would be {pages:,} pages, over the limit of {most:,} for one "
            f"{'tagged ' * tagged}file. Print it in smaller batches."
        )


def _draw(
    surface: Surface,
    page: Page,
    inserted: Sequence[Block],
    forms: dict[tuple[Page, int], str] | None,
) -> None:
    """With `forms`, all but the slots is drawn once, and later pages only refer to it."""
    surface.setPageSize(page.size)
    stretches = groupby(page.placed, lambda placed: isinstance(placed.block, Slot))
    for index, (in_slots, stretch) in enumerate(stretches):
        if in_slots or forms is None:
            for placed in stretch:
                if isinstance(placed.block, Slot):
                    placed = replace(placed, block=inserted[placed.block.index])
                placed.draw(surface)
            continue
        if (page, index) not in forms:
            forms[page, index] = f"Shared{len(forms)}"
            surface.beginForm(forms[page, index])
            for placed in stretch:
                placed.draw(surface)
            surface.endForm()
        surface.doForm(forms[page, index])
    surface.showPage()
