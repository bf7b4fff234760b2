"""The tinted top of a table's or a card's frame."""

from ..surfaces.surface import Surface
from ..text.colours import Palette
from .blocks import CORNER


def tint_header(
    surface: Surface,
    left: float,
    top: float,
    width: float,
    height: float,
    palette: Palette,
    radius: float = CORNER,
) -> None:
    """Fill a strip that has round corners above and square ones below."""
    if not palette.is_coloured:
        return
    with surface.clipped(left, top - height, width, height), surface.pen(colour=palette.tint):
        deeper = height + 2 * radius
        surface.rounded_rectangle(left, top - deeper, width, deeper, radius, palette.tint)
