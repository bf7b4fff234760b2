"""A card and its two sides."""

from math import inf
from typing import NamedTuple

from ..surfaces.mirrored import MirroredSurface
from ..surfaces.surface import Surface
from ..text.style import MM, Style
from .blocks import Block, Stack, height_of
from .header_tint import tint_header

_BORDER = 3.2 * MM  # inside the cut, so that a wandering cut still leaves it whole
_RADIUS = 3 * MM
_HEADER_PADDING = 1.6 * MM
_MOST_ADDED_SPACE = 4 * MM  # between blocks, on a card that has room to spare
INSET = _BORDER + 2.6 * MM  # from the cut to the text, at each side


class CardParts(NamedTuple):
    header: Stack
    body: Stack
    footer: Stack

    @property
    def has_broken_word(self) -> bool:
        return any(part.has_broken_word for part in (self.header, self.body, self.footer))

    @property
    def band_height(self) -> float:
        return self.header.height + 2 * _HEADER_PADDING if self.header.blocks else 0.0

    def room_for_body(self, card_height: float) -> float:
        footer = self.footer.height + self.footer.space_above if self.footer.blocks else 0.0
        return card_height - _BORDER - self.band_height - self.body.space_above - footer - INSET


class CardSide(Block):
    """One side of a card. A back has no border, because one would show any misalignment."""

    def __init__(
        self,
        size: tuple[float, float],
        parts: CardParts,
        style: Style,
        border: bool = True,
        is_centred: bool = True,
    ) -> None:
        self._most_above = inf if is_centred else 2 * _MOST_ADDED_SPACE
        self.width, self.height = size
        self.has_broken_word = parts.has_broken_word
        self._parts, self._palette, self._border = parts, style.palette, border
        self.type_size, self._is_mirrored = style.body, style.is_right_to_left
        self.is_compact = style.is_compact

    def draw(self, surface: Surface, x: float, top: float) -> None:
        parts = self._parts
        if self._is_mirrored:
            surface = MirroredSurface(surface, x, self.width)
        if self._border:
            with surface.decoration():
                self._draw_border(surface, x + _BORDER, top - _BORDER)
        with surface.element("Sect"):
            parts.header.draw(surface, x + INSET, top - _BORDER - _HEADER_PADDING)
            self._draw_body(
                surface, x + INSET, top - _BORDER - parts.band_height - parts.body.space_above
            )
            parts.footer.draw(surface, x + INSET, top - self.height + INSET + parts.footer.height)

    def _draw_border(self, surface: Surface, left: float, top: float) -> None:
        width, height = self.width - 2 * _BORDER, self.height - 2 * _BORDER
        band = self._parts.band_height
        if band:
            tint_header(surface, left, top, width, band, self._palette, _RADIUS)
        with surface.pen(1.5, colour=self._palette.accent):
            surface.rounded_rectangle(left, top - height, width, height, _RADIUS)
            if band:
                surface.line(left, top - band, left + width, top - band, 1)

    def _draw_body(self, surface: Surface, x: float, top: float) -> None:
        """Spare room opens the blocks out a little, and the rest goes above and below them."""
        blocks = self._parts.body.blocks
        spare = self._parts.room_for_body(self.height) - height_of(blocks)
        added = min(spare / (len(blocks) + 1), _MOST_ADDED_SPACE) if self._border else 0.0
        above = (spare - added * (len(blocks) - 1)) * (0.4 if self._border else 0.5)
        top -= min(above, self._most_above)
        for index, block in enumerate(blocks):
            if index > 0:
                is_joined = blocks[index - 1].keep_with_next or not block.space_above
                top -= block.space_above if is_joined else block.space_above + added
            block.draw(surface, x, top)
            top -= block.height


class Card(NamedTuple):
    front: CardSide
    back: CardSide | None
