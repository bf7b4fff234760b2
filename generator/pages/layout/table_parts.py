"""The cells, rows and format of a table."""

from collections.abc import Sequence
from typing import NamedTuple

from ..text.colours import Palette
from .paragraphs import Paragraph


class Cell(NamedTuple):
    column: int
    span: int
    content: Paragraph
    padding: float  # at each side of its text
    is_header: bool
    corner: Paragraph | None  # a small note at the top left
    holds: str  # "subtotal" or "total", for a box that is ruled to show it
    joins_above: bool  # no thin line divides it from the cell above


class TableRow(NamedTuple):
    cells: Sequence[Cell]
    height: float
    heavy_rule: bool  # above it: a good place for a page break
    starts_part: bool  # a table that has parts breaks only between them, if it can
    stays_with_previous: bool  # no page break may come above it
    repeats: bool  # of a header row: whether it stands on later pages too
    for_writing: bool
    grows: bool  # with the room on the page
    is_band: bool  # a label across the table, for the rows under it
    is_grown: bool = False

    def with_writing_height(self, height: float) -> "TableRow":
        """This row, at least `height` tall if it is one that grows."""
        if not self.grows or self.height >= height:
            return self
        return self._replace(height=height, is_grown=True)

    def cut_at(self, room: float) -> "tuple[TableRow, TableRow] | None":
        """The lines of each cell that fit in `room`, and the rest, as two rows."""
        padding = self.height - max(cell.content.height for cell in self.cells)
        upper, lower = [], []
        for cell in self.cells:
            head, tail = cell.content.cut_at(room - padding)
            upper.append(cell._replace(content=head))
            lower.append(cell._replace(content=tail, corner=None))
        above, below = (max(cell.content.height for cell in cells) for cells in (upper, lower))
        if not above or not below:
            return None
        first = self._replace(cells=upper, height=above + padding, grows=False)
        return first, self._replace(cells=lower, height=below + padding, starts_part=False)


class TableFormat(NamedTuple):
    """What the parts of a divided table share."""

    lefts: Sequence[float]  # of each column, from the table's own left
    rights: Sequence[float]
    heavy_before: frozenset[int]  # columns. Each starts a panel, if there are panels
    rules: str  # all, rows, panels or none
    palette: Palette
    header: Sequence[TableRow]
