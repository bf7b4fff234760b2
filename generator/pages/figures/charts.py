"""Number lines, bar charts and dot plots, drawn to be read in black and white."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil

from ...phrases import number
from ..layout.blocks import Block
from ..layout.paragraphs import Paragraph, label, paragraph
from ..layout.word_splitting import words_of
from ..surfaces.surface import MEDIUM, Surface
from ..text.colours import Palette
from ..text.style import Style

_TICK = 3
_MOST_MARKS = 8  # on an upright axis
_SMALLEST_DOT, _LARGEST_DOT = 4, 24


class Figure(Block):
    """A picture that stands by itself. Its `text` is read aloud in its place."""

    _width: float

    def draw(self, surface: Surface, x: float, top: float) -> None:
        surface, x = surface.upright(x, self._width)  # numbers grow to the right in every language
        with surface.figure(self.text):
            self._draw(surface, x, top)

    def _draw(self, surface: Surface, x: float, top: float) -> None:
        raise NotImplementedError


class NumberLine(Figure):
    def __init__(self, values: range, step: float, style: Style, alt: str) -> None:
        self._labels = [label(number(value), style) for value in values]
        self._step, self._width, self.text = step, step * len(values), alt
        self.height = 2 * _TICK + self._labels[0].height

    def _draw(self, surface: Surface, x: float, top: float) -> None:
        surface.line(x, top - _TICK, x + self._width, top - _TICK, MEDIUM)
        for index, text in enumerate(self._labels):
            tick_x = x + (index + 0.5) * self._step
            surface.line(tick_x, top, tick_x, top - 2 * _TICK)
            text.draw(surface, tick_x - text.width / 2, top - 2 * _TICK)


def number_lines(values: range, style: Style, width: float, alt: str) -> list[Block]:
    """A number line, in as many rows as its labels need. Each row starts where the last ended."""
    for size_name in (style.size_name, "small", "tiny"):
        style = style.but(size_name)
        widest = max(label(number(end), style).width for end in (values[0], values[-1]))
        most_labels = max(2, int(width / (widest + style.size * 0.4)))
        if len(values) <= most_labels:
            break
    hops = len(values) - 1
    steps = ceil(hops / ceil(hops / (most_labels - 1)))
    rows: list[Block] = [
        NumberLine(values[start : start + steps + 1], width / (steps + 1), style, alt)
        for start in range(0, hops, steps)
    ]
    for row in rows:
        row.space_above = style.gap
    return rows


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    figure: str
    marked: bool
    count: int = 0  # of solid dots, stacked over it


class Chart(Figure):
    """Bars with their figures above them, or, given `dots`, columns of rings to fill in.

    If bars have a `count`, the scale is of that count: they are drawn so that their heights add up
    to the number of dots, and the nth dot of a column is level with n. Otherwise an axis takes the
    bars' values as shares, and is numbered out of 100.
    """

    def __init__(
        self,
        bars: Sequence[Bar],
        dots: int,
        style: Style,
        width: float,
        height: float,
        alt: str,
        tallest: float = 0,
        has_axis: bool = False,
    ) -> None:
        """`tallest` is the value at the top of the chart, if that is not its tallest bar."""
        self._bars, self._dots, self._width, self.text = bars, dots, width, alt
        self._palette, self._line_height = style.palette, style.size * 1.25
        counted = sum(bar.count for bar in bars)
        scale = counted / (sum(bar.value for bar in bars) or 1) if counted else 100
        self._values = [bar.value * scale for bar in bars]
        top = max(tallest * scale, *self._values, *(bar.count for bar in bars)) or 1
        if has_axis:
            top = ceil(top)
        self._unit = height / top
        marks = _axis_marks(int(top), height / self._line_height) if has_axis else ()
        self._marks = {mark: label(str(mark), style) for mark in marks}
        self._left = max((text.width + 2 * _TICK for text in self._marks.values()), default=0.0)
        room = width - self._left
        self._labels = _labels_of(bars, style, room / len(bars))
        self._figures = [label(bar.figure, style) for bar in bars]
        self._margin = max(0.0, self._labels[0].width - room / len(bars)) / 2
        self._step = (room - 2 * self._margin) / len(bars)
        if dots:
            self._ring_size = min(self._step, height / dots)
            plot_height = self._ring_size * dots + 2
        else:
            self._ring_size = 0.0
            plot_height = height + self._line_height
        self._under_axis = _TICK + max(text.height for text in self._labels)
        self.height = plot_height + self._under_axis

    def _draw(self, surface: Surface, x: float, top: float) -> None:
        axis, left, right = top - self.height + self._under_axis, x + self._left, x + self._width
        surface.line(left, axis, right, axis, MEDIUM)
        if self._marks:
            self._draw_upright_axis(surface, left, axis, top)
        label_every = self._label_interval([text.width for text in self._labels])
        figure_every = self._label_interval([text.width for text in self._figures])
        for index, bar in enumerate(self._bars):
            middle = left + self._margin + (index + 0.5) * self._step
            text, figure = self._labels[index], self._figures[index]
            if index % label_every == 0 and middle + text.width / 2 <= right + 1:
                surface.line(middle, axis, middle, axis - _TICK)
                text.draw(surface, middle - text.width / 2, axis - _TICK)
            if self._dots:
                for row in range(self._dots):
                    surface.circle(
                        middle, axis + 2 + (row + 0.5) * self._ring_size, self._ring_size * 0.38
                    )
                continue
            height = self._values[index] * self._unit
            _draw_bar(surface, middle, axis, self._step * 0.8, height, bar.marked, self._palette)
            self._draw_count(surface, bar.count, middle, axis)
            if index % figure_every == 0 and middle + figure.width / 2 <= right + 1:
                figure.draw(
                    surface, max(left, middle - figure.width / 2), axis + height + self._line_height
                )

    def _draw_upright_axis(self, surface: Surface, x: float, bottom: float, top: float) -> None:
        surface.line(x, bottom, x, top - self._line_height / 2, MEDIUM)
        for mark, text in self._marks.items():
            y = bottom + mark * self._unit
            surface.line(x - _TICK, y, x, y)
            text.draw(surface, x - 2 * _TICK - text.width, y + text.height / 2)

    def _draw_count(self, surface: Surface, dots: int, middle: float, axis: float) -> None:
        """Dots that are too many to stand apart run together, into a stem of the same height."""
        if not dots:
            return
        size = min(self._unit * 0.85, self._step * 0.62, self._line_height * 1.6, _LARGEST_DOT)
        centres = [(middle, axis + row * self._unit) for row in range(1, dots + 1)]
        with surface.pen(colour=self._palette.accent):
            surface.dots(centres, max(size, _SMALLEST_DOT))

    def _label_interval(self, widths: list[float]) -> int:
        """1 if texts of these widths fit at every bar, 2 if at every second bar, and so on."""
        return max(1, ceil((max(widths) + 2) / self._step))


def _axis_marks(top: int, lines: float) -> range:
    """From 0, in the least step of 1, 2, 5, 10 and so on that leaves air between their numbers."""
    most = min(max(lines / 1.3, 2), _MOST_MARKS)
    steps = (step * 10**power for power in count() for step in (1, 2, 5))
    return range(0, top + 1, next(step for step in steps if top / step <= most))


def _labels_of(bars: Sequence[Bar], style: Style, room: float) -> list[Paragraph]:
    """If any label is too wide for its bar, each wraps at its spaces and after its dash."""
    labels = [label(bar.label, style) for bar in bars]
    if all(text.width + 2 <= room for text in labels):
        return labels
    wrapped = [words_of(bar.label.replace("–", "– "), style) for bar in bars]
    centred = style.but(align="center")
    return [
        paragraph(words, centred, max((word.width for word in words), default=0), role="")
        for words in wrapped
    ]


def _draw_bar(
    surface: Surface,
    middle: float,
    axis: float,
    width: float,
    height: float,
    striped: bool,
    palette: Palette,
) -> None:
    left = middle - width / 2
    surface.rectangle(left, axis, width, height)
    if striped:
        with surface.clipped(left, axis, width, height), surface.pen(colour=palette.accent):
            for start in range(-ceil(width), ceil(height), 5):
                surface.line(left, axis + start, left + width, axis + start + width)
