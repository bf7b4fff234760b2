"""The surface that writes a PDF, through reportlab's canvas."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import lru_cache
from math import cos, radians, sin
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFObjectReference
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from ...name_caches import name_cache
from ..text.colours import BLACK, Colour
from ..text.shaping import Run
from .actual_text import as_read
from .file_identifier import with_identifier
from .font_embedding import EmbeddedFont, EmbeddedFonts, IndirectDictionary, compressed_stream
from .structure_tree import Kid, StructureTree, element_keys, pdf_text
from .surface import THIN, Point, Segment, Surface
from .tagging import tagged_pdf

_DUPLEX = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}
_NO_TAG = nullcontext()
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}

rl_config.useA85 = 0  # compressed pages need no second, slower encoding


class _Canvas(Canvas):
    _doc: Any

    def _make_preamble(self) -> None:
        """reportlab's own would start each page by naming Helvetica, which is not embedded."""
        self._preamble = f"{THIN} w"


class _Recording(NamedTuple):
    """Part of a tagged page. It can be reused on a page that has as many marks before it."""

    operators: str
    kids: list[Kid]
    mark_count: int  # on the page, once it is there


class PdfSurface(Surface):
    """One PDF file. Draw each of its pages inside `page`, then take the bytes from `finish`."""

    def __init__(self, title: str, language: str, tagged: bool, flip_edge: str = "") -> None:
        canvas = _Canvas("", invariant=1, pageCompression=1, lang=language, pdfVersion=(1, 7))
        canvas.setTitle(title)
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setCreator("Dicepress")
        canvas.setViewerPreference("DisplayDocTitle", "true")
        canvas.setViewerPreference("PrintScaling", "None")  # cards must print at their true size
        if flip_edge:  # only a hint, which some print dialogs ignore
            canvas.setViewerPreference("Duplex", _DUPLEX[flip_edge])
        self._canvas = canvas
        self._write: Callable[[str], object] = canvas.addLiteral
        self._title = title
        self._fonts = EmbeddedFonts()
        self._form_names: dict[Hashable, str] = {}
        self._resources: dict[tuple[str, ...], PDFDictionary] = {}
        self._recordings: dict[Hashable, _Recording] = {}
        self._tree = StructureTree(language) if tagged else None
        self._in_marked_content = False

    @contextmanager
    def page(self, size: tuple[float, float]) -> Iterator[None]:
        """What is drawn inside goes on a new page of this width and height."""
        self._canvas.setPageSize(size)
        if self._tree:
            self._tree.start_page()
        yield
        self._canvas.showPage()
        page = self._canvas._doc.Pages.pages[-1]
        self._share_resources(page)
        # reportlab would keep every page's operators as text, and compress them at the end.
        page.Contents, page.stream = compressed_stream(page.stream.encode()), None

    def _share_resources(self, page: Any) -> None:
        """Pages that refer to the same forms get one list of them, which is written once."""
        forms = page.XObjects or PDFDictionary({})
        resources = IndirectDictionary({"Font": PDFObjectReference("BasicFonts"), "XObject": forms})
        page.Resources = self._resources.setdefault(tuple(forms.dict), resources)
        page.XObjects = page.Trans = page.Rotate = None

    def bookmark(self, title: str) -> None:
        """Name the page that is about to be drawn."""
        key = str(self._canvas.getPageNumber())
        self._canvas.bookmarkPage(key)
        self._canvas.addOutlineEntry(title, key)
        self._canvas.showOutline()

    def draw_shared(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Show what `draw` draws. It is called only for the first page that has this key."""
        if self._tree:
            self._copy_recording(key, draw, self._tree)
        else:
            self._refer_to_form(key, draw)

    def _copy_recording(self, key: Hashable, draw: Callable[[], None], tree: StructureTree) -> None:
        """Tags belong to one page, so a tagged page needs its own copy of the operators."""
        key, kids = (key, tree.mark_count), tree.pages[-1]
        if recording := self._recordings.get(key):
            kids += recording.kids
            tree.mark_count = recording.mark_count
        else:
            operators: list[str] = []
            self._write, kids_before = operators.append, len(kids)
            draw()
            self._write = self._canvas.addLiteral
            recording = _Recording("\n".join(operators), kids[kids_before:], tree.mark_count)
            self._recordings[key] = recording
        self._write(recording.operators)

    def _refer_to_form(self, key: Hashable, draw: Callable[[], None]) -> None:
        if key not in self._form_names:
            self._form_names[key] = f"Shared{len(self._form_names)}"
            self._canvas.beginForm(self._form_names[key])
            draw()
            self._canvas.endForm()
        self._canvas.doForm(self._form_names[key])

    def finish(self) -> bytes:
        document = self._canvas._doc
        for font in self._fonts.values():
            document.idToObject["BasicFonts"].dict[font.name] = font.as_object()
        if self._tree:
            return tagged_pdf(self._canvas, self._tree, self._title)
        return with_identifier(document.GetPDFData(self._canvas))

    def text(
        self, x: float, baseline: float, runs: Iterable[tuple[Run, float]], colour: Colour = BLACK
    ) -> None:
        runs = list(runs)
        operators = " ".join([_shown(self._fonts[run.typeface], run, size) for run, size in runs])
        shown = f"BT 1 0 0 1 {x:.2f} {baseline:.2f} Tm {operators} ET"
        if colour != BLACK:
            shown = f"q {_fill_operator(colour)} {shown} Q"
        if self._tree is None or self._in_marked_content:
            self._write(shown)
            return
        with _in_reading_order(self._tree, [run for run, _ in runs]):
            self._write(f"{self._tree.mark()}\n{shown}\nEMC")

    def line(self, x1: float, y1: float, x2: float, y2: float, weight: float = THIN) -> None:
        self._write(f"q {weight} w {x1:.2f} {y1:.2f} m {x2:.2f} {y2:.2f} l S Q")

    def rectangle(self, x: float, y: float, width: float, height: float) -> None:
        self._write(f"{x:.2f} {y:.2f} {width:.2f} {height:.2f} re S")

    def rounded_rectangle(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        radius: float,
        fill: Colour | None = None,
    ) -> None:
        path = _rounded_path(width, height, radius)
        painted = f"{_fill_operator(fill)} {path} B" if fill else f"{path} S"
        self._write(f"q 1 0 0 1 {x:.2f} {y:.2f} cm {painted} Q")

    def path(
        self,
        segments: Iterable[Segment],
        weight: float = THIN,
        line: Colour | None = BLACK,
        fill: Colour | None = None,
    ) -> None:
        operators = [f"q {weight:.2f} w 1 j 1 J"]
        if line:
            operators.append(_fill_operator(line).upper())
        if fill:
            operators.append(_fill_operator(fill))
        for letter, points in segments:
            operators += [f"{x:.2f} {y:.2f}" for x, y in points]
            operators.append(_OPERATORS[letter])
        paint = "f" if not line else "B" if fill else "S"
        self._write(f"{' '.join(operators)} {paint} Q")

    def dots(self, centres: Iterable[Point], diameter: float) -> None:
        # Each is a tiny line with round ends, which is far shorter to write than a circle.
        strokes = " ".join(f"{x:.2f} {y:.2f} m {x + 0.01:.2f} {y:.2f} l" for x, y in centres)
        self._write(f"q 1 J {diameter:.2f} w {strokes} S Q")

    @contextmanager
    def pen(
        self, weight: float = THIN, dashed: bool = False, colour: Colour = BLACK
    ) -> Iterator[None]:
        dashes = " [3 3] 0 d" if dashed else ""
        self._write(f"q {weight:.2f} w 1 j {_fill_operator(colour).upper()}{dashes}")
        yield
        self._write("Q")

    @contextmanager
    def rotated(self, x: float, y: float, degrees: int) -> Iterator[None]:
        cosine, sine = round(cos(radians(degrees)), 4), round(sin(radians(degrees)), 4)
        with self.pen():  # which saves and restores the whole graphics state
            self._write(f"{cosine:g} {sine:g} {-sine:g} {cosine:g} {x:.2f} {y:.2f} cm")
            yield

    @contextmanager
    def clipped(self, x: float, y: float, width: float, height: float) -> Iterator[None]:
        with self.pen():
            self._write(f"{x:.2f} {y:.2f} {width:.2f} {height:.2f} re W n")
            yield

    def element(
        self, role: str, alt: str = "", scope: str = "", span: int = 1
    ) -> AbstractContextManager[None]:
        if self._tree is None or self._in_marked_content or not role:
            return _NO_TAG
        return self._tree.element(role, element_keys(alt, scope, span))

    def in_language(self, code: str, role: str) -> AbstractContextManager[None]:
        if self._tree is None or self._in_marked_content or code == self._tree.language:
            return _NO_TAG
        return self._tree.in_language(code, role)

    def content(self) -> AbstractContextManager[None]:
        if self._tree is None or self._in_marked_content:
            return _NO_TAG
        return self._marked_content(self._tree.mark())

    def decoration(self) -> AbstractContextManager[None]:
        if self._tree is None or self._in_marked_content:
            return _NO_TAG
        return self._marked_content("/Artifact BMC")

    @contextmanager
    def _marked_content(self, operator: str) -> Iterator[None]:
        self._write(operator)
        self._in_marked_content = True
        yield
        self._in_marked_content = False
        self._write("EMC")


def _in_reading_order(tree: StructureTree, runs: list[Run]) -> AbstractContextManager[None]:
    """Glyphs are drawn from the left, so a screen reader is given right-to-left text whole."""
    if not any(run.level for run in runs):
        return _NO_TAG
    return tree.element("Span", f"/ActualText{pdf_text(as_read(runs))}")


@name_cache(maxsize=512)  # most words come again. It saves a twentieth of a long run
def _shown(font: EmbeddedFont, run: Run, size: float) -> str:
    return font.show(run, size)


def _fill_operator(colour: Colour) -> str:
    """The operator that sets a fill colour; in capitals it sets a stroke's. Greys use one ink."""
    if len(set(colour)) == 1:
        return f"{colour[0] / 255:.3g} g"
    return " ".join(f"{part / 255:.3f}" for part in colour) + " rg"


@lru_cache(maxsize=64)  # saves a twelfth of a long run
def _rounded_path(width: float, height: float, radius: float) -> str:
    path = PDFPathObject()
    if width == height == 2 * radius:
        path.circle(radius, radius, radius)
    else:
        path.roundRect(0, 0, width, height, radius)
    return path.getCode()
