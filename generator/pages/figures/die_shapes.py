"""Each kind of die as it lies on the table, 22 units high around (0, 0)."""

from typing import NamedTuple

from .drawings import Drawing, Stroke, oval, rounded_box

HEIGHT = 22


class Solid(NamedTuple):
    drawing: Drawing
    room: float  # the widest numeral that its top face holds
    type_size: float  # of that numeral
    middle: tuple[float, float] = (0, 0)  # of that numeral
    width: float = HEIGHT


def _faceted(outline: str, top_face: str, edges: str = "") -> Drawing:
    facets = (Stroke(outline, line=None, fill="tint"), Stroke(top_face, 0.45, fill="paper"))
    other_edges = (Stroke(edges, 0.35),) if edges else ()
    return (*facets, *other_edges, Stroke(outline, 0.85))


_HEXAGON = "M0 -11 L9.53 -5.5 L9.53 5.5 L0 11 L-9.53 5.5 L-9.53 -5.5 Z"

CUBE_SOLID = Solid((Stroke(rounded_box(-11, -11, 22, 22, 4), 1, fill="paper"),), 17, 12)
# For a die of no usual shape, such as a d3, a d7 or a spinner.
BALL = Solid(
    (
        Stroke(oval(0, 0, 11, 11), 0.85, fill="tint"),
        Stroke(oval(0, 0, 8.6, 8.6), 0.35, fill="paper"),
    ),
    14.5,
    10,
)
SOLIDS = {
    4: Solid(
        _faceted("M0 -11 L12.3 4.6 L7.6 10.4 L-12.3 10.4 Z", "M0 -11 L7.6 10.4 L-12.3 10.4 Z"),
        room=9.5,
        type_size=10,
        middle=(-1.6, 4),
        width=25,
    ),
    6: CUBE_SOLID,
    8: Solid(_faceted(_HEXAGON, "M0 -11 L9.53 5.5 L-9.53 5.5 Z"), 9, 9.5, (0, 0.6), width=19.5),
    10: Solid(
        _faceted(
            "M0 -11 L11 -1.3 L11 3.3 L0 11 L-11 3.3 L-11 -1.3 Z",
            "M0 -11 L7.4 2.7 L0 6.8 L-7.4 2.7 Z",
            "M7.4 2.7 L11 3.3 M0 6.8 L0 11 M-7.4 2.7 L-11 3.3",
        ),
        room=9,
        type_size=8.5,
        middle=(0, 0.6),
    ),
    12: Solid(
        _faceted(
            "M0 -11 L6.47 -8.9 L10.46 -3.4 L10.46 3.4 L6.47 8.9 L0 11 L-6.47 8.9 L-10.46 3.4 "
            "L-10.46 -3.4 L-6.47 -8.9 Z",
            "M0 -7.5 L7.13 -2.32 L4.41 6.07 L-4.41 6.07 L-7.13 -2.32 Z",
            "M0 -7.5 L0 -11 M7.13 -2.32 L10.46 -3.4 M4.41 6.07 L6.47 8.9 M-4.41 6.07 L-6.47 8.9 "
            "M-7.13 -2.32 L-10.46 -3.4",
        ),
        room=9.5,
        type_size=9,
        width=21,
    ),
    20: Solid(
        _faceted(
            _HEXAGON,
            "M0 -8.4 L7.5 4.4 L-7.5 4.4 Z",
            "M-9.53 -5.5 L0 -8.4 L9.53 -5.5 L7.5 4.4 L0 11 L-7.5 4.4 Z M0 -8.4 L0 -11 "
            "M7.5 4.4 L9.53 5.5 M-7.5 4.4 L-9.53 5.5",
        ),
        room=7.4,
        type_size=7,
        middle=(0, 1.1),
        width=19.5,
    ),
    30: Solid(
        _faceted(
            "M0 -11 L6.82 -8.58 L11 -3.3 L11 3.3 L6.82 8.58 L0 11 L-6.82 8.58 L-11 3.3 L-11 -3.3 "
            "L-6.82 -8.58 Z",
            "M0 -5.6 L8.5 0 L0 5.6 L-8.5 0 Z",
            "M0 -5.6 L6.82 -8.58 L8.5 0 L6.82 8.58 L0 5.6 L-6.82 8.58 L-8.5 0 L-6.82 -8.58 Z "
            "M11 -3.3 L8.5 0 L11 3.3 M-11 -3.3 L-8.5 0 L-11 3.3",
        ),
        room=8,
        type_size=7,
    ),
}
