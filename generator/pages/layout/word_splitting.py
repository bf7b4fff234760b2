"""Splitting a paragraph, given as pieces in several styles, into words."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from ...name_caches import name_cache
from ..text.direction import (
    END_OF_ISOLATE,
    ISOLATE,
    has_right_to_left,
    levels_of,
    runs_right_to_left,
)
from ..text.line_breaks import may_break_between
from ..text.style import Style
from .words import Inline, LineBreak, UnshapedText, Word

_MARKS = (ISOLATE, END_OF_ISOLATE)
_WIDE_STOPS = tuple("。！？：；，、")  # each has its own space after it
_SPACES = re.compile(f"[ \t\n]+|[{ISOLATE}{END_OF_ISOLATE}]")
_SPACE_AFTER_A_WIDE_STOP = re.compile(f"(?<=[{''.join(_WIDE_STOPS)}]) ")
_CLOSING, _OPENING = tuple("?!:;»"), "«"  # French sets them off with a space
_SPACED_PUNCTUATION = re.compile(" [?!:;»]|« ")
_ASCII_WORDS = re.compile("[!-~]+(?: [!-~]+)*")  # with no space at either end
BETWEEN_LANGUAGES = "\u2063"  # in an attribute, between a text and its translation


class Piece(NamedTuple):
    """A text in one style, or the start or end of an isolate, or a picture."""

    text: str
    style: Style
    picture: Inline | None = None
    whole: object = None  # a line does not end among pieces that share one
    may_start_line: bool = False
    is_separator: bool = False  # like a space, it is not printed where a line ends


def text_piece(text: str, style: Style) -> Piece:
    text = _SPACES.sub(" ", text)
    if not text.isascii():
        text = _SPACE_AFTER_A_WIDE_STOP.sub("", unicodedata.normalize("NFC", text))
    return Piece(text, style)


def separator(style: Style) -> Piece:
    """What stands between two languages on one line."""
    return Piece(" / ", style.but(bold=False), is_separator=True)


def words_of_pieces(pieces: Sequence[Piece], style: Style) -> list[Word]:
    """Direction is resolved for them all at once. A tag is not a place to break a line."""
    text = "".join([piece.text for piece in pieces])
    is_right_to_left, levels = False, (0,) * len(text)
    if style.is_right_to_left or has_right_to_left(text):
        is_right_to_left = runs_right_to_left(text, style.is_right_to_left)
        levels = tuple(levels_of(text, int(is_right_to_left)))
    joined: list[list[Word]] = []  # the parts of each word
    last_word = ""  # the text of all its parts so far
    end, whole = 0, None
    for piece in pieces:
        start, end = end, end + len(piece.text)
        starts_at_a_tag = bool(joined) and not (
            piece.may_start_line or piece.is_separator or joined[-1][-1].is_separator
        )
        for index, word in enumerate(_words_of_piece(piece, levels[start:end], is_right_to_left)):
            if word.text == " " and last_word.endswith(_WIDE_STOPS):
                continue
            is_unbreakable = whole is not None and piece.whole is whole
            if is_unbreakable or (
                starts_at_a_tag and index == 0 and not may_break_between(last_word, word.text)
            ):
                joined[-1].append(word)
                last_word += word.text
            else:
                joined.append([word])
                last_word = word.text
            whole = piece.whole
    if _SPACED_PUNCTUATION.search(text.replace(ISOLATE, "").replace(END_OF_ISOLATE, "")):
        joined = _with_punctuation_joined(joined)
    return list(map(Word.joining, joined))


def _with_punctuation_joined(words: list[list[Word]]) -> list[list[Word]]:
    """A space before ? ! : ; » or after « is no place to end a line."""
    joined: list[list[Word]] = []
    for parts in words:
        spaces = sum(1 for _ in takewhile(lambda one: _text_of(one) == " ", reversed(joined)))
        before = _text_of(joined[-spaces - 1]) if 0 < spaces < len(joined) else "\n"
        text = _text_of(parts)
        is_joined = text.startswith(_CLOSING) or before.endswith(_OPENING)
        if is_joined and text != " " and "\n" not in (before, text):
            joined[-spaces - 1] += [*joined[-1], *parts]
            del joined[-spaces:]
        else:
            joined.append(parts)
    return joined


def _text_of(parts: list[Word]) -> str:
    return "".join([part.text for part in parts])


def _words_of_piece(piece: Piece, levels: tuple[int, ...], right_to_left: bool) -> Sequence[Word]:
    if picture := piece.picture:
        picture.level = levels[0]
        text = "\n" if isinstance(picture, LineBreak) else picture.text
        return [Word([picture], text, right_to_left)]
    if not piece.text or piece.text in _MARKS:
        return []
    unshaped = UnshapedText(piece.text, levels, piece.style, piece.text, right_to_left)
    if piece.is_separator:
        word = unshaped.word()
        word.is_space = word.is_separator = True
        return [word]
    if piece.whole is not None and not any(levels) and _ASCII_WORDS.fullmatch(piece.text):
        return [unshaped.word()]  # its words would only be joined again
    return _shaped(unshaped)


@name_cache(maxsize=1536)  # saves up to a third of a preview
def _shaped(text: UnshapedText) -> tuple[Word, ...]:
    if text.text.isascii() and text.text.isalnum():  # one word, as most names and numbers are
        return (text.word(),)
    return tuple(text.words())


def words_of(text: str, style: Style) -> list[Word]:
    """The words and spaces of a text that stands alone, perhaps with its translation."""
    if BETWEEN_LANGUAGES in text:
        first, _, second = text.partition(BETWEEN_LANGUAGES)
        ours, theirs = (
            [Piece(ISOLATE, style), piece, Piece(END_OF_ISOLATE, style)]
            for piece in (text_piece(first, style), text_piece(second, style))
        )
        return words_of_pieces([*ours, separator(style), *theirs], style)
    return words_of_pieces([text_piece(text, style)], style)


def one_language_to_a_line(words: Sequence[Word]) -> list[Word]:
    return [Word([LineBreak()], "\n") if word.is_separator else word for word in words]


def as_plain_text(text: str, style: Style, width: float) -> list[Inline]:
    """What stands in for a picture of `text` that is wider than its place."""
    parts = [part for word in words_of(text, style) for part in word.broken(width)]
    return [inline for part in parts for inline in part.inlines]
