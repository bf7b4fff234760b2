"""A document to the bytes of a PDF."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from .layout.pages import Page
from .markup.handouts import Slot
from .options import Document, PageOptions
from .sides import LaidOut, lay_out
from .surfaces.pdf import PdfSurface

Progress = Callable[[int, int], None]  # handouts done, and how many there are


def render(document: Document, options: PageOptions, progress: Progress | None = None) -> bytes:
    surface = PdfSurface(document.title, document.language, options.tagged, document.flip_edge)
    for done, laid_out in enumerate(lay_out(document, options), start=1):
        if laid_out.handout.bookmark:
            surface.bookmark(laid_out.handout.bookmark)
        # Tags belong to one page, so a tagged file cannot share what is drawn.
        share = laid_out.is_repeated and not options.tagged
        for page in laid_out.pages:
            _draw_page(surface, page, laid_out, share)
        if progress:
            progress(done, len(document.handouts))
    return surface.finish()


def _draw_page(surface: PdfSurface, page: Page, laid_out: LaidOut, share: bool) -> None:
    """With `share`, all but the slots is stored once, and later copies only refer to it."""
    with surface.page(page.size):
        groups = groupby(page.placed, lambda placed: isinstance(placed.block, Slot))
        for index, (is_slot, group) in enumerate(groups):
            draw = partial(laid_out.draw, surface, list(group))
            if share and not is_slot:
                surface.draw_shared((page, index), draw)
            else:
                draw()
