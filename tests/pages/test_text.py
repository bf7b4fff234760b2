import pymupdf_fonts
import pypdfium2
import pytest
from bidi import get_display

from generator.pages.layout.paragraphs import label
from generator.pages.markup.inline_tags import words_in
from generator.pages.markup.parsing import parse
from generator.pages.options import Document, Handout, PageOptions
from generator.pages.render import render
from generator.pages.text import font_files
from generator.pages.text.fonts import open_fonts
from generator.pages.text.line_breaks import word_spans
from generator.pages.text.style import Style
from generator.problems import TextError
from generator.sources import Source
from tests.pdfs import Pdf

STYLE = Style(open_fonts())


def printed(text, **options):
    markup = f"<handout><p>{text}</p></handout>"
    return Pdf(render(Document("Test", [Handout(markup)]), PageOptions(**options)))


def glyphs(text):
    return [glyph for piece in label(text, STYLE).lines[0].inlines for glyph in piece.run.glyphs]


@pytest.mark.parametrize(
    "name",
    [
        "Łucja",
        "Αλέξης",
        "Соломія",
        "ليلى",
        "عبدالله",
        "سلام",
        "נועה",
        "किशोर",
        "สมชาย",
        "林雨桐",
        "さくら",
        "김민준",
        "𠮷田",
    ],
)
def test_a_name_copies_out_as_it_was_typed(name):
    pdf = printed(name)
    assert pdf.text == name
    assert pypdfium2.PdfDocument(pdf.data)[0].get_textpage().get_text_range() == name


def test_accents_are_composed():
    assert printed("Rene\u0301e").text == "Renée"


@pytest.mark.parametrize("text", ["Ann אבג דה 12 Bo", "אב Ann Bo גד?", "אב 123 גד"])
def test_mixed_directions_stand_in_the_order_of_the_unicode_algorithm(text):
    assert "".join(glyph.text for glyph in glyphs(text)) == get_display(text)


def test_arabic_letters_join():
    assert len({glyph.id for glyph in glyphs("ببب")}) == 3  # a first, a middle and a last form


def test_a_devanagari_vowel_sign_is_drawn_before_its_consonant():
    assert glyphs("कि")[1].id == glyphs("क")[0].id


def test_names_in_a_list_keep_their_order_whatever_their_direction():
    pdf = printed("<name>אב</name>, <name>גד</name>")
    left = {letter: box.left for letter, box, _ in pdf.letters(0)}
    assert left["ב"] < left["א"] < left["ד"] < left["ג"]


@pytest.mark.parametrize("word", ["Wolfeschlegelstein" * 20, "林雨桐" * 80, "สมชาย" * 60])
def test_a_word_longer_than_a_line_is_broken_and_whole(word):
    pdf = printed(word)
    pdf.assert_printable(12.7)
    assert pdf.text.replace(" ", "") == word


def test_every_font_is_embedded():
    fonts = printed("Ann 林 <b>김</b>").reader.pages[0]["/Resources"]["/Font"].values()
    descriptors = [font["/DescendantFonts"][0]["/FontDescriptor"] for font in fonts]
    assert ["/FontFile2" in descriptor for descriptor in descriptors] == [True] * 3


def test_a_character_that_no_font_has_is_named_and_a_font_mends_it():
    with pytest.raises(TextError, match=r"U\+2830"):
        printed("Braille ⠰")
    symbols = Source("symbols.ttf", pymupdf_fonts.myfont("cascadia"))
    assert printed("Braille ⠰", fonts=(symbols,)).text == "Braille ⠰"


@pytest.mark.parametrize(("bold", "code"), [(False, "figo"), (True, "figbo")])
def test_fira_is_the_same_font_whether_or_not_it_was_unpacked(bold, code, tmp_path, monkeypatch):
    monkeypatch.setattr(font_files, "_UNPACKED", tmp_path / "fonts")
    published = pymupdf_fonts.myfont(code)
    assert font_files.read_fira(bold) == published
    font_files.unpack_fira()
    monkeypatch.delattr(pymupdf_fonts, "myfont")
    assert font_files.read_fira(bold) == published


@pytest.mark.parametrize(
    "words",
    [
        ["Mary-", "Jane", " ", "O'Neil"],
        ["pages", " ", "3-4,", " ", "-2", " ", "and", " ", "x-1"],
        [" ", " ", "a--b", " ", "end-"],
        ["Team\u00a01", " ", "Zoé-", "Éloïse"],
        [],
    ],
)
def test_a_word_ends_at_a_space_or_at_a_hyphen_between_letters(words):
    text = "".join(words)
    assert [text[start:end] for start, end in word_spans(text)] == words


@pytest.mark.parametrize("name", ["Anna-Maria Holt", "Anna-Maria Hölt"])
def test_a_whole_name_that_is_too_wide_is_broken_between_its_words(name):
    (word,) = words_in(parse(f'<p><name whole="yes">{name}</name></p>'), STYLE)
    parts = word.broken(word.width * 0.9)
    assert [part.text for part in parts] == ["Anna-", "Maria", " ", name[-4:]]
