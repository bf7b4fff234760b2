"""The typefaces, and which one draws a character."""

import re
import threading
import unicodedata
from collections.abc import Sequence
from functools import cache

import pymupdf_fonts
import uharfbuzz as hb

from ... import limits
from ...problems import InputError, Place, about_option
from ...sources import Source
from . import font_files

EM = 1000  # glyph measures are in thousandths of the type size, as in a PDF
_KANA, _HANGUL = re.compile("[\u3040-\u30ff]"), re.compile("[\u1100-\u11ff\uac00-\ud7af]")
# Joiners and variation selectors are not drawn, and HarfBuzz makes any space from the usual one.
_INVISIBLE = re.compile("[\u2000-\u200a\u202f\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")

# A PDF embeds one font for each Typeface object, so a bundled font must only ever have one.
# `cache` alone lets two threads that ask at the same moment each load their own.
_LOADING = threading.Lock()


class Typeface:
    """One font file, opened by HarfBuzz."""

    def __init__(self, data: bytes) -> None:
        self.hb_face = hb.Face(data)
        self.hb_font = hb.Font(self.hb_face)
        self.hb_font.scale = (EM, EM)
        name = self.hb_face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
        self.name = re.sub(r"[^A-Za-z0-9-]", "", name) or "Font"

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
    """FiraGO, then the user's fonts, then Noto Sans for Chinese, Japanese and Korean."""

    def __init__(self, files: Sequence[Source] = ()) -> None:
        with about_option("font"):
            self._own = [_open(file) for file in files]

    def typeface_for(self, letter: str, bold: bool, context: str) -> Typeface | None:
        """The first that has the letter. The text in `context` tells Han styles apart."""
        for typeface in (fira(bold), *self._own):
            if typeface.covers(letter):
                return typeface
        for region in dict.fromkeys((_han_region(context), *font_files.REGIONS)):
            name = font_files.noto_name(region, bold)
            may_cover = any(
                font_files.in_use.may_cover(name, form) for form in _drawn_forms(letter)
            )
            if may_cover and _noto(name).covers(letter):
                return _noto(name)
        return None


def _han_region(text: str) -> str:
    """Whose forms of the Han characters suit a text: Japan's, Korea's or simplified Chinese."""
    if _KANA.search(text):
        return "JP"
    if _HANGUL.search(text):
        return "KR"
    return "SC"


def fira(bold: bool) -> Typeface:
    with _LOADING:
        return _load_fira(bold)


def _noto(name: str) -> Typeface:
    with _LOADING:
        return _load_noto(name)


@cache
def _load_fira(bold: bool) -> Typeface:
    return Typeface(pymupdf_fonts.myfont("figbo" if bold else "figo"))


@cache
def _load_noto(name: str) -> Typeface:
    return Typeface(font_files.in_use.read(name))


def _open(file: Source) -> Typeface:
    typeface = Typeface(file.read(limits.FONT_BYTES))
    if "glyf" not in typeface.hb_face.table_tags:
        message = "this is not a font with TrueType outlines. Give a .ttf or .ttc file."
        raise InputError(message, Place(file.name))
    return typeface
