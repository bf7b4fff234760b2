"""Dividing totals into equal bands."""

from itertools import count


def round_width(low: int, high: int, most_bands: int) -> int:
    """The least of 1, 2, 5, 10, 20 and so on at which so many bands cover `low` to `high`."""
    widths = (step * int(10**power) for power in count() for step in (1, 2, 5))
    return next(width for width in widths if high // width - low // width < most_bands)
