"""Putting the glyphs that a document uses into it.

reportlab embeds fonts by character, so it cannot carry joined forms that have no character of their
own. Here each glyph gets a code for each text that it stands for, in a composite font.
"""

import hashlib
import zlib
from collections.abc import Iterable
from itertools import groupby
from string import ascii_uppercase

import uharfbuzz as hb
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream

from ..text.font_faces import Embedding, embedding_of
from ..text.fonts import EM, Typeface
from ..text.shaping import Glyph, Run
from .actual_text import Span, spans_of
from .structure_tree import pdf_text

_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange
<0000> <FFFF>
endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""
_MOST_IN_A_BLOCK = 100  # the CMap format's limit
_NO_TEXT = "\u2060"  # a word joiner, since readers make a character up for a code that has none


class EmbeddedFont:
    def __init__(self, typeface: Typeface, name: str) -> None:
        self.name = name
        self._typeface = typeface
        self._width_of = typeface.hb_font.get_glyph_h_advance
        self._codes: dict[tuple[int, str], int] = {}  # by glyph and the text that it stands for
        self._operands: dict[Glyph, str] = {}  # of TJ

    def show(self, run: Run, size: float) -> str:
        """The operators that draw a run and move past it."""
        if not run.clusters:
            return f"/{self.name} {size:g} Tf {self._show_glyphs(run.glyphs, size)}"
        operators = [f"/{self.name} {size:g} Tf"]
        for has_text, spans in groupby(spans_of(run), lambda span: bool(span.actual_text)):
            if has_text:
                operators += [self._show_span(span, size) for span in spans]
            else:
                glyphs = [glyph for span in spans for glyph in span.glyphs]
                operators.append(self._show_glyphs(glyphs, size))
        return " ".join(operators)

    def _show_span(self, span: Span, size: float) -> str:
        shown = self._show_glyphs(span.glyphs, size)
        return f"/Span <</ActualText{pdf_text(span.actual_text)}>> BDC {shown} EMC"

    def _show_glyphs(self, glyphs: Iterable[Glyph], size: float) -> str:
        operators = ["["]
        rise = 0
        for glyph in glyphs:
            if glyph.y_offset != rise:
                rise = glyph.y_offset
                operators.append(f"] TJ {rise * size / EM:.2f} Ts [")
            operators.append(self._operands.get(glyph) or self._add(glyph))
        operators.append("] TJ 0 Ts" if rise else "] TJ")
        return "".join(operators).replace("><", "")

    def _add(self, glyph: Glyph) -> str:
        """Its code. A number before or after that moves what follows it to the left."""
        code = self._codes.setdefault((glyph.id, glyph.text), len(self._codes) + 1)
        correction = self._width_of(glyph.id) - glyph.advance + glyph.x_offset
        before = str(-glyph.x_offset) if glyph.x_offset else ""
        after = f"{correction} " if correction else ""
        self._operands[glyph] = f"{before}<{code:04X}>{after}"
        return self._operands[glyph]

    def as_object(self) -> PDFDictionary:
        glyphs = [glyph for glyph, _ in self._codes]
        is_whole = embedding_of(self._typeface.hb_face) == Embedding.ONLY_WHOLE
        program, new_ids = self._program(glyphs, is_whole)
        tag = "".join(ascii_uppercase[byte % 26] for byte in hashlib.sha256(program).digest()[:6])
        name = f"/{self._typeface.name}" if is_whole else f"/{tag}+{self._typeface.name}"
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": 4,
            "FontBBox": PDFArray([-EM, -EM, 2 * EM, 2 * EM]),
            "ItalicAngle": 0,
            "Ascent": 800,
            "Descent": -200,
            "CapHeight": 700,
            "StemV": 80,
            "FontFile2": compressed_stream(program, Length1=len(program)),
        }
        glyph_of_each_code = b"".join(new_ids[glyph].to_bytes(2) for glyph in [0, *glyphs])
        descendant = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": "<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            "FontDescriptor": IndirectDictionary(descriptor),
            "W": PDFArray([1, PDFArray([self._width_of(glyph) for glyph in glyphs])]),
            "CIDToGIDMap": compressed_stream(glyph_of_each_code),
        }
        return IndirectDictionary(
            {
                "Type": "/Font",
                "Subtype": "/Type0",
                "BaseFont": name,
                "Encoding": "/Identity-H",
                "DescendantFonts": PDFArray([IndirectDictionary(descendant)]),
                "ToUnicode": compressed_stream(self._to_unicode().encode()),
            }
        )

    def _program(self, glyphs: list[int], is_whole: bool) -> tuple[bytes, dict[int, int]]:
        """A font file with these glyphs, or with all, and the number that each has in it."""
        face, wanted = self._typeface.hb_face, hb.SubsetInput()
        if is_whole:
            wanted.keep_everything()
        else:
            wanted.glyph_set.update([0, *glyphs])
            wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
            wanted.drop_table_tag_set.update(map(int.from_bytes, (b"GSUB", b"GPOS", b"GDEF")))
        for axis, value in self._typeface.variation.items():  # a PDF has no variable fonts
            wanted.pin_axis_location(face, axis, value)
        plan = hb.SubsetPlan(face, wanted)
        return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())

    def _to_unicode(self) -> str:
        pairs = [
            f"<{code:04X}> <{(text or _NO_TEXT).encode('utf-16-be').hex()}>"
            for (_, text), code in self._codes.items()
        ]
        lines = []
        for start in range(0, len(pairs), _MOST_IN_A_BLOCK):
            block = pairs[start : start + _MOST_IN_A_BLOCK]
            lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
        return _TO_UNICODE.format("\n".join(lines))


class EmbeddedFonts(dict[Typeface, EmbeddedFont]):
    """A file's fonts. Each is added as it is first asked for."""

    def __missing__(self, typeface: Typeface) -> EmbeddedFont:
        self[typeface] = EmbeddedFont(typeface, f"T{len(self) + 1}")
        return self[typeface]


def compressed_stream(data: bytes, **keys: object) -> PDFStream:
    return PDFStream(PDFDictionary({"Filter": "/FlateDecode", **keys}), zlib.compress(data))


class IndirectDictionary(PDFDictionary):
    """A dictionary that reportlab writes as an object of its own."""

    __RefOnly__ = 1
