"""The choices that a user can make about a class list, and the account of how it was read."""

from dataclasses import dataclass, field
from typing import Literal

from ..problems import Place

NameOrder = Literal["given-first", "family-first"]

ABSENT = "absent"
IN_ANOTHER_CLASS = "in another class"


@dataclass(frozen=True)
class Choices:
    """Each overrules what would otherwise be worked out from the file."""

    encoding: str | None = None
    tab: str | None = None
    header_row: int | None = None  # 0 for none
    name_column: str | None = None
    name_order: NameOrder | None = None
    classes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Skipped:
    line: int | None
    reason: str


@dataclass(frozen=True)
class Doubt:
    """It says what was done and how to settle it. It never quotes a note about a pupil."""

    line: int | None
    message: str


@dataclass
class Account:
    """Filled in as a file is read."""

    source: str = ""
    encoding: str | None = None  # a workbook has none
    tab: str | None = None
    header_row: int | None = None
    columns: dict[str, str] = field(default_factory=dict)  # each field's header
    skipped: list[Skipped] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    # What could be chosen. A column goes by its header or, with none, by its first cell.
    all_tabs: list[str] = field(default_factory=list)
    all_columns: list[str] = field(default_factory=list)
    all_classes: list[str] = field(default_factory=list)  # in a column, or as headings
    class_tabs: list[str] = field(default_factory=list)  # those that hold pupils

    @property
    def sections(self) -> list[str]:
        """The classes that could each have a pack."""
        has_a_tab_each = len(self.class_tabs) > 1 and len(self.all_classes) < 2
        return self.class_tabs if has_a_tab_each else self.all_classes

    def place(self, line: int | None = None) -> Place:
        return Place(self.source, line)

    def skip(self, line: int | None, reason: str) -> None:
        self.skipped.append(Skipped(line, reason))

    def doubt(self, line: int | None, message: str) -> None:
        self.doubts.append(Doubt(line, message))
