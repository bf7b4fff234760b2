"""The structure tree that a screen reader follows (PDF/UA-1)."""

from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from typing import Any

from reportlab.pdfbase.pdfdoc import (
    PDFArray,
    PDFDictionary,
    PDFObjectReference,
    PDFStream,
    PDFString,
)

from .embedding import indirect

_METADATA = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{}</rdf:li></rdf:Alt></dc:title>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""


class StructureTree:
    """Grows as the pages are drawn, so the order of drawing is the order of reading."""

    def __init__(self, language: str) -> None:
        self.language = language  # of the open element
        self._root = indirect({"Type": "/StructTreeRoot", "K": PDFArray([])})
        self._open = [self._root]
        self._marks: dict[int, list[PDFDictionary]] = {}  # by page: the owner of each mark
        self._has_title = False
        self._open_element("Document")

    @contextmanager
    def element(self, role: str, alt: str, scope: str, span: int) -> Iterator[None]:
        """Elements and marks that are added inside become the children of a new element."""
        self._open_element(role, alt, scope, span)
        yield
        self._open.pop()

    @contextmanager
    def in_language(self, code: str, role: str) -> Iterator[None]:
        outer, self.language = self.language, code
        self._open_element(role)
        self._open[-1]["Lang"] = PDFString(code)
        yield
        self._open.pop()
        self.language = outer

    def _open_element(self, role: str, alt: str = "", scope: str = "", span: int = 1) -> None:
        if role == "H2" and not self._has_title:
            role = "H1"  # levels may not be skipped
        if role == "H1":
            self._has_title = True
        keys = {"S": f"/{role}", "P": self._open[-1], "K": PDFArray([])}
        if alt:
            keys["Alt"] = f"<FEFF{alt.encode('utf-16-be').hex()}>"
        attributes = []
        if scope:
            attributes.append(f"/Scope /{scope}")
        if span > 1:
            attributes.append(f"/ColSpan {span}")
        if attributes:
            keys["A"] = f"<< /O /Table {' '.join(attributes)} >>"
        element = indirect(keys)
        self._open[-1].dict["K"].sequence.append(element)
        self._open.append(element)

    def mark(self, page: int) -> str:
        """The operator that starts a piece of the open element's content."""
        element, marks = self._open[-1], self._marks.setdefault(page, [])
        reference = {"Type": "/MCR", "Pg": PDFObjectReference(f"Page{page}"), "MCID": len(marks)}
        element.dict["K"].sequence.append(PDFDictionary(reference))
        marks.append(element)
        return f"{element.dict['S']} <</MCID {len(marks) - 1}>> BDC"

    def attach(self, document: Any, title: str) -> None:
        """Add the finished tree, and the metadata that PDF/UA asks for, to reportlab's document."""
        numbers: list[object] = []
        for number, page in enumerate(document.Pages.pages):
            page.__NoDefault__ = [*page.__NoDefault__, "StructParents"]  # the keys it will write
            page.StructParents = number
            numbers += [number, PDFArray(self._marks.get(number + 1, []))]
        self._root["ParentTree"] = indirect({"Nums": PDFArray(numbers)})
        kind = PDFDictionary({"Type": "/Metadata", "Subtype": "/XML"})
        document.Catalog.Metadata = PDFStream(kind, _METADATA.format(escape(title)).encode())
        document.Catalog.MarkInfo = PDFDictionary({"Marked": "true"})
        document.Catalog.StructTreeRoot = self._root
