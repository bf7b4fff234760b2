"""Dividing a range of totals into equal bands, for a chart."""

from collections.abc import Sequence
from itertools import count
from math import ceil, gcd

from .family import Outcomes

Band = tuple[int, int]  # its lowest and its highest total

_RAREST_SHOWN = {"total": 0.002, "turn": 0.03}  # beyond each end of a chart


def equal_bands(
    low: int, high: int, width: int, *, origin: int = 0, step: int = 1, ends: Band | None = None
) -> list[Band]:
    """Bands that cover `low` to `high`. Each starts a whole number of widths from `origin`.

    Totals are `step` apart, so a band ends that far below the start of the next. With `ends`, the
    first band starts at one and the last ends at the other, so that no total is left out.
    """
    starts = range(low - (low - origin) % width, high + 1, width)
    bands = [(start, start + width - step) for start in starts]
    if ends:
        bands[0] = (ends[0], bands[0][1])
        bands[-1] = (bands[-1][0], ends[1])
    return bands


def round_width(low: int, high: int, most_bands: int) -> int:
    """The least of 1, 2, 5, 10, 20 and so on at which so many bands cover `low` to `high`."""
    widths = (step * int(10**power) for power in count() for step in (1, 2, 5))
    return next(width for width in widths if high // width - low // width < most_bands)


def bands_for(games: Sequence[Outcomes], most: int, also: Sequence[int] = ()) -> list[Band]:
    """Bands that suit all the games and show `also`. The two at the ends take in the rest."""
    results = sorted({*also, *(result for game in games for result in game.ways)})
    busts = [(0, 0)] if games[0].kind == "turn" and len(results) > 1 else []
    results = results[len(busts) :]
    rarest = _RAREST_SHOWN[games[0].kind]
    shown = [*also, *(game.quantile(share) for game in games for share in (rarest, 1 - rarest))]
    low, high = max(min(shown), results[0]), max(*shown, results[0])
    ends = results[0], results[-1]
    if unit := games[0].unit:
        return equal_bands(low, high, unit * ceil((high // unit + 1) / most), ends=ends)
    step = gcd(*(result - low for result in results)) or 1
    width = step * ceil(((high - low) // step + 1) / (most - len(busts)))
    return busts + equal_bands(low, high, width, origin=low, step=step, ends=ends)
