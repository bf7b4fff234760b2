"""The fonts on this computer that a PDF may embed, for scripts that our own fonts lack."""

import os
import re
import struct
import sys
from collections.abc import Container, Iterator
from dataclasses import dataclass
from pathlib import Path

import uharfbuzz as hb

FOLDERS_VARIABLE = "DICEPRESS_FONT_FOLDERS"

_FOLDERS = {
    "win32": ("$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"),
    "darwin": ("/System/Library/Fonts", "/Library/Fonts", "$HOME/Library/Fonts"),
    "linux": (
        "/usr/share/fonts",
        "/usr/local/share/fonts",
        "/mnt/chromeos/fonts",
        "$XDG_DATA_HOME/fonts",
        "$HOME/.local/share/fonts",
        "$HOME/.fonts",
    ),
}
_ENDINGS = (".ttf", ".ttc", ".otf")
_NEEDED_TABLES = {"OS/2", "cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp"}
_COLOUR_TABLES = {"CBDT", "COLR", "SVG ", "sbix"}
_SHAPING_TABLES = {"GSUB", "GPOS", "morx"}
_NOT_FOR_TEXT = re.compile("emoji|lastresort|notdef", re.IGNORECASE)

# Of the OS/2 table: usWeightClass, usWidthClass, fsType, PANOSE's serif style and fsSelection.
_OS2 = struct.Struct(">4xHHH23xB28xH")
_RESTRICTED, _PRINTABLE_OR_EDITABLE, _WHOLE_OR_BITMAPS_ONLY = 0x2, 0xC, 0x300
_SANS_STYLES, _SLANTED, _NORMAL_WIDTH = (11, 12, 13), 0x201, 5


@dataclass(frozen=True)
class InstalledFace:
    path: Path
    index: int  # in a collection
    name: str
    characters: Container[int]
    weight: int
    width: int
    is_slanted: bool
    is_sans: bool
    can_shape: bool

    def has(self, text: str) -> bool:
        return all(ord(character) in self.characters for character in text)

    def rank(self, bold: bool) -> tuple[int | str, ...]:
        """Lower is better. Noto leads among equals, because its letters match the site's."""
        return (
            not self.can_shape,
            self.is_slanted,
            not self.is_sans,
            abs(self.width - _NORMAL_WIDTH),
            abs(self.weight - (700 if bold else 400)),
            not self.name.startswith("NotoSans"),
            self.name,
        )


def folders() -> tuple[Path, ...]:
    if (named := os.environ.get(FOLDERS_VARIABLE)) is not None:
        return tuple(Path(name).absolute() for name in named.split(os.pathsep) if name)
    usual = (Path(os.path.expandvars(one)) for one in _FOLDERS.get(sys.platform, _FOLDERS["linux"]))
    return tuple(folder for folder in usual if folder.is_absolute())  # or its variable is not set


def faces_in(folder: Path) -> Iterator[InstalledFace]:
    paths = (Path(parent, name) for parent, _, names in os.walk(folder) for name in names)
    for path in sorted(paths):
        if path.suffix.lower() in _ENDINGS and os.path.isfile(path):
            try:
                yield from _faces_of(path)
            except (OSError, UnicodeError, struct.error, hb.HarfBuzzError):
                continue


def _faces_of(path: Path) -> Iterator[InstalledFace]:
    blob = hb.Blob.from_file_path(path)
    for index in range(hb.Face(blob).count):
        face = hb.Face(blob, index)
        tables = set(face.table_tags)
        if _NEEDED_TABLES - tables or _COLOUR_TABLES & tables or _is_cut_short(path, index):
            continue
        name = face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or path.stem
        weight, width, rights, serifs, style = _OS2.unpack_from(face.reference_table("OS/2").data)
        if _may_embed(rights) and not _NOT_FOR_TEXT.search(name):
            yield InstalledFace(
                path,
                index,
                name,
                face.unicodes,
                weight,
                width,
                is_slanted=bool(style & _SLANTED),
                is_sans="Sans" in name or (serifs in _SANS_STYLES and "Serif" not in name),
                can_shape=bool(_SHAPING_TABLES & tables),
            )


def _may_embed(rights: int) -> bool:
    """Where an old font sets several permissions, the most generous one holds."""
    is_restricted = rights & _RESTRICTED and not rights & _PRINTABLE_OR_EDITABLE
    return not is_restricted and not rights & _WHOLE_OR_BITMAPS_ONLY


def _is_cut_short(path: Path, index: int) -> bool:
    """HarfBuzz opens such a file, and draws nothing for what is missing."""
    with path.open("rb") as file:
        start = 0
        if file.read(4) == b"ttcf":
            file.seek(12 + 4 * index)
            start = int.from_bytes(file.read(4))
        file.seek(start)
        (count,) = struct.unpack(">4xH6x", file.read(12))
        tables = struct.iter_unpack(">8xII", file.read(16 * count))
        size = file.seek(0, os.SEEK_END)
    return any(offset + length > size for offset, length in tables)
