"""Splitting a paragraph, given as pieces in several styles, into words."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from ...name_caches import name_cache
from ..text.direction import (
    END_OF_ISOLATE,
    ISOLATE,
    has_right_to_left,
    levels_of,
    runs_right_to_left,
)
from ..text.line_breaks import may_break_between, word_spans
from ..text.style import Style
from .words import Inline, LineBreak, UnshapedText, Word

_MARKS = (ISOLATE, END_OF_ISOLATE)
_WIDE_STOPS = tuple("。！？：；，、")  # each has its own space after it
_SPACES = re.compile(f"[ \t\n]+|[{ISOLATE}{END_OF_ISOLATE}]")
_SPACE_AFTER_A_WIDE_STOP = re.compile(f"(?<=[{''.join(_WIDE_STOPS)}]) ")


class Piece(NamedTuple):
    """A text in one style, or the start or end of an isolate, or a picture."""

    text: str
    style: Style
    picture: Inline | None = None
    whole: object = None  # a line does not end among pieces that share one
    may_start_line: bool = False


def text_piece(text: str, style: Style) -> Piece:
    text = _SPACES.sub(" ", text)
    if not text.isascii():
        text = _SPACE_AFTER_A_WIDE_STOP.sub("", unicodedata.normalize("NFC", text))
    return Piece(text, style)


def words_of_pieces(pieces: Sequence[Piece], style: Style) -> list[Word]:
    """Direction is resolved for them all at once. A tag is not a place to break a line."""
    text = "".join(piece.text for piece in pieces)
    is_right_to_left, levels = False, [0] * len(text)
    if style.is_right_to_left or has_right_to_left(text):
        is_right_to_left = runs_right_to_left(text, style.is_right_to_left)
        levels = levels_of(text, int(is_right_to_left))
    joined: list[list[Word]] = []  # the parts of each word
    start, whole = 0, None
    for piece in pieces:
        own_levels = tuple(levels[start : start + len(piece.text)])
        start += len(piece.text)
        for index, word in enumerate(_words_of_piece(piece, own_levels, is_right_to_left)):
            if word.is_space and joined and _text_of(joined[-1]).endswith(_WIDE_STOPS):
                continue
            is_unbreakable = piece.whole is not None and piece.whole is whole
            is_at_a_tag = index == 0 and not piece.may_start_line
            if is_unbreakable or (
                joined and is_at_a_tag and not may_break_between(_text_of(joined[-1]), word.text)
            ):
                joined[-1].append(word)
            else:
                joined.append([word])
            whole = piece.whole
    return list(map(Word.joining, joined))


def _text_of(parts: list[Word]) -> str:
    return "".join([part.text for part in parts])


def _words_of_piece(piece: Piece, levels: tuple[int, ...], right_to_left: bool) -> Sequence[Word]:
    if picture := piece.picture:
        picture.level = levels[0]
        text = "\n" if isinstance(picture, LineBreak) else picture.text
        return [Word([picture], text, right_to_left)]
    if not piece.text or piece.text in _MARKS:
        return []
    return _shaped(UnshapedText(piece.text, levels, piece.style, piece.text, right_to_left))


@name_cache(maxsize=1536)  # saves up to a third of a preview
def _shaped(text: UnshapedText) -> tuple[Word, ...]:
    if text.text.isascii() and text.text.isalnum():  # one word, as most names and numbers are
        return (text.word(),)
    return tuple(text.part(*span).word() for span in word_spans(text.text))


def words_of(text: str, style: Style) -> list[Word]:
    """The words and spaces of a text that stands alone."""
    return words_of_pieces([text_piece(text, style)], style)


def as_plain_text(text: str, style: Style, width: float) -> list[Inline]:
    """What stands in for a picture of `text` that is wider than its place."""
    parts = [part for word in words_of(text, style) for part in word.broken(width)]
    return [inline for part in parts for inline in part.inlines]
