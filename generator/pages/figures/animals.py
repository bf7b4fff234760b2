"""The animals that games are named after. Each is 10 units across, around (0, 0), facing left."""

from .drawings import Drawing, Stroke, oval, rounded_box, spot

_LINE = 0.25

PIG: Drawing = (
    Stroke("M4 -.6 c.9 .1 1.1 -1.3 .4 -1.2 c-.6 .1 -.1 .9 .6 .4", _LINE),
    *(
        Stroke(rounded_box(left, 1.2, 1.1, 2.7, 0.3), _LINE, fill="tint")
        for left in (-1.9, -0.5, 1.3, 2.6)
    ),
    Stroke(oval(0.8, 0.1, 3.4, 2.6), _LINE, fill="tint"),
    Stroke("M-4.2 -1.9 Q-5 -3 -4.7 -3.9 Q-3.5 -3.8 -2.9 -2.9 Z", _LINE, fill="tint"),
    Stroke("M-.4 -1.9 Q.4 -3 .1 -3.9 Q-1.1 -3.8 -1.7 -2.9 Z", _LINE, fill="tint"),
    Stroke(oval(-2.3, -0.8, 2.5, 2.25), _LINE, fill="tint"),
    Stroke(oval(-2.5, -0.3, 1.1, 0.75), _LINE, fill="paper"),
    Stroke(oval(-2.9, -0.3, 0.16, 0.27), line=None, fill="black"),
    Stroke(oval(-2.1, -0.3, 0.16, 0.27), line=None, fill="black"),
    spot(-3.4, -1.6, 0.25),
    spot(-1.5, -1.6, 0.25),
    Stroke("M-2.6 .85 q1 .25 1.6 -.6", 0.2),
)

SKUNK: Drawing = (
    Stroke(
        "M1.4 2.6 C4.6 2.4 5.4 -.4 4.8 -2.4 C4.1 -4.9 .6 -5.4 -.8 -3.5 C-1.4 -2.6 -1 -1.7 -.3 -1.5 "
        "C-.2 -2.3 .9 -2.4 1.2 -1.6 C1.5 -.7 .8 .2 .4 .8 Z",
        _LINE,
        "accent",
        "accent",
    ),
    Stroke(
        "M1.5 1.4 C3.6 .7 4.2 -1 3.7 -2.3 C3 -4.2 .7 -4.3 -.3 -3 C1 -3.6 2.3 -2.9 2.3 -1.5 "
        "C2.3 -.4 1.7 .4 1.1 1 Z",
        line=None,
        fill="paper",
    ),
    Stroke("M-2.1 3 l0 1.2 l-.5 0 M1.5 3 l0 1.2 l-.5 0", 0.7, "accent"),
    Stroke(oval(-0.1, 1.9, 2.6, 1.65), _LINE, "accent", "accent"),
    Stroke("M-1.8 .9 Q0 .2 1.9 1.2 L1.6 1.8 Q0 1 -1.6 1.6 Z", line=None, fill="paper"),
    Stroke(oval(-1.9, -0.6, 0.5, 0.55), _LINE, "accent", "accent"),
    Stroke(
        "M-4.8 1.2 C-4 .6 -3.9 -.7 -2.7 -.7 C-1.6 -.7 -1.1 .2 -1.2 1 C-1.4 2.6 -3.9 2.5 -4.8 1.2 Z",
        _LINE,
        fill="paper",
    ),
    spot(-4.75, 1.15, 0.3),
    spot(-3.1, 0.4, 0.25),
    Stroke("M-3.6 1.5 q.8 .35 1.3 -.25", 0.2),
)
