"""The die character calming down. Each picture is 10 units across, around (0, 0)."""

from .drawings import Drawing, Stroke, moved, oval, rounded_box, spot

_CUBE = Stroke(rounded_box(-5, -5, 10, 10, 2.3), 0.42, fill="tint")
_SHUT_EYES = Stroke("M-2.2 -1.6 q1 1.1 2 0 M1.6 -1.6 q1 1.1 2 0", 0.4)


def _legs(x: float, y: float) -> Stroke:
    return Stroke(f"M{x - 1} {y} l0 1.7 l-.6 0 M{x + 1} {y} l0 1.7 l.6 0", 0.25)


def _character(x: float, y: float, scale: float, *marks: Stroke) -> Drawing:
    return _legs(x, y + 5 * scale), *moved((_CUBE, *marks), x, y, scale)


_PETALS = ((0, -0.85), (0.81, -0.26), (0.5, 0.69), (-0.5, 0.69), (-0.81, -0.26))
SMELL_A_FLOWER: Drawing = (
    *_character(
        -2.3, -0.2, 0.5, _SHUT_EYES, Stroke("M-.6 2.4 q1.4 1.2 2.8 0 M1 -.2 l1.1 1 l-1.1 .3", 0.4)
    ),
    Stroke("M3.6 .4 L3.4 4 M.2 1.2 Q1.6 2.8 3.4 2.4", 0.25),
    Stroke("M3.45 3.4 q.3 -1.2 1.4 -1.2 q-.2 1.2 -1.4 1.2 Z", 0.15, fill="tint"),
    *(Stroke(oval(3.6 + x, -0.6 + y, 0.55, 0.55), 0.16, "accent", "paper") for x, y in _PETALS),
    spot(3.6, -0.6, 0.42, "accent"),
    Stroke(
        "M2.1 -1 q-.4 -.4 -.8 0 q-.4 .4 -.8 .1 M.95 -1.2 L.5 -.9 L.9 -.5 "
        "M2.1 .3 q-.4 -.4 -.8 0 q-.4 .4 -.8 .1 M.95 .1 L.5 .4 L.9 .8",
        0.14,
        "accent",
    ),
)
BLOW_A_CANDLE: Drawing = (
    *_character(-2.3, -0.2, 0.5, _SHUT_EYES, Stroke(oval(2.4, 2, 1, 1.15), 0.45, fill="paper")),
    Stroke("M-.2 .5 L2.1 -.5 M-.2 .85 L2.3 .5 M-.2 1.2 L2 1.5", 0.16, "accent"),
    Stroke(rounded_box(2.8, 0.9, 1.1, 2.9, 0.15), 0.2, fill="tint"),
    Stroke("M2.2 3.8 l2.3 0 l-.3 .35 l-1.7 0 Z M3.35 .9 l.1 -.5", 0.2),
    Stroke("M3.4 .5 C2.3 .1 3.2 -1.5 4.9 -1.7 C4.3 -.9 4.7 .6 3.4 .5 Z", 0.16, "accent", "paper"),
)
_TEDDY: Drawing = (
    *(Stroke(oval(x, y, 0.55, 0.55), 0.18, fill="paper") for x in (-1, 1) for y in (-1.9, 2.3)),
    Stroke(oval(0, 1.2, 1.15, 1.35), 0.18, fill="paper"),
    Stroke(oval(0, -0.9, 1.25, 1.1), 0.18, fill="paper"),
    *(spot(x, -1.15, 0.13) for x in (-0.45, 0.45)),
    spot(0, -0.7, 0.2),
    Stroke("M-.35 -.35 q.35 .25 .7 0", 0.12),
)
_CONTENT = Stroke("M-3 -3 q1 1.1 2 0 M1 -3 q1 1.1 2 0 M-1.2 -1.2 q1.2 1 2.4 0", 0.35)
HUG_A_TOY: Drawing = (
    *_character(-0.4, -1.6, 0.58, _CONTENT),
    *moved(_TEDDY, -0.4, 1.2, 1.05),
    Stroke("M-3.3 -1 C-5.6 .6 -4.4 2.8 -1.5 2.4 M2.5 -1 C4.8 .6 3.6 2.8 .7 2.4", 0.3),
    *(Stroke(oval(x, 2.4, 0.42, 0.42), 0.2, fill="paper") for x in (-1.2, 0.4)),
    Stroke("M3.9 -2.6 c-1.7 -1.1 -.6 -2.1 0 -1.3 c.6 -.8 1.7 .2 0 1.3 Z", 0.1, "accent", "accent"),
)
_SAD = (*(spot(x, -1, 0.8) for x in (-2, 2)), Stroke("M-2 2.8 q2 -2 4 0", 0.7))
_LISTENING = (
    Stroke(oval(-2.5, -0.6, 1.4, 1.4) + oval(1.3, -0.6, 1.4, 1.4) + "M-1.1 -.6 l1 0", 0.35),
    *(spot(x, -0.2, 0.55) for x in (-2.9, 0.9)),
    Stroke("M-3.7 -2.6 l1.9 -.7 M2.5 -2.6 l-1.9 -.7 M-1.8 2.4 q1.2 .7 2.4 0", 0.4),
)
ASK_FOR_HELP: Drawing = (  # a child tells a grown-up, who holds her hand
    Stroke("M1.5 1.6 l0 2.6 l-.6 0 M3.7 1.6 l0 2.6 l.6 0 M.2 .3 Q0 2.3 -.7 2.4", 0.25),
    *moved((_CUBE, *_LISTENING), 2.6, -0.8, 0.48),
    Stroke("M-3.8 3.2 l0 1 l-.4 0 M-2.6 3.2 l0 1 l.4 0 M-1.7 1.8 Q-1.5 2.4 -.9 2.4", 0.22),
    *moved((_CUBE._replace(weight=0.7), *_SAD), -3.2, 1.7, 0.3),
    *(Stroke(oval(x, 2.4, 0.33, 0.33), 0.16, fill="paper") for x in (-1, -0.6)),
    Stroke(
        "M-3.6 -1.2 C-5.6 -1.8 -5.2 -4.6 -2.9 -4.6 C-.5 -4.6 -.3 -1.5 -2.6 -1.15 L-3.2 -.2 Z",
        0.16,
        fill="paper",
    ),
    *moved((*_SAD, Stroke("M3 .3 q1.5 2.2 0 2.3 q-1.5 -.1 0 -2.3 Z", 0.4)), -2.9, -3, 0.27),
)
