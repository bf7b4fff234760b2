"""Tables that go on over pages with their header repeated."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from ..surfaces.surface import HEAVY, THIN, Surface
from .blocks import Block
from .paragraphs import Paragraph

_FRAME = 1.25


@dataclass(frozen=True)
class Cell:
    column: int
    span: int
    content: Paragraph
    is_header: bool
    corner: Paragraph | None  # a small note at the top left


@dataclass(frozen=True)
class Row:
    cells: Sequence[Cell]
    height: float
    heavy_rule: bool  # above it: the best place for a page break
    stays: bool  # with the row before it
    repeats: bool  # of a header row: whether it stands on later pages too
    for_writing: bool


@dataclass(frozen=True)
class Frame:
    """What the parts of a divided table share."""

    widths: Sequence[float]
    heavy_before: frozenset[int]  # columns
    padding: float  # at each side of a cell's text
    rules: str  # all, rows or none
    header: Sequence[Row]


class Table(Block):
    def __init__(self, frame: Frame, rows: Sequence[Row]) -> None:
        self._frame, self._rows = frame, rows
        self.height = sum(row.height for row in (*frame.header, *rows))
        # A table that is too tall for any page is so because of its first row.
        contents = [cell.content for row in (*frame.header, *rows[:1]) for cell in row.cells]
        self.text = max((content.text for content in contents), key=len, default="")

    def with_rows(self, height: float) -> Block:
        header, rows = (
            [
                replace(row, height=height) if row.for_writing and row.height < height else row
                for row in some
            ]
            for some in (self._frame.header, self._rows)
        )
        return Table(replace(self._frame, header=header), rows).standing_for(self)

    def divide(self, room: float, page: float) -> tuple[Block, Block] | None:
        rows = self._rows
        room -= sum(row.height for row in self._frame.header)
        fitting = 0
        while fitting < len(rows) - 1 and (room := room - rows[fitting].height) >= 0:
            fitting += 1
        breaks = [at for at in range(1, fitting + 1) if not rows[at].stays]
        if not breaks:
            return None
        natural = [at for at in breaks if rows[at].heavy_rule and at >= fitting * 0.8]
        at = (natural or breaks)[-1]
        head = Table(self._frame, rows[:at]).standing_for(self)
        repeated = [row for row in self._frame.header if row.repeats]
        return head, Table(replace(self._frame, header=repeated), rows[at:])

    def draw(self, surface: Surface, x: float, top: float) -> None:
        rows = [*self._frame.header, *self._rows]
        edges = list(accumulate(self._frame.widths, initial=x))
        tops = list(accumulate((-row.height for row in rows), initial=top))
        with surface.element("Table"):
            for index, (row, row_top) in enumerate(zip(rows, tops, strict=False)):
                scope = "Column" if index < len(self._frame.header) else "Row"
                with surface.element("TR"):
                    for cell in row.cells:
                        left = edges[cell.column] + self._frame.padding
                        _draw_cell(surface, cell, scope, left, row_top, row.height)
        with surface.decoration():
            self._draw_rules(surface, rows, edges, tops)

    def _draw_rules(
        self, surface: Surface, rows: list[Row], edges: list[float], tops: list[float]
    ) -> None:
        frame = self._frame
        if frame.rules == "none":
            return
        for index, row in enumerate(rows):
            if index:
                under_header = _FRAME if index == len(frame.header) else THIN
                weight = HEAVY * 1.25 if row.heavy_rule else under_header
                surface.line(edges[0], tops[index], edges[-1], tops[index], weight)
            for cell in row.cells[1:] if frame.rules == "all" else ():
                weight = _FRAME if cell.column in frame.heavy_before else THIN
                edge = edges[cell.column]
                surface.line(edge, tops[index], edge, tops[index + 1], weight)
        if frame.rules == "all":
            with surface.pen(_FRAME):
                surface.rectangle(edges[0], tops[-1], edges[-1] - edges[0], self.height)
        else:
            surface.line(edges[0], tops[-1], edges[-1], tops[-1])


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
