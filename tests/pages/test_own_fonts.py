"""Variable fonts, collections and licences, in fonts whose letters are bars of a known width."""

import io

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from generator.pages.options import Document, Handout, PageOptions
from generator.pages.render import render
from generator.problems import InputError
from generator.sources import Source
from tests.pdfs import Pdf

RUNE, OTHER_RUNE = "ᚠ", "ᚢ"  # which none of our fonts has


def bar(pen, width):
    pen.moveTo((0, 0))
    for corner in ((0, 700), (width, 700), (width, 0)):
        pen.lineTo(corner)
    pen.closePath()
    return pen


def font(letters=RUNE, weight=400, rights=0, is_cff=False, is_variable=False, **os2):
    """Each letter is as wide as its weight. A variable font's goes from 100 up to 900."""
    names = [".notdef", *(f"uni{ord(letter):04X}" for letter in letters)]
    builder = FontBuilder(1000, isTTF=not is_cff)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, letters), names[1:], strict=True)))
    if is_cff:
        outline = bar(T2CharStringPen(weight, None), weight).getCharString()
        builder.setupCFF("Bars", {}, dict.fromkeys(names, outline), {})
    else:
        builder.setupGlyf({name: bar(TTGlyphPen(None), weight).glyph() for name in names})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (weight, 0)))
    builder.setupHorizontalHeader()
    builder.setupNameTable({"familyName": "Bars", "psName": f"Bars-W{weight}"})
    builder.setupOS2(usWeightClass=weight, fsType=rights, **os2)
    builder.setupPost()
    if is_variable:
        builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
        moves = [(x, 0) for x in (0, 0, 800, 800, 0, 800, 0, 0)]  # the last four are its metrics
        builder.setupGvar({name: [TupleVariation({"wght": (0, 1, 1)}, moves)] for name in names})
    return builder.font


def saved(*fonts):
    file, collection = io.BytesIO(), TTCollection()
    collection.fonts = list(fonts)
    (collection if len(fonts) > 1 else fonts[0]).save(file)
    return file.getvalue()


def printed(text, data=None):
    fonts = (Source("bars.ttf", data),) if data else ()
    document = Document("Test", [Handout(f"<handout><p>{text}</p></handout>")])
    return Pdf(render(document, PageOptions(fonts=fonts)))


def weights(pdf):
    """Of each letter, by the ink that PDFium finds."""
    return [round((box.right - box.left) / size * 1000, -1) for _, box, size in pdf.letters(0)]


def embedded(pdf):
    """For each font in the file: its widths as the PDF gives them, and its program."""
    for outer in pdf.reader.pages[0]["/Resources"]["/Font"].values():
        inner = outer["/DescendantFonts"][0]
        yield inner["/W"][1], TTFont(io.BytesIO(inner["/FontDescriptor"]["/FontFile2"].get_data()))


@pytest.fixture
def install(tmp_path, monkeypatch, write):
    monkeypatch.setenv("DICEPRESS_FONT_FOLDERS", str(tmp_path))
    return lambda *fonts: [write(f"{at}.ttf", saved(one)) for at, one in enumerate(fonts)]


def test_a_variable_font_prints_at_the_regular_and_the_bold_weight():
    pdf = printed(f"{RUNE}<b>{RUNE}</b>", saved(font(weight=100, is_variable=True)))
    assert weights(pdf) == [400, 700]
    assert [(widths, "fvar" in one) for widths, one in embedded(pdf)] == [
        ([400], False),
        ([700], False),
    ]


def test_an_installed_variable_font_is_ranked_and_printed_at_those_weights(install):
    install(font(weight=300), font(weight=100, is_variable=True), font(weight=800))
    assert weights(printed(f"{RUNE}<b>{RUNE}</b>")) == [400, 700]


def test_every_face_of_a_collection_is_used():
    assert printed(RUNE + OTHER_RUNE, saved(font(), font(OTHER_RUNE))).text == RUNE + OTHER_RUNE


def test_a_collection_gives_its_upright_face_of_the_nearest_weight():
    faces = font(weight=100), font(weight=400, fsSelection=1), font(weight=800), font(weight=450)
    faces[1]["head"].macStyle = 2
    assert weights(printed(f"{RUNE}<b>{RUNE}</b>", saved(*faces))) == [450, 800]


def test_faces_that_cannot_be_embedded_are_passed_over():
    faces = font(is_cff=True), font(rights=2), font(weight=200)
    assert weights(printed(RUNE, saved(*faces))) == [200]


@pytest.mark.parametrize("count", [1, 2])
def test_postscript_outlines_are_named_as_the_trouble(count):
    with pytest.raises(InputError, match=r"bars\.ttf: .*PostScript.*TrueType version"):
        printed(RUNE, saved(*(font(is_cff=True) for _ in range(count))))


@pytest.mark.parametrize("rights", [0x2, 0x102, 0x200, 0x208])
def test_a_font_whose_licence_forbids_embedding_is_refused(rights):
    with pytest.raises(InputError, match=r"bars\.ttf: .*licence.*Give another"):
        printed(RUNE, saved(font(rights=rights)))


@pytest.mark.parametrize(
    ("rights", "version", "glyph_count"),
    [(0, 4, 2), (4, 4, 2), (8, 4, 2), (6, 2, 2), (0x300, 1, 2), (0x108, 4, 3)],
)
def test_only_the_used_glyphs_are_embedded_unless_the_licence_wants_all(
    rights, version, glyph_count
):
    pdf = printed(OTHER_RUNE, saved(font(RUNE + OTHER_RUNE, rights=rights, version=version)))
    ((_, program),) = embedded(pdf)
    assert (program["maxp"].numGlyphs, weights(pdf)) == (glyph_count, [400])


def test_a_font_with_no_space_gets_no_box_in_place_of_a_blank():
    mark = "\u1ab0"
    ((widths, _),) = embedded(printed(RUNE + mark, saved(font(RUNE + mark))))
    assert len(widths) == 2
