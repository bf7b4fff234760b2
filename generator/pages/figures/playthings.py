"""The things that games are played with. Each is 10 units across, around (0, 0).

None has a numeral, which a right-to-left page would turn round.
"""

from .drawings import Drawing, Stroke, moved, rounded_box, spot

_LINE = 0.25
_PIPS = {1: [(0, 0)], 2: [(-1, 1), (1, -1)], 3: [(-1, 1), (0, 0), (1, -1)]}
_PIPS |= {4: [*_PIPS[2], (-1, -1), (1, 1)], 5: [*_PIPS[3], (-1, -1), (1, 1)]}


def _tile(middle: float, pips: int) -> Drawing:
    """With no pips, it is shut."""
    if not pips:
        return (Stroke(rounded_box(middle - 1.4, 0.6, 2.8, 1.4, 0.4), _LINE, "accent", "accent"),)
    dots = [spot(middle + across * 0.6, -1 + down * 0.8, 0.29) for across, down in _PIPS[pips]]
    return (Stroke(rounded_box(middle - 1.4, -3.2, 2.8, 5.2, 0.5), _LINE, fill="paper"), *dots)


def tray_of(*tiles: int) -> Drawing:
    """It is 3.2 units wide for each tile."""
    left = -1.6 * len(tiles)
    standing = [_tile(left + 1.6 + 3.2 * place, pips) for place, pips in enumerate(tiles)]
    tray = Stroke(rounded_box(left - 0.2, 1.6, 0.4 - 2 * left, 1.7, 0.4), _LINE, fill="tint")
    return (*(stroke for tile in standing for stroke in tile), tray)


def block_of(across: int, down: int) -> Drawing:
    """Unit cubes, standing on y = 5 with their left at x = 0."""
    lines = [f"M{x} 5 l0 {-down}" for x in range(1, across)]
    lines += [f"M0 {5 - y} l{across} 0" for y in range(1, down)]
    outline = Stroke(f"M0 5 l{across} 0 l0 {-down} l{-across} 0 Z", 0.28, fill="tint")
    return (outline, Stroke(" ".join(lines), 0.05)) if lines else (outline,)


TILES = tray_of(1, 0, 3)
BLOCKS: Drawing = (
    *moved(block_of(1, 10), -4.5, 0, 0.95),
    *moved(block_of(1, 10), -2.5, 0, 0.95),
    *(stroke for left in (-0.2, 1.6, 3.4) for stroke in moved(block_of(1, 1), left, -0.25)),
)
BIN: Drawing = (
    Stroke("M-3.4 -2.4 L-2.7 4.7 L2.7 4.7 L3.4 -2.4 Z", 0.5, fill="tint"),
    Stroke("M-4.3 -3 L4.3 -3 M-1.3 -3 L-1.3 -4.5 L1.3 -4.5 L1.3 -3", 0.8),
    Stroke("M-1.1 -.8 L-.9 3 M1.1 -.8 L.9 3", 0.4),
)
PENCIL: Drawing = (
    Stroke("M-3.6 2 L2 -3.6 L3.6 -2 L-2 3.6 Z", _LINE, fill="tint"),
    Stroke("M-2.8 2.8 L2.8 -2.8", 0.15),
    Stroke(
        "M2 -3.6 L2.9 -4.5 Q3.4 -4.9 3.9 -4.5 L4.5 -3.9 Q4.9 -3.4 4.5 -2.9 L3.6 -2 Z",
        _LINE,
        fill="accent",
    ),
    Stroke("M-3.6 2 L-4.7 4.7 L-2 3.6 Z", _LINE, fill="paper"),
    Stroke("M-4.25 3.6 L-4.7 4.7 L-3.6 4.25 Z", _LINE, fill="black"),
)
