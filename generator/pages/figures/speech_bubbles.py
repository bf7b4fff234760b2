"""The die character, saying something in a bubble, with a few words at its side."""

from ..layout.blocks import Block
from ..surfaces.surface import Surface
from ..text.colours import Palette
from ..text.style import MM
from .drawings import Stroke, draw, rounded_box
from .pictures import PICTURES

BUBBLE_PADDING = 1.8 * MM
_TAIL = 2.2 * MM  # between the bubble and what is under it


class SpeechBubble(Block):
    keep_whole = True

    def __init__(
        self,
        picture: str,
        said: Block | None,
        beside: Block,
        width: float,
        palette: Palette,
        speaker: float,
    ) -> None:
        """`speaker` is the room that the character takes, each way."""
        self._speaker = speaker
        self._picture, self._said, self._beside = PICTURES[picture], said, beside
        self._width, self._palette = width, palette
        self._bubble_height = said.height + 2 * BUBBLE_PADDING if said else 0.0
        self.height = max(self._speaker, beside.height) + (
            self._bubble_height + _TAIL if said else 0
        )
        self.text = said.text if said else beside.text
        self.has_broken_word = beside.has_broken_word or bool(said and said.has_broken_word)

    def draw(self, surface: Surface, x: float, top: float) -> None:
        bottom = top - self.height
        with surface.decoration():
            middle = (x + self._speaker / 2, bottom + self._speaker / 2)
            draw(surface, self._picture, middle, self._speaker / 11.6, self._palette, tilt=8)
            if self._said:
                self._draw_bubble(surface, x, top)
        if self._said:
            self._said.draw(surface, x + BUBBLE_PADDING, top - BUBBLE_PADDING)
        self._beside.draw(surface, x + self._speaker, bottom + self._beside.height)

    def _draw_bubble(self, surface: Surface, x: float, top: float) -> None:
        width, height, start = self._width / MM, self._bubble_height / MM, self._speaker / MM + 1
        strokes = [
            Stroke(rounded_box(0, 0, width, height, 2.8), 0.35),
            Stroke(
                f"M{start} {height - 0.3} l0 .3 l-1 4 l4.6 -4 l0 -.3 Z", line=None, fill="paper"
            ),
            Stroke(f"M{start} {height} l-1 4 l4.6 -4", 0.35),
        ]
        draw(surface, strokes, (x, top), MM, self._palette)
