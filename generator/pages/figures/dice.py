"""Pictures of dice: pips on a plain six-sided die, and an outline with a numeral on the others."""

from copy import copy
from dataclasses import dataclass, replace
from math import cos, radians, sin

from ..layout.paragraphs import label
from ..layout.words import CAP_HEIGHT, Inline
from ..surfaces.surface import HEAVY, Surface
from ..text.style import STANDARD_SIZE, Style

_CORNERS, _MIDDLE = [(-1, 1), (1, -1), (1, 1), (-1, -1)], [(0, 0)]
_PIPS = {
    "1": _MIDDLE,
    "2": _CORNERS[2:],
    "3": _CORNERS[2:] + _MIDDLE,
    "4": _CORNERS,
    "5": _CORNERS + _MIDDLE,
    "6": [*_CORNERS, (-1, 0), (1, 0)],
}
_GAP = 0.16  # between dice, as a share of their height


@dataclass(frozen=True)
class Outline:
    """Corners around (0, 0) for a die one unit high, and the room for its numeral."""

    corners: list[tuple[float, float]]
    room: float  # the widest numeral
    drop: float = 0.0  # how far below the middle the numeral is
    width: float = 1.0


def _regular_polygon(sides: int, radius: float, drop: float = 0.0) -> list[tuple[float, float]]:
    angles = (radians(90 + 360 * corner / sides) for corner in range(sides))
    return [(radius * cos(angle), radius * sin(angle) - drop) for angle in angles]


_SQUARE, _ROUND = Outline([], 0.82), Outline([], 0.76)
_OUTLINES = {
    4: Outline([(0, 0.5), (-0.56, -0.5), (0.56, -0.5)], 0.4, drop=0.18, width=1.12),
    6: _SQUARE,
    8: Outline(_regular_polygon(4, 0.5), 0.56),
    10: Outline([(0, 0.5), (-0.56, -0.14), (0, -0.5), (0.56, -0.14)], 0.56, drop=0.07, width=1.12),
    12: Outline(_regular_polygon(5, 0.553, 0.053), 0.66, drop=0.05, width=1.06),
    20: Outline(_regular_polygon(6, 0.5), 0.7, width=0.88),
    30: Outline([(0, 0.5), (-0.66, 0), (0, -0.5), (0.66, 0)], 0.64, width=1.32),
}


class DiceRow(Inline):
    """A row of dice. Those whose places are in `kept` have a bar under them."""

    def __init__(
        self,
        faces: list[str],
        sides: int,
        pips: bool,
        kept: list[int],
        style: Style,
        scale: float,
        alt: str,
    ) -> None:
        self._faces, self._kept, self.text = faces, kept, alt
        self._outline = _OUTLINES.get(sides, _ROUND)
        # Type in large print is large already, so the dice need to grow less than it does.
        grows_to = STANDARD_SIZE if style.is_large_print else style.size
        self._side = max(min(style.size, grows_to) * scale, style.size * 1.05)
        if not pips:
            self._side *= 1.1
        size = max(self._side * 0.46, style.floor)
        numerals = replace(style, body=size, size_name="body", bold=True)
        self._numerals = {
            face: label(face, numerals) for face in faces if not (pips and face in _PIPS)
        }
        if self._numerals:
            widest = max(numeral.width for numeral in self._numerals.values())
            self._side = max(
                self._side, widest / self._outline.room, size * (1.25 if pips else 1.7)
            )
        self._step = self._side * (self._outline.width + _GAP)
        self.width = self._step * len(faces) - self._side * _GAP
        self._rise = style.size * CAP_HEIGHT / 2
        self.above = self._rise + self._side / 2 + 1
        self.below = self._side / 2 - self._rise + (5 if kept else 1)

    def narrowed(self, width: float) -> list[Inline]:
        """One die at a time, so that the row can wrap."""
        singles: list[Inline] = []
        for index, face in enumerate(self._faces):
            die = copy(self)
            die._faces = [face]
            die._kept = [0] if index in self._kept else []
            die.width, die.text = min(self._step, self.width), face
            singles.append(die)
        return singles

    def draw(self, surface: Surface, x: float, baseline: float, spare: float) -> None:
        side, y = self._side, baseline + self._rise
        with (
            surface.element("Figure", self.text),
            surface.content(),
            surface.pen(max(0.9, side / 22)),
        ):
            for index, face in enumerate(self._faces):
                middle = x + index * self._step + side * self._outline.width / 2
                self._draw_die(surface, face, middle, y)
                if index in self._kept:
                    under = y - side / 2 - 3
                    surface.line(middle - side / 2, under, middle + side / 2, under, HEAVY)

    def _draw_die(self, surface: Surface, face: str, x: float, y: float) -> None:
        side, outline = self._side, self._outline
        if outline is _SQUARE:
            surface.rounded_rectangle(x - side / 2, y - side / 2, side, side, side * 0.18)
        elif outline is _ROUND:
            surface.circle(x, y, side / 2)
        else:
            surface.polygon([(x + across * side, y + up * side) for across, up in outline.corners])
        if numeral := self._numerals.get(face):
            numeral.draw(
                surface, x - numeral.width / 2, y - outline.drop * side + numeral.height / 2
            )
        else:
            spots = [
                (x + across * side * 0.255, y + up * side * 0.255) for across, up in _PIPS[face]
            ]
            surface.dots(spots, side * 0.19)
