"""The text of a class list, whichever encoding it was saved in.

A file that is not Unicode does not say what it is, and a few names are too little for statistics.
So each likely encoding is tried, and judged by whether it spells words that could be names.
"""

import codecs
import re
from itertools import pairwise
from math import inf
from typing import NamedTuple

from ..problems import InputError, Place, quote
from ..reading import check_is_text, cleaned, decode_as, unicode_encoding

_WESTERN = "àáâãäåæçèéêëìíîïñòóôõöøœùúûüß"
_FROM_ABROAD = "äçéëöüß"  # a class has children from other countries too
_CENTRAL = tuple(
    own + _FROM_ABROAD for own in ("ąćęłńóśźż", "áčďěíňóřšťúůýžĺľôŕ", "áíóőúű", "čćđšž", "ăâîşţ")
)
# Each encoding with its alphabets, and what counts against it from the start for being rare.
_LATIN = {
    "cp1252": ((_WESTERN,), 0.0),
    "mac-roman": ((_WESTERN,), 0.0),
    "cp1250": (_CENTRAL, 0.25),
    "cp1254": (("âçğıöşü" + _FROM_ABROAD + "èñ",), 0.5),
    "cp1257": (("ąčęėįšųūž", "āčēģīķļņšūž"), 0.5),
    "iso8859-2": (_CENTRAL, 0.5),
    "cp850": ((_WESTERN,), 0.5),
}
_OTHER_SCRIPTS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "cp949", "big5"]
# Where a western letter stands as it would not in a name, it is another encoding's č, ę, ř or ı.
_UNLIKELY_SPELLING = re.compile(
    r"ñ(?![aeiouáéíóú])|ń[aeiou]|[èê](?!s\b|n[ci]|[b-df-hj-np-tv-z]{1,2}e)|ø[aeiáíéý]|[aeiouáí]ø"
    r"|æ\b|[ìòù]\B|ã(?![oe]|\b)|õ(?!e)|œ(?![ui])|û|ý\w*ý"
)
_MARKS_IN_A_WORD = "’”–—\xa0"
_MARKS_BEFORE_A_WORD = "‘“•·–—\xa0"
_BYTE_WORD = re.compile(rb"[A-Za-z\x80-\xff]+")
_ORDINAL = re.compile(rb"(?:\d|\b[Nn])[\xaa\xb0\xba]")  # "3º" and "N°" are not names
_BAD_BYTE = re.compile("[\udc80-\udcff]")
_WORDS_JUDGED = 500


class Decoded(NamedTuple):
    text: str
    encoding: str
    is_sure: bool = True
    runner_up: str = ""  # the next likeliest encoding
    bad_lines: frozenset[int] = frozenset()  # of UTF-8, with bytes that are not


def decode_list(data: bytes, source: str, chosen: str | None) -> Decoded:
    check_is_text(data, source)
    if chosen:
        return _as_chosen(data, source, chosen)
    if encoding := unicode_encoding(data):
        return Decoded(decode_as(data, encoding, source), encoding)
    if mended := _damaged_utf8(data, source):
        return mended
    words = [word for word in _BYTE_WORD.findall(_ORDINAL.sub(b" ", data)) if not word.isascii()]
    encoding, runner_up, is_sure = _likeliest(data, list(dict.fromkeys(words))[:_WORDS_JUDGED])
    return Decoded(cleaned(data.decode(encoding, "replace"), source), encoding, is_sure, runner_up)


def _as_chosen(data: bytes, source: str, encoding: str) -> Decoded:
    try:
        text = data.decode(encoding)
        name = codecs.lookup(encoding).name
    except UnicodeError:
        message = f"this file is not in {quote(encoding)}. Try another, or leave `encoding` out."
        raise InputError(message, Place(source)) from None
    except (LookupError, ValueError):
        message = f"{quote(encoding)} is unknown. Try utf-8, cp1252, cp1250, cp1251 or mac-roman."
        raise InputError(message, Place.of_option("encoding")) from None
    return Decoded(cleaned(text, source), name)


def _damaged_utf8(data: bytes, source: str) -> Decoded | None:
    """The text, if it is mostly UTF-8. Its other bytes are taken as Windows-1252."""
    lines = [line.decode("utf-8", "surrogateescape") for line in data.splitlines()]
    bad = {number for number, line in enumerate(lines, start=1) if _BAD_BYTE.search(line)}
    text = "\n".join(lines)
    good_letters = sum("\x80" <= character <= "\ud7ff" for character in text)
    bad_bytes = len(_BAD_BYTE.findall(text))
    if good_letters < bad_bytes and not data.startswith(codecs.BOM_UTF8):
        return None
    text = _BAD_BYTE.sub(
        lambda byte: byte[0].encode("utf-8", "surrogateescape").decode("cp1252", "replace"), text
    )
    return Decoded(cleaned(text, source), "utf-8", is_sure=False, bad_lines=frozenset(bad))


def _likeliest(data: bytes, words: list[bytes]) -> tuple[str, str, bool]:
    """The best encoding, the best that reads otherwise, and whether the first is beyond doubt."""
    letters = b"".join(words)
    if sum(byte > 127 for byte in letters) > len(letters) * 0.6 and len(letters) > 3:
        best, runner_up, *_ = [*_other_scripts(data), "cp1252", "cp1251"]
        return best, runner_up, False
    readings: dict[str, tuple[float, str]] = {}
    for encoding, (alphabets, rarity) in _LATIN.items():
        text = b" ".join(words).decode(encoding, "replace")
        score = (rarity + _faults(text, alphabets), encoding)
        if text not in readings or score[0] < readings[text][0]:
            readings[text] = score
    ranked = sorted(readings.values(), key=lambda one: one[0])
    (least, best), (next_least, runner_up), *_ = [*ranked, (inf, "cp1250")]
    return best, runner_up, best == "cp1252" and least == 0 < next_least


def _other_scripts(data: bytes) -> list[str]:
    """charset-normalizer's suggestions, but with those that give names no capitals last."""
    from charset_normalizer import from_bytes  # slow to load, and seldom needed

    matches = from_bytes(data, cp_isolation=_OTHER_SCRIPTS)
    ranked = sorted(matches, key=lambda match: re.sub("[\0-\x7f]", "", str(match)).islower())
    return [match.encoding for match in ranked]


def _faults(text: str, alphabets: tuple[str, ...]) -> int:
    """How many things in these words no name would have."""
    letters = [letter for letter in text.lower() if letter.isalpha() and not letter.isascii()]
    faults = min(sum(letter not in alphabet for letter in letters) for alphabet in alphabets)
    faults += len(_UNLIKELY_SPELLING.findall(text.lower()))
    for before, character in pairwise(f" {text}"):
        if before.isascii() and character.isascii():
            continue
        if character.isalpha():
            starts_small = before == " " and character.islower()
            faults += starts_small or (before.islower() and character.isupper())
        elif not character.isascii():
            allowed = _MARKS_BEFORE_A_WORD if before == " " else _MARKS_IN_A_WORD
            faults += 2 * (character not in allowed)
    return faults
