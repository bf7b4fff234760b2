"""The surface that draws one page as SVG. Type is drawn as outlines, so no text is ever in it."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import lru_cache, partial

import uharfbuzz as hb

from ..text.colours import BLACK, Colour
from ..text.fonts import EM, Typeface
from ..text.shaping import Run
from .surface import THIN, Point, Segment, Surface


class SvgSurface(Surface):
    """Draw on it, then take the picture from `finish` and what it says from `words`."""

    def __init__(self, width: float, height: float, paper: Colour | None = None) -> None:
        self._width, self._height = width, height
        self._tags = [f'<rect {_box(0, 0, width, height)} fill="{_hex(paper)}" stroke="none"/>']
        self._glyph_ids: dict[tuple[Typeface, int], str] = {}
        self._glyphs_of: dict[Run, str] = {}
        self._lines: list[str] = []

    @property
    def words(self) -> str:
        return " ".join(" ".join(self._lines).split())

    def finish(self) -> str:
        outlines = "".join(
            f'<path id="{name}" d="{_outline(*glyph)}"/>' for glyph, name in self._glyph_ids.items()
        )
        width, height = f"{self._width:.2f}", f"{self._height:.2f}"
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}"><defs>{outlines}</defs>'
            f'<g transform="matrix(1 0 0 -1 0 {height})" fill="none" stroke="{_hex(BLACK)}" '
            f'stroke-width="{THIN}" stroke-miterlimit="10">{"".join(self._tags)}</g></svg>'
        )

    def text(
        self, x: float, baseline: float, runs: Iterable[tuple[Run, float]], colour: Colour = BLACK
    ) -> None:
        said = []
        with self._group(f'fill="{_hex(colour)}" stroke="none"'):
            for run, size in runs:
                if run not in self._glyphs_of:
                    self._glyphs_of[run] = "".join(self._glyph_tags(run))
                if glyphs := self._glyphs_of[run]:  # a space has none
                    place = f"translate({x:.2f} {baseline:.2f})scale({size / EM:g})"
                    self._tags.append(f'<g transform="{place}">{glyphs}</g>')
                x += run.width * size
                said.append(run.text)
        self._lines.append("".join(said))

    def line(self, x1: float, y1: float, x2: float, y2: float, weight: float = THIN) -> None:
        ends = f"M{x1:.2f} {y1:.2f}L{x2:.2f} {y2:.2f}"
        self._tags.append(f'<path d="{ends}" stroke-width="{weight:.2f}"/>')

    def rectangle(self, x: float, y: float, width: float, height: float) -> None:
        self._tags.append(f"<rect {_box(x, y, width, height)}/>")

    def rounded_rectangle(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        radius: float,
        fill: Colour | None = None,
    ) -> None:
        box = _box(x, y, width, height)
        self._tags.append(f'<rect {box} rx="{radius:.2f}" fill="{_hex(fill)}"/>')

    def path(
        self,
        segments: Iterable[Segment],
        weight: float = THIN,
        line: Colour | None = BLACK,
        fill: Colour | None = None,
    ) -> None:
        steps = "".join(
            letter + " ".join(f"{x:.2f} {y:.2f}" for x, y in points) for letter, points in segments
        )
        self._tags.append(
            f'<path d="{steps}" fill="{_hex(fill)}" stroke="{_hex(line)}" '
            f'stroke-width="{weight:.2f}" stroke-linecap="round" stroke-linejoin="round"/>'
        )

    def dots(self, centres: Iterable[Point], diameter: float) -> None:
        steps = "".join(f"M{x:.2f} {y:.2f}h.01" for x, y in centres)
        self._tags.append(
            f'<path d="{steps}" stroke-width="{diameter:.2f}" stroke-linecap="round"/>'
        )

    def pen(
        self, weight: float = THIN, dashed: bool = False, colour: Colour = BLACK
    ) -> AbstractContextManager[None]:
        dashes = ' stroke-dasharray="3 3"' if dashed else ""
        return self._group(
            f'stroke="{_hex(colour)}" stroke-width="{weight:.2f}" stroke-linejoin="round"{dashes}'
        )

    @contextmanager
    def rotated(self, x: float, y: float, degrees: int) -> Iterator[None]:
        with self.pen(), self._group(f'transform="translate({x:.2f} {y:.2f})rotate({degrees})"'):
            yield

    @contextmanager
    def clipped(self, x: float, y: float, width: float, height: float) -> Iterator[None]:
        name = f"c{len(self._tags)}"
        self._tags.append(f'<clipPath id="{name}"><rect {_box(x, y, width, height)}/></clipPath>')
        with self.pen(), self._group(f'clip-path="url(#{name})"'):
            yield

    def element(
        self, role: str, alt: str = "", scope: str = "", span: int = 1
    ) -> AbstractContextManager[None]:
        return nullcontext()

    def in_language(self, code: str, role: str) -> AbstractContextManager[None]:
        return nullcontext()

    def content(self) -> AbstractContextManager[None]:
        return nullcontext()

    def decoration(self) -> AbstractContextManager[None]:
        return nullcontext()

    @contextmanager
    def _group(self, attributes: str) -> Iterator[None]:
        self._tags.append(f"<g {attributes}>")
        yield
        self._tags.append("</g>")

    def _glyph_tags(self, run: Run) -> Iterator[str]:
        x = 0
        for glyph in run.glyphs:
            if _outline(run.typeface, glyph.id):
                key = run.typeface, glyph.id
                name = self._glyph_ids.setdefault(key, f"g{len(self._glyph_ids)}")
                rise = f' y="{glyph.y_offset}"' if glyph.y_offset else ""
                yield f'<use href="#{name}" x="{x + glyph.x_offset}"{rise}/>'
            x += glyph.advance


def _hex(colour: Colour | None) -> str:
    return "none" if colour is None else f"#{bytes(colour).hex()}"


def _box(x: float, y: float, width: float, height: float) -> str:
    return f'x="{x:.2f}" y="{y:.2f}" width="{width:.2f}" height="{height:.2f}"'


@lru_cache(maxsize=2048)  # without it a preview takes over twice as long
def _outline(typeface: Typeface, glyph: int) -> str:
    """The glyph as the `d` of an SVG path."""
    steps: list[str] = []

    def add_step(letter: str, *arguments: float) -> None:
        *coordinates, _draw_state = arguments
        steps.append(letter + " ".join(f"{number:.0f}" for number in coordinates))

    callbacks = hb.DrawFuncs()
    callbacks.set_move_to_func(partial(add_step, "M"))
    callbacks.set_line_to_func(partial(add_step, "L"))
    callbacks.set_quadratic_to_func(partial(add_step, "Q"))
    callbacks.set_cubic_to_func(partial(add_step, "C"))
    callbacks.set_close_path_func(partial(add_step, "Z"))
    typeface.hb_font.draw_glyph(glyph, callbacks)
    return "".join(steps)
