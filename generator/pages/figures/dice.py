"""Pictures of dice: pips on a plain six-sided die, and a solid with a numeral for the others."""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

from ..layout.paragraphs import Paragraph, label
from ..layout.word_splitting import as_plain_text
from ..layout.words import CAP_HEIGHT, Inline
from ..options import STANDARD_SIZE
from ..surfaces.surface import HEAVY, Surface
from ..text.colours import BLACK, WHITE
from ..text.style import Style
from .die_shapes import BALL, CUBE_SOLID, HEIGHT, SOLIDS
from .drawings import Drawing, Stroke, draw, spot

_CORNERS, _MIDDLE = [(-1, 1), (1, -1), (1, 1), (-1, -1)], [(0, 0)]
_PIPS = {
    "1": _MIDDLE,
    "2": _CORNERS[2:],
    "3": _CORNERS[2:] + _MIDDLE,
    "4": _CORNERS,
    "5": _CORNERS + _MIDDLE,
    "6": [*_CORNERS, (-1, 0), (1, 0)],
}
# These are shares of a die's height.
_PIP_STEP, _PIP_SIZE = 0.255, 0.19
_GAP = 0.16  # between dice
_RING_MARGIN = 0.2
_WIDEST_NUMERAL = 0.18  # in ems for each unit of its face. A wider one is drawn on a tile

_MINUS = Stroke("M-5.5 0 l11 0", 2.6)
SIGNS: dict[str, Drawing] = {"1": (_MINUS, Stroke("M0 -5.5 l0 11", 2.6)), "−1": (_MINUS,), "0": ()}


def pips(face: int) -> Drawing:
    """For a face that is 22 units high."""
    step, radius = _PIP_STEP * HEIGHT, _PIP_SIZE * HEIGHT / 2
    return tuple(spot(across * step, -up * step, radius) for across, up in _PIPS[str(face)])


def die_with_pips(face: int) -> Drawing:
    """A drawing 22 units high, for a scene."""
    return (*CUBE_SOLID.drawing, *pips(face))


class Ring(NamedTuple):
    """A ring around dice that score together, with their points under it."""

    places: range
    points: str


class DiceRow(Inline):
    """A row of dice. Those whose places are in `kept` have a bar under them.

    `marking` is "pips", "numerals", or "signs" for the plus, minus and blank of Fudge dice.
    """

    def __init__(
        self,
        faces: list[str],
        sides: int,
        marking: str,
        style: Style,
        scale: float,
        alt: str,
        kept: Sequence[int] = (),
        rings: Sequence[Ring] = (),
    ) -> None:
        self._faces, self._marking, self._kept, self._rings = faces, marking, kept, rings
        self._sides = sides
        self._solid, self._style, self.text = SOLIDS.get(sides, BALL), style, alt
        # Type in large print is large already, so the dice need to grow less than it does.
        grows_to = STANDARD_SIZE if style.is_large_print else style.size
        self._side = max(min(style.size, grows_to) * scale, style.size * 1.05)
        self._numerals = self._set_numerals()
        self._measure()

    def _set_numerals(self) -> dict[str, Paragraph]:
        """The numerals of the faces that have them. The dice grow until those fit."""
        drawn = {"pips": set(_PIPS), "signs": set(SIGNS)}.get(self._marking, set())
        faces = [face for face in self._faces if face not in drawn]
        if not faces:
            return {}
        style = self._style
        widest = [*faces, str(self._sides)]  # so that a die is one size, whichever face it shows
        ems = max(label(face, style.but(bold=True)).width for face in widest) / style.size
        if ems > self._solid.room * _WIDEST_NUMERAL:
            self._solid = CUBE_SOLID
        solid = self._solid
        units = min(solid.type_size, solid.room / ems)
        if self._marking == "pips":  # such as the ? of a hidden die, which may fill its face
            units *= 1.4
        size = max(self._side * units / HEIGHT, style.but("small").size)
        self._side = size * HEIGHT / units
        numerals = style._replace(body=size, size_name="body", bold=True, colour=BLACK)
        return {face: label(face, numerals) for face in faces}

    def _measure(self) -> None:
        side, style = self._side, self._style
        die_width = side * self._solid.width / HEIGHT
        margin = side * _RING_MARGIN
        self._points = [label(ring.points, style.but("small", bold=True)) for ring in self._rings]
        padding = {}  # at each end of a ring, which is as wide as its points at least
        for ring, points in zip(self._rings, self._points, strict=True):
            inside = len(ring.places) * (die_width + side * _GAP) - side * _GAP
            padding[ring] = max(margin, (points.width - inside) / 2)
        self._middles, x = [], 0.0
        for place in range(len(self._faces)):
            x += sum(padding[ring] for ring in self._rings if place == ring.places[0])
            self._middles.append(x + die_width / 2)
            x += die_width + side * _GAP
            x += sum(padding[ring] for ring in self._rings if place == ring.places[-1])
        self.width = x - side * _GAP
        self._rise = style.size * CAP_HEIGHT / 2
        reach = side / 2 + (margin if self._rings else 0) + 1
        under = 4 if self._kept else max((points.height for points in self._points), default=0)
        self.above, self.below = self._rise + reach, reach - self._rise + under

    def split_to_fit(self, width: float) -> list[Inline]:
        """One die at a time, so that the row can wrap. Each kept die then has its own ring."""
        singles: list[Inline] = []
        for place, face in enumerate(self._faces):
            die = copy(self)
            die._faces, die.text = [face], face
            die._kept = [0] if place in self._kept else []
            die._rings = [
                Ring(range(1), ring.points if place == ring.places[-1] else "")
                for ring in self._rings
                if place in ring.places
            ]
            die._measure()
            die.width += self._side * _GAP
            is_too_wide = die.width > width + self._side * _GAP
            singles += as_plain_text(f"{face} ", self._style, width) if is_too_wide else [die]
        return singles

    def draw(self, surface: Surface, x: float, baseline: float, spare: float) -> None:
        side, y = self._side, baseline + self._rise
        with surface.figure(self.text):
            for place, (face, middle) in enumerate(zip(self._faces, self._middles, strict=True)):
                self._draw_die(surface, face, x + middle, y)
                if place in self._kept:
                    left, under = x + middle - side / 2, y - side / 2 - 3
                    surface.line(left, under, left + side, under, HEAVY)
            for ring, points in zip(self._rings, self._points, strict=True):
                self._draw_ring(surface, ring, points, x, y)

    def _draw_ring(
        self, surface: Surface, ring: Ring, points: Paragraph, x: float, y: float
    ) -> None:
        reach = self._side * (0.5 + _RING_MARGIN)
        left = x + self._middles[ring.places[0]] - reach
        width = x + self._middles[ring.places[-1]] + reach - left
        with surface.pen(max(1.5, self._side / 14), colour=self._style.palette.accent):
            surface.rounded_rectangle(left, y - reach, width, 2 * reach, reach * 0.8)
        points.draw(surface, left + (width - points.width) / 2, y - reach - 1)

    def _draw_die(self, surface: Surface, face: str, x: float, y: float) -> None:
        side, solid, unit = self._side, self._solid, self._side / HEIGHT
        if solid is CUBE_SOLID:  # a page may have hundreds, and this is much shorter to write
            with surface.pen(max(0.9, unit)):
                surface.rounded_rectangle(
                    x - side / 2, y - side / 2, side, side, side * 0.18, WHITE
                )
        else:
            draw(surface, solid.drawing, (x, y), unit, self._style.palette)
        if numeral := self._numerals.get(face):
            right, down = solid.middle
            top = y - down * unit + numeral.height / 2
            numeral.draw(surface, x + right * unit - numeral.width / 2, top)
        elif self._marking == "signs":
            draw(surface, SIGNS[face], (x, y), unit, self._style.palette)
        else:
            step = side * _PIP_STEP
            centres = [(x + across * step, y + up * step) for across, up in _PIPS[face]]
            surface.dots(centres, side * _PIP_SIZE)
