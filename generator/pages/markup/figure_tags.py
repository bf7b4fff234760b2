"""The tags for figures that stand by themselves and hold no blocks."""

from xml.etree.ElementTree import Element

from ..figures.charts import Bar, Chart, number_lines
from ..figures.hops import Hops
from ..figures.pictures import PICTURES, LargePicture
from ..figures.pip_lines import PipLine
from ..figures.rulers import rulers
from ..layout.blocks import Block
from ..text.style import MM, Style
from .inline_tags import dice_row
from .parsing import alt_text, children, choice, flag, one_number, tag_error, whole_number

_FARTHEST = 100_000  # from zero, on a number line
_MOST_STEPS = 500


def number_line(element: Element, style: Style, width: float) -> list[Block]:
    step = whole_number(element, "step", 1, 1, _FARTHEST)
    low = whole_number(element, "from", 0, -_FARTHEST, _FARTHEST)
    is_ruler = flag(element, "ruler")
    farthest = _FARTHEST if is_ruler else low + _MOST_STEPS * step
    high = whole_number(element, "to", low + 10 * step, low + step, farthest)
    rows = rulers if is_ruler else number_lines
    return rows(range(low, high + 1, step), style, width, alt_text(element))


def hops(element: Element, style: Style, width: float) -> list[Block]:
    par, roll = (whole_number(element, name, 0, -_FARTHEST, _FARTHEST) for name in ("par", "roll"))
    step = whole_number(element, "step", 1, 1, _FARTHEST)
    dice = children(element, "dice")
    marker = dice_row(dice[0], style) if dice else None
    block = Hops(par, roll, step, flag(element, "signed"), marker, style, width, alt_text(element))
    return [block.with_space_above(style.gap * 0.5)]


def pip_line(element: Element, style: Style, width: float) -> list[Block]:
    sides = whole_number(element, "sides", 6, 2, 6)
    par, roll = (whole_number(element, name, 0, 1, sides) or None for name in ("par", "roll"))
    return [PipLine(sides, par, roll, flag(element, "hops"), style, width, alt_text(element))]


def drawing(element: Element, style: Style, width: float) -> list[Block]:
    name = choice(element, "name", PICTURES, "happy")
    side = one_number(element, "size", 200, least=1, most=200) * MM
    block = LargePicture(name, side, style, width, alt_text(element))
    return [block.with_space_above(style.gap * 0.5)]


def chart(element: Element, style: Style, width: float) -> list[Block]:
    bars = [
        Bar(
            bar.get("label", ""),
            one_number(bar, "value", 0, most=1e12),
            bar.get("figure", ""),
            flag(bar, "marked"),
            whole_number(bar, "count", 0, 0, 100_000),
        )
        for bar in children(element, "bar")
    ]
    if not bars:
        raise tag_error(element, "it needs one <bar> or more.")
    dots = whole_number(element, "dots", 0, 0, 50)
    height = one_number(element, "height", 30, least=5, most=200) * MM
    # Its axis runs from the left on every page, and so must a range under a bar.
    style = style.but("small" if dots else "tiny")._replace(is_right_to_left=False)
    tallest = one_number(element, "tallest", 0, most=1e12)
    has_axis = flag(element, "axis")
    block = Chart(bars, dots, style, width, height, alt_text(element), tallest, has_axis)
    return [block.with_space_above(style.gap)]
