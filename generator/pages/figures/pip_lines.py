"""A number line for children who cannot read numbers: each mark has a die's pips under it."""

from math import copysign

from ..layout.blocks import Block
from ..surfaces.surface import MEDIUM, Surface
from ..text.style import MM, Style
from .charts import Figure
from .dice import die_with_pips
from .die_shapes import HEIGHT
from .drawings import Stroke, draw, oval, spot

_USUAL_DIE = 9.5 * MM  # until its row is stretched
# As shares of a die's height.
_STEP = 1.42  # from one mark to the next, which leaves room to circle a die
_FLAG, _UNDER_THE_LINE, _BELOW = 0.95, 0.34, 0.12
_ROW = _FLAG + _UNDER_THE_LINE + 1 + _BELOW


class PipLine(Figure):
    """A flag stands at `par`. A `roll` is circled, and `has_hops` draws those that reach it."""

    def __init__(
        self,
        sides: int,
        par: int | None,
        roll: int | None,
        has_hops: bool,
        style: Style,
        width: float,
        alt: str,
    ) -> None:
        self._sides, self._par, self._roll, self._has_hops = sides, par, roll, has_hops
        self._palette, self._width, self.text = style.palette, width, alt
        self._step = width / sides
        self.height = _ROW * min(self._step / _STEP, _USUAL_DIE)

    def with_row_height(self, height: float) -> Block:
        is_to_write_on = self._roll is None
        return self.with_height(max(self.height, height)) if is_to_write_on else self

    def _draw(self, surface: Surface, x: float, top: float) -> None:
        die, palette = min(self._step / _STEP, self.height / _ROW), self._palette
        axis = top - self.height + die * (_UNDER_THE_LINE + 1 + _BELOW)
        middle = axis - die * (_UNDER_THE_LINE + 0.5)
        places = {face: x + (face - 0.5) * self._step for face in range(1, self._sides + 1)}
        surface.line(places[1], axis, places[self._sides], axis, MEDIUM)
        surface.dots([(place, axis) for place in places.values()], die * 0.2)
        for face, place in places.items():
            draw(surface, die_with_pips(face), (place, middle), die / HEIGHT, palette)
        if self._roll:
            ring = Stroke(oval(0, 0, die * 0.72, die * 0.72), 1.5, "accent")
            draw(surface, [ring], (places[self._roll], middle), 1, palette)
        if self._par and self._roll and self._has_hops:
            onward = 1 if self._roll > self._par else -1
            for start in range(self._par, self._roll, onward):
                draw(surface, _hop(onward * self._step / die), (places[start], axis), die, palette)
        if self._par:
            draw(surface, _FLAG_ON_A_POLE, (places[self._par], axis), die, palette)


_FLAG_ON_A_POLE = (
    Stroke("M0 0 L0 -.92", 0.06),
    Stroke("M0 -.92 l.5 .2 l-.5 .2 Z", 0.04, "accent", "accent"),
    spot(0, 0, 0.13),
)


def _hop(length: float) -> tuple[Stroke, ...]:
    """An arch, with an arrowhead at its top."""
    middle, head = length / 2, copysign(0.13, length)
    arch = f"M0 0 Q{middle:.3f} -1 {length:.3f} 0"
    arrow = f"M{middle + head:.3f} -.5 l{-2 * head} -.13 l0 .26 Z"
    return Stroke(arch, 0.06, "accent"), Stroke(arrow, 0.03, "accent", "accent")
