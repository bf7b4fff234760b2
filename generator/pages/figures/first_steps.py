"""The steps of a par game for children who cannot read. Each is 10 units across, around (0, 0)."""

from .drawings import Drawing, Stroke, moved, oval, rounded_box, spot
from .playthings import PENCIL


def _balls(coloured: int, count: int, y: float) -> Drawing:
    step = 9.6 / count
    return tuple(
        Stroke(
            oval((at + 0.5) * step - 4.8, y, step * 0.44, step * 0.44),
            0.14,
            fill="accent" if at < coloured else "paper",
        )
        for at in range(count)
    )


ROLLING: Drawing = (  # a hand, a bounce, and a die that shows 3
    Stroke("M-4.6 4.7 l9.4 0", 0.25),
    Stroke(
        "M-5 -4.6 L-3.2 -4.7 L-2 -5 Q-1.3 -4.9 -1.7 -4.4 L-2.2 -4.1 L.1 -3.9 Q.6 -3.5 0 -3.3 "
        "L.1 -3.2 Q.5 -2.7 -.2 -2.6 Q.1 -2 -.7 -1.9 Q-.6 -1.3 -1.3 -1.3 L-3.4 -2.2 L-5 -2.5",
        0.22,
        fill="tint",
    ),
    Stroke("M0 -3.3 l-1.5 -.15 M-.2 -2.6 l-1.4 -.25 M-.7 -1.9 l-1.2 -.35", 0.15),
    Stroke("M-3 -1 Q-2.3 1 -2.3 4.3 Q-2 1.2 -.3 1 M-.9 .6 L-.3 1 L-.8 1.6", 0.22, "accent"),
    *moved(
        (
            Stroke(rounded_box(-5, -5, 10, 10, 1.8), 0.6, fill="paper"),
            *(spot(along, -along, 0.95) for along in (-2.5, 0, 2.5)),
        ),
        2.4,
        2.3,
        0.44,
    ),
)
COLOURING: Drawing = (*_balls(2, 4, 3.2), *moved(PENCIL, 1.5, -0.9, 0.68))
FEWEST_WINS: Drawing = (
    *_balls(2, 6, 0.6),
    *_balls(5, 6, 3.9),
    Stroke("M-5 2.25 l10 0", 0.1),
    Stroke("M-4.3 -4.2 q-1.3 1.2 .5 1.5 M-2.1 -4.2 q1.3 1.2 -.5 1.5", 0.18),
    Stroke(
        "M-4.4 -4.7 l2.4 0 q0 2.3 -.95 2.6 l0 .7 l.7 .6 l-1.9 0 l.7 -.6 l0 -.7 "
        "q-.95 -.3 -.95 -2.6 Z",
        0.2,
        fill="tint",
    ),
    Stroke("M-.6 -4.4 l1 -.4 M-.5 -3.3 l1.1 0 M-.8 -2.2 l1 .4", 0.16, "accent"),
)
