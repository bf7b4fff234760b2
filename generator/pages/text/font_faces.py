"""What a face says of itself: whether its licence lets a PDF hold it, and its style."""

from enum import Enum, auto

import uharfbuzz as hb

NORMAL_WIDTH = 100  # in per cent

# Bits of fsType, in the OS/2 table.
_RESTRICTED, _PRINTABLE_OR_EDITABLE, _NO_SUBSETTING, _BITMAPS_ONLY = 0x2, 0xC, 0x100, 0x200


class Embedding(Enum):
    ANY_PART = auto()
    ONLY_WHOLE = auto()
    FORBIDDEN = auto()


def embedding_of(face: hb.Face) -> Embedding:
    """Where an old font sets several permissions, the most generous one holds."""
    table = face.reference_table("OS/2").data  # a font that has none has no restrictions
    version, rights = int.from_bytes(table[:2]), int.from_bytes(table[8:10])
    if version < 2:  # OpenType says to ignore the bits that had no meaning yet
        rights &= 0xF
    if rights & _BITMAPS_ONLY or (rights & _RESTRICTED and not rights & _PRINTABLE_OR_EDITABLE):
        return Embedding.FORBIDDEN
    return Embedding.ONLY_WHOLE if rights & _NO_SUBSETTING else Embedding.ANY_PART


def weight_for(bold: bool) -> int:
    return 700 if bold else 400


def variation_for(face: hb.Face, bold: bool) -> dict[str, float]:
    """For each axis of a variable font, the value nearest to plain upright type of this weight.

    A font's own default is often its thinnest.
    """
    wanted = {"wght": weight_for(bold), "wdth": NORMAL_WIDTH, "ital": 0, "slnt": 0}
    return {
        axis.tag: min(max(wanted.get(axis.tag, axis.default_value), axis.min_value), axis.max_value)
        for axis in face.axis_infos
    }


def distance_from_plain(font: hb.Font, bold: bool) -> tuple[bool, float, float]:
    """Lower is nearer to upright type of the usual width and this weight."""
    style = font.get_style_value
    return (
        bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE)),
        abs(style(hb.StyleTag.WIDTH) - NORMAL_WIDTH),
        abs(style(hb.StyleTag.WEIGHT) - weight_for(bold)),
    )
