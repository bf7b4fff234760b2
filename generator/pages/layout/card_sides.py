"""A card and its two sides."""

from dataclasses import dataclass

from ..surfaces.surface import Surface
from ..text.style import MM
from .blocks import Block, Stack, height_of

_BORDER = 3.2 * MM  # inside the cut, so that a wandering cut still leaves it whole
_PADDING = 3 * MM
INSET = _BORDER + _PADDING


class Face(Block):
    """One side of a card. `lift` places the body in the spare room: 0 at the top, 0.5 midway."""

    def __init__(
        self, size: tuple[float, float], parts: list[Stack], lift: float, border: bool
    ) -> None:
        self.width, self.height = size
        self.cramped = any(part.cramped for part in parts)
        self._parts, self._lift, self._border = parts, lift, border

    def draw(self, surface: Surface, x: float, top: float) -> None:
        head, body, foot = self._parts
        spare = self.height - 2 * INSET - height_of(self._parts)
        if self._border:
            width, height = self.width - 2 * _BORDER, self.height - 2 * _BORDER
            with surface.decoration(), surface.pen(1.25):
                surface.rounded_rectangle(
                    x + _BORDER, top - _BORDER - height, width, height, 3 * MM
                )
        with surface.element("Sect"):
            head.draw(surface, x + INSET, top - INSET)
            body.draw(
                surface, x + INSET, top - INSET - head.height - body.space - spare * self._lift
            )
            foot.draw(surface, x + INSET, top - self.height + INSET + foot.height)


@dataclass(frozen=True)
class Card:
    front: Face
    back: Face | None
