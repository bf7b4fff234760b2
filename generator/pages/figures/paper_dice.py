"""Nets to cut out and fold, and spinners. Each grows to take up what is left of its page."""

from cmath import phase, rect
from collections.abc import Callable, Sequence
from functools import cached_property
from math import ceil, degrees, pi, sin, tau
from typing import NamedTuple, Protocol, cast

from ..layout.blocks import Block
from ..layout.paragraphs import label
from ..layout.words import CAP_HEIGHT
from ..surfaces.surface import HEAVY, MEDIUM, THIN, Segment, Surface
from ..text.style import MM, Style
from .dice import SIGNS, pips
from .die_shapes import HEIGHT
from .drawings import draw
from .solids import Net, Polygon, faces_of, net_of

_LEAST_HEIGHT = 100 * MM
_GLUE_SPOT = 1.4 * MM
_GLUE_SPOTS_AT = (0.25, 0.5, 0.75)  # along a tab
_SPINNER_GAP = 8 * MM
_MEASURED_AT, _LARGEST_NUMERAL = 100.0, 64.0  # points
_NARROW_SECTOR = tau / 13


class Marking(Protocol):
    def draw(self, surface: Surface, radius: float) -> None:
        """Draw it upright around (0, 0), within a circle of this radius."""


class Number(NamedTuple):
    """A face's number. `widest` is the longest on its die, so that all are of one size."""

    text: str
    widest: str
    look: str  # numerals, pips or signs
    style: Style

    def draw(self, surface: Surface, radius: float) -> None:
        if self.look != "numerals":
            marks = SIGNS[self.text] if self.look == "signs" else pips(int(self.text))
            draw(surface, marks, (0, 0), 2 * radius / HEIGHT, self.style.palette)
            return
        corner = abs(complex(self.ems, 1)) / 2
        self.draw_in_size(surface, min(0.9 * radius / corner, _LARGEST_NUMERAL))

    @property
    def ems(self) -> float:
        return label(self.widest, self._in_size(_MEASURED_AT)).width / _MEASURED_AT

    @property
    def could_be_misread(self) -> bool:
        """Whether it might be taken for another number, upside down."""
        digits = set(self.text)
        return digits <= set("0689") and not digits.isdisjoint("69")

    def draw_in_size(self, surface: Surface, size: float) -> None:
        style = self._in_size(size)
        text, baseline = label(self.text, style), -style.size * CAP_HEIGHT / 2
        text.draw(surface, -text.width / 2, baseline + text.lines[0].above)
        if self.could_be_misread:
            under = baseline - style.size * 0.12
            surface.line(-text.width / 2, under, text.width / 2, under, max(size * 0.07, THIN))

    def _in_size(self, size: float) -> Style:
        plain = Style(self.style.fonts, body=size, bold=True, palette=self.style.palette)
        return plain.in_accent()


class Words(NamedTuple):
    """Blocks on the side of a cube."""

    block: Block
    width: float

    def draw(self, surface: Surface, radius: float) -> None:
        self.block.draw(surface, -self.width / 2, self.block.height / 2)


class PageFiller(Block):
    def __init__(self, style: Style, width: float, alt: str) -> None:
        self._style, self._width, self.text = style, width, alt
        self.height, self.space_above = _LEAST_HEIGHT, style.gap

    def taking_up(self, spare: float) -> Block:
        return self.with_height(self.height + max(spare - self._style.gap, 0))


class NetToFold(PageFiller):
    """`markings` gives what is on each face, for faces that hold a circle of some radius."""

    def __init__(
        self,
        sides: int,
        markings: Callable[[float], Sequence[Marking]],
        style: Style,
        width: float,
        alt: str,
    ) -> None:
        super().__init__(style, width, alt)
        self._sides, self._markings_for = sides, markings

    def taking_up(self, spare: float) -> Block:
        grown = cast(NetToFold, super().taking_up(spare))
        grown._markings  # noqa: B018 - so that words which do not fit are found before any drawing
        return grown

    @cached_property
    def _net(self) -> Net:
        return net_of(self._sides).fitted(self._width, self.height)

    @cached_property
    def _markings(self) -> Sequence[Marking]:
        _, radius = _inner_circle(self._net.faces[0])
        return self._markings_for(radius)

    def draw(self, surface: Surface, x: float, top: float) -> None:
        surface, x = surface.upright(x, self._width)
        with surface.rotated(x, top - self.height, 0):
            with surface.figure(self.text):
                self._draw_lines(surface)
                if isinstance(self._markings[0], Number):
                    self._draw_faces(surface)
            if isinstance(self._markings[0], Words):  # a screen reader reads these one by one
                self._draw_faces(surface)

    def _draw_lines(self, surface: Surface) -> None:
        net, palette = self._net, self._style.palette
        for tab in net.tabs:
            surface.path(_outline(tab), line=None, fill=palette.tint)
            start, end = (tab[0] + tab[1]) / 2, (tab[2] + tab[3]) / 2
            spots = (start + (end - start) * share for share in _GLUE_SPOTS_AT)
            surface.dots([(spot.real, spot.imag) for spot in spots], _GLUE_SPOT)
        with surface.pen(dashed=True):
            for start, end in net.folds:
                surface.line(start.real, start.imag, end.real, end.imag)
        surface.path([step for cut in net.cuts for step in _outline(cut)[:-1]], HEAVY)

    def _draw_faces(self, surface: Surface) -> None:
        for at, face in enumerate(self._net.faces):
            middle, radius = _inner_circle(face)
            if self._sides == 4:  # it lands on a face, so its numbers are those of its corners
                for corner, place in zip(faces_of(4)[at], face, strict=True):
                    up = place - middle
                    _draw_turned(
                        surface, self._markings[corner], middle + up * 0.42, up, radius / 2
                    )
            else:
                up = 1j if self._sides == 6 else _sharpest_corner(face, middle) - middle
                _draw_turned(surface, self._markings[at], middle, up, radius)


def _draw_turned(
    surface: Surface, marking: Marking, middle: complex, up: complex, radius: float
) -> None:
    with surface.rotated(middle.real, middle.imag, round(degrees(phase(up / 1j)))):
        marking.draw(surface, radius)


def _inner_circle(face: Polygon) -> tuple[complex, float]:
    """Its middle and its radius. The middle of a kite's is nearer its blunt end."""

    def inward(at: int) -> complex:
        before, after = face[at - 1] - face[at], face[at + 1] - face[at]
        return before / abs(before) + after / abs(after)

    # Where the lines that halve two corners meet.
    share = ((face[1] - face[0]) / inward(1)).imag / (inward(0) / inward(1)).imag
    middle = face[0] + inward(0) * share
    edge = face[1] - face[0]
    return middle, abs(((middle - face[0]) / edge).imag * abs(edge))


def _sharpest_corner(face: Polygon, middle: complex) -> complex:
    """Of corners that are alike, the highest."""
    return max(face, key=lambda corner: (round(abs(corner - middle), 2), corner.imag))


def _outline(shape: Sequence[complex]) -> list[Segment]:
    first, *others = ((corner.real, corner.imag) for corner in shape)
    return [("M", [first]), *(("L", [corner]) for corner in others), ("Z", [])]


class Spinners(PageFiller):
    """In the rows and columns that make them largest."""

    def __init__(
        self, spinners: Sequence[Sequence[Number]], style: Style, width: float, alt: str
    ) -> None:
        super().__init__(style, width, alt)
        self._spinners = spinners

    def draw(self, surface: Surface, x: float, top: float) -> None:
        count = len(self._spinners)

        def cell(columns: int) -> complex:
            return complex(self._width / columns, self.height / ceil(count / columns))

        def diameter(columns: int) -> float:
            return min(cell(columns).real, cell(columns).imag) - _SPINNER_GAP

        columns = max(range(1, count + 1), key=diameter)
        surface, x = surface.upright(x, self._width)
        with surface.figure(self.text):
            with surface.pen(dashed=True):  # to cut them apart
                for column in range(1, columns):
                    between = x + column * cell(columns).real
                    surface.line(between, top, between, top - self.height)
                for row in range(1, ceil(count / columns)):
                    between = top - row * cell(columns).imag
                    surface.line(x, between, x + self._width, between)
            for at, numbers in enumerate(self._spinners):
                row, column = divmod(at, columns)
                left = x + (column + 0.5) * cell(columns).real
                with surface.rotated(left, top - (row + 0.5) * cell(columns).imag, 0):
                    self._draw_spinner(surface, numbers, diameter(columns) / 2)

    def _draw_spinner(self, surface: Surface, numbers: Sequence[Number], radius: float) -> None:
        sector, palette = tau / len(numbers), self._style.palette
        with surface.pen(HEAVY):
            surface.circle(0, 0, radius)
        hub = max(radius * 0.07, len(numbers) * THIN / 2)  # within it, the lines would be a blot
        for at, number in enumerate(numbers):
            start, end = (rect(length, pi / 2 - at * sector) for length in (hub, radius))
            weight = MEDIUM if len(numbers) <= 30 else THIN
            surface.line(start.real, start.imag, end.real, end.imag, weight)
            _draw_in_sector(surface, number, rect(1, pi / 2 - (at + 0.5) * sector), sector, radius)
        surface.circle(0, 0, hub, palette.tint)
        surface.dots([(0, 0)], 2 * MM)


def _draw_in_sector(
    surface: Surface, number: Number, outward: complex, sector: float, radius: float
) -> None:
    """Its top is to the rim or, if that lets it be much larger, it runs out along the sector."""
    opening = sin(min(sector, pi / 2) / 2)
    circle = min(0.97 * radius * opening / (1 + opening), radius * 0.27)
    across = 1.9 * circle / abs(complex(number.ems, 1))
    along = min(2.1 * radius * opening / (1 + 2.1 * opening * number.ems), radius / number.ems / 2)
    gains_by_turning = along > across * (1 if across < number.style.floor else 1.6)
    if sector > _NARROW_SECTOR or not gains_by_turning or number.look != "numerals":
        up = 1j if number.look == "signs" else outward  # a plus that is turned would be a cross
        _draw_turned(surface, number, outward * (0.97 * radius - circle), up, circle)
        return
    middle = outward * (0.98 * radius - along * number.ems / 2)
    with surface.rotated(middle.real, middle.imag, round(degrees(phase(outward)))):
        number.draw_in_size(surface, along)
