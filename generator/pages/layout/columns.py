"""How wide each column of a table is, and where a table too wide for the page is cut."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..text.style import SLACK


@dataclass
class Column:
    share: float  # its least width, and its share of spare room; 0 fits it to its text
    starts_group: bool  # the table may be cut before it
    heavy_rule: bool
    longest_word: float = 0.0
    unwrapped: float = 0.0

    @property
    def least(self) -> float:
        return max(self.share, self.longest_word)


def cut_to_fit(columns: Sequence[Column], width: float) -> list[list[int]]:
    """The columns of each table to print. Those before the first group are in all of them."""
    starts = [index for index, column in enumerate(columns) if column.starts_group]
    if not starts:
        return [list(range(len(columns)))]
    groups = [range(*ends) for ends in zip(starts, [*starts[1:], len(columns)], strict=True)]
    for count in range(1, len(groups) + 1):
        size = -(-len(groups) // count)
        tables = [
            [*range(starts[0]), *(index for group in groups[at : at + size] for index in group)]
            for at in range(0, len(groups), size)
        ]
        if all(sum(columns[index].least for index in table) <= width + SLACK for table in tables):
            break
    return tables


def widths(columns: Sequence[Column], width: float) -> list[float]:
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
        if not (full := {i for i in growing if wanted[i] > columns[i].share * scale + SLACK}):
            return [c.share * scale if i in growing else wanted[i] for i, c in enumerate(columns)]
        growing -= full
    return wanted


def _squeezed(least: list[float], wanted: list[float], width: float) -> list[float]:
    """Widths between `least` and `wanted` that come to `width`."""
    if sum(least) <= width:
        part = (width - sum(least)) / (sum(wanted) - sum(least))
        return [low + (high - low) * part for low, high in zip(least, wanted, strict=True)]
    # Even the longest words do not fit, so the widest columns are cut down, and their words break.
    room = width
    for count, size in enumerate(sorted(least)):
        if size > (cap := room / (len(least) - count)):
            break
        room -= size
    return [min(size, cap) for size in least]
