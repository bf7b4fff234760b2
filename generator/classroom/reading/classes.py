"""Choosing classes from a list that has several."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from ...problems import InputError, Place, quote, suggest
from ..vocabulary import comparable, is_one_of, words_in

_AND = re.compile(r"(,? and |[,;] ?)")
_MOST_SUGGESTED = 30
_MOST_PARTS = 20  # in one cell


class ClassColumn:
    """The classes that a list's cells name. One cell may name several."""

    def __init__(self, cells: Iterable[str], header: str) -> None:
        counts = Counter(filter(None, cells))
        # A stray "5b" is in class 5B.
        usual = {cell.casefold(): cell for cell, _ in reversed(counts.most_common())}
        spellings = set(usual.values())
        self._classes_in = {cell: _classes_in(usual[cell.casefold()], spellings) for cell in counts}
        self.names = sorted({name for found in self._classes_in.values() for name in found})
        words = re.findall(r"[^\W_]+", header)
        word = next((word for word in words if is_one_of(word, "class", "other_class")), "Class")
        self.class_word = word.capitalize()

    def has_one_for_all(self) -> bool:
        return any(all(name in found for found in self._classes_in.values()) for name in self.names)

    def cells_with(self, wanted: str) -> set[str]:
        if not self.names:
            message = "the list has no class column. Leave this out."
            raise InputError(message, Place.of_option("class"))
        key = comparable(wanted)
        # "Art and Design" may be a class that the list only ever shows beside another.
        as_written = {cell for cell in self._classes_in if key in map(comparable, _runs(cell))}
        if as_written and key not in map(comparable, self.names):
            return as_written
        name = comparable(class_called(wanted, self.names, self.class_word))
        return {cell for cell, found in self._classes_in.items() if name in map(comparable, found)}


def matching(wanted: str, names: Sequence[str], class_word: str = "") -> list[str]:
    """The names that are `wanted`, or else those that have it among their words."""
    key = comparable(wanted)
    same = [name for name in names if key in (comparable(name), comparable(class_word + name))]
    return same or [name for name in names if f" {words_in(wanted)} " in f" {words_in(name)} "]


def class_called(wanted: str, names: Sequence[str], class_word: str) -> str:
    found = matching(wanted, names, class_word)
    if len(set(map(comparable, found))) != 1:
        hint = suggest(wanted, found or names[:_MOST_SUGGESTED])
        raise InputError(f"{quote(wanted)} is not one class. {hint}", Place.of_option("class"))
    return found[0]


def _runs(cell: str) -> list[str]:
    """Each stretch of a cell that starts and ends at an "and" or a comma."""
    pieces = _AND.split(cell, maxsplit=_MOST_PARTS)
    starts = range(0, len(pieces), 2)
    return ["".join(pieces[start : end + 1]) for start in starts for end in starts if end >= start]


def _classes_in(cell: str, cells: Collection[str]) -> list[str]:
    """A cell is several classes only if other cells show so, or at its semicolons.

    "P1 and P2" is two if either stands alone somewhere, and "P1, P2" if both do. So "Stats and
    Probability" is one, and "Smith, Jane" too.
    """
    if ";" in cell:
        parts = filter(None, map(str.strip, cell.split(";")))
        return [name for part in parts for name in _classes_in(part, cells)]
    for run in sorted(_runs(cell), key=len, reverse=True):
        if run != cell and run in cells:
            before, _, after = cell.partition(run)
            rest = [re.sub(r"^,? and |,? and $", "", part).strip(" ,") for part in (before, after)]
            names = [name for part in (run, *rest) if part for name in _classes_in(part, cells)]
            if " and " in before + after or all(name in cells for name in names):
                return names
    return [cell]
