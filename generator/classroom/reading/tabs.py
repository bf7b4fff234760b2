"""Which tabs of a workbook are read."""

from ...problems import InputError, Place, quote, some_of, suggest
from ..read_report import ReadReport
from ..vocabulary import comparable, mentions
from .classes import matching
from .headers import read_header
from .rows import Grid
from .tables import Choices, holds_names


def choose_tabs(
    tabs: list[Grid], choices: Choices, report: ReadReport
) -> tuple[list[Grid], Choices]:
    """The tabs to read, and the choices that are left to make in them. The open tab is first."""
    if report.encoding or not tabs:
        return tabs or [Grid([])], choices
    report.all_tabs = names = [grid.tab for grid in tabs]
    if choices.tab:
        found = [grid for grid in tabs if comparable(grid.tab) == comparable(choices.tab)]
        if not found:
            message = f"no tab called {quote(choices.tab)} has rows. {suggest(choices.tab, names)}"
            raise InputError(message, Place.of_option("tab"))
        return [grid for grid in found if grid.tab == choices.tab] or found[:1], choices
    lists = [grid for grid in tabs if holds_names(grid.rows)]
    classes = [grid for grid in lists if not mentions(grid.tab, "adult", "leaver")]
    first = (classes or lists or tabs)[0]
    report.class_tabs = [grid.tab for grid in classes]
    if choices.classes:
        if wanted := _tabs_of_classes(tabs, choices.classes):
            return wanted, choices._replace(classes=())
        if len(tabs) > 1 and not _has_class_column(first):
            message = f"the list has no class column, and its tabs are {some_of(names)}. Name one."
            raise InputError(message, Place.of_option("class"))
    if unread := [grid.tab for grid in tabs if grid is not first and grid in (tabs[0], *lists)]:
        message = f"only the tab {quote(first.tab)} is read, and not {some_of(unread)}."
        report.doubt(None, f"{message} To read another, use `tab`.")
    return [first], choices


def _tabs_of_classes(tabs: list[Grid], classes: tuple[str, ...]) -> list[Grid]:
    """A tab for each class, or else none. A class column outranks a part of a tab's name."""
    by_name = {grid.tab: grid for grid in tabs}
    chosen = {}
    for wanted in classes:
        found = matching(wanted, list(by_name))
        if len(found) != 1:
            return []
        if comparable(found[0]) != comparable(wanted) and _has_class_column(by_name[found[0]]):
            return []
        chosen[found[0]] = by_name[found[0]]
    return list(chosen.values())


def _has_class_column(grid: Grid) -> bool:
    return any("class" in read_header(row.cells).columns for row in grid.rows[:20])
