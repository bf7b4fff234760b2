"""Writing a structure tree into a PDF.

A sheet has some 300 elements, and each must be an object of its own. reportlab would hold them all
in memory, so it writes only an empty root. The tree follows as an incremental update of the file
(ISO 32000-1, 7.5.6).
"""

import io
import re
from array import array
from html import escape
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream

from .file_identifier import updated_trailer, with_identifier
from .structure_tree import Kid, StructureElement, StructureTree

_METADATA = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{}</rdf:li></rdf:Alt></dc:title>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""


def tagged_pdf(canvas: Any, tree: StructureTree, title: str) -> bytes:
    """The bytes of the canvas's file, with the tree and the metadata that PDF/UA asks for."""
    document = canvas._doc
    for index, page in enumerate(document.Pages.pages):
        page.__NoDefault__ = [*page.__NoDefault__, "StructParents"]  # the keys that it will write
        page.StructParents = index
    kind = PDFDictionary({"Type": "/Metadata", "Subtype": "/XML"})
    document.Catalog.Metadata = PDFStream(kind, _METADATA.format(escape(title)).encode())
    document.Catalog.MarkInfo = PDFDictionary({"Marked": "true"})
    document.Catalog.StructTreeRoot = document.Reference(PDFDictionary({}), "StructTreeRoot")
    update = _Update(with_identifier(document.GetPDFData(canvas)), document.objectcounter + 1)

    numbers = {name: number for name, (number, _) in document.idToObjectNumberAndVersion.items()}
    writer = _TreeWriter(update, numbers["StructTreeRoot"])
    for count, kids in enumerate(tree.pages, start=1):
        writer.write_page(numbers[f"Page{count}"], kids)
    return writer.finish()


class _Update:
    """Objects that are added after the end of a finished PDF."""

    def __init__(self, pdf: bytes, first_number: int) -> None:
        self._trailer = pdf[pdf.rindex(b"trailer") :]
        self._file = io.BytesIO()
        self._file.write(pdf)
        self._first_number = first_number
        self._offsets = array("Q")  # of the new objects, in the order of their numbers

    def new_number(self) -> int:
        self._offsets.append(0)
        return self._first_number + len(self._offsets) - 1

    def add(self, number: int, content: str) -> None:
        self._offsets[number - self._first_number] = self._write_object(number, content)

    def finish(self, replaced: int, content: str) -> bytes:
        """The whole file, in which one of the earlier objects has new content."""
        offset = self._write_object(replaced, content)
        table_start, count = self._file.tell(), len(self._offsets)
        self._write(f"xref\n0 1\n0000000000 65535 f \n{replaced} 1\n{offset:010} 00000 n \n")
        self._write(f"{self._first_number} {count}\n")
        for offset in self._offsets:
            self._write(f"{offset:010} 00000 n \n")
        with self._file.getbuffer() as so_far:
            trailer, ending = updated_trailer(self._trailer, so_far).decode().split("startxref")
        new_keys = f"/Size {self._first_number + count} /Prev {ending.split()[0]}"
        self._write(re.sub(r"/Size \d+", new_keys, trailer) + f"startxref\n{table_start}\n%%EOF\n")
        return self._file.getvalue()

    def _write_object(self, number: int, content: str) -> int:
        offset = self._file.tell()
        self._write(f"{number} 0 obj\n{content}\nendobj\n")
        return offset

    def _write(self, text: str) -> None:
        self._file.write(text.encode("ascii"))


class _TreeWriter:
    """Objects are known by their numbers."""

    def __init__(self, update: _Update, root: int) -> None:
        self._update, self._root = update, root
        self._document = update.new_number()
        self._document_kids: list[str] = []
        self._parent_tree: list[str] = []
        self._has_title = False

    def write_page(self, page: int, kids: list[Kid]) -> None:
        owners: list[str] = []
        self._document_kids.append(self._write_kids(kids, self._document, page, owners))
        self._parent_tree.append(f"{len(self._parent_tree)}[{' '.join(owners)}]")

    def finish(self) -> bytes:
        kids, parent_tree = " ".join(self._document_kids), self._update.new_number()
        self._update.add(self._document, f"<</S/Document/P {self._root} 0 R/K[{kids}]>>")
        self._update.add(parent_tree, f"<</Nums[{' '.join(self._parent_tree)}]>>")
        root = f"<</Type/StructTreeRoot/K[{self._document} 0 R]/ParentTree {parent_tree} 0 R>>"
        return self._update.finish(self._root, root)

    def _write_kids(self, kids: list[Kid], parent: int, page: int, owners: list[str]) -> str:
        """How the parent refers to them. The owner of each mark is added to `owners`."""
        references = []
        for kid in kids:
            if isinstance(kid, int):
                owners.append(f"{parent} 0 R")
                references.append(f"<</Type/MCR/Pg {page} 0 R/MCID {kid}>>")
            else:
                number, role = self._update.new_number(), self._role_of(kid)
                inside = self._write_kids(kid.kids, number, page, owners)
                self._update.add(number, f"<</S/{role}/P {parent} 0 R{kid.keys}/K[{inside}]>>")
                references.append(f"{number} 0 R")
        return " ".join(references)

    def _role_of(self, element: StructureElement) -> str:
        """The first heading is always an H1, since levels may not be skipped."""
        if self._has_title or element.role not in ("H1", "H2"):
            return element.role
        self._has_title = True
        return "H1"
