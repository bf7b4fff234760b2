"""The rule of a par game as a picture: hops along a number line, from the flag to the roll."""

from ...phrases import number
from ..layout.paragraphs import label
from ..layout.words import Inline
from ..surfaces.surface import MEDIUM, Surface
from ..text.style import Style
from .charts import Figure
from .drawings import Stroke, draw, spot

_TICK = 2.5
_MOST_HOPS = 5  # a longer way is drawn as one leap
_WIDEST_HOP = 3.2  # in ems


class Hops(Figure):
    """Each hop is labelled with the count so far. If `signed`, hops downward are negative."""

    def __init__(
        self,
        par: int,
        roll: int,
        step: int,
        signed: bool,
        marker: Inline | None,
        style: Style,
        width: float,
        alt: str,
    ) -> None:
        self._par, self._roll, self._marker, self._style, self.text = par, roll, marker, style, alt
        self._width, gap = width, abs(roll - par)
        if gap % step or gap > _MOST_HOPS * step:
            step = gap
        self._values = range(min(par, roll) - step, max(par, roll) + step + 1, step)
        hop = step if roll >= par else -step
        self._landings = range(par + hop, roll + hop, hop)
        small = style.but("small")
        self._labels = [
            label(number(value), small.but(bold=value in (par, roll))) for value in self._values
        ]
        counts = [value - par if signed else abs(value - par) for value in self._landings]
        self._counts = [label(number(count), small.but(bold=True)) for count in counts]
        self._spacing = min(width / len(self._values), style.size * _WIDEST_HOP)
        self._margin = (width - self._spacing * len(self._values)) / 2
        self._arch = style.size * 0.8
        self._room_above = self._arch + small.size * 1.15
        if marker:
            self._room_above = max(self._room_above, marker.above + marker.below + 4)
        self.height = self._room_above + _TICK + self._labels[0].height

    def _draw(self, surface: Surface, x: float, top: float) -> None:
        axis, palette = top - self._room_above, self._style.palette
        places = {
            value: x + self._margin + (index + 0.5) * self._spacing
            for index, value in enumerate(self._values)
        }
        first, *_, last = places.values()
        surface.line(first - self._spacing * 0.3, axis, last + self._spacing * 0.3, axis, MEDIUM)
        for place, text in zip(places.values(), self._labels, strict=True):
            surface.line(place, axis + _TICK, place, axis - _TICK)
            text.draw(surface, place - text.width / 2, axis - _TICK)
        onward = 1 if self._roll >= self._par else -1
        reach = onward * self._spacing
        arch = Stroke(f"M0 0 q{-reach / 2} {-2 * self._arch} {-reach} 0", 1.25, "accent")
        for value, count in zip(self._landings, self._counts, strict=True):
            draw(surface, [arch], (places[value], axis), 1, palette)
            middle = places[value] - reach / 2
            count.draw(surface, middle - count.width / 2, axis + self._arch + count.height)
        size = self._style.size
        flag = [
            Stroke(f"M0 0 L0 {-1.7 * size}", 1.25, "accent"),
            Stroke(
                f"M0 {-1.7 * size} l{-onward * size * 1.2} {size * 0.4} L0 {-0.9 * size} Z",
                0.75,
                "accent",
                "accent",
            ),
        ]
        draw(surface, flag, (places[self._par], axis), 1, palette)
        draw(surface, [spot(0, 0, size * 0.2)], (places[self._roll], axis), 1, palette)
        if marker := self._marker:  # the dice that were rolled, just past the last hop
            left = places[self._roll] + 1 if onward > 0 else places[self._roll] - marker.width - 1
            marker.draw(surface, left, axis + 4 + marker.below, 0)
