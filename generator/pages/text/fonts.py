"""The typefaces, and which one draws a character."""

import re
import threading
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import uharfbuzz as hb

from ... import limits
from ...name_caches import name_cache
from ...problems import InputError, Place, about_option
from ...sources import Source
from . import font_files, installed_fonts
from .font_faces import Embedding, distance_from_plain, embedding_of, variation_for
from .installed_fonts import InstalledFace

EM = 1000  # glyph measures are in thousandths of the type size, as in a PDF
_KANA, _HANGUL = "[\u3040-\u30ff]", "[\u1100-\u11ff\uac00-\ud7af]"
# Joiners and variation selectors are not drawn, and HarfBuzz makes any space from the usual one.
_INVISIBLE = re.compile("[\u2000-\u200a\u202f\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")

# A PDF embeds one font for each Typeface object, so a shared font must only ever have one.
# `cache` alone lets two threads that ask at the same moment each load their own.
_LOADING = threading.Lock()


class Typeface:
    """One face of a font file, opened by HarfBuzz. `bold` matters only to a variable font."""

    def __init__(self, data: bytes | hb.Blob, index: int = 0, bold: bool = False) -> None:
        self.hb_face = hb.Face(data, index)
        self.hb_font = hb.Font(self.hb_face)
        self.hb_font.scale = (EM, EM)
        name = self.hb_face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
        self.variation = variation_for(self.hb_face, bold)
        if self.variation:
            self.hb_font.set_variations(self.variation)
        if "wght" in self.variation:  # its name ends with its default style, such as "-Thin"
            name = f"{name.partition('-')[0]}-{self.variation['wght']:.0f}wght"
        self.name = re.sub(r"[^A-Za-z0-9-]", "", name) or "Font"
        self.blank: int = self.hb_font.get_nominal_glyph(ord(" ")) or 0  # 0 if it has no space

    def covers(self, text: str) -> bool:
        return any(
            all(self.hb_font.get_nominal_glyph(ord(character)) for character in form)
            for form in _drawn_forms(text)
        )


def _drawn_forms(text: str) -> tuple[str, str]:
    """A font can draw a text if it has all of its characters, composed or decomposed."""
    text = _INVISIBLE.sub("", text)
    return text, unicodedata.normalize("NFD", text)


class Fonts:
    """FiraGO, then the user's fonts, then Noto, then the fonts on this computer."""

    def __init__(self, own: Mapping[bool, Sequence[Typeface]], folders: tuple[Path, ...]) -> None:
        """`own` has the user's faces in the order to try them, for bold type and for regular."""
        self._own, self._folders = own, folders

    def typeface_for(self, letter: str, bold: bool, context: str) -> Typeface | None:
        """The first that has the letter. The text in `context` tells Han styles apart."""
        for typeface in (fira(bold), *self._own.get(bold, ())):
            if typeface.covers(letter):
                return typeface
        regions = dict.fromkeys((_han_region(context), *font_files.REGIONS))
        names = [font_files.noto_name(region, bold) for region in regions]
        for name in (*names, *font_files.in_use.for_other_scripts(bold)):
            may_cover = any(
                font_files.in_use.may_cover(name, form) for form in _drawn_forms(letter)
            )
            if may_cover and _noto(name).covers(letter):
                return _noto(name)
        return _installed_typeface(self._folders, letter, bold, context)


def open_fonts(files: Sequence[Source] = ()) -> Fonts:
    """With no files it is the same object each time, so that what was set in it can be reused."""
    if not files:
        return _without_own_fonts(installed_fonts.folders())
    with about_option("font"):
        opened = [_open(file) for file in files]
    own = {bold: [face for faces in opened for face in faces[bold]] for bold in (False, True)}
    return Fonts(own, installed_fonts.folders())


@cache  # every cached layout is keyed by this object
def _without_own_fonts(folders: tuple[Path, ...]) -> Fonts:
    return Fonts({}, folders)


def _installed_typeface(
    folders: tuple[Path, ...], letter: str, bold: bool, context: str
) -> Typeface | None:
    if unicodedata.category(letter[0]) in ("Cc", "Co"):
        return None  # what a font draws for a control or a private character is anyone's guess
    forms, same_script = _drawn_forms(letter), _same_script(letter[0], context)
    with _LOADING:
        for face in _ranked_faces(folders, bold, same_script):
            if any(map(face.has, forms)):
                typeface = _load_installed(face.path, face.index, bold and face.varies_in_weight)
                if typeface.covers(letter) and _has_outline(typeface, letter[0]):
                    return typeface
    return None


def _has_outline(typeface: Typeface, character: str) -> bool:
    """False if a letter's outline is lost, or was never drawn."""
    glyph = typeface.hb_font.get_nominal_glyph(ord(character))
    if not glyph or not character.isalpha():
        return True
    extents = typeface.hb_font.get_glyph_extents(glyph)
    return bool(extents and extents.width)


def _same_script(character: str, text: str) -> str:
    def script(one: str) -> str:
        return unicodedata.name(one, "").partition(" ")[0]

    wanted = script(character)
    return "".join(sorted(one for one in set(text) if script(one) == wanted))


@name_cache(maxsize=256)  # saves a twentieth of a preview with names in other scripts
def _ranked_faces(folders: tuple[Path, ...], bold: bool, letters: str) -> list[InstalledFace]:
    """Those with all of `letters` come first, so that a name stays in one font."""
    faces = (face for folder in folders for face in _faces_in(folder))
    return sorted(faces, key=lambda face: (not face.has(letters), face.rank(bold)))


def _han_region(text: str) -> str:
    """Whose forms of the Han characters suit a text: Japan's, Korea's or simplified Chinese."""
    if re.search(_KANA, text):
        return "JP"
    if re.search(_HANGUL, text):
        return "KR"
    return "SC"


def fira(bold: bool) -> Typeface:
    with _LOADING:
        return _load_fira(bold)


def _noto(name: str) -> Typeface:
    with _LOADING:
        return _load_noto(name)


@cache  # see _LOADING
def _load_fira(bold: bool) -> Typeface:
    return Typeface(font_files.read_fira(bold))


@cache  # see _LOADING
def _load_noto(name: str) -> Typeface:
    return Typeface(font_files.in_use.read(name))


@cache  # searching takes as long as a preview
def _faces_in(folder: Path) -> list[InstalledFace]:
    return list(installed_fonts.faces_in(folder))


@cache  # see _LOADING
def _load_installed(path: Path, index: int, bold: bool) -> Typeface:
    try:
        return Typeface(hb.Blob.from_file_path(path), index, bold)
    except hb.HarfBuzzError:  # it was removed after we looked
        return Typeface(b"")


def _open(file: Source) -> dict[bool, list[Typeface]]:
    """Each face that can be used, with the best first: for bold type and for regular."""
    blob = hb.Blob(file.read(limits.FONT_BYTES))
    regular = [Typeface(blob, index) for index in _usable_faces(blob, Place(file.name))]
    bold = [
        Typeface(blob, one.hb_face.index, bold=True) if "wght" in one.variation else one
        for one in regular
    ]
    return {
        False: sorted(regular, key=lambda one: distance_from_plain(one.hb_font, bold=False)),
        True: sorted(bold, key=lambda one: distance_from_plain(one.hb_font, bold=True)),
    }


def _usable_faces(blob: hb.Blob, place: Place) -> list[int]:
    faces = [hb.Face(blob, index) for index in range(hb.Face(blob).count)]
    true_type = [face for face in faces if "glyf" in face.table_tags]
    if usable := [face.index for face in true_type if embedding_of(face) != Embedding.FORBIDDEN]:
        return usable
    if true_type:
        message = (
            "this font's licence does not let it be put in a PDF. "
            "Give another, such as one of the free Noto fonts."
        )
    elif any({"CFF ", "CFF2"} & set(face.table_tags) for face in faces):
        message = (
            "this font has PostScript (CFF) outlines, which Dicepress cannot print. "
            "Give its TrueType version, which is usually a .ttf file."
        )
    else:
        message = "this is not a font with TrueType outlines. Give a .ttf or .ttc file."
    raise InputError(message, place)
