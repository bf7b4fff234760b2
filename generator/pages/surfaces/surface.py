"""What blocks draw on: reportlab's canvas, with shaped text and with tags."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import lru_cache
from typing import Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from ..text.fonts import Face
from ..text.shaping import Run
from .embedding import EmbeddedFont
from .structure_tree import StructureTree

THIN, HEAVY = 0.75, 2.0  # a copier loses anything finer than THIN

rl_config.useA85 = 0  # compressed pages need no second, slower encoding


class Surface(Canvas):
    _doc: Any

    def __init__(self, title: str, tagged: bool) -> None:
        super().__init__("", invariant=1, pageCompression=1, lang="en", pdfVersion=(1, 7))
        self.setTitle(title)
        self.setAuthor("")
        self.setSubject("")
        self.setCreator("Dicepress")
        self.setViewerPreference("DisplayDocTitle", "true")
        self.setViewerPreference("PrintScaling", "None")  # cards must print at their true size
        self._title = title
        self._fonts: dict[Face, EmbeddedFont] = {}
        self._shown: dict[tuple[Run, float], str] = {}
        self._tree = StructureTree() if tagged else None
        self._marking = False

    def _make_preamble(self) -> None:
        """reportlab's own would start each page by naming Helvetica, which is not embedded."""
        self._preamble = f"{THIN} w"

    def text(self, x: float, baseline: float, runs: Iterable[tuple[Run, float]]) -> None:
        """Draw runs, each with its size, one after another."""
        shown = " ".join(self._shown.get(sized) or self._show(*sized) for sized in runs)
        self.addLiteral(f"BT 1 0 0 1 {x:.2f} {baseline:.2f} Tm {shown} ET")

    def rule(self, x1: float, y1: float, x2: float, y2: float, weight: float = THIN) -> None:
        self.addLiteral(f"q {weight} w {x1:.2f} {y1:.2f} m {x2:.2f} {y2:.2f} l S Q")

    def dots(self, spots: Iterable[tuple[float, float]], diameter: float) -> None:
        """Each is a tiny line with round ends, which is far shorter to write than a circle."""
        strokes = " ".join(f"{x:.2f} {y:.2f} m {x + 0.01:.2f} {y:.2f} l" for x, y in spots)
        self.addLiteral(f"q 1 J {diameter:.2f} w {strokes} S Q")

    def outline(self, corners: Sequence[tuple[float, float]], fill: bool = False) -> None:
        first, *others = (f"{x:.2f} {y:.2f}" for x, y in corners)
        self.addLiteral(f"{first} m {' l '.join(others)} l {'b' if fill else 's'}")

    def ring(self, x: float, y: float, radius: float, fill: bool = False) -> None:
        self.frame(x - radius, y - radius, 2 * radius, 2 * radius, radius, fill)

    def frame(
        self, x: float, y: float, width: float, height: float, radius: float, fill: bool = False
    ) -> None:
        """A rectangle with round corners, from its bottom left."""
        path = _rounded(width, height, radius)
        self.addLiteral(f"q 1 0 0 1 {x:.2f} {y:.2f} cm {path} {'B' if fill else 'S'} Q")

    @contextmanager
    def pen(self, weight: float = THIN, dashed: bool = False) -> Iterator[None]:
        """Settings made inside last until its end."""
        self.addLiteral(f"q {weight:.2f} w 1 j{' [3 3] 0 d' if dashed else ''}")
        yield
        self.addLiteral("Q")

    def turn(self, x: float, y: float, degrees: int) -> None:
        """Draw from (x, y), turned by quarters, until the end of the `pen` that this is in."""
        across, up = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}[degrees]
        self.addLiteral(f"{across} {up} {-up} {across} {x:.2f} {y:.2f} cm")

    def element(
        self, role: str, alt: str = "", attributes: str = ""
    ) -> AbstractContextManager[None]:
        """What is drawn inside belongs to a heading, a cell, a figure or the like."""
        if self._tree is None or self._marking or not role:
            return nullcontext()
        return self._element(self._tree, role, alt, attributes)

    def content(self) -> AbstractContextManager[None]:
        """What is drawn inside is read out, as part of the open element."""
        if self._tree is None or self._marking:
            return nullcontext()
        return self._marked(self._tree.mark(self.getPageNumber()))

    def decoration(self) -> AbstractContextManager[None]:
        """What is drawn inside is passed over by a screen reader."""
        if self._tree is None or self._marking:
            return nullcontext()
        return self._marked("/Artifact BMC")

    def bookmark(self, title: str) -> None:
        """Name the page that is about to be drawn."""
        key = str(self.getPageNumber())
        self.bookmarkPage(key)
        self.addOutlineEntry(title, key)
        self.showOutline()

    def finish(self) -> bytes:
        for font in self._fonts.values():
            self._doc.idToObject["BasicFonts"].dict[font.name] = font.as_object()
        if self._tree:
            self._tree.attach(self._doc, self._title)
        return bytes(self._doc.GetPDFData(self))

    def _show(self, run: Run, size: float) -> str:
        if run.face not in self._fonts:
            self._fonts[run.face] = EmbeddedFont(run.face, f"T{len(self._fonts) + 1}")
        self._shown[run, size] = self._fonts[run.face].show(run, size)
        return self._shown[run, size]

    @contextmanager
    def _element(self, tree: StructureTree, role: str, alt: str, attributes: str) -> Iterator[None]:
        tree.open(role, alt, attributes)
        yield
        tree.close()

    @contextmanager
    def _marked(self, operator: str) -> Iterator[None]:
        self.addLiteral(operator)
        self._marking = True
        yield
        self._marking = False
        self.addLiteral("EMC")


@lru_cache(maxsize=64)  # working out curves is slow, and a page repeats a few shapes
def _rounded(width: float, height: float, radius: float) -> str:
    path = PDFPathObject()
    if width == height == 2 * radius:
        path.circle(radius, radius, radius)
    else:
        path.roundRect(0, 0, width, height, radius)
    return path.getCode()
