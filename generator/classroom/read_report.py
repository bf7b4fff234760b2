"""How a file was read: what was skipped, and what the teacher should check."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..problems import Place, quote

ABSENT = "absent"
NOT_A_PUPIL = "marked as not a pupil"
IN_ANOTHER_CLASS = "in another class"


class Skipped(NamedTuple):
    place: Place
    reason: str


class Doubt(NamedTuple):
    """It says what was done and how to settle it. It never quotes a note about a pupil."""

    place: Place
    message: str
    stops_printing: bool = False  # since a wrong reading would put wrong things on paper


@dataclass
class ReadReport:
    """Filled in as a file is read."""

    source: str = ""
    encoding: str | None = None  # a workbook has none
    tab: str | None = None
    header_row: int | None = None
    columns: dict[str, str] = field(default_factory=dict)  # each field's header
    fields: dict[int, str] = field(default_factory=dict)  # what each column holds, from 0
    lines: dict[Place, str] = field(default_factory=dict)  # the text of those that were skipped
    skipped: list[Skipped] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    # What could be chosen. A column goes by its header or, with none, by its first cell.
    all_tabs: list[str] = field(default_factory=list)
    all_columns: list[str] = field(default_factory=list)
    all_classes: list[str] = field(default_factory=list)  # in a column, or as headings
    class_tabs: list[str] = field(default_factory=list)  # those that hold pupils

    @property
    def has_a_tab_for_each_class(self) -> bool:
        return len(self.class_tabs) > 1 and len(self.all_classes) < 2

    @property
    def sections(self) -> list[str]:
        """The classes that could each have a pack."""
        return self.class_tabs if self.has_a_tab_for_each_class else self.all_classes

    def for_tab(self, tab: str) -> "ReadReport":
        """For one of several tabs. What is skipped and doubted there is added to this report."""
        source = f"{self.source}, tab {quote(tab)}"
        return ReadReport(source, tab=tab, skipped=self.skipped, doubts=self.doubts)

    def forget_tabs(self, tabs: Iterable[str]) -> None:
        sources = {self.for_tab(tab).source for tab in tabs}
        self.skipped[:] = [one for one in self.skipped if one.place.source not in sources]
        self.doubts[:] = [one for one in self.doubts if one.place.source not in sources]

    def leave_out(self, left_out: Iterable[Place], kept: Iterable[Place], reason: str) -> None:
        """Nobody is asked about pupils who do not play. One line may hold several pupils."""
        places = list(left_out)
        self.skipped += [Skipped(place, reason) for place in places]
        unused = set(places).difference(kept)
        self.doubts[:] = [one for one in self.doubts if one.place not in unused]

    def place(self, line: int | None = None) -> Place:
        return Place(self.source, line)

    def skip(self, line: int | None, reason: str) -> None:
        self.skipped.append(Skipped(self.place(line), reason))

    def doubt(self, line: int | None, message: str, stops_printing: bool = False) -> None:
        self.doubts.append(Doubt(self.place(line), message, stops_printing))

    def put_in_order(self) -> None:
        def position(one: Skipped | Doubt) -> tuple[str, int]:
            return one.place.source, one.place.line or 0

        self.skipped.sort(key=position)
        self.doubts[:] = sorted(dict.fromkeys(self.doubts), key=position)
