"""The lines, frames and tints of a table."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from ..surfaces.surface import HEAVY, MEDIUM, THIN, Surface
from .blocks import CORNER
from .header_tint import tint_header
from .table_parts import TableFormat, TableRow


def draw_borders(
    surface: Surface, table: TableFormat, rows: Sequence[TableRow], x: float, tops: Sequence[float]
) -> None:
    """`tops` has the top of each row, and then the bottom of the last."""
    painter = _BorderPainter(surface, table, rows, x, tops)
    columns = range(len(table.lefts))
    if table.rules == "rows":
        painter.lines_between_rows(columns)
        surface.line(x, tops[-1], x + table.rights[-1], tops[-1])
    elif table.rules == "all":
        painter.panel(columns)
    elif table.rules == "panels":
        for start, stop in pairwise([*sorted(table.heavy_before), len(columns)]):
            painter.panel(range(start, stop))
    painter.bands_and_totals()


def _ruled_runs(row: TableRow, columns: range) -> list[list[int]]:
    """The stretches of these columns that have a line above them in this row."""
    joined = {
        cell.column + offset
        for cell in row.cells
        if cell.joins_above
        for offset in range(cell.span)
    }
    runs = groupby(columns, key=lambda column: column in joined)
    return [list(run) for is_joined, run in runs if not is_joined]


class _BorderPainter:
    def __init__(
        self,
        surface: Surface,
        table: TableFormat,
        rows: Sequence[TableRow],
        x: float,
        tops: Sequence[float],
    ) -> None:
        self._surface, self._table, self._rows, self._tops = surface, table, rows, tops
        self._lefts = [x + left for left in table.lefts]
        self._rights = [x + right for right in table.rights]
        self._has_panels = table.rules == "panels"

    def panel(self, columns: range) -> None:
        """These columns in a frame, under a tinted header."""
        surface, palette, tops = self._surface, self._table.palette, self._tops
        left, right = self._lefts[columns[0]], self._rights[columns[-1]]
        header = self._table.header
        if header and not any(row.for_writing for row in header):
            tint_header(surface, left, tops[0], right - left, tops[0] - tops[len(header)], palette)
        self.lines_between_rows(columns)
        self._lines_between_cells(columns)
        with surface.pen(MEDIUM, colour=palette.accent):
            surface.rounded_rectangle(left, tops[-1], right - left, tops[0] - tops[-1], CORNER)

    def lines_between_rows(self, columns: range) -> None:
        header = self._table.header
        for index, row in enumerate(self._rows[1:], start=1):
            if self._has_panels and index < len(header) and not header[0].for_writing:
                continue
            weight = MEDIUM if index == len(header) else THIN
            if row.heavy_rule:
                weight = HEAVY
            top = self._tops[index]
            for run in _ruled_runs(row, columns) if weight == THIN else [list(columns)]:
                self._surface.line(self._lefts[run[0]], top, self._rights[run[-1]], top, weight)

    def _lines_between_cells(self, columns: range) -> None:
        for index, row in enumerate(self._rows):
            if self._has_panels and index < len(self._table.header):
                continue
            for cell in row.cells:
                if cell.column in columns[1:]:
                    weight = MEDIUM if cell.column in self._table.heavy_before else THIN
                    edge = self._lefts[cell.column]
                    self._surface.line(edge, self._tops[index], edge, self._tops[index + 1], weight)

    def bands_and_totals(self) -> None:
        surface, palette = self._surface, self._table.palette
        for row, top in zip(self._rows, self._tops, strict=False):
            bottom = top - row.height
            if row.is_band:
                left, width = self._lefts[0], self._rights[-1] - self._lefts[0]
                with surface.pen(MEDIUM, colour=palette.accent):
                    surface.rounded_rectangle(left, bottom, width, row.height, CORNER, palette.tint)
            for cell in row.cells:
                left, right = self._lefts[cell.column], self._rights[cell.column + cell.span - 1]
                if cell.holds == "subtotal":
                    surface.line(left, top, right, top, HEAVY)
                elif cell.holds == "total":
                    with surface.pen(HEAVY):
                        surface.rounded_rectangle(left, bottom, right - left, row.height, CORNER)
