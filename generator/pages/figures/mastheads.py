"""The top of a page: its title, and a scene that stands on the rule under it."""

from typing import NamedTuple

from ..layout.blocks import Block
from ..layout.words import Inline
from ..surfaces.surface import HEAVY, Surface
from ..text.colours import Palette
from ..text.style import MM
from .animals import BEETLE, HORSE, PIG, SKUNK
from .dice import die_with_pips
from .drawings import Drawing, Stroke, draw, moved, spot
from .pictures import FACES, FLAG
from .playthings import PENCIL, block_of, tray_of

SCENE_HEIGHT = 17.5 * MM
_UNDER = 1.5 * MM  # room below the rule


class Prop(NamedTuple):
    """A part of a scene, placed in millimetres left and up from the right end of the rule."""

    drawing: Drawing
    left: float = 0
    up: float = 0
    scale: float = 1
    tilt: float = 0


class Scene(NamedTuple):
    props: tuple[Prop, ...]
    width: float
    trail: tuple[Prop, ...]  # further left, and left out when the title needs the room
    width_with_trail: float
    hero: Prop  # the die character, whose place the game's own die may take


def _bounces(*arcs: tuple[float, float, float, float]) -> Prop:
    """Dotted arcs, each from one distance left to another, with its height and how far it goes."""
    dots = []
    for start, end, height, share in arcs:
        count = round((start - end + height) * share / 1.9)
        for index in range(count + 1):
            along = share * index / count
            rise = 4 * height * along * (1 - along)
            dots.append(spot(-start + (start - end) * along, -3 - rise, 0.24))
    return Prop(tuple(dots))


_HILL = Stroke("M-56 0 C-42 0 -34 -5 -20 -5 C-9 -5 -3 -3 0 0 Z", 0.45, "accent", "tint")
_GRASS = Stroke("M-27 -1.4 l-.5 -1.5 m1.3 1.5 l.6 -1.5 M-8 -1.2 l-.5 -1.5 m1.3 1.5 l.6 -1.5", 0.3)
_FENCE = Stroke("M-18 -2.6 l19 0 M-18 -6 l19 0", 0.35)
_POSTS = tuple(
    Stroke(f"M{left} 0 l0 -8 l1.1 -1.3 l1.1 1.3 l0 8 Z", 0.35, fill="tint")
    for left in (-16.5, -9.5, -2.5)
)
SCENES = {
    "golf": Scene(
        props=(
            Prop((_HILL, _GRASS)),
            Prop(moved(FLAG, 0, 0, 1.55), left=12.5, up=9.6),
        ),
        width=50 * MM,
        trail=(_bounces((86, 67, 9, 1), (67, 31, 10, 0.55)),),
        width_with_trail=88 * MM,
        hero=Prop(FACES["happy"], left=39, up=10.4, scale=1.1, tilt=-14),
    ),
    "dice": Scene(
        props=(
            Prop(die_with_pips(1), left=22.5, up=5.1, scale=0.44),
            Prop(die_with_pips(5), left=37, up=9.5, scale=0.44, tilt=24),
        ),
        width=46 * MM,
        trail=(
            Prop(die_with_pips(3), left=51, up=5.6, scale=0.37, tilt=-20),
            _bounces((88, 72, 9, 1), (72, 54, 8, 0.85)),
        ),
        width_with_trail=90 * MM,
        hero=Prop(FACES["excited"], left=8, up=7.3, scale=1.2, tilt=-9),
    ),
    "pig": Scene(
        props=(Prop((_FENCE, *_POSTS), left=1), Prop(PIG, left=23, up=8.1, scale=2)),
        width=50 * MM,
        trail=(_bounces((88, 70, 9, 1), (70, 38, 9, 0.6)),),
        width_with_trail=90 * MM,
        hero=Prop(FACES["winking"], left=43, up=8.4, scale=1, tilt=-14),
    ),
    "skunk": Scene(
        props=(Prop(SKUNK, left=10, up=8.3, scale=1.8),),
        width=34 * MM,
        trail=(
            Prop(die_with_pips(1), left=42, up=5.4, scale=0.37, tilt=16),
            _bounces((80, 64, 9, 1), (64, 44, 8, 0.85)),
        ),
        width_with_trail=82 * MM,
        hero=Prop(FACES["worried"], left=27, up=5.8, scale=0.92, tilt=10),
    ),
    "tiles": Scene(
        props=(Prop(tray_of(1, 0, 3, 0, 5), left=19, up=7.6, scale=2.2),),
        width=52 * MM,
        trail=(
            Prop(die_with_pips(4), left=59, up=5.4, scale=0.37, tilt=16),
            _bounces((82, 62, 9, 0.9)),
        ),
        width_with_trail=84 * MM,
        hero=Prop(FACES["curious"], left=45, up=6.4, scale=1, tilt=-10),
    ),
    "horse": Scene(
        props=(Prop(FLAG, left=4, up=7.4, scale=1.5), Prop(HORSE, left=20, up=8.4, scale=1.8)),
        width=44 * MM,
        trail=(Prop(HORSE, left=52, up=6.2, scale=1.3), _bounces((80, 70, 4, 1), (70, 60, 4, 0.9))),
        width_with_trail=82 * MM,
        hero=Prop(FACES["excited"], left=37, up=7.5, scale=0.92, tilt=-12),
    ),
    "blocks": Scene(
        props=(
            Prop(block_of(10, 10), left=29, up=7.4, scale=1.4),
            *(Prop(block_of(1, 10), left=left, up=7.4, scale=1.4) for left in (13, 10.2)),
            *(Prop(block_of(1, 1), left=left, up=7.4, scale=1.4) for left in (6.8, 4.3, 1.8)),
        ),
        width=43 * MM,
        trail=(_bounces((80, 62, 9, 1), (62, 40, 9, 0.85)),),
        width_with_trail=82 * MM,
        hero=Prop(FACES["proud"], left=36.5, up=5.9, scale=0.92, tilt=10),
    ),
    "beetle": Scene(
        props=(Prop(BEETLE, left=10, up=8.9, scale=1.55, tilt=-8),),
        width=34 * MM,
        trail=(
            Prop(BEETLE, left=41, up=4.8, scale=0.85, tilt=-80),
            _bounces((78, 62, 7, 1), (62, 46, 7, 0.9)),
        ),
        width_with_trail=80 * MM,
        hero=Prop(FACES["happy"], left=27, up=5.9, scale=0.92, tilt=10),
    ),
    "pencil": Scene(
        props=(
            Prop(PENCIL, left=8.5, up=8.2, scale=1.6),
            Prop(FACES["excited"], left=24, up=8.5, scale=0.92, tilt=12),
        ),
        width=43 * MM,
        trail=(_bounces((80, 62, 9, 1), (62, 40, 9, 0.85)),),
        width_with_trail=82 * MM,
        hero=Prop(FACES["excited"], left=36.5, up=6, scale=0.92, tilt=-12),
    ),
}


class Masthead(Block):
    keep_with_next = True

    def __init__(
        self,
        words: Block,
        props: tuple[Prop, ...],
        die: tuple[Prop, Inline] | None,
        width: float,
        palette: Palette,
    ) -> None:
        """`die` is the game's own, with the prop whose place it takes."""
        self._words, self._props, self._die = words, props, die
        self._width, self._palette = width, palette
        self.height = max(words.height + 2, SCENE_HEIGHT if props else 0) + _UNDER
        self.text, self.has_broken_word = words.text, words.has_broken_word

    def draw(self, surface: Surface, x: float, top: float) -> None:
        right, rule = x + self._width, top - self.height + _UNDER
        self._words.draw(surface, x, rule + 2 + self._words.height)
        with surface.decoration():
            for prop in self._props:
                origin = (right - prop.left * MM, rule + prop.up * MM)
                draw(surface, prop.drawing, origin, prop.scale * MM, self._palette, prop.tilt)
            with surface.pen(colour=self._palette.accent):
                surface.line(x, rule, right, rule, HEAVY)
        if self._die:
            place, die = self._die
            surface, left = surface.upright(right - place.left * MM - die.width / 2, die.width)
            die.draw(surface, left, rule + 3 * MM + die.below, 0)
