"""What the drawings on a `sight.Page` show, read from where their shapes and labels stand."""

from dataclasses import dataclass, replace
from itertools import groupby
from statistics import mode

from tests.pdfs import Box
from tests.seeing.sight import Shape, holds, number

_LINE = 14  # the height of a line of small type, with some to spare


def _near(one, other):
    return abs(one - other) < 0.1


def _label_under(page, x, y):
    """The words that are centred on x, just under y."""
    return page.text_in(Box(x - 1.5, y - _LINE, x + 1.5, y))


def _upright_lines(page):
    return [shape for shape in page.shapes if shape.is_line and shape.width == 0]


def _level_lines(page):
    return [shape for shape in page.shapes if shape.is_line and shape.height == 0]


# Score sheets


def pennants(page):
    """Each pennant's number, with how many boxes to write in stand level with it."""
    boxes = [one for one in page.shapes if one.is_rounded_box and not one.is_filled]
    boxes = [one for one in boxes if max(one.width, one.height) < 45 and not page.text_in(one.box)]
    return [
        (number(page.text_in(flag.box)), sum(_is_level(flag, box) for box in boxes))
        for flag in page.shapes
        if flag.is_polygon(5) and flag.is_filled and page.text_in(flag.box)
    ]


def _is_level(flag, box):
    return box.box.bottom < flag.box.middle[1] < box.box.top


def ringed_sets(page):
    """The faces in each ring, and the points under it if there are any."""
    sets = []
    for ring, dice in page.rings.items():
        points = _label_under(page, ring.box.middle[0], ring.box.bottom)
        sets.append(([page.pips(die) for die in dice], number(points) if points else None))
    return sets


# Hops along a number line


@dataclass(frozen=True)
class Hops:
    labels: list[int]
    flag: int
    dot: int
    arcs: list[tuple[int, int]]  # the labels at the ends of each, from the left
    counts: list[int]  # over those arcs
    dice: list[int]
    score: int


def hops(page):
    """Each level line that has a flag planted on it, with all that stands on and beside it."""
    flags = [shape for shape in page.shapes if shape.is_polygon(3) and shape.is_solid]
    poles = [line for line in _upright_lines(page) if any(_flies(flag, line) for flag in flags)]
    return [
        _hops_on(page, axis.box, pole)
        for pole in poles
        for axis in _level_lines(page)
        if _stands_on(axis.box, pole)
    ]


def _flies(flag, pole):
    edges = flag.box.left, flag.box.right
    return _near(flag.box.top, pole.box.top) and any(_near(x, pole.box.left) for x in edges)


def _stands_on(axis, shape):
    return _near(shape.box.bottom, axis.top) and axis.left < shape.box.middle[0] < axis.right


def _hops_on(page, axis, pole):
    def label_at(x):
        return number(_label_under(page, x, axis.top))

    def count_over(arc):
        return number(_label_under(page, arc.box.middle[0], arc.box.top + _LINE))

    along = replace(axis, bottom=axis.top - 0.1, top=axis.top + 0.1)
    above = replace(axis, top=axis.top + 2 * _LINE)
    ticks = [line for line in _upright_lines(page) if holds(along, line)]
    (dot,) = (shape for shape in page.shapes if shape.is_circle and holds(along, shape))
    arcs = [shape for shape in page.shapes if shape.curves == 1 and _stands_on(axis, shape)]
    arcs.sort(key=lambda arc: arc.box.left)
    beside = replace(above, left=axis.right, right=float("inf"), bottom=axis.top - _LINE)
    boxes = [shape for shape in page.shapes if shape.is_rounded_box and holds(beside, shape)]
    score_box = min((one for one in boxes if not one.is_filled), key=lambda one: one.box.left)
    return Hops(
        labels=[label_at(tick.box.left) for tick in ticks],
        flag=label_at(pole.box.left),
        dot=label_at(dot.box.middle[0]),
        arcs=[(label_at(arc.box.left), label_at(arc.box.right)) for arc in arcs],
        counts=[count_over(arc) for arc in arcs],
        dice=[page.pips(die) for die in page.dice if holds(above, die)],
        score=number(page.text_in(score_box.box)),
    )


# Charts


@dataclass(frozen=True)
class Bar:
    shape: Shape
    label: str
    figure: str
    is_striped: bool


def bars(page):
    """The longest run of rectangles that stand on one line."""
    rectangles = [shape for shape in page.shapes if shape.is_rectangle]
    axis = mode(round(shape.box.bottom, 1) for shape in rectangles)
    return [_bar(page, shape) for shape in rectangles if round(shape.box.bottom, 1) == axis]


def _bar(page, shape):
    box, (middle, _) = shape.box, shape.box.middle
    figure = _label_under(page, middle, box.top + _LINE)
    return Bar(shape, _label_of_column(page, middle, box.bottom), figure, _is_striped(page, shape))


def _label_of_column(page, x, axis):
    """The words of the tick that hangs from the axis at x. They may take several lines."""
    ticks = [line for line in _upright_lines(page) if _near(line.box.left, x)]
    return " ".join(page.text_after(tick) for tick in ticks if -0.1 < axis - tick.box.top < 10)


def _is_striped(page, bar):
    if bar.height > 10:
        return page.darkness(bar.box) > 0.05
    # A picture of a lower bar is mostly its frame, so look for the slanting lines themselves.
    return any(
        line.is_line and line.height > 0 and _near(line.width, bar.width)
        for line in page.shapes
        if _near(line.box.left, bar.box.left)
    )


def dot_plot(page):
    """The label under each column of empty circles, with how many it has."""
    circles = [shape for shape in page.shapes if shape.is_empty_circle]
    axis = min(circle.box.bottom for circle in circles)
    columns = groupby(sorted(round(circle.box.middle[0], 1) for circle in circles))
    return [(_label_of_column(page, x, axis), len(list(column))) for x, column in columns]
