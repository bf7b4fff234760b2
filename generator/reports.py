"""An answer that is not a PDF."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Report:
    """As data for a program; and for a reader as lines, a table, a bar chart and more lines."""

    data: Mapping[str, object]
    heading: Sequence[str] = ()
    table: Sequence[Sequence[str]] = ()
    chart_title: str = ""
    bars: Sequence[tuple[str, float, str]] = ()  # a label, a length and the figure
    closing: Sequence[str] = ()
