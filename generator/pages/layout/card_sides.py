"""A card and its two sides."""

from dataclasses import dataclass

from ..surfaces.surface import Surface
from ..text.style import MM
from .blocks import Block, Stack, height_of

_BORDER = 3.2 * MM  # inside the cut, so that a wandering cut still leaves it whole
_PADDING = 3 * MM
INSET = _BORDER + _PADDING


class CardSide(Block):
    """One side of a card. `parts` are its header, body and footer.

    `body_position` is the share of the spare room that goes above the body: 0.5 centres it.
    """

    def __init__(
        self, size: tuple[float, float], parts: list[Stack], body_position: float, border: bool
    ) -> None:
        self.width, self.height = size
        self.has_broken_word = any(part.has_broken_word for part in parts)
        self._parts, self._body_position, self._border = parts, body_position, border

    def draw(self, surface: Surface, x: float, top: float) -> None:
        header, body, footer = self._parts
        spare = self.height - 2 * INSET - height_of(self._parts)
        if self._border:
            width, height = self.width - 2 * _BORDER, self.height - 2 * _BORDER
            with surface.decoration(), surface.pen(1.25):
                surface.rounded_rectangle(
                    x + _BORDER, top - _BORDER - height, width, height, 3 * MM
                )
        with surface.element("Sect"):
            header.draw(surface, x + INSET, top - INSET)
            body_top = top - INSET - header.height - body.space - spare * self._body_position
            body.draw(surface, x + INSET, body_top)
            footer.draw(surface, x + INSET, top - self.height + INSET + footer.height)


@dataclass(frozen=True)
class Card:
    front: CardSide
    back: CardSide | None
