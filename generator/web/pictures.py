"""The page's own pictures and type. The engine draws them, so they have the look of the paper."""

import uharfbuzz as hb

from ..jobs.requests import REQUESTS
from ..jobs.run import run
from ..pages.figures.dice import DiceRow
from ..pages.figures.drawings import draw
from ..pages.figures.mastheads import SCENE_HEIGHT, SCENES
from ..pages.figures.pictures import FACES
from ..pages.surfaces.svg import SvgSurface
from ..pages.text.colours import PALETTES
from ..pages.text.fonts import fira, open_fonts
from ..pages.text.style import MM, Style

_PALETTE = PALETTES["green"]
_LATIN = (*range(0x20, 0x250), *range(0x2010, 0x2030), 0x2212, 0x2248)

# The dice to click: the solid's sides, the face that shows, and how it is marked.
DICE = {
    "d4": (4, "4", "numerals"),
    "d6": (6, "5", "pips"),
    "d8": (8, "8", "numerals"),
    "d10": (10, "10", "numerals"),
    "d12": (12, "12", "numerals"),
    "d20": (20, "20", "numerals"),
    "d30": (30, "30", "numerals"),
    "d0-9": (10, "0", "numerals"),
    "d%": (10, "00", "numerals"),
    "dF": (6, "1", "signs"),
}


def _die(name: str) -> DiceRow:
    sides, face, marking = DICE[name]
    return DiceRow([face], sides, marking, Style(open_fonts(), palette=_PALETTE), 3.5, "")


def handful() -> str:
    surface = SvgSurface(168, 112)
    middles = {"d4": (33, 80), "d20": (86, 84), "d8": (137, 78), "d12": (58, 30), "d10": (113, 29)}
    for name, (x, y) in middles.items():
        row = _die(name)
        row.draw(surface, x - row.width / 2, y - (row.above - row.below) / 2, 0)
    return surface.finish()


def die(name: str) -> str:
    return _alone(_die(name))


def pips(face: str) -> str:
    return _alone(DiceRow([face], 6, "pips", Style(open_fonts(), palette=_PALETTE), 3.5, ""))


def _alone(row: DiceRow) -> str:
    surface = SvgSurface(row.width + 4, row.above + row.below + 2)
    row.draw(surface, 2, row.below + 1, 0)
    return surface.finish()


def face(mood: str) -> str:
    surface = SvgSurface(48, 48)
    draw(surface, FACES[mood], (24, 24), 4.2, _PALETTE)
    return surface.finish()


def scene(name: str, with_trail: bool = False) -> str:
    drawn = SCENES[name]
    width = drawn.width_with_trail if with_trail else drawn.width
    surface = SvgSurface(width, SCENE_HEIGHT + MM)
    for prop in (*(drawn.trail if with_trail else ()), *drawn.props, drawn.hero):
        origin = (width - prop.left * MM, prop.up * MM)
        draw(surface, prop.drawing, origin, prop.scale * MM, _PALETTE, prop.tilt)
    return surface.finish()


def first_page(command: str, **options: object) -> str:
    request = REQUESTS[command].from_options({"game": "on-par", **options})
    (preview,) = run(request, preview=range(1)).previews.values()
    return preview.pictures[0].svg


def web_font(bold: bool) -> bytes:
    """FiraGO's Latin letters, which are a tenth of the whole font."""
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(_LATIN)
    wanted.flags = hb.SubsetFlags.NO_HINTING
    return bytes(hb.SubsetPlan(fira(bold).hb_face, wanted).execute().blob.data)
