"""The pupils of a roster, and the rows that were passed over."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from .. import limits
from ..problems import InputError, Place, nearest, quote, suggest
from ..reading import tidy
from ..sources import Source
from .headers import comparable
from .layouts import RosterTable, read_layout
from .pupils import Pupil, short_names, split_name
from .rows import list_rows, table_rows


@dataclass(frozen=True)
class Skipped:
    line: int | None
    reason: str


@dataclass(frozen=True)
class Roster:
    pupils: tuple[Pupil, ...]
    skipped: tuple[Skipped, ...] = ()

    def only_class(self, wanted: str) -> "Roster":
        """The pupils of the one class whose name is `wanted`, or else has it as a word."""
        classes = sorted({name for pupil in self.pupils for name in pupil.classes})
        if not classes:
            raise InputError(
                "the roster has no class column. Leave this out.", Place.of_option("class")
            )
        key = comparable(wanted)
        matching = {name for name in classes if comparable(name) == key}
        if not matching:
            matching = {name for name in classes if key in map(comparable, name.split())}
        if len(matching) != 1:
            hint = suggest(wanted, sorted(matching) or classes[:30])
            raise InputError(f"{quote(wanted)} is not one class. {hint}", Place.of_option("class"))
        others = {
            index for index, pupil in enumerate(self.pupils) if matching.isdisjoint(pupil.classes)
        }
        return self._without(others, "in another class")

    def without_absent(self, names: Sequence[str]) -> "Roster":
        shown = short_names(self.pupils)
        return self._without({self._index_of(name, shown) for name in names}, "absent")

    def _index_of(self, name: str, shown: list[str]) -> int:
        """The one pupil with this full name, short name or ID; failing that, this first name."""
        typed = {tidy(name).casefold(), " ".join(split_name(tidy(name))).strip().casefold()} - {""}
        found = [
            index
            for index, pupil in enumerate(self.pupils)
            if typed & {pupil.name.casefold(), shown[index].casefold(), pupil.id.casefold()}
        ]
        if not found:
            found = [
                index
                for index, pupil in enumerate(self.pupils)
                if typed.intersection(pupil.name.casefold().split()[:1])
            ]
        if len(found) == 1:
            return found[0]
        if found:
            choices = ", ".join(shown[index] for index in found[:10])
            fix = f"fits more than one pupil. Use one of: {choices}."
        else:
            known = [text for pupil in self.pupils for text in (pupil.name, pupil.given)]
            match = nearest(name, known)
            fix = "is not on the roster. " + (f'Did you mean "{match}"?' if match else "Check it.")
        raise InputError(f"{quote(name)} {fix}", Place.of_option("absent"))

    def _without(self, indexes: set[int], reason: str) -> "Roster":
        """Pupils are given by index, because two can be equal in every field."""
        kept = []
        skipped = list(self.skipped)
        for index, pupil in enumerate(self.pupils):
            if index in indexes:
                skipped.append(Skipped(pupil.place.line if pupil.place else None, reason))
            else:
                kept.append(pupil)
        if not kept:
            raise InputError("nobody is left to play.", Place.of_option("absent"))
        return Roster(tuple(kept), tuple(sorted(skipped, key=lambda row: row.line or 0)))


def read_roster(file: Source, name_column: str | None = None) -> Roster:
    """The pupils in a class list. Raises InputError if it has none, or too many."""
    layout = read_layout(file, name_column)
    if isinstance(layout, RosterTable):
        rows = table_rows(layout, file.name)
    else:
        rows = list_rows(layout, file.name)
    pupils: dict[str | int, Pupil] = {}  # by ID, or by line for a pupil with none
    skipped = []
    for line, found in rows:
        if isinstance(found, str):
            skipped.append(Skipped(line, found))
        elif first := pupils.get(found.id):
            pupils[found.id] = replace(first, classes=tuple({*first.classes, *found.classes}))
            skipped.append(Skipped(line, "the same ID as an earlier row, so counted once"))
        else:
            pupils[found.id or line] = found
        if len(pupils) > limits.PLAYERS:
            message = f"this roster is over the limit of {limits.PLAYERS:,} players. Split it up."
            raise InputError(message, Place(file.name))
    if not pupils:
        message = "there are no pupils in this file. Write one name a line."
        raise InputError(message, Place(file.name))
    return Roster(tuple(pupils.values()), tuple(skipped))
