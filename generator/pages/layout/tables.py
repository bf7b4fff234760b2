"""Tables that go on over pages with their header repeated."""

from collections.abc import Sequence
from itertools import accumulate

from ..surfaces.surface import Surface
from .blocks import Block
from .table_borders import draw_borders
from .table_parts import Cell, TableFormat, TableRow

# As shares of a page: what is taller is not repeated on the next.
_TALLEST_REPEATED_BAND = 0.15
_TALLEST_REPEATED_HEADER = 0.45
_MOST_LEFT_EMPTY = 0.55  # of a page, for the sake of breaking between parts


class Table(Block):
    def __init__(self, table_format: TableFormat, rows: Sequence[TableRow]) -> None:
        self._format, self._rows = table_format, rows
        self._header_height = sum(row.height for row in table_format.header)
        self.height = self._header_height + sum(row.height for row in rows)
        # A table that is too tall for any page is so because of its first row.
        contents = [cell.content for row in (*table_format.header, *rows[:1]) for cell in row.cells]
        self.text = max((content.text for content in contents), key=len, default="")

    def with_row_height(self, height: float) -> Block:
        header = [row.with_writing_height(height) for row in self._format.header]
        rows = [row.with_writing_height(height) for row in self._rows]
        if header == self._format.header and rows == self._rows:
            return self
        return Table(self._format._replace(header=header), rows).with_spacing_of(self)

    def split(self, room: float, page: float) -> tuple[Block, Block] | None:
        if cut := self._best_cut(room, page):
            return self._divided(self._rows[:cut], self._rows[cut:], page)
        return self._split_anywhere(room) if room >= page else None

    def _split_anywhere(self, room: float) -> tuple[Block, Block] | None:
        """After any row or, if not even one fits under the header, between the lines of a row."""
        header, rows = self._format.header, self._rows
        bottoms = accumulate((row.height for row in rows), initial=self._header_height)
        cut = sum(bottom <= room for bottom in bottoms) - 1
        if cut > 0:
            return self._divided(rows[:cut], rows[cut:], room)
        if rows and (halves := rows[0].cut_at(room - self._header_height)):
            return self._divided(halves[:1], [halves[1], *rows[1:]], room)
        if header:  # it leaves no room, so its rows go once, like any others
            return Table(self._format._replace(header=()), [*header, *rows]).split(room, room)
        return None

    def _divided(
        self, before: Sequence[TableRow], after: Sequence[TableRow], page: float
    ) -> tuple[Block, Block]:
        bands = [row for row in before if row.is_band]
        goes_on_under_band = bands and len(before) > 1 and not after[0].is_band
        if goes_on_under_band and bands[-1].height <= page * _TALLEST_REPEATED_BAND:
            after = [bands[-1], *after]
        repeated = [row for row in self._format.header if row.repeats]
        if sum(row.height for row in repeated) > page * _TALLEST_REPEATED_HEADER:
            repeated = repeated[-1:]
        head = Table(self._format, before).with_spacing_of(self)
        return head, Table(self._format._replace(header=repeated), after)

    def _best_cut(self, room: float, page: float) -> int | None:
        """How many rows go in `room`, if the table should be divided there."""
        rows = self._rows
        bottoms = list(accumulate((row.height for row in rows), initial=self._header_height))
        fitting = [count for count in range(1, len(rows)) if bottoms[count] <= room]
        cuts = [
            count
            for count in fitting
            if not rows[count].stays_with_previous and not rows[count - 1].is_band
        ]
        parts = [count for count in range(1, len(rows)) if rows[count].starts_part]
        whole_parts = [count for count in cuts if count in parts]
        if whole_parts and room - bottoms[whole_parts[-1]] <= page * _MOST_LEFT_EMPTY:
            return whole_parts[-1]
        first_can_have_a_page = not whole_parts and parts and bottoms[parts[0]] <= page
        if not cuts or first_can_have_a_page:
            return None
        at_heavy_rules = [cut for cut in cuts if rows[cut].heavy_rule and cut >= len(fitting) * 0.8]
        return (at_heavy_rules or cuts)[-1]

    def draw(self, surface: Surface, x: float, top: float) -> None:
        rows = [*self._format.header, *self._rows]
        tops = list(accumulate((-row.height for row in rows), initial=top))
        with surface.decoration():  # first, since they have fills
            draw_borders(surface, self._format, rows, x, tops)
        with surface.element("Table"):
            for index, (row, row_top) in enumerate(zip(rows, tops, strict=False)):
                scope = "Column" if index < len(self._format.header) else "Row"
                with surface.element("TR"):
                    for cell in row.cells:
                        left = x + self._format.lefts[cell.column] + cell.padding
                        _draw_cell(surface, cell, row, scope, left, row_top)


def _draw_cell(
    surface: Surface, cell: Cell, row: TableRow, scope: str, x: float, top: float
) -> None:
    if cell.is_header:
        element = surface.element("TH", scope=scope, span=cell.span)
    else:
        element = surface.element("TD", span=cell.span)
    with element:
        if cell.corner:
            cell.corner.draw(surface, x, top - 1)
        if not cell.content.lines:
            return
        content = cell.content.for_row_height(row.height) if row.is_grown else cell.content
        drop = (row.height - content.height) / 2
        if cell.corner or content.is_for_writing:
            drop = max(drop, row.height - content.height - 2)
        content.draw(surface, x, top - drop)
