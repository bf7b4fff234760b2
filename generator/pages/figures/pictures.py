"""The die character in its moods, and other pictures. Each is 10 units across, around (0, 0)."""

from ..layout.words import CAP_HEIGHT, Inline
from ..surfaces.surface import Surface
from ..text.style import Style
from .animals import BEETLE, BEETLE_PARTS, HORSE, PIG, SKUNK
from .calming import ASK_FOR_HELP, BLOW_A_CANDLE, HUG_A_TOY, SMELL_A_FLOWER
from .charts import Figure
from .crafts import CUT, FOLD, GLUE, SPINNER
from .drawings import Drawing, Stroke, draw, moved, oval, rounded_box, spot
from .first_steps import COLOURING, FEWEST_WINS, ROLLING
from .playthings import BIN, BLOCKS, PENCIL, TILES

CUBE = Stroke(rounded_box(-5, -5, 10, 10, 2.3), 0.55, fill="tint")


def _eyes(y: float = -1.2) -> Drawing:
    return spot(-2, y, 0.72), spot(2, y, 0.72)


_SMILE = Stroke("M-2.4 1.3 q2.4 2.8 4.8 0")
_WAVY_MOUTH = Stroke("M-2.2 2.5 q.55 -.9 1.1 0 q.55 .9 1.1 0 q.55 -.9 1.1 0 q.55 .9 1.1 0")
_EXPRESSIONS: dict[str, Drawing] = {
    "blank": (),  # for a child to draw on
    "calm": (Stroke("M-3 -1.2 q1 1.1 2 0 M1 -1.2 q1 1.1 2 0 M-1.4 2 q1.4 1.1 2.8 0"),),
    "happy": (*_eyes(), _SMILE),
    "excited": (
        Stroke("M-3 -.9 q1 -1.7 2 0 M1 -.9 q1 -1.7 2 0"),
        Stroke("M-2.3 1 l4.6 0 q-.3 2.7 -2.3 2.7 q-2 0 -2.3 -2.7 Z", fill="black"),
    ),
    "proud": (
        Stroke("M-3 -1.5 q1 -1.5 2 0 M1 -1.5 q1 -1.5 2 0 M-2.6 .9 q2.6 3.2 5.2 0"),
        Stroke("M-3.1 1.2 l.9 -.6 M3.1 1.2 l-.9 -.6", 0.35),
    ),
    "bored": (
        Stroke("M-3.1 -1.5 l2.2 0 M.9 -1.5 l2.2 0 M-1.5 2.3 l3 0"),
        spot(-1.7, -0.9, 0.5),
        spot(2.3, -0.9, 0.5),
    ),
    "worried": (*_eyes(-0.7), Stroke("M-3.1 -2.2 l1.9 -.8 M3.1 -2.2 l-1.9 -.8"), _WAVY_MOUTH),
    "disappointed": (
        Stroke("M-3.2 -1.1 q1.4 .3 2.1 -.9 M3.2 -1.1 q-1.4 .3 -2.1 -.9 M-1.6 2.7 q1.6 -1.3 3.2 0"),
    ),
    "sad": (
        *_eyes(),
        Stroke("M-2 3 q2 -2.2 4 0"),
        Stroke("M3 .1 q1.2 1.8 0 1.9 q-1.2 -.1 0 -1.9 Z", 0.3),
    ),
    "frustrated": (
        Stroke("M-3 -2.2 l1.8 1 l-1.8 1 M3 -2.2 l-1.8 1 l1.8 1"),
        Stroke("M-2.2 2.8 l1.1 -1 l1.1 1 l1.1 -1 l1.1 1"),
    ),
    "angry": (
        *_eyes(-0.5),
        Stroke("M-3.2 -2.7 l2.3 1.1 M3.2 -2.7 l-2.3 1.1"),
        Stroke(rounded_box(-2.1, 1.4, 4.2, 1.8, 0.7), 0.4, fill="paper"),
        Stroke("M-.7 1.4 l0 1.8 M.7 1.4 l0 1.8", 0.3),
    ),
    "curious": (
        spot(-1.5, -1, 0.72),
        spot(2.3, -1, 0.72),
        Stroke("M-2.6 -2.5 l2 0 M1.3 -2.9 q1.1 -.9 2.1 0"),
        Stroke(oval(0.5, 2.3, 0.8, 0.8)),
    ),
    "winking": (spot(-2, -1.2, 0.72), Stroke("M1 -1 q1 -1 2 0"), _SMILE),
}
FACES: dict[str, Drawing] = {mood: (CUBE, *marks) for mood, marks in _EXPRESSIONS.items()}

FLAG: Drawing = (
    Stroke(oval(-2.5, 4.2, 2, 0.6), line=None, fill="black"),
    Stroke("M-2.5 4.2 L-2.5 -4.8", 0.4),
    Stroke("M-2.5 -4.8 L4.3 -2.7 L-2.5 -.6 Z", 0.3, "accent", "accent"),
)
PICTURES: dict[str, Drawing] = {
    **FACES,
    "flag": FLAG,
    "pig": PIG,
    "skunk": SKUNK,
    "horse": HORSE,
    "beetle": BEETLE,
    **{f"beetle_{name}": part for name, part in BEETLE_PARTS.items()},
    "tiles": TILES,
    "bin": BIN,
    "blocks": BLOCKS,
    "pencil": PENCIL,
    "smell_a_flower": SMELL_A_FLOWER,
    "blow_a_candle": BLOW_A_CANDLE,
    "hug_a_toy": HUG_A_TOY,
    "ask_for_help": ASK_FOR_HELP,
    "rolling": ROLLING,
    "colouring": COLOURING,
    "fewest_wins": FEWEST_WINS,
    "cut": CUT,
    "fold": FOLD,
    "glue": GLUE,
    "spinner": SPINNER,
    "die": (CUBE, spot(-2.5, 2.5, 0.95), spot(0, 0, 0.95), spot(2.5, -2.5, 0.95)),
    "friends": (
        *moved(FACES["happy"], -2.9, 1.9, 0.52),
        *moved(FACES["excited"], 2.9, 1.9, 0.52),
        Stroke(
            "M0 -1.6 c-3.4 -2.2 -1.2 -4.2 0 -2.5 c1.2 -1.7 3.4 .3 0 2.5 Z", 0.2, "accent", "accent"
        ),
    ),
    "heart": (
        Stroke("M0 4.4 c-9 -5.6 -3.2 -11.6 0 -6.8 c3.2 -4.8 9 1.2 0 6.8 Z", 0.5, fill="tint"),
    ),
    "star": (
        Stroke(
            "M0 -4.8 L1.4 -1.5 L5 -1.2 L2.3 1.2 L3.1 4.7 L0 2.8 L-3.1 4.7 L-2.3 1.2 L-5 -1.2 "
            "L-1.4 -1.5 Z",
            0.5,
            fill="tint",
        ),
    ),
    "bank": (  # a piggy bank
        Stroke("M-2.6 3 l0 1.6 M1.8 3 l0 1.6", 1.1),
        Stroke("M1.2 -1.8 L2.9 -2.7 L3 -.6 M-4.3 .2 q-1 -.2 -.6 -1.1", 0.35, fill="tint"),
        Stroke(oval(-0.3, 0.8, 4, 2.9), 0.4, fill="tint"),
        Stroke(rounded_box(3.2, 0, 1.7, 1.8, 0.5), 0.35, fill="tint"),
        spot(2, 0, 0.35),
        Stroke("M-1.8 -1.1 l2 0", 0.4),
        Stroke(oval(-0.8, -3.7, 1.1, 1.1), 0.35, "accent", "paper"),
    ),
}


class LargePicture(Figure):
    """One of PICTURES by itself, in the middle of a width that it may shrink to."""

    def __init__(self, name: str, side: float, style: Style, width: float, alt: str) -> None:
        self._drawing, self._palette = PICTURES[name], style.palette
        self._width, self.height, self.text = width, min(side, width), alt

    def _draw(self, surface: Surface, x: float, top: float) -> None:
        middle = (x + self._width / 2, top - self.height / 2)
        draw(surface, self._drawing, middle, self.height / 10.6, self._palette)


class Picture(Inline):
    """One of PICTURES in a line of text. With no `alt`, it is decoration."""

    def __init__(self, name: str, side: float, style: Style, alt: str, tilt: float = 0.0) -> None:
        self._drawing, self._palette, self._tilt = PICTURES[name], style.palette, tilt
        self._side, self.text = side, alt
        self.width = side * (1.2 if tilt else 1.06)  # with its outline, and its corners if turned
        self._rise = style.size * CAP_HEIGHT / 2
        self.above, self.below = self.width / 2 + self._rise, self.width / 2 - self._rise

    def draw(self, surface: Surface, x: float, baseline: float, spare: float) -> None:
        middle = (x + self.width / 2, baseline + self._rise)
        with surface.figure(self.text):
            draw(surface, self._drawing, middle, self._side / 10, self._palette, self._tilt)
