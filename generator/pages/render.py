"""A document to the bytes of a PDF."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from .document_layout import LaidOutHandout, lay_out
from .layout.pages import Page
from .markup.handouts import Slot
from .options import Document, PageOptions
from .surfaces.pdf import PdfSurface


def render(
    document: Document, options: PageOptions, progress: Callable[[int, int], None] | None = None
) -> bytes:
    """`progress` is told how many handouts are done, and how many there are."""
    surface = PdfSurface(document.title, document.language, options.tagged, document.flip_edge)
    for done, laid_out in enumerate(lay_out(document, options), start=1):
        if laid_out.handout.bookmark:
            surface.bookmark(laid_out.handout.bookmark)
        for page in laid_out.pages:
            _draw_page(surface, page, laid_out)
        if progress:
            progress(done, len(document.handouts))
    return surface.finish()


def _draw_page(surface: PdfSurface, page: Page, laid_out: LaidOutHandout) -> None:
    """A repeated page is drawn once and reused, except for its slots."""
    with surface.page(page.size):
        groups = groupby(page.placed, lambda placed: isinstance(placed.block, Slot))
        for index, (is_slot, group) in enumerate(groups):
            draw = partial(laid_out.draw, surface, list(group))
            if laid_out.is_repeated and not is_slot:
                surface.draw_shared((page, index), draw)
            else:
                draw()
