"""The one place where a file's bytes become text, and the tidying of what users type."""

import codecs
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from .problems import InputError, Place, Problem, quote
from .sources import Source

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# A few names are little to go on, and with more to choose from chardet is wrong more often.
_LEGACY = (
    "cp1250",
    "cp1251",
    "cp1252",
    "cp1254",
    "cp1256",
    "mac-roman",
    "cp932",
    "cp949",
    "gb18030",
)
# Format 1 says that a rule file or a template is in this, if it is not in Unicode.
_FORMAT_1_LEGACY = ("cp1252",)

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
_PARTS_OF_SYMBOLS = ("So", "Sk", "Cn", "Co", "Cf", "Me")


class FileText(NamedTuple):
    source: str
    text: str
    encoding: str
    is_guessed: bool  # the file is not in Unicode, and nobody has said what it is in

    def how_to_check(self, as_read: str) -> str:
        """Only the user knows how her words are spelt, so she is shown some."""
        other = "mac-roman" if self.encoding == "cp1252" else "cp1252"
        return (
            f"the file is not in Unicode. As {self.encoding}, this reads {quote(as_read)}. "
            f"If that is wrong, try `encoding={other}` or another, or save it as UTF-8."
        )

    def first_guessed_line(self) -> tuple[str, Place]:
        """The first line whose letters depend on the encoding."""
        lines = enumerate(self.text.split("\n"), start=1)
        number, line = next((pair for pair in lines if not pair[1].isascii()), (1, ""))
        return tidy(line), Place(self.source, number)


def read_text(
    file: Source, limit: int, encoding: str | None = None, legacy: Sequence[str] = _LEGACY
) -> FileText:
    """The text of a file of up to `limit` bytes: in `encoding`, or else in Unicode or `legacy`."""
    data = file.read(limit)
    for start, kind in _NOT_PLAIN_TEXT.items():
        if data.startswith(start):
            raise InputError(f"this is {kind}.", Place(file.name, 1))
    stated = encoding or file.encoding
    encoding = stated or _detect(data, legacy, file.name)
    try:
        text = data.decode(encoding, "strict" if stated else "replace")
        name = codecs.lookup(encoding).name
    except UnicodeDecodeError as error:
        message = (
            f"this line is not in {quote(encoding)}. Type it again, or try another `encoding`."
        )
        raise InputError(message, Place(file.name, data.count(b"\n", 0, error.start) + 1)) from None
    except (LookupError, ValueError):
        message = f"{quote(encoding)} is unknown. Try utf-8, cp1252, cp1250, cp1251 or mac-roman."
        raise InputError(message, Place.of_option("encoding")) from None
    is_guessed = not stated and name not in _UNICODE
    name = "utf-8" if name in ("ascii", "utf-8-sig") else name
    return FileText(file.name, _cleaned(text, file.name), name, is_guessed)


def read_format_1_file(file: Source, limit: int) -> tuple[str, list[Problem]]:
    """The text of a rule file or a template, with a note if it is not in Unicode."""
    read = read_text(file, limit, legacy=_FORMAT_1_LEGACY)
    if not read.is_guessed:
        return read.text, []
    line, place = read.first_guessed_line()
    message = f"the file is not in Unicode. As {read.encoding}, this reads {quote(line)}."
    return read.text, [Problem(f"{message} If that is wrong, save it as UTF-8.", place)]


def _detect(data: bytes, legacy: Sequence[str], source: str) -> str:
    import chardet  # it would add a twentieth to a run that reads no user's file

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=[*_UNICODE, *legacy])
    if found["encoding"] is None:
        message = "this is not a text file, or it is damaged. Save it again as plain text (UTF-8)."
        raise InputError(message, Place(source))
    return found["encoding"]


def _cleaned(text: str, source: str) -> str:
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


def is_part_of_a_symbol(character: str) -> bool:
    """Such as an emoji, with its joiners, tags and selectors."""
    return unicodedata.category(character) in _PARTS_OF_SYMBOLS or character == "\ufe0f"
