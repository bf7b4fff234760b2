"""Number lines, bar charts and dot plots, drawn to be read in black and white."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from ...phrases import number
from ..layout.blocks import Block
from ..layout.paragraphs import label
from ..surfaces.surface import Surface
from ..text.style import Style

_TICK = 3.5
_AXIS = 1.25


class _Figure(Block):
    def draw(self, surface: Surface, x: float, top: float) -> None:
        with surface.element("Figure", self.text), surface.content():
            self._draw(surface, x, top)

    def _draw(self, surface: Surface, x: float, top: float) -> None:
        raise NotImplementedError


class NumberLine(_Figure):
    def __init__(self, values: range, step: float, style: Style, alt: str) -> None:
        self._labels = [label(number(value), style) for value in values]
        self._step, self.text = step, alt
        self.height = 2 * _TICK + self._labels[0].height

    def _draw(self, surface: Surface, x: float, top: float) -> None:
        surface.line(x, top - _TICK, x + self._step * len(self._labels), top - _TICK, _AXIS)
        for index, text in enumerate(self._labels):
            at = x + (index + 0.5) * self._step
            surface.line(at, top, at, top - 2 * _TICK)
            text.draw(surface, at - text.width / 2, top - 2 * _TICK)


def number_lines(low: int, high: int, style: Style, width: float, alt: str) -> list[Block]:
    """A number line, in as many rows as its labels need. Each row starts where the last ended."""
    for role in (style.role, "small", "tiny"):
        style = style.but(role)
        widest = max(label(number(end), style).width for end in (low, high))
        most = max(2, int(width / (widest + style.size * 0.4)))
        if high - low < most:
            break
    steps = ceil((high - low) / ceil((high - low) / (most - 1)))
    rows: list[Block] = [
        NumberLine(range(start, min(start + steps, high) + 1), width / (steps + 1), style, alt)
        for start in range(low, high, steps)
    ]
    for row in rows:
        row.space = style.gap * 1.4
    return rows


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    figure: str
    marked: bool


class Chart(_Figure):
    """Bars with their figures above them, or, given `dots`, columns of rings to fill in."""

    def __init__(
        self, bars: Sequence[Bar], dots: int, style: Style, width: float, height: float, alt: str
    ) -> None:
        self._bars, self._dots, self._width, self.text = bars, dots, width, alt
        self._labels = [label(bar.label, style) for bar in bars]
        self._figures = [label(bar.figure, style) for bar in bars]
        self._line = style.size * 1.25
        self._margin = max(0.0, self._labels[0].width - width / len(bars)) / 2
        self._step = (width - 2 * self._margin) / len(bars)
        self._ring = min(self._step, height / dots) if dots else 0.0
        self.height = (self._ring * dots + 2 if dots else height + self._line) + _TICK + self._line

    def _draw(self, surface: Surface, x: float, top: float) -> None:
        axis = top - self.height + _TICK + self._line
        surface.line(x, axis, x + self._width, axis, _AXIS)
        labelled = self._every([text.width for text in self._labels])
        figured = self._every([text.width for text in self._figures])
        tallest = max(bar.value for bar in self._bars) or 1
        for index, bar in enumerate(self._bars):
            middle = x + self._margin + (index + 0.5) * self._step
            text, figure = self._labels[index], self._figures[index]
            if index % labelled == 0 and middle + text.width / 2 <= x + self._width + 1:
                surface.line(middle, axis, middle, axis - _TICK)
                text.draw(surface, middle - text.width / 2, axis - _TICK)
            if self._dots:
                for row in range(self._dots):
                    surface.circle(middle, axis + 2 + (row + 0.5) * self._ring, self._ring * 0.38)
                continue
            height = bar.value / tallest * (top - axis - self._line)
            _draw_bar(surface, middle, axis, self._step * 0.8, height, bar.marked)
            if index % figured == 0 and middle + figure.width / 2 <= x + self._width + 1:
                figure.draw(surface, max(x, middle - figure.width / 2), axis + height + self._line)

    def _every(self, widths: list[float]) -> int:
        """Texts too wide for one bar stand at every second bar, or every third."""
        return max(1, ceil((max(widths) + 2) / self._step))


def _draw_bar(
    surface: Surface, middle: float, axis: float, width: float, height: float, striped: bool
) -> None:
    left = middle - width / 2
    surface.rectangle(left, axis, width, height)
    if striped:
        with surface.clipped(left, axis, width, height):
            for start in range(-ceil(width), ceil(height), 5):
                surface.line(left, axis + start, left + width, axis + start + width)
