"""Characters to glyphs: the typeface, direction and the joined forms of each stretch of text."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

import uharfbuzz as hb

from ...name_caches import name_cache
from ...problems import TextError, quote
from .fonts import EM, Fonts, Typeface, fira

_PLAIN_WORDS = re.compile("[A-Za-z][A-Za-z0-9\u00a0]*")  # one run of our first font: "Team 12"
_ANY_SPACE = re.compile(r"\s")


class Glyph(NamedTuple):
    id: int
    text: str  # its share of the characters, from the left. It may have none
    advance: int
    x_offset: int
    y_offset: int


class _Letter(NamedTuple):
    """A character with the marks that are attached to it."""

    text: str
    typeface: Typeface
    level: int
    script: str


@dataclass(frozen=True, eq=False)
class Run:
    """Glyphs of one typeface, from left to right."""

    typeface: Typeface
    glyphs: Sequence[Glyph]
    width: float  # in ems
    level: int  # of the Unicode bidirectional algorithm: odd is right to left
    text: str  # as it was typed
    # The same glyphs, in the groups that only together stand for their characters. It is empty
    # if each glyph is one character and stands on the baseline, as in most alphabets.
    clusters: tuple[tuple[Glyph, ...], ...] = ()


def shape(text: str, levels: Sequence[int], bold: bool, fonts: Fonts, context: str) -> list[Run]:
    """The runs of `text`, in reading order. `context` is the whole text that it stands in."""
    if (text.isascii() or _PLAIN_WORDS.fullmatch(text)) and not any(levels):
        return [_shape(text, fira(bold), 0)]
    letters = _letters(text, levels, bold, fonts, context)
    groups = groupby(letters, lambda letter: (letter.typeface, letter.level, letter.script))
    return [
        _shape("".join(letter.text for letter in group), typeface, level)
        for (typeface, level, _script), group in groups
    ]


def _letters(
    text: str, levels: Sequence[int], bold: bool, fonts: Fonts, context: str
) -> Iterator[_Letter]:
    starts = [
        index
        for index, character in enumerate(text)
        if index == 0 or unicodedata.category(character) not in ("Mn", "Mc", "Me", "Cf")
    ]
    script = ""
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        letter = text[start:end]
        typeface = fonts.typeface_for(letter, bold, context)
        if typeface is None:
            raise _missing_glyph_error(letter, fonts, context)
        if letter[0].isalpha():
            script = unicodedata.name(letter[0], "").partition(" ")[0]
        yield _Letter(letter, typeface, levels[start], script)


def _missing_glyph_error(letter: str, fonts: Fonts, context: str) -> TextError:
    uncovered = [
        character for character in letter if not fonts.typeface_for(character, False, context)
    ]
    lacking = uncovered[0] if uncovered else letter[-1]
    name = unicodedata.name(lacking, "unnamed").lower()
    return TextError(
        f'no font has "{lacking}" (U+{ord(lacking):04X}, {name}), in {quote(context.strip())}. '
        "Take it out, or add a font that has it with `font`.",
        lacking,
    )


@name_cache(maxsize=2048)  # without it a preview takes two thirds longer
def _shape(text: str, typeface: Typeface, level: int) -> Run:
    right_to_left = level % 2 == 1
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.guess_segment_properties()
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.language = "und"  # or the locale would decide, and the bytes would differ by machine
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    features = {"liga": not text.isascii()}  # early readers get f and i apart
    hb.shape(typeface.hb_font, buffer, features)
    infos, positions = buffer.glyph_infos, buffer.glyph_positions or ()
    text = _ANY_SPACE.sub(" ", text)  # every kind copies out as the usual one
    starts = [info.cluster for info in infos]
    texts = _text_by_glyph(text, starts, right_to_left)
    glyphs = [
        Glyph(info.codepoint, characters, position.x_advance, position.x_offset, position.y_offset)
        for info, position, characters in zip(infos, positions, texts, strict=True)
    ]
    width = sum([position.x_advance for position in positions]) / EM
    if text.isascii() or _is_one_for_one(glyphs, starts, text):
        return Run(typeface, glyphs, width, level, text)
    groups = groupby(zip(starts, glyphs, strict=True), itemgetter(0))
    clusters = tuple(tuple(glyph for _, glyph in group) for _, group in groups)
    return Run(typeface, glyphs, width, level, text, clusters)


def _is_one_for_one(glyphs: Sequence[Glyph], starts: list[int], text: str) -> bool:
    is_level = not any(glyph.y_offset for glyph in glyphs)
    return is_level and len(glyphs) == len(set(starts)) == len(text)


def _text_by_glyph(text: str, clusters: list[int], right_to_left: bool) -> Sequence[str]:
    """Share the characters out among the glyphs, so that they copy out as they were typed.

    `clusters` has, for each glyph, the place in `text` at which its cluster starts.
    """
    if clusters == list(range(len(text))):  # one for each, as in most alphabets
        return text
    starts = sorted(set(clusters))
    ends = dict(zip(starts, [*starts[1:], len(text)], strict=False))
    texts: list[str] = []
    for start, cluster in groupby(clusters):
        typed, last = text[start : ends[start]], len(list(cluster)) - 1
        typed = typed[::-1] if right_to_left else typed
        texts += [*(typed[index : index + 1] for index in range(last)), typed[last:]]
    return texts
