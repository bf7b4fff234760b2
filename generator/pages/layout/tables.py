"""Tables that go on over pages with their header repeated."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from ..surfaces.surface import HEAVY, THIN, Surface
from .blocks import Block
from .paragraphs import Paragraph

_MEDIUM = 1.25  # a line weight between THIN and HEAVY


@dataclass(frozen=True)
class Cell:
    column: int
    span: int
    content: Paragraph
    is_header: bool
    corner: Paragraph | None  # a small note at the top left


@dataclass(frozen=True)
class TableRow:
    cells: Sequence[Cell]
    height: float
    heavy_rule: bool  # above it: the best place for a page break
    stays_with_previous: bool  # no page break may come above it
    repeats: bool  # of a header row: whether it stands on later pages too
    for_writing: bool

    def with_writing_height(self, height: float) -> "TableRow":
        """This row, made at least so tall if it is for writing in."""
        if self.for_writing and self.height < height:
            return replace(self, height=height)
        return self


@dataclass(frozen=True)
class TableFormat:
    """What the parts of a divided table share."""

    widths: Sequence[float]
    heavy_before: frozenset[int]  # columns
    padding: float  # at each side of a cell's text
    rules: str  # all, rows or none
    header: Sequence[TableRow]


class TableBlock(Block):
    def __init__(self, table_format: TableFormat, rows: Sequence[TableRow]) -> None:
        self._format, self._rows = table_format, rows
        self.height = sum(row.height for row in (*table_format.header, *rows))
        # A table that is too tall for any page is so because of its first row.
        contents = [cell.content for row in (*table_format.header, *rows[:1]) for cell in row.cells]
        self.text = max((content.text for content in contents), key=len, default="")

    def with_row_height(self, height: float) -> Block:
        header = [row.with_writing_height(height) for row in self._format.header]
        rows = [row.with_writing_height(height) for row in self._rows]
        return TableBlock(replace(self._format, header=header), rows).with_spacing_of(self)

    def divide(self, room: float, page: float) -> tuple[Block, Block] | None:
        rows = self._rows
        room -= sum(row.height for row in self._format.header)
        fitting = 0
        for row in rows[:-1]:
            room -= row.height
            if room < 0:
                break
            fitting += 1
        breaks = [index for index in range(1, fitting + 1) if not rows[index].stays_with_previous]
        if not breaks:
            return None
        at_heavy_rules = [
            index for index in breaks if rows[index].heavy_rule and index >= fitting * 0.8
        ]
        cut = at_heavy_rules[-1] if at_heavy_rules else breaks[-1]
        head = TableBlock(self._format, rows[:cut]).with_spacing_of(self)
        repeated = [row for row in self._format.header if row.repeats]
        return head, TableBlock(replace(self._format, header=repeated), rows[cut:])

    def draw(self, surface: Surface, x: float, top: float) -> None:
        rows = [*self._format.header, *self._rows]
        edges = list(accumulate(self._format.widths, initial=x))
        tops = list(accumulate((-row.height for row in rows), initial=top))
        with surface.element("Table"):
            for index, (row, row_top) in enumerate(zip(rows, tops, strict=False)):
                scope = "Column" if index < len(self._format.header) else "Row"
                with surface.element("TR"):
                    for cell in row.cells:
                        left = edges[cell.column] + self._format.padding
                        _draw_cell(surface, cell, scope, left, row_top, row.height)
        with surface.decoration():
            self._draw_rules(surface, rows, edges, tops)

    def _draw_rules(
        self, surface: Surface, rows: list[TableRow], edges: list[float], tops: list[float]
    ) -> None:
        rules = self._format.rules
        if rules == "none":
            return
        for index, row in enumerate(rows):
            if index > 0:
                weight = self._weight_above(row, index)
                surface.line(edges[0], tops[index], edges[-1], tops[index], weight)
            if rules == "all":
                for cell in row.cells[1:]:
                    weight = _MEDIUM if cell.column in self._format.heavy_before else THIN
                    edge = edges[cell.column]
                    surface.line(edge, tops[index], edge, tops[index + 1], weight)
        if rules == "all":
            with surface.pen(_MEDIUM):
                surface.rectangle(edges[0], tops[-1], edges[-1] - edges[0], self.height)
        else:
            surface.line(edges[0], tops[-1], edges[-1], tops[-1])

    def _weight_above(self, row: TableRow, index: int) -> float:
        if row.heavy_rule:
            return HEAVY * 1.25
        return _MEDIUM if index == len(self._format.header) else THIN


def _draw_cell(
    surface: Surface, cell: Cell, scope: str, x: float, top: float, height: float
) -> None:
    if cell.is_header:
        element = surface.element("TH", scope=scope, span=cell.span)
    else:
        element = surface.element("TD", span=cell.span)
    with element:
        drop = (height - cell.content.height) / 2
        if cell.corner:
            cell.corner.draw(surface, x, top - 1)
        if cell.corner or cell.content.is_for_writing:
            drop = max(drop, height - cell.content.height - 2)
        cell.content.draw(surface, x, top - drop)
