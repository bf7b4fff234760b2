"""The fonts on this computer that a PDF may embed, for scripts that our own fonts lack."""

import logging
import os
import re
import sys
from collections.abc import Container, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import uharfbuzz as hb

from .font_faces import NORMAL_WIDTH, Embedding, embedding_of, variation_for, weight_for

FOLDERS_VARIABLE = "DICEPRESS_FONT_FOLDERS"

# Libraries that list a system's fonts need fontconfig on Linux, which a server may lack, and they
# cannot look in the folders that FOLDERS_VARIABLE names.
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

# Values in a font's OS/2 table.
_SLANTED = 0x201  # fsSelection
_SANS_STYLES = (11, 12, 13)  # PANOSE's serif style
_NORMAL_WIDTH_CLASS = 5  # usWidthClass

logging.getLogger("fontTools").addHandler(logging.NullHandler())  # or it prints each font's quirks


@dataclass(frozen=True)
class InstalledFace:
    path: Path
    index: int  # in a collection
    name: str
    characters: Container[int]
    regular_weight: float  # the two differ only in a variable font
    bold_weight: float
    width: int
    is_slanted: bool
    is_sans: bool
    can_shape: bool

    @property
    def varies_in_weight(self) -> bool:
        return self.regular_weight != self.bold_weight

    def has(self, text: str) -> bool:
        return all(ord(character) in self.characters for character in text)

    def rank(self, bold: bool) -> tuple[float | str, ...]:
        """Lower is better. Noto leads among equals, because its letters match the site's."""
        return (
            not self.can_shape,
            self.is_slanted,
            not self.is_sans,
            abs(self.width - _NORMAL_WIDTH_CLASS),
            abs((self.bold_weight if bold else self.regular_weight) - weight_for(bold)),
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
            with suppress(Exception):  # fontTools raises errors of many kinds on a damaged font
                yield from _faces_of(path)


def _faces_of(path: Path) -> Iterator[InstalledFace]:
    from fontTools.ttLib import TTFont  # the static site has no font folders, and leaves it out

    blob = hb.Blob.from_file_path(path)
    for index in range(hb.Face(blob).count):
        face = hb.Face(blob, index)
        tables = set(face.table_tags)
        name = face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or path.stem
        if _NEEDED_TABLES - tables or _COLOUR_TABLES & tables or _NOT_FOR_TEXT.search(name):
            continue
        with path.open("rb") as file:
            font = TTFont(file, fontNumber=index, lazy=True)
            os2 = font["OS/2"]
        # HarfBuzz opens a file that is cut short, and draws nothing for what is missing.
        end = max(table.offset + table.length for table in font.reader.tables.values())
        if end > path.stat().st_size or embedding_of(face) != Embedding.ANY_PART:
            continue
        regular, bold = variation_for(face, bold=False), variation_for(face, bold=True)
        has_sans_style = os2.panose.bSerifStyle in _SANS_STYLES
        yield InstalledFace(
            path,
            index,
            name,
            face.unicodes,
            regular.get("wght", os2.usWeightClass),
            bold.get("wght", os2.usWeightClass),
            _NORMAL_WIDTH_CLASS if regular.get("wdth") == NORMAL_WIDTH else os2.usWidthClass,
            is_slanted=bool(os2.fsSelection & _SLANTED),
            is_sans="Sans" in name or (has_sans_style and "Serif" not in name),
            can_shape=bool(_SHAPING_TABLES & tables),
        )
