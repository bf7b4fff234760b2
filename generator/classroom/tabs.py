"""Which tabs of a workbook are read."""

from dataclasses import replace

from ..problems import InputError, Place, quote, suggest
from .account import Account, Choices
from .classes import matching, some_of
from .grids import Grid
from .headers import read_header
from .layouts import holds_names
from .vocabulary import comparable, mentions


def choose_tabs(tabs: list[Grid], choices: Choices, account: Account) -> tuple[list[Grid], Choices]:
    """The tabs to read, and the choices that are left to make in them. The open tab is first."""
    names = [tab.tab or "" for tab in tabs]
    account.all_tabs = names
    if choices.tab:
        found = [tab for tab in tabs if comparable(tab.tab or "") == comparable(choices.tab)]
        if not found:
            message = f"no tab called {quote(choices.tab)} has rows. {suggest(choices.tab, names)}"
            raise InputError(message, Place.of_option("tab"))
        return [tab for tab in found if tab.tab == choices.tab] or found[:1], choices
    if not tabs:
        return [Grid([])], choices
    lists = [tab for tab in tabs if holds_names(tab)]
    classes = [tab for tab in lists if not mentions(tab.tab or "", "adult", "leaver")]
    first = (classes or lists or tabs)[0]
    account.class_tabs = [tab.tab or "" for tab in classes]
    if choices.classes:
        if wanted := _tabs_of_classes(tabs, choices.classes):
            return wanted, replace(choices, classes=())
        if len(tabs) > 1 and not _has_class_column(first):
            message = f"the list has no class column, and its tabs are {some_of(names)}. Name one."
            raise InputError(message, Place.of_option("class"))
    unread = [tab.tab or "" for tab in tabs if tab is not first and tab in (tabs[0], *lists)]
    if unread:
        message = f"only the tab {quote(first.tab or '')} is read, and not {some_of(unread)}."
        account.doubt(None, f"{message} To read another, use `tab`.")
    return [first], choices


def _tabs_of_classes(tabs: list[Grid], classes: tuple[str, ...]) -> list[Grid]:
    """A tab for each class, or else none. A class column outranks a part of a tab's name."""
    by_name = {tab.tab or "": tab for tab in tabs}
    chosen = {}
    for wanted in classes:
        found = matching(wanted, list(by_name))
        if len(found) != 1:
            return []
        if comparable(found[0]) != comparable(wanted) and _has_class_column(by_name[found[0]]):
            return []
        chosen[found[0]] = by_name[found[0]]
    return list(chosen.values())


def _has_class_column(tab: Grid) -> bool:
    return any("class" in read_header(row.cells).columns for row in tab.rows[:20])
