"""How wide each column of a table is, and where a table too wide for the page is cut."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from math import ceil

from ..text.style import TOLERANCE


@dataclass
class Column:
    share: float  # its least width, and its share of spare room; 0 fits it to its text
    starts_group: bool  # the table may be cut before it
    heavy_rule: bool
    longest_word: float = 0.0  # the width below which a word would be broken
    unwrapped: float = 0.0  # the width at which no cell wraps

    @property
    def least(self) -> float:
        return max(self.share, self.longest_word)


def cut_to_fit(columns: Sequence[Column], width: float, gap: float = 0.0) -> list[list[int]]:
    """The columns of each table to print. Those before the first group are in all of them.

    `gap` goes before each group.
    """
    starts = [index for index, column in enumerate(columns) if column.starts_group]
    if not starts:
        return [list(range(len(columns)))]
    groups = [range(*ends) for ends in zip(starts, [*starts[1:], len(columns)], strict=True)]
    for count in range(1, len(groups) + 1):
        groups_each = ceil(len(groups) / count)
        tables = [
            list(chain(range(starts[0]), *groups[first : first + groups_each]))
            for first in range(0, len(groups), groups_each)
        ]
        room = width - gap * groups_each + TOLERANCE
        if all(sum(columns[index].least for index in table) <= room for table in tables):
            break
    return tables


def column_widths(columns: Sequence[Column], width: float) -> list[float]:
    """The width of each column, in a table that may be `width` wide."""
    least = [column.least for column in columns]
    if sum(least) > width:
        return _squeezed([column.longest_word for column in columns], least, width)
    wanted = [max(column.least, column.unwrapped) for column in columns]
    if sum(wanted) > width:
        return _squeezed(least, wanted, width)
    # Columns that take spare room end in proportion to their shares, as far as their text allows.
    growing = {index for index, column in enumerate(columns) if column.share}
    while growing:
        room = width - sum(size for index, size in enumerate(wanted) if index not in growing)
        scale = room / sum(columns[index].share for index in growing)
        shared = {index: columns[index].share * scale for index in growing}
        too_narrow = {index for index in growing if wanted[index] > shared[index] + TOLERANCE}
        if not too_narrow:
            return [shared.get(index, size) for index, size in enumerate(wanted)]
        growing -= too_narrow
    return wanted


def _squeezed(least: list[float], wanted: list[float], width: float) -> list[float]:
    """Widths between `least` and `wanted` that come to `width`."""
    if sum(least) <= width:
        part = (width - sum(least)) / (sum(wanted) - sum(least))
        return [low + (high - low) * part for low, high in zip(least, wanted, strict=True)]
    # Even the longest words do not fit, so the widest columns are cut down, and their words break.
    room = width
    for count, size in enumerate(sorted(least)):
        cap = room / (len(least) - count)
        if size > cap:
            break
        room -= size
    return [min(size, cap) for size in least]
