"""The structure tree that a screen reader follows (PDF/UA-1), as it grows while pages are drawn."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple


class StructureElement(NamedTuple):
    """A heading, cell, figure or the like. Pages that are alike share these objects."""

    role: str
    keys: str  # more of its PDF dictionary
    kids: list["Kid"]


Kid = StructureElement | int  # a number is that of a piece of marked content on the page


class StructureTree:
    """The order of drawing is the order of reading. No element is on more than one page."""

    def __init__(self, language: str) -> None:
        self.language = language  # of the open element
        self.pages: list[list[Kid]] = []
        self.mark_count = 0  # on this page so far
        self._open: list[StructureElement] = []

    def start_page(self) -> None:
        self.pages.append([])
        self._open, self.mark_count = [StructureElement("Document", "", self.pages[-1])], 0

    @contextmanager
    def element(self, role: str, keys: str) -> Iterator[None]:
        """Elements and marks that are added inside become the kids of a new element."""
        element = StructureElement(role, keys, [])
        self._open[-1].kids.append(element)
        self._open.append(element)
        yield
        self._open.pop()

    @contextmanager
    def in_language(self, code: str, role: str) -> Iterator[None]:
        outer, self.language = self.language, code
        with self.element(role, f"/Lang{pdf_text(code)}"):
            yield
        self.language = outer

    def mark(self) -> str:
        """The operator that starts a piece of the open element's content."""
        element, number = self._open[-1], self.mark_count
        element.kids.append(number)
        self.mark_count += 1
        return f"/{element.role} <</MCID {number}>> BDC"


def element_keys(alt: str, scope: str, span: int) -> str:
    """What `Surface.element` is told, as keys of a PDF dictionary."""
    keys = f"/Alt{pdf_text(alt)}" if alt else ""
    of_a_cell = (f"/Scope/{scope}" if scope else "") + (f"/ColSpan {span}" if span > 1 else "")
    return f"{keys}/A<</O/Table{of_a_cell}>>" if of_a_cell else keys


def pdf_text(text: str) -> str:
    return f"<FEFF{text.encode('utf-16-be').hex()}>"
