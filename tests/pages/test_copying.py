"""What copies out of a PDF, in two readers, and what a screen reader is given."""

import os
import re
import shutil
import subprocess
import unicodedata
from itertools import accumulate
from pathlib import Path

import pytest

from generator.pages.options import Document, Handout, PageOptions
from generator.pages.render import render
from generator.pages.surfaces.actual_text import spans_of
from generator.pages.text.fonts import open_fonts
from generator.pages.text.shaping import shape
from tests.pdfs import Pdf, squash

NOTO = Path("/usr/share/fonts/truetype/noto")
RIGHT_TO_LEFT = [
    *("عبدالله", "عطاء الله", "علا", "لآلئ", "أولاً", "مُحَمَّد", "عَبْدُ الرَّحْمٰن", "دَاوُد"),
    *("נֹעָה", "שָׂרָה", "בְּרָכָה"),
]
IN_OUR_FONTS = [
    *RIGHT_TO_LEFT,
    *("น้ำใจ", "ณัฐวุฒิ", "กิตติ์ ปิ่นแก้ว", "Ann สุดา, น้ำ Bo", "कीर्ति शर्मा", "Ọlọ́run Adébáyọ̀"),
]
IN_INSTALLED_FONTS = [
    *("সৌরভ", "মৌসুমী", "Ann কৌশিক, Bo", "கௌதம்", "கோகிலா", "ស្រីពៅ", "བསྟན་འཛིན", "ޢާއިޝާ"),
]

needs_poppler = pytest.mark.skipif(
    not (shutil.which("pdftotext") or os.environ.get("DICEPRESS_POPPLER_TESTS")),
    reason="needs poppler-utils",
)
needs_noto = pytest.mark.skipif(
    not (NOTO / "NotoSansBengali-Regular.ttf").exists(), reason="needs Debian's fonts-noto-core"
)


def printed(*texts, tagged=False):
    handouts = [Handout(f"<handout><p>{text}</p></handout>") for text in texts]
    return Pdf(render(Document("Test", handouts), PageOptions(tagged=tagged)))


def by_poppler(pdf):
    run = subprocess.run(["pdftotext", "-", "-"], input=pdf.data, capture_output=True, check=True)
    without_directions = re.sub("[\u202a-\u202c]", "", run.stdout.decode())
    return list(map(squash, without_directions.split("\f")[:-1]))


def by_pdfium(pdf):
    return pdf.pages


def composed(texts):
    """The order of two marks on one letter has no meaning."""
    return [unicodedata.normalize("NFC", text) for text in texts]


@pytest.mark.parametrize("tagged", [False, True])
@pytest.mark.parametrize("read", [pytest.param(by_poppler, marks=needs_poppler), by_pdfium])
@pytest.mark.parametrize(
    "names", [IN_OUR_FONTS, pytest.param(IN_INSTALLED_FONTS, marks=needs_noto)]
)
def test_names_copy_out_as_they_were_typed(monkeypatch, names, read, tagged):
    monkeypatch.setenv("DICEPRESS_FONT_FOLDERS", str(NOTO))
    assert composed(read(printed(*names, tagged=tagged))) == composed(names)


@needs_noto
def test_every_code_of_a_font_stands_for_some_text(monkeypatch):
    monkeypatch.setenv("DICEPRESS_FONT_FOLDERS", str(NOTO))
    fonts = printed("கௌதம் น้ำ").reader.pages[0]["/Resources"]["/Font"].values()
    maps = b"".join(font["/ToUnicode"].get_data() for font in fonts)
    assert b"<0b95>" in maps
    assert b"<>" not in maps


@pytest.mark.parametrize("name", IN_OUR_FONTS)
def test_no_ink_is_moved(name):
    def ink_and_width(glyphs, blank):
        pens = [0, *accumulate(glyph.advance for glyph in glyphs)]
        ink = [
            (glyph.id, pen + glyph.x_offset, glyph.y_offset)
            for glyph, pen in zip(glyphs, pens, strict=False)
            if glyph.id != blank
        ]
        return sorted(ink), pens[-1]

    levels = [int(name in RIGHT_TO_LEFT)] * len(name)
    runs = [run for run in shape(name, levels, False, open_fonts(), name) if run.clusters]
    assert runs
    for run in runs:
        drawn, blank = [one for span in spans_of(run) for one in span.glyphs], run.typeface.blank
        assert ink_and_width(drawn, blank) == ink_and_width(run.glyphs, blank)


@pytest.mark.parametrize("tagged", [False, True])
def test_text_that_is_one_glyph_for_each_letter_needs_no_actual_text(tagged):
    pdf = printed("Zoë Griffin, Łucja, Αλέξης and 林雨桐: 4 − 1", tagged=tagged)
    assert b"ActualText" not in pdf.data + pdf.reader.pages[0].get_contents().get_data()


@pytest.mark.parametrize("text", ["عبد الله", "Ann אבג דה 12 Bo", "אב (Ann Bo) גד?"])
def test_a_screen_reader_is_given_right_to_left_text_in_the_order_of_reading(text):
    (document,) = printed(text, tagged=True).reader.root_object["/StructTreeRoot"]["/K"]
    (paragraph,) = document["/K"]
    assert [span["/ActualText"] for span in paragraph["/K"]] == [text]
