"""The primitives with which blocks draw, whatever the format of the file."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager

from ..text.shaping import Run

THIN, HEAVY = 0.75, 2.0  # line weights: a copier loses anything finer than THIN

Point = tuple[float, float]


class Surface(ABC):
    """A page to draw on in black. Measures are in points, from its bottom left, with y going up.

    Rectangles, circles and polygons are stroked with the current `pen`, which starts THIN.
    """

    @abstractmethod
    def text(self, x: float, baseline: float, runs: Iterable[tuple[Run, float]]) -> None:
        """Draw runs of glyphs, each with its type size, one after another."""

    @abstractmethod
    def line(self, x1: float, y1: float, x2: float, y2: float, weight: float = THIN) -> None:
        """Draw a straight line. It has its own weight, but is dashed if the pen is."""

    @abstractmethod
    def rectangle(self, x: float, y: float, width: float, height: float) -> None:
        """Draw a rectangle from its bottom left corner."""

    @abstractmethod
    def rounded_rectangle(
        self, x: float, y: float, width: float, height: float, radius: float, fill: bool = False
    ) -> None:
        """Draw a rectangle with round corners, from its bottom left."""

    def circle(self, x: float, y: float, radius: float, fill: bool = False) -> None:
        """Draw a circle around (x, y)."""
        self.rounded_rectangle(x - radius, y - radius, 2 * radius, 2 * radius, radius, fill)

    @abstractmethod
    def polygon(self, corners: Sequence[Point], fill: bool = False) -> None:
        """Draw a closed shape through the corners."""

    @abstractmethod
    def dots(self, centres: Iterable[Point], diameter: float) -> None:
        """Draw a solid dot at each centre."""

    @abstractmethod
    def pen(self, weight: float = THIN, dashed: bool = False) -> AbstractContextManager[None]:
        """Inside, shapes are stroked at this weight, with round joins."""

    @abstractmethod
    def rotated(self, x: float, y: float, degrees: int) -> AbstractContextManager[None]:
        """Inside, (x, y) is the origin, the axes are turned anticlockwise and the pen is THIN.

        `degrees` is 0, 90, 180 or 270.
        """

    @abstractmethod
    def clipped(
        self, x: float, y: float, width: float, height: float
    ) -> AbstractContextManager[None]:
        """Inside, only what falls within this rectangle shows, and the pen is THIN."""

    @abstractmethod
    def element(
        self, role: str, alt: str = "", scope: str = "", span: int = 1
    ) -> AbstractContextManager[None]:
        """For a screen reader, what is drawn inside is one heading, cell, figure or the like.

        `role` is a PDF structure type, such as H1 or TD; an empty one adds no element. `scope`
        says whether a header cell heads a "Row" or a "Column", and `span` is a cell's columns.
        """

    @abstractmethod
    def content(self) -> AbstractContextManager[None]:
        """What is drawn inside is read aloud, as part of the open element."""

    @abstractmethod
    def decoration(self) -> AbstractContextManager[None]:
        """What is drawn inside is passed over by a screen reader."""
