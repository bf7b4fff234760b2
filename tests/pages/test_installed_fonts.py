"""Scripts that our fonts lack, from folders of fonts that are made from Debian's Noto."""

import os
import struct
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import uharfbuzz as hb

from generator.pages.options import Document, Handout, PageOptions
from generator.pages.render import render
from generator.pages.text import installed_fonts
from generator.pages.text.fonts import open_fonts
from tests.pdfs import Pdf

NOTO = Path("/usr/share/fonts/truetype/noto")
NAME = "সৌরভ"
SANS = "NotoSansBengali-Regular"

pytestmark = pytest.mark.skipif(
    not (NOTO / f"{SANS}.ttf").exists(), reason="needs Debian's fonts-noto-core"
)


@pytest.fixture
def install(tmp_path, monkeypatch, write):
    monkeypatch.setenv("DICEPRESS_FONT_FOLDERS", str(tmp_path))

    def install(*fonts, ending="ttf"):
        return [write(f"deep/{number}.{ending}", font) for number, font in enumerate(fonts)]

    return install


def noto(name=SANS):
    return (NOTO / f"{name}.ttf").read_bytes()


def tables(font):
    """For each tag: where its record is, where its table is, and the table's length."""
    records = range(12, 12 + 16 * int.from_bytes(font[4:6]), 16)
    return {font[at : at + 4]: (at, *struct.unpack_from(">II", font, at + 8)) for at in records}


def patched(font, at, data):
    return font[:at] + data + font[at + len(data) :]


def with_os2(font, at, value):
    return patched(font, tables(font)[b"OS/2"][1] + at, value.to_bytes(2))


def retagged(font, old, new):
    return patched(font, tables(font)[old][0], new)


def renamed(font, old, new):
    return font.replace(old.encode("utf-16-be"), new.encode("utf-16-be"))


def collection(*fonts):
    start, starts, body = 12 + 4 * len(fonts), [], b""
    for font in fonts:
        starts.append(start + len(body))
        for record, offset, _ in tables(font).values():
            font = patched(font, record + 8, (starts[-1] + offset).to_bytes(4))
        body += font + bytes(-len(font) % 4)
    return struct.pack(f">4sII{len(fonts)}I", b"ttcf", 0x10000, len(fonts), *starts) + body


def chosen(letter=NAME[0], bold=False, context=NAME):
    typeface = open_fonts().typeface_for(letter, bold, context)
    return typeface and typeface.name


def printed(text):
    markup = f"<handout><p>{text}</p></handout>"
    return Pdf(render(Document("Test", [Handout(markup)]), PageOptions()))


@pytest.mark.parametrize("name", [NAME, "Անահիտ", "ሰላም", "கவின்", "ਹਰਪ੍ਰੀਤ", "សុខា", "ສົມພອນ"])
def test_a_name_is_printed_in_one_embedded_font(monkeypatch, name):
    monkeypatch.setenv("DICEPRESS_FONT_FOLDERS", str(NOTO))
    pdf = printed(name)
    assert pdf.text == name
    (font,) = pdf.reader.pages[0]["/Resources"]["/Font"].values()
    assert "+NotoSans" in font["/BaseFont"]
    assert "/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"]


def test_an_empty_variable_means_no_folders_and_no_variable_the_usual_ones(monkeypatch):
    assert chosen() is None
    monkeypatch.delenv("DICEPRESS_FONT_FOLDERS")
    assert chosen()


def test_several_folders_can_be_named(monkeypatch, tmp_path):
    monkeypatch.setenv("DICEPRESS_FONT_FOLDERS", f"{tmp_path / 'gone'}{os.pathsep}{NOTO}")
    assert chosen() == SANS


@pytest.mark.parametrize(
    ("platform", "folder"),
    [("linux", ".fonts"), ("darwin", "Library/Fonts"), ("win32", "Microsoft/Windows/Fonts")],
)
def test_the_users_own_folder_is_among_the_usual_ones(monkeypatch, tmp_path, platform, folder):
    monkeypatch.delenv("DICEPRESS_FONT_FOLDERS")
    monkeypatch.setenv("LOCALAPPDATA" if platform == "win32" else "HOME", str(tmp_path))
    monkeypatch.setattr(sys, "platform", platform)
    assert tmp_path / folder in installed_fonts.folders()


def test_no_folder_is_read_for_letters_that_we_have(install, monkeypatch):
    monkeypatch.delattr(installed_fonts, "faces_in")
    assert printed("Zoë 林").text == "Zoë 林"


def test_an_upright_sans_of_the_wanted_weight_is_preferred(install):
    slanted = with_os2(renamed(noto(), "Regular", "Italics"), 62, 1)
    serif = renamed(noto("NotoSerifBengali-Regular"), "Noto", "Aaaa")
    sans = [renamed(noto(name), "Noto", "Zzzz") for name in (SANS, "NotoSansBengali-Bold")]
    install(slanted, serif, *sans)
    assert (chosen(), chosen(bold=True)) == ("ZzzzSansBengali-Regular", "ZzzzSansBengali-Bold")


def test_a_font_with_the_whole_name_is_preferred(install):
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(map(ord, NAME[:2]))
    wanted.name_id_set.add(hb.OTNameIdPredefined.POSTSCRIPT_NAME)
    wanted.layout_feature_tag_set.invert()
    install(hb.subset(hb.Face(noto()), wanted).blob.data, noto("NotoSerifBengali-Regular"))
    assert chosen(context=NAME[:2]) == SANS
    assert chosen(context=f"Mia, ሰላም, {NAME}") == "NotoSerifBengali-Regular"


def test_every_face_of_a_collection_is_used(install):
    install(collection(noto("NotoSansTamil-Regular"), noto()), ending="TTC")
    assert chosen("க") == "NotoSansTamil-Regular"
    pdf = printed(NAME)
    assert pdf.text == NAME
    assert SANS.encode() in pdf.data


@pytest.mark.parametrize(
    ("rights", "is_used"),
    [(0, True), (4, True), (8, True), (6, True), (2, False), (0x108, False), (0x208, False)],
)
def test_a_font_is_used_only_if_it_allows_a_part_of_it_to_be_embedded(install, rights, is_used):
    install(with_os2(noto(), 8, rights))
    assert (chosen() == SANS) == is_used


@pytest.mark.parametrize(
    "spoil",
    [
        pytest.param(lambda font: b"", id="empty"),
        pytest.param(lambda font: b"ttcf, and no more of a font", id="no font"),
        pytest.param(lambda font: font[:-100], id="cut short"),
        pytest.param(
            lambda font: patched(font, tables(font)[b"glyf"][1], bytes(tables(font)[b"glyf"][2])),
            id="outlines lost",
        ),
        pytest.param(
            lambda font: patched(font, tables(font)[b"OS/2"][0] + 12, (9).to_bytes(4)),
            id="rights lost",
        ),
        pytest.param(lambda font: retagged(font, b"glyf", b"CFF "), id="not TrueType"),
        pytest.param(lambda font: retagged(font, b"post", b"sbix"), id="colour"),
        pytest.param(lambda font: renamed(font, "Bengali", "Emoji12"), id="emoji"),
        pytest.param(lambda font: renamed(font, "Bengali-Re", "LastResort"), id="last resort"),
    ],
)
def test_a_font_that_will_not_do_is_passed_over(install, spoil):
    install(spoil(noto()), noto("NotoSerifBengali-Regular"))
    assert chosen() == "NotoSerifBengali-Regular"


def test_a_font_that_is_removed_while_we_run_is_passed_over(install):
    sans, _ = install(noto(), noto("NotoSerifBengali-Regular"))
    assert chosen("ሰ") is None
    sans.unlink()
    assert chosen() == "NotoSerifBengali-Regular"


def test_threads_share_one_typeface(install):
    install(noto())
    with ThreadPoolExecutor(8) as pool:
        found = set(
            pool.map(lambda bold: open_fonts().typeface_for("স", bold, NAME), [True, False] * 8)
        )
    assert [typeface.name for typeface in found] == [SANS]
