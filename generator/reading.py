"""Reading text files, whichever program saved them."""

import codecs
import re
import unicodedata

from .problems import InputError, Place
from .sources import Source

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_PLAIN_TEXT = {
    b"{\\rtf": "a rich-text file. In TextEdit choose Format > Make Plain Text; in WordPad or Word "
    "save it as Plain Text (.txt)",
    b"PK\x03\x04": "a Word document or another zipped file. Save it as Plain Text (.txt)",
    b"\xd0\xcf\x11\xe0": "an old-style or locked Word or Excel file. Save it as plain text or CSV",
    b"%PDF": "a PDF. Copy its text into a plain text file",
}
_LINE_END = re.compile("\r*\n|[\r\v\f\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]")
# Soft hyphens, zero-width spaces and direction marks come unseen with pasted text. The two joiners
# (U+200C, U+200D) are spelling in Persian and Hindi, so they stay.
_UNSEEN = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff]")
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)  # copied from a web page or a chat with the text
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")


def read_text_file(file: Source, limit: int) -> str:
    """The text of a file of up to `limit` bytes."""
    return decode(file.read(limit), file.name)


def decode(data: bytes, source: str) -> str:
    """The text of a file in Unicode, or else in Windows-1252."""
    check_is_text(data, source)
    otherwise = "utf-8" if data.startswith(codecs.BOM_UTF8) else "cp1252"
    return decode_as(data, unicode_encoding(data) or otherwise, source)


def check_is_text(data: bytes, source: str) -> None:
    for start, kind in _NOT_PLAIN_TEXT.items():
        if data.startswith(start):
            raise InputError(f"this is {kind}.", Place(source, 1))


def decode_as(data: bytes, encoding: str, source: str) -> str:
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        message = "this is not a text file, or it is damaged. Save it again as plain text (UTF-8)."
        raise InputError(message, Place(source)) from None
    return cleaned(text, source)


def cleaned(text: str, source: str) -> str:
    """A file's text, with plain spaces and line ends."""
    text = _plain(_LINE_END.sub("\n", text.removesuffix("\x1a")))
    if control := _CONTROL.search(text):
        raise InputError(
            f"there is a control character here (U+{ord(control[0]):04X}). "
            "If this is a text file, type the line again.",
            Place(source, text.count("\n", 0, control.start()) + 1),
        )
    return _FENCE.sub("", text)


def tidy(text: str) -> str:
    """A user's text as it is kept and printed: one line, single spaces, accents composed."""
    return " ".join(unicodedata.normalize("NFC", _CONTROL.sub(" ", _plain(text))).split())


def tidy_lines(text: str) -> str:
    """As `tidy`, but line by line. Empty lines go."""
    return "\n".join(filter(None, map(tidy, text.split("\n"))))


def _plain(text: str) -> str:
    return _ODD_SPACE.sub(" ", _UNSEEN.sub("", text))


def unicode_encoding(data: bytes) -> str | None:
    """The form of Unicode that the bytes are in, if any."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    if data.count(0) > len(data) // 8:  # UTF-16 with no mark: the zeros show the byte order
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return None
    return "utf-8"
