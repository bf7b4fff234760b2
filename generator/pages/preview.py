"""A document's length, and pictures of some of its pages, from the same layout as its PDF."""

from .options import Document, PageOptions, PagePicture, Preview
from .sides import lay_out
from .surfaces.svg import SvgSurface
from .text.colours import WHITE


def preview(document: Document, options: PageOptions, wanted: range) -> Preview:
    pictures, count = {}, 0
    for laid_out in lay_out(document, options):
        for page in laid_out.pages:
            if count in wanted:
                surface = SvgSurface(*page.size, paper=WHITE)
                laid_out.draw(surface, page.placed)
                pictures[count] = PagePicture(surface.finish(), surface.words)
            count += 1
    return Preview(count, count // 2 if document.flip_edge else count, pictures)
