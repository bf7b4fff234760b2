"""Characters to glyphs: the face, the direction and the joined forms of each stretch of text."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from ...problems import TextError, quote
from .fonts import EM, Face, Fonts, fira

# A break may not follow a virama, a joiner, a Thai leading vowel or an opening bracket,
# nor come before a joiner, a Thai following vowel or closing punctuation.
_HOLDS_NEXT = re.compile("[\u094d\u200d\u0e40-\u0e44「『（]")
_HOLDS_PREVIOUS = re.compile("[\u200c\u200d\u0e30\u0e32\u0e33\u0e46、。，！？：；」』）ー]")


class Glyph(NamedTuple):
    id: int
    text: str  # what copying it out of the PDF gives
    advance: int
    right: int
    up: int


@dataclass(frozen=True, eq=False)
class Run:
    """Glyphs of one face, from left to right."""

    face: Face
    glyphs: tuple[Glyph, ...]
    width: float  # in ems
    level: int  # of the Unicode bidirectional algorithm: odd is right to left


def shape(text: str, levels: list[int], bold: bool, fonts: Fonts, context: str) -> list[Run]:
    """The runs of `text`, in reading order. `context` is the whole text that it stands in."""
    if text.isascii() and not any(levels):
        return [_shape(text, fira(bold), 0)]
    parts = _parts(text, levels, bold, fonts, context)
    return [
        _shape("".join(part[0] for part in alike), face, level)
        for (face, level, _script), alike in groupby(parts, lambda part: part[1:])
    ]


def direction_levels(text: str) -> list[int]:
    """Each character's level. The text's first letter decides its overall direction."""
    if text.isascii() or not any(unicodedata.bidirectional(c) in ("R", "AL") for c in text):
        return [0] * len(text)
    from bidi import algorithm  # its compiled twin gives only reordered text, not the levels

    storage = algorithm.get_empty_storage()
    storage["base_level"] = algorithm.get_base_level(text)
    storage["base_dir"] = "LR"[storage["base_level"]]
    algorithm.get_embedding_levels(text, storage)
    characters = list(storage["chars"])
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [character["level"] for character in characters]


def clusters(text: str) -> list[str]:
    """The smallest parts between which a word may be broken: letters with their marks."""
    parts: list[str] = []
    for character in text:
        attached = unicodedata.category(character)[0] == "M" or _HOLDS_PREVIOUS.match(character)
        if parts and (attached or _HOLDS_NEXT.match(parts[-1][-1])):
            parts[-1] += character
        else:
            parts.append(character)
    return parts


def _parts(
    text: str, levels: list[int], bold: bool, fonts: Fonts, context: str
) -> Iterator[tuple[str, Face, int, str]]:
    """Each letter with its marks, and its face, level and script."""
    starts = [
        at
        for at, character in enumerate(text)
        if not at or unicodedata.category(character) not in ("Mn", "Mc", "Me", "Cf")
    ]
    script = ""
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        letter = text[start:end]
        face = next((face for face in fonts.faces(bold, context) if face.covers(letter)), None)
        if face is None:
            raise _missing(letter, fonts, context)
        if letter[0].isalpha():
            script = unicodedata.name(letter[0], "").partition(" ")[0]
        yield letter, face, levels[start], script


def _missing(letter: str, fonts: Fonts, context: str) -> TextError:
    faces = list(fonts.faces(False, context))
    lacking = next((c for c in letter if not any(face.covers(c) for face in faces)), letter[-1])
    name = unicodedata.name(lacking, "unnamed").lower()
    return TextError(
        f'no font has "{lacking}" (U+{ord(lacking):04X}, {name}), in {quote(context.strip())}. '
        "Take it out, or add a font that has it with `font`.",
        lacking,
    )


@lru_cache(maxsize=8192)
def _shape(text: str, face: Face, level: int) -> Run:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character) for character in text])
    buffer.guess_segment_properties()
    buffer.direction = "rtl" if level % 2 else "ltr"
    buffer.language = "und"  # or the locale would decide, and the bytes would differ by machine
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    hb.shape(face.font, buffer, {"liga": not text.isascii()})  # early readers get f and i apart
    shaped = list(zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True))
    starts = sorted({info.cluster for info, _ in shaped})
    ends = dict(zip(starts, [*starts[1:], len(text)], strict=False))
    glyphs: list[Glyph] = []
    text = re.sub(r"\s", " ", text)  # every kind of space copies out as the usual one
    for start, grouped in groupby(shaped, lambda pair: pair[0].cluster):
        cluster = list(grouped)
        texts = _share_out(text[start : ends[start]], len(cluster))
        for (info, at), said in zip(cluster, texts[:: -1 if level % 2 else 1], strict=True):
            glyphs.append(Glyph(info.codepoint, said, at.x_advance, at.x_offset, at.y_offset))
    return Run(face, tuple(glyphs), sum(glyph.advance for glyph in glyphs) / EM, level)


def _share_out(text: str, glyphs: int) -> list[str]:
    """Deal a cluster's characters to its glyphs, so that they copy out as they were typed."""
    return [text[at : at + 1] for at in range(glyphs - 1)] + [text[glyphs - 1 :]]
