"""Small drawings in a line of text: blanks to write on, and shapes."""

from copy import copy
from math import cos, inf, radians, sin

from ..layout.paragraphs import Paragraph, label
from ..layout.word_splitting import as_plain_text
from ..layout.words import CAP_HEIGHT, LEADING, Inline
from ..surfaces.surface import Surface
from ..text.colours import BLACK
from ..text.style import Style

SHAPES = ("circle", "square", "triangle", "diamond", "star")


class Blank(Inline):
    """A line to write on. A key puts its answer there without moving anything else."""

    def __init__(
        self, width: float, stretches: bool, answer: str, style: Style, room: float
    ) -> None:
        self._style = style.but(bold=True).in_accent()
        self._answer = label(answer, self._style)
        self.width, self.text = max(width, self._answer.width), answer
        self.stretch = inf if stretches else 0.0
        self.below = style.size * (LEADING - CAP_HEIGHT) / 2
        self.above = max(room - self.below, style.size * (LEADING + CAP_HEIGHT) / 2)

    def split_to_fit(self, width: float) -> list[Inline]:
        """An answer too long for a whole line is set as plain words."""
        if self._answer.width > width:
            return as_plain_text(self.text, self._style, width)
        narrow = copy(self)
        narrow.width = min(self.width, width)
        return [narrow]

    def draw(self, surface: Surface, x: float, baseline: float, spare: float) -> None:
        under = baseline - self.below * 0.9
        with surface.decoration():
            surface.line(x, under, x + self.width + spare, under)
        if self._answer.lines:
            room = self.width + spare - self._answer.width
            at_start = room if self._style.is_right_to_left else 0
            inset = at_start if self.stretch else room / 2
            self._answer.draw(surface, x + inset, baseline + self._answer.lines[0].above)


class Shape(Inline):
    """One of SHAPES, large enough for the label inside it. With no `alt`, it is decoration."""

    def __init__(
        self, kind: str, side: float, solid: bool, inside: Paragraph, style: Style, alt: str
    ) -> None:
        self._kind, self._inside, self._alt = kind, inside, alt
        self._line = style.palette.accent if solid else BLACK
        self._fill = style.palette.accent if solid else None
        self.width = max(side, inside.height * 1.1, inside.width * 1.25)
        self._rise = style.size * CAP_HEIGHT / 2
        self.above, self.below = (
            self.width / 2 + self._rise + 0.5,
            self.width / 2 - self._rise + 0.5,
        )
        self.text = inside.text

    def draw(self, surface: Surface, x: float, baseline: float, spare: float) -> None:
        radius = self.width / 2
        x, y = x + radius, baseline + self._rise
        with surface.figure(self._alt):
            self._draw_outline(surface, x, y, radius)
        self._inside.draw(surface, x - self._inside.width / 2, y + self._inside.height / 2)

    def _draw_outline(self, surface: Surface, x: float, y: float, radius: float) -> None:
        weight = max(0.9, min(radius / 12, 2.5))
        if self._kind == "circle":
            with surface.pen(weight, colour=self._line):
                surface.circle(x, y, radius, self._fill)
            return
        first, *others = [
            (x + across * radius, y + up * radius) for across, up in _corners(self._kind)
        ]
        outline = [("M", [first]), *(("L", [corner]) for corner in others), ("Z", [])]
        surface.path(outline, weight, self._line, self._fill)


def _corners(kind: str) -> list[tuple[float, float]]:
    """The corners of a shape of radius 1 around (0, 0)."""
    if kind == "star":
        points = ((radians(90 + 36 * step), 0.45 if step % 2 else 1.05) for step in range(10))
        return [(reach * cos(angle), reach * sin(angle) - 0.08) for angle, reach in points]
    if kind == "square":
        return [(-0.9, -0.9), (-0.9, 0.9), (0.9, 0.9), (0.9, -0.9)]
    if kind == "triangle":
        return [(-1, -0.88), (0, 0.92), (1, -0.88)]
    return [(0, 1), (1, 0), (0, -1), (-1, 0)]
