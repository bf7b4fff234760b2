"""The pupils of a roster, and the rows that were passed over."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from .. import limits
from ..problems import InputError, Place, nearest, quote, suggest
from ..reading import tidy
from ..sources import Source
from .headers import bare
from .layouts import Table, read_layout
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
        classes = sorted({name for pupil in self.pupils for name in pupil.classes})
        if not classes:
            raise InputError(
                "the roster has no class column. Leave this out.", Place.of_option("class")
            )
        matching = {name for name in classes if bare(name) == bare(wanted)} or {
            name for name in classes if bare(wanted) in map(bare, name.split())
        }
        if len(matching) != 1:
            hint = suggest(wanted, sorted(matching) or classes[:30])
            raise InputError(f"{quote(wanted)} is not one class. {hint}", Place.of_option("class"))
        others = [pupil for pupil in self.pupils if matching.isdisjoint(pupil.classes)]
        return self._without(others, "in another class")

    def without_absent(self, names: Sequence[str]) -> "Roster":
        shown = short_names(self.pupils)
        return self._without([self._find(name, shown) for name in names], "absent")

    def _find(self, name: str, shown: list[str]) -> Pupil:
        typed = {tidy(name).casefold(), " ".join(split_name(tidy(name))).strip().casefold()}
        pairs = list(zip(self.pupils, shown, strict=True))
        found = [
            (pupil, short)
            for pupil, short in pairs
            if typed & ({pupil.name.casefold(), short.casefold(), pupil.id.casefold()} - {""})
        ] or [pair for pair in pairs if typed & set(pair[0].name.casefold().split()[:1])]
        if len(found) == 1:
            return found[0][0]
        if found:
            fix = f"fits more than one pupil. Use one of: {', '.join(s for _, s in found[:10])}."
        else:
            match = nearest(
                name, [text for pupil, _ in pairs for text in (pupil.name, pupil.given)]
            )
            fix = "is not on the roster. " + (f'Did you mean "{match}"?' if match else "Check it.")
        raise InputError(f"{quote(name)} {fix}", Place.of_option("absent"))

    def _without(self, pupils: list[Pupil], reason: str) -> "Roster":
        gone = {id(pupil): pupil for pupil in pupils}  # two pupils can be equal in every field
        kept = tuple(pupil for pupil in self.pupils if id(pupil) not in gone)
        if not kept:
            raise InputError("nobody is left to play.", Place.of_option("absent"))
        skipped = [Skipped(p.place.line if p.place else None, reason) for p in gone.values()]
        return Roster(kept, tuple(sorted([*self.skipped, *skipped], key=lambda row: row.line or 0)))


def read_roster(file: Source, name_column: str | None = None) -> Roster:
    layout, source = read_layout(file, name_column), file.name
    rows = table_rows(layout, source) if isinstance(layout, Table) else list_rows(layout, source)
    pupils: dict[object, Pupil] = {}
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
            raise InputError(message, Place(source))
    if not pupils:
        raise InputError("there are no pupils in this file. Write one name a line.", Place(source))
    return Roster(tuple(pupils.values()), tuple(skipped))
