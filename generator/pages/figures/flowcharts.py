"""Boxes joined by arrows: a row of steps, with an arrow above them and branches below."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..layout.blocks import Block
from ..layout.paragraphs import Paragraph
from ..surfaces.surface import MEDIUM, Point, Surface
from ..text.colours import BLACK
from ..text.style import MM

ARROW_GAP = 6 * MM  # between two boxes
_HEAD = 5.5


def draw_arrow(surface: Surface, *points: Point) -> None:
    """A line through the points, ending in a head. Its last stretch is level or upright."""
    (from_x, from_y), (x, y) = points[-2:]
    length = abs(x - from_x) + abs(y - from_y)
    back_x, back_y = (from_x - x) / length * _HEAD, (from_y - y) / length * _HEAD
    base = (x + back_x, y + back_y)
    first, *others = [*points[:-1], base]
    surface.path([("M", [first]), *(("L", [point]) for point in others)], MEDIUM)
    left = (base[0] - back_y / 2, base[1] + back_x / 2)
    right = (base[0] + back_y / 2, base[1] - back_x / 2)
    surface.path([("M", [(x, y)]), ("L", [left]), ("L", [right]), ("Z", [])], line=None, fill=BLACK)


class FlowBox(NamedTuple):
    block: Block
    left: float
    width: float

    @property
    def middle(self) -> float:
        return self.left + self.width / 2


class Branch(NamedTuple):
    step: int  # that it leaves from, from 0
    label: Paragraph
    box: FlowBox


class ArrowAbove(NamedTuple):
    """From the last step back to the first or, if it `skips`, from the first to the last."""

    label: Paragraph
    skips: bool


class Flowchart(Block):
    keep_whole = True

    def __init__(
        self, steps: Sequence[FlowBox], over: ArrowAbove | None, branches: Sequence[Branch]
    ) -> None:
        self._steps, self._over, self._branches = steps, over, branches
        label_height = over.label.height if over else 0.0
        self._room_above = max(label_height / 2 + _HEAD + 4.5, label_height) if over else 0.0
        self._step_height = max(step.block.height for step in steps)
        self._drop = max((branch.label.height + 5 for branch in branches), default=0.0)
        self._branch_height = max((branch.box.block.height for branch in branches), default=0.0)
        self.height = self._room_above + self._step_height + self._drop + self._branch_height
        blocks = [box.block for box in (*steps, *(branch.box for branch in branches))]
        self.text = max((block.text for block in blocks), key=len)
        self.has_broken_word = any(block.has_broken_word for block in blocks)

    def draw(self, surface: Surface, x: float, top: float) -> None:
        row_top = top - self._room_above
        for step in self._steps:
            _draw_box(surface, step, x, row_top, self._step_height)
        if not (self._over and self._over.skips):
            level = row_top - self._step_height / 2
            with surface.decoration():
                for before, after in pairwise(self._steps):
                    draw_arrow(
                        surface, (x + before.left + before.width, level), (x + after.left, level)
                    )
        if self._over:
            self._draw_arrow_above(surface, self._over, x, top)
        for branch in self._branches:
            self._draw_branch(surface, branch, x, row_top - self._step_height)

    def _draw_arrow_above(self, surface: Surface, over: ArrowAbove, x: float, top: float) -> None:
        first, last = x + self._steps[0].middle, x + self._steps[-1].middle
        level, row_top = top - over.label.height / 2, top - self._room_above
        label_left = (first + last - over.label.width) / 2
        ends = [(first, label_left - 4), (last, label_left + over.label.width + 4)]
        (start, before_label), (end, after_label) = ends if over.skips else reversed(ends)
        with surface.decoration():
            leaving = [(start, row_top), (start, level), (before_label, level)]
            surface.path(zip("MLL", ([point] for point in leaving), strict=True), MEDIUM)
            draw_arrow(surface, (after_label, level), (end, level), (end, row_top))
        with surface.element("P"):
            over.label.draw(surface, label_left, top)

    def _draw_branch(self, surface: Surface, branch: Branch, x: float, top: float) -> None:
        middle = x + self._steps[branch.step].middle
        with surface.decoration():
            draw_arrow(surface, (middle, top), (middle, top - self._drop))
        is_last = branch.step == len(self._steps) - 1
        with surface.element("P"):
            branch.label.draw(
                surface, middle - 6 - branch.label.width if is_last else middle + 6, top - 2
            )
        _draw_box(surface, branch.box, x, top - self._drop, self._branch_height)


def _draw_box(surface: Surface, box: FlowBox, x: float, top: float, height: float) -> None:
    box.block.with_height(height).draw(surface, x + box.left, top)


class DownArrow(Block):
    """Between the boxes of a flow that stand one under another."""

    keep_with_next = True

    def __init__(self, width: float) -> None:
        self._width, self.height = width, 2 * _HEAD

    def draw(self, surface: Surface, x: float, top: float) -> None:
        middle = x + self._width / 2
        with surface.decoration():
            draw_arrow(surface, (middle, top), (middle, top - self.height))
