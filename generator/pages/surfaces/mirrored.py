"""A surface on which left and right are swapped, for pages that are read from the right."""

from collections.abc import Iterable
from contextlib import AbstractContextManager

from ..text.colours import BLACK, Colour
from ..text.shaping import Run
from .surface import THIN, Point, Segment, Surface


class MirroredSurface(Surface):
    """Layout always runs from the left. What must not be turned round asks for `upright`."""

    def __init__(self, surface: Surface, left: float, width: float) -> None:
        self._surface, self._both_edges = surface, 2 * left + width

    def _left(self, x: float, width: float = 0.0) -> float:
        return self._both_edges - x - width

    def _points(self, points: Iterable[Point]) -> list[Point]:
        return [(self._left(x), y) for x, y in points]

    def upright(self, x: float, width: float) -> tuple[Surface, float]:
        return self._surface, self._left(x, width)

    def text(
        self, x: float, baseline: float, runs: Iterable[tuple[Run, float]], colour: Colour = BLACK
    ) -> None:
        runs = list(runs)
        width = sum(run.width * size for run, size in runs)
        self._surface.text(self._left(x, width), baseline, runs, colour)

    def line(self, x1: float, y1: float, x2: float, y2: float, weight: float = THIN) -> None:
        self._surface.line(self._left(x1), y1, self._left(x2), y2, weight)

    def rectangle(self, x: float, y: float, width: float, height: float) -> None:
        self._surface.rectangle(self._left(x, width), y, width, height)

    def rounded_rectangle(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        radius: float,
        fill: Colour | None = None,
    ) -> None:
        self._surface.rounded_rectangle(self._left(x, width), y, width, height, radius, fill)

    def path(
        self,
        segments: Iterable[Segment],
        weight: float = THIN,
        line: Colour | None = BLACK,
        fill: Colour | None = None,
    ) -> None:
        mirrored = [(letter, self._points(points)) for letter, points in segments]
        self._surface.path(mirrored, weight, line, fill)

    def dots(self, centres: Iterable[Point], diameter: float) -> None:
        self._surface.dots(self._points(centres), diameter)

    def pen(
        self, weight: float = THIN, dashed: bool = False, colour: Colour = BLACK
    ) -> AbstractContextManager[None]:
        return self._surface.pen(weight, dashed, colour)

    def rotated(self, x: float, y: float, degrees: int) -> AbstractContextManager[None]:
        raise NotImplementedError("a block is turned first, and mirrored inside that")

    def clipped(
        self, x: float, y: float, width: float, height: float
    ) -> AbstractContextManager[None]:
        return self._surface.clipped(self._left(x, width), y, width, height)

    def element(
        self, role: str, alt: str = "", scope: str = "", span: int = 1
    ) -> AbstractContextManager[None]:
        return self._surface.element(role, alt, scope, span)

    def in_language(self, code: str, role: str) -> AbstractContextManager[None]:
        return self._surface.in_language(code, role)

    def content(self) -> AbstractContextManager[None]:
        return self._surface.content()

    def decoration(self) -> AbstractContextManager[None]:
        return self._surface.decoration()
