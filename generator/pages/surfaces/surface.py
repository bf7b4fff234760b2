"""The primitives with which blocks draw, whatever the format of the file."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager

from ..text.colours import BLACK, Colour
from ..text.shaping import Run

THIN, MEDIUM, HEAVY = 0.75, 1.25, 2.0  # line weights: a copier loses anything finer than THIN

Point = tuple[float, float]
Segment = tuple[str, Sequence[Point]]  # as in SVG: M or L with one point, C with three, Z with none


class Surface(ABC):
    """A page to draw on. Measures are in points, from its bottom left, with y going up.

    Lines, rectangles, circles and dots take the current `pen`, which starts THIN and black.
    """

    def upright(self, x: float, width: float) -> tuple["Surface", float]:
        """Where to draw something of this width that is never mirrored, such as words."""
        return self, x

    @abstractmethod
    def text(
        self, x: float, baseline: float, runs: Iterable[tuple[Run, float]], colour: Colour = BLACK
    ) -> None:
        """Draw runs of glyphs, each with its type size, one after another. They are `content`."""

    @abstractmethod
    def line(self, x1: float, y1: float, x2: float, y2: float, weight: float = THIN) -> None:
        """Draw a straight line. It has its own weight, but is dashed if the pen is."""

    @abstractmethod
    def rectangle(self, x: float, y: float, width: float, height: float) -> None:
        """Draw a rectangle from its bottom left corner."""

    @abstractmethod
    def rounded_rectangle(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        radius: float,
        fill: Colour | None = None,
    ) -> None:
        """Draw a rectangle with round corners, from its bottom left."""

    def circle(self, x: float, y: float, radius: float, fill: Colour | None = None) -> None:
        """Draw a circle around (x, y)."""
        self.rounded_rectangle(x - radius, y - radius, 2 * radius, 2 * radius, radius, fill)

    @abstractmethod
    def path(
        self,
        segments: Iterable[Segment],
        weight: float = THIN,
        line: Colour | None = BLACK,
        fill: Colour | None = None,
    ) -> None:
        """Fill a path and stroke it, with round ends and joins. It takes nothing from the pen."""

    @abstractmethod
    def dots(self, centres: Iterable[Point], diameter: float) -> None:
        """Draw a solid dot at each centre."""

    @abstractmethod
    def pen(
        self, weight: float = THIN, dashed: bool = False, colour: Colour = BLACK
    ) -> AbstractContextManager[None]:
        """Inside, shapes are stroked at this weight and in this colour, with round joins."""

    @abstractmethod
    def rotated(self, x: float, y: float, degrees: int) -> AbstractContextManager[None]:
        """Inside, (x, y) is the origin, the axes are turned anticlockwise and the pen is THIN."""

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
    def in_language(self, code: str, role: str) -> AbstractContextManager[None]:
        """What is drawn inside is read in that language: as a `role`, if the language changes."""

    @abstractmethod
    def content(self) -> AbstractContextManager[None]:
        """What is drawn inside is read aloud, as part of the open element."""

    @abstractmethod
    def decoration(self) -> AbstractContextManager[None]:
        """What is drawn inside is passed over by a screen reader."""

    def figure(self, alt: str) -> AbstractContextManager[None]:
        """What is drawn inside is read aloud as `alt` or, with none, passed over."""
        return self._described(alt) if alt else self.decoration()

    @contextmanager
    def _described(self, alt: str) -> Iterator[None]:
        with self.element("Figure", alt), self.content():
            yield
