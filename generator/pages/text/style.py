"""The few type sizes, and the settings that a block takes from the one around it."""

from typing import NamedTuple

from ..options import STANDARD_SIZE
from .colours import BLACK, Colour, Palette
from .fonts import Fonts

MM = 72 / 25.4
TOLERANCE = 0.01  # in points: how far apart sums of floats may be that should be equal
MIN_WRITING_HEIGHT = 8 * MM  # of a row or line that a child writes in
SMALLEST_SIZE = 8.0

# As multiples of the body size: on a standard page, and in large print, where room is short.
SIZES = {
    "tiny": (2 / 3, 1.0),
    "small": (5 / 6, 1.0),
    "body": (1.0, 1.0),
    "large": (7 / 6, 1.0),
    "display": (4 / 3, 1.1),
    "title": (2.0, 1.25),
    "masthead": (2.5, 1.35),
}


class Style(NamedTuple):
    fonts: Fonts
    body: float = STANDARD_SIZE
    floor: float = SMALLEST_SIZE  # nothing is set smaller
    size_name: str = "body"  # a key of SIZES
    bold: bool = False
    align: str = "left"
    colour: Colour = BLACK  # of the type
    palette: Palette = Palette()
    is_compact: bool = False  # short of room, so <if-room> is left out
    picture_scale: float = 1.0  # of pictures and shapes whose size is given in millimetres
    language: str = "en"
    is_right_to_left: bool = False  # of the page, which is then drawn mirrored

    @property
    def is_large_print(self) -> bool:
        return self.floor > SMALLEST_SIZE

    @property
    def cannot_shrink(self) -> bool:
        """Large print at the size asked for, where only the layout can give way."""
        return self.is_large_print and self.body <= self.floor

    @property
    def size(self) -> float:
        """The size of the type, in points."""
        standard, large = SIZES[self.size_name]
        size = self.body * standard
        if self.is_large_print:
            size = max(STANDARD_SIZE * standard, min(size, self.body * large))
        return max(round(size * 2) / 2, self.floor)

    @property
    def gap(self) -> float:
        """The space between blocks."""
        return min(self.body * 0.55, 12)

    def in_colour(self, colour: Colour) -> "Style":
        return self if colour == self.colour else self._replace(colour=colour)

    def in_accent(self) -> "Style":
        return self.in_colour(self.palette.accent)

    def but(self, size_name: str = "", bold: bool | None = None, align: str = "") -> "Style":
        """A copy with whichever of the size, weight and alignment are given."""
        return self._replace(
            size_name=size_name or self.size_name,
            bold=self.bold if bold is None else bold,
            align=align or self.align,
        )


def styles_to_try(style: Style, largest: float, least: float) -> list[Style]:
    """From the largest down: by twos, then below 28 by whole points, and below 14 by halves."""
    least = max(least, style.floor)
    size = largest
    styles = []
    while size > least:
        styles.append(style._replace(body=size))
        size -= 2 if size > 28 else 1 if size > 14 else 0.5
    return [*styles, style._replace(body=least)]
