"""Arranging shaped glyphs so that they copy out as they were typed (ISO 32000-1, 14.9.4).

ActualText says which characters some glyphs stand for. But a reader still finds words and lines
from where the glyphs are, and takes a shifted mark for a gap and a raised one for a new line. So
blanks pin each span to the baseline, from its start to its end. No ink moves.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ..text.direction import reversed_from_level
from ..text.fonts import Typeface
from ..text.shaping import Glyph, Run

# In thousandths of an em. Poppler drops a letter that is within 100 of an identical one.
_MARK_WIDTH, _LETTER_WIDTH = 5, 110


class Span(NamedTuple):
    glyphs: Sequence[Glyph]
    actual_text: str = ""  # with none, the font's own map gives the characters


def as_read(runs: list[Run]) -> str:
    """The text of runs that stand from left to right. It undoes rule L2 of UAX #9."""
    for level in range(1, max(run.level for run in runs) + 1):
        runs = reversed_from_level(runs, level)
    return "".join(run.text for run in runs)


def spans_of(run: Run) -> Iterator[Span]:
    """From the left."""
    for cluster in run.clusters:
        text = "".join(glyph.text for glyph in cluster)
        is_right_to_left = run.level % 2 == 1
        if is_right_to_left and len(text) > 1 and run.typeface.blank:
            yield from _span_for_each_character(cluster, text, run.typeface)
        elif len(cluster) == 1 and not cluster[0].y_offset:
            yield Span(cluster)
        else:
            ink, width = _placed(cluster)
            *glyphs, last = _pinned(ink, 0, width, run.typeface)
            glyphs.append(last._replace(advance=width))
            yield Span(glyphs, text[::-1] if is_right_to_left else text)


def _span_for_each_character(
    cluster: Sequence[Glyph], text: str, typeface: Typeface
) -> Iterator[Span]:
    """For right-to-left text, since poppler turns a longer ActualText round and PDFium does not.

    Nor does PDFium turn round a word whose leftmost letter is ActualText. So that letter is the
    widest glyph, with no ActualText, and the other characters get narrow places at its two sides.
    """
    ink, width = _placed(cluster)
    letter = ink.pop(max(range(len(ink)), key=lambda at: cluster[at].advance))
    is_letter = [unicodedata.category(character) not in ("Mn", "Cf") for character in text]
    first_letter = is_letter.index(True) if any(is_letter) else 0
    widths = [_LETTER_WIDTH if one else _MARK_WIDTH for one in is_letter]
    left = letter.x_offset
    right = left + typeface.hb_font.get_glyph_h_advance(letter.id) - width  # once it is passed
    for at, character in enumerate(text):
        if at == first_letter:
            yield Span([letter._replace(text=character, advance=width)])
            continue
        if at < first_letter:
            pen, start = 0, left - sum(widths[at:first_letter])
        else:
            pen, start = width, right - sum(widths[at:])
        glyphs = [glyph._replace(text="", x_offset=glyph.x_offset - pen) for glyph in ink]
        ink = []  # the first of these spans has all of it
        # PDFium drops a span with the same glyphs as its neighbour, so their numbers differ.
        first, *others = glyphs or [Glyph(typeface.blank, "", 0, start, 0)] * (at + 1)
        glyphs = [first._replace(text=character), *others]
        yield Span(_pinned(glyphs, start, start + widths[at], typeface), character)


def _placed(cluster: Sequence[Glyph]) -> tuple[list[Glyph], int]:
    """Its glyphs with no advance, each offset from its start; and its width."""
    placed, width = [], 0
    for glyph in cluster:
        placed.append(glyph._replace(advance=0, x_offset=width + glyph.x_offset))
        width += glyph.advance
    return placed, width


def _pinned(placed: list[Glyph], start: int, end: int, typeface: Typeface) -> list[Glyph]:
    """Poppler goes by the first glyph and the last. PDFium sorts the stretches that have one height
    by where they start, passes over any that has no width, and goes by the first.
    """
    if not typeface.blank:
        return placed
    width_of = typeface.hb_font.get_glyph_h_advance

    def pin(x: int, y: int = 0) -> Glyph:
        return Glyph(typeface.blank, "", 0, x, y)

    stretches = [list(same) for _, same in groupby(placed, lambda glyph: glyph.y_offset)]
    if stretches[0][0].y_offset:
        stretches.insert(0, [pin(end)])
    if stretches[-1][0].y_offset:
        stretches.append([pin(end)])
    glyphs = []
    for stretch in stretches:
        first, last = stretch[0], stretch[-1]
        if first.x_offset != start:
            glyphs.append(pin(start, first.y_offset))
        glyphs += stretch
        if not last.y_offset and last.x_offset + width_of(last.id) != end:
            glyphs.append(pin(end - width_of(typeface.blank)))
    return glyphs
