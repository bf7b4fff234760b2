"""Dividing a range of totals into equal bands, for a chart."""

from itertools import count

Band = tuple[int, int]  # its lowest and its highest total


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
