"""Pictures of making a die or a spinner. Each is 10 units across, around (0, 0)."""

from .drawings import Drawing, Stroke, oval, rounded_box, spot

CUT: Drawing = (
    Stroke("M1 0 L5 0", 0.5),
    Stroke(
        "M-2.6 -1.3 L2.6 2.2 Q.2 1.6 -1.3 0 Z M-2.6 1.3 L2.6 -2.2 Q.2 -1.6 -1.3 0 Z",
        0.3,
        fill="paper",
    ),
    Stroke(oval(-3.5, -1.9, 1.3, 1) + oval(-3.5, 1.9, 1.3, 1), 0.45, "accent", "tint"),
)
FOLD: Drawing = (
    Stroke("M0 -1.5 L-4.6 -1.5 L-4.6 4 L0 4 M0 -1.5 L3.4 -3.6 L3.4 1.9 L0 4", 0.3, fill="tint"),
    Stroke("M0 -1.5 l0 .7 M0 .1 l0 .7 M0 1.7 l0 .7 M0 3.3 l0 .7", 0.3),
    Stroke("M3 -4.6 Q-.4 -5.6 -2.2 -2.8 M-2.3 -4 L-2.2 -2.8 L-1 -3.1", 0.3, "accent"),
)
GLUE: Drawing = (
    Stroke("M-4.8 4.6 L-3 2 L3 2 L4.8 4.6", 0.45, fill="tint"),
    *(spot(x, 3.4, 0.4) for x in (-2, 0, 2)),
    Stroke(rounded_box(-0.9, -0.4, 1.8, 1.8, 0.5), 0.3, fill="paper"),
    Stroke(rounded_box(-1.3, -4.8, 2.6, 4.9, 0.3), 0.3, fill="tint"),
    Stroke("M-1.3 -3.7 l2.6 0 M-.45 -4.8 l0 1.1 M.45 -4.8 l0 1.1", 0.2),
)
SPINNER: Drawing = (
    Stroke(oval(0, 2.2, 4.8, 2.5), 0.2, fill="tint"),
    Stroke(
        "M1 2.3 L3.3 2.8 Q3.7 3.4 3 3.4 L-.5 2.7 Q-1.1 2 -.2 1.7 L3.6 2.4 Q4.5 3.4 3.3 3.9 L.8 3.4",
        0.18,
        "accent",
    ),
    Stroke("M0 2.2 L-1.1 .5 L-2.3 -4.5 L-.9 -4.85 L.3 .15 Z", 0.2, fill="paper"),
    Stroke("M-1.1 .5 L.3 .15 M-.4 .3 L-1.6 -4.7", 0.12),
    Stroke("M0 2.2 L-.45 1.5 L.12 1.35 Z", 0.1, fill="black"),
    Stroke("M4.4 .1 Q3.6 -.8 2 -1 M2.6 -1.5 L2 -1 L2.5 -.4", 0.18, "accent"),
)
