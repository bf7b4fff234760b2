"""The animals that games are named after. Each is 10 units across, around (0, 0)."""

from .drawings import Drawing, Stroke, moved, oval, rounded_box, spot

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

_HORSE_LEGS = (
    "M1.5 1 L3.1 1.9 L3.3 3.3 M.9 1.3 L1.3 2.8 L.6 4.1 "
    "M-2.5 1 L-3.3 2.5 L-4.5 3.2 M-1.7 1.3 L-2.1 2.8 L-1.5 4.1"
)
HORSE: Drawing = (
    Stroke(_HORSE_LEGS, 0.95),
    Stroke(_HORSE_LEGS, 0.45, "tint"),
    Stroke(
        "M-3.1 -.5 C-3.8 -1.9 -5 -1.4 -5 .1 C-5 .7 -4.9 1 -5.1 1.5 C-4.1 1.2 -4.1 0 -3.4 .1 Z",
        _LINE,
        "accent",
        "accent",
    ),
    Stroke(
        "M2.4 -3.6 L1.3 -3.9 L1.3 -3.3 L.3 -3.2 L.6 -2.6 L-.4 -2.2 L.1 -1.7 L-.7 -1 L1 -.6 Z",
        _LINE,
        "accent",
        "accent",
    ),
    Stroke(
        "M-3.2 -.6 C-2.6 -1.4 -1.4 -.9 -.3 -.9 C.6 -1 1 -2.8 2.3 -3.5 L2.4 -4.6 L3.1 -3.6 "
        "C3.8 -3.2 4.5 -2.3 4.9 -1.6 C5 -.9 4.3 -.7 3.8 -1 L2.9 -1.5 C2.7 -.6 2.6 .4 2.1 1.2 "
        "C1 2 -1.5 2 -2.8 1.5 C-3.6 1 -3.7 0 -3.2 -.6 Z",
        _LINE,
        fill="tint",
    ),
    Stroke("M-1.7 -1 l0 1.2 q.9 .7 1.8 0 l0 -1.2", _LINE, fill="paper"),
    spot(3.2, -2.7, 0.24),
    spot(4.45, -1.5, 0.13),
)

_SHELL = oval(0, 1, 2.5, 2.9)
_HEAD = oval(0, -2.6, 1.7, 1.3)
_MARKINGS = (
    Stroke("M0 -1.3 L0 3.9", _LINE),
    *(spot(side * x, y, 0.42, "accent") for side in (-1, 1) for x, y in ((1.2, 0.2), (1.1, 2))),
)
_BARE = (  # a beetle with only its body and head
    Stroke(oval(0, 0.8, 2.3, 2.6), _LINE, fill="paper"),
    Stroke("M0 -1.4 L0 3.4", _LINE),
    Stroke(oval(0, -2.7, 1.6, 1.3), _LINE, fill="paper"),
)
_FACE = (
    Stroke(oval(0, 1.7, 3.9, 3.1), _LINE, fill="paper"),
    Stroke("M-1.4 3.1 q1.4 1.1 2.8 0", _LINE),
)
BEETLE: Drawing = (
    Stroke(
        "M-2 -.4 L-3.5 -1.3 L-4.3 -.6 M-2.3 1 L-3.9 .9 L-4.7 1.8 M-2 2.4 L-3.3 3 L-3.7 4.3 "
        "M2 -.4 L3.5 -1.3 L4.3 -.6 M2.3 1 L3.9 .9 L4.7 1.8 M2 2.4 L3.3 3 L3.7 4.3",
        0.35,
    ),
    Stroke("M-.7 -3.7 Q-1.1 -4.9 -2.3 -4.6 M.7 -3.7 Q1.1 -4.9 2.3 -4.6", _LINE),
    spot(-2.3, -4.6, 0.35),
    spot(2.3, -4.6, 0.35),
    Stroke("M0 3.6 C0 5 1.2 5.2 1.9 4.6", 0.4, "accent"),
    Stroke(_SHELL, _LINE, fill="tint"),
    *_MARKINGS,
    Stroke(_HEAD, _LINE, fill="paper"),
    spot(-0.7, -2.9, 0.28),
    spot(0.7, -2.9, 0.28),
    Stroke("M-.7 -2.1 q.7 .6 1.4 0", 0.2),
)
# Each part is solid, and what it grows from is only an outline.
BEETLE_PARTS: dict[str, Drawing] = {
    "body": (
        Stroke(oval(0, 0, 3.9, 4.6), _LINE, "accent", "accent"),
        Stroke("M0 -4.5 L0 4.5", 0.35, "paper"),
        *(spot(x, y, 0.6, "paper") for x in (-1.7, 1.7) for y in (-2, 0, 2)),
    ),
    "head": (
        Stroke(oval(0, 2, 2.6, 2.8), _LINE),
        Stroke("M0 -.5 L0 4.8", _LINE),
        Stroke(oval(0, -2.4, 2.8, 2.3), _LINE, "accent", "accent"),
        Stroke("M-1.3 -2.1 q1.3 1.4 2.6 0", 0.4, "paper"),
    ),
    "tail": (
        Stroke("M0 2 C0 5 3 5.2 4.2 3", 1, "accent"),
        *moved(_BARE, 0, -1, 0.95),
    ),
    "leg": (Stroke("M-1 .8 L2.4 -.8 L3.4 3.2 L4.6 3.2", 1, "accent"), *moved(_BARE, -2.4, 0.3)),
    "feeler": (
        Stroke("M-1 -1.2 Q-1.3 -4.2 -3.2 -3.9 M1 -1.2 Q1.3 -4.2 3.2 -3.9", 0.7, "accent"),
        *(spot(x, -3.9, 0.9, "accent") for x in (-3.4, 3.4)),
        *_FACE,
    ),
    "eye": (
        *moved(_FACE, 0, -1.8, 1.15),
        *(Stroke(oval(x, -0.8, 1.4, 1.4), 0.45, "accent", "paper") for x in (-1.7, 1.7)),
        *(spot(x, -0.8, 0.8) for x in (-1.7, 1.7)),
    ),
}
