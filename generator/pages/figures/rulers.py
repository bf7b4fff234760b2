"""A number line that is too long for a label at each mark, and so is labelled as a ruler is."""

from itertools import count
from math import ceil

from ...phrases import number
from ..layout.blocks import Block
from ..layout.paragraphs import label
from ..surfaces.surface import MEDIUM, Surface
from ..text.style import Style
from .charts import Figure, number_lines

_CLOSEST_MARKS = 4.5  # in points
_LARGEST_FOR_TWO_ROWS = 14  # points of type
_SHORT_MARK, _FIFTH_MARK, _LABELLED_MARK = 2.5, 4.0, 5.5  # on each side of the line


class Ruler(Figure):
    """Each value has a mark, and each multiple of `labelled` has its number."""

    def __init__(
        self, values: range, labelled: int, spacing: float, style: Style, width: float, alt: str
    ) -> None:
        self._values, self._spacing, self._width, self.text = values, spacing, width, alt
        self._labels = {one: label(number(one), style) for one in values if one % labelled == 0}
        self._fifth = 5 * values.step if labelled % 5 == 0 else labelled
        self.height = 2 * _LABELLED_MARK + label("0", style).height
        self.space_above = style.gap

    def _draw(self, surface: Surface, x: float, top: float) -> None:
        length = self._spacing * (len(self._values) - 1)
        left, axis = x + (self._width - length) / 2, top - _LABELLED_MARK
        surface.line(left, axis, left + length, axis, MEDIUM)
        for index, value in enumerate(self._values):
            place = left + index * self._spacing
            reach = _SHORT_MARK if value % self._fifth else _FIFTH_MARK
            if text := self._labels.get(value):
                reach = _LABELLED_MARK
                text.draw(surface, place - text.width / 2, axis - reach)
            surface.line(place, axis + reach, place, axis - reach)


def rulers(values: range, style: Style, width: float, alt: str) -> list[Block]:
    """One row, or in small type two. If those cannot hold each mark, only the tens are marked."""
    if len(values) * _CLOSEST_MARKS < width:
        fully_labelled = number_lines(values, style, width, alt)
        if len(fully_labelled) == 1:
            return fully_labelled
    style = style.but("small")
    widest = max(label(number(end), style).width for end in (values[0], values[-1]))
    length = max(width - widest, width / 2)
    most_hops = max(1, int(length / _CLOSEST_MARKS))
    most_rows = 2 if style.size <= _LARGEST_FOR_TWO_ROWS else 1
    while len(values) - 1 > max(most_hops * most_rows, 10):
        values = _every_tenth(values)
    hops = len(values) - 1
    hops_in_a_row = ceil(hops / ceil(hops / most_hops))
    spacing = length / hops_in_a_row
    round_numbers = (lead * 10**power for power in count() for lead in (1, 2, 5))
    apart = next(one for one in round_numbers if one * spacing >= widest + style.size * 0.4)
    rows = (values[start : start + hops_in_a_row + 1] for start in range(0, hops, hops_in_a_row))
    return [Ruler(row, apart * values.step, spacing, style, width, alt) for row in rows]


def _every_tenth(values: range) -> range:
    """Multiples of ten steps, which reach as far as the values or further."""
    step = values.step * 10
    return range(values[0] // step * step, ceil(values[-1] / step) * step + 1, step)
