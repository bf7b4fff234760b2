"""A document's length, and pictures of some of its pages, from the same layout as its PDF."""

from weakref import WeakKeyDictionary

from .document_layout import LaidOutHandout, lay_out
from .layout.pages import Page
from .options import Document, PageOptions, PagePicture, Preview
from .surfaces.svg import SvgSurface
from .text.colours import WHITE

_PICTURES: WeakKeyDictionary[Page, PagePicture] = WeakKeyDictionary()  # each as long as its page


def preview(document: Document, options: PageOptions, wanted: range) -> Preview:
    pictures, count = {}, 0
    for laid_out in lay_out(document, options):
        for page in laid_out.pages:
            if count in wanted:
                pictures[count] = _PICTURES.get(page) or _picture(laid_out, page)
            count += 1
    return Preview(count, count // 2 if document.flip_edge else count, pictures)


def _picture(laid_out: LaidOutHandout, page: Page) -> PagePicture:
    surface = SvgSurface(*page.size, paper=WHITE)
    laid_out.draw(surface, page.placed)
    picture = PagePicture(surface.finish(), surface.words)
    if not laid_out.inserted:  # or else the page is shared by teams with different names
        _PICTURES[page] = picture
    return picture
