"""Choosing classes from a list that has several."""

import re
from collections.abc import Sequence

from ..phrases import listed
from ..problems import InputError, Place, quote, suggest
from .account import IN_ANOTHER_CLASS, Account
from .pupils import Pupil
from .vocabulary import comparable, words_in

_AND = re.compile(r"(,? and |[,;] ?)")
_MOST_NAMED = 12
_MOST_SUGGESTED = 30
_MOST_PARTS = 20  # in one cell


def doubt_several_classes(pupils: list[Pupil], account: Account) -> None:
    """Unless there is a class that they are all in."""
    classes_in, names = _classes_of(pupils)
    account.all_classes = names
    if names and not any(all(name in found for found in classes_in.values()) for name in names):
        message = f"there are {len(names):,} classes, and all are read: {some_of(names)}."
        account.doubt(None, f"{message} To print for one, use `class`.")


def of_classes(pupils: list[Pupil], wanted: Sequence[str], account: Account) -> list[Pupil]:
    """The pupils who are in any of the wanted classes."""
    classes_in, names = _classes_of(pupils)
    account.all_classes = names
    if not names:
        raise InputError("the list has no class column. Leave this out.", Place.of_option("class"))
    chosen = {cell for one in wanted for cell in _cells_with(one, classes_in, names)}
    for pupil in pupils:
        if pupil.classes not in chosen:
            account.skip(pupil.line, IN_ANOTHER_CLASS)
    return [pupil for pupil in pupils if pupil.classes in chosen]


def matching(wanted: str, names: Sequence[str]) -> list[str]:
    """The names that are `wanted`, or else those that have it among their words."""
    same = [name for name in names if comparable(name) == comparable(wanted)]
    return same or [name for name in names if f" {words_in(wanted)} " in f" {words_in(name)} "]


def not_one_class_error(wanted: str, found: Sequence[str], names: Sequence[str]) -> InputError:
    """`found` are those of the names that `wanted` could mean."""
    hint = suggest(wanted, found or names[:_MOST_SUGGESTED])
    return InputError(f"{quote(wanted)} is not one class. {hint}", Place.of_option("class"))


def some_of(names: Sequence[str]) -> str:
    shown = [quote(name) for name in names[:_MOST_NAMED]]
    more = len(names) - len(shown)
    return listed([*shown, f"{more:,} more"] if more else shown)


def _classes_of(pupils: list[Pupil]) -> tuple[dict[str, list[str]], list[str]]:
    """The classes in each cell of the class column, and all of their names."""
    cells = {pupil.classes for pupil in pupils} - {""}
    classes_in = {cell: _classes_in(cell, cells) for cell in cells}
    return classes_in, sorted({name for found in classes_in.values() for name in found})


def _cells_with(wanted: str, classes_in: dict[str, list[str]], names: list[str]) -> set[str]:
    key = comparable(wanted)
    found = matching(wanted, names)
    is_a_class = any(comparable(name) == key for name in found)
    # "Art and Design" may be a class that the list only ever shows beside another.
    as_written = {cell for cell in classes_in if key in map(comparable, _runs(cell))}
    if as_written and not is_a_class:
        return as_written
    if len({comparable(name) for name in found}) != 1:
        raise not_one_class_error(wanted, found, names)
    return {cell for cell, classes in classes_in.items() if not set(found).isdisjoint(classes)}


def _runs(cell: str) -> list[str]:
    """Each stretch of a cell that starts and ends at an "and" or a comma."""
    pieces = _AND.split(cell, maxsplit=_MOST_PARTS)
    starts = range(0, len(pieces), 2)
    return ["".join(pieces[start : end + 1]) for start in starts for end in starts if end >= start]


def _classes_in(cell: str, cells: set[str]) -> list[str]:
    """A cell is several classes if one of them stands alone in another cell, or at its commas.

    So "Stats and Probability" is one class, but "P1 and P2" is two.
    """
    for run in sorted(_runs(cell), key=len, reverse=True):
        if run != cell and run in cells:
            before, _, after = cell.partition(run)
            rest = [re.sub(r"^,? and |,? and $", "", part).strip(" ,;") for part in (before, after)]
            return [name for part in (run, *rest) if part for name in _classes_in(part, cells)]
    return [name for name in re.split(r", and |[,;] ?", cell) if name]
