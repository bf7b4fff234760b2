"""YAML values as they were typed: all text, each with its place."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from ..language.languages import find_code
from ..problems import Place, Problem

KeyPath = Sequence[str | int]

_ADDED_UP = ("more_combinations",)
_TEXTS = ("title", "description", "credit")  # any other printed text is in a list


class CutText(str):
    """Text that a # on its line may have cut short."""


class Scalar(NamedTuple):
    place: Place
    text: str


@dataclass(frozen=True)
class Items:
    place: Place
    items: tuple["Node", ...]
    # The list that it was laid over.
    replaced: tuple["Node", ...] = field(default=(), compare=False)


class Entry(NamedTuple):
    place: Place
    key: str
    value: "Node"


class Section(NamedTuple):
    """A mapping. `entries` is indexed by each key's `spelling`."""

    place: Place
    entries: dict[str, Entry]

    def get(self, key: str) -> "Node | None":
        entry = self.entries.get(spelling(key))
        return entry.value if entry else None

    def without(self, *keys: str) -> "Section":
        kept = {key: entry for key, entry in self.entries.items() if key not in keys}
        return self._replace(entries=kept)


Node = Scalar | Items | Section


@lru_cache(maxsize=1024)
def spelling(key: str) -> str:
    """The form in which keys are compared: "Opening Score" is opening_score."""
    return re.sub(
        r"[\s_\-\u2010-\u2015]+", "_", unicodedata.normalize("NFKC", key).strip().casefold()
    )


def merge(base: Section, changes: Section) -> Section:
    """Mappings merge key by key. Plain values replace, and so do all lists but `_ADDED_UP`."""
    entries = dict(base.entries)
    for key, entry in changes.entries.items():
        old = base.get(key)
        if key in _TEXTS and old and isinstance(entry.value, Section):
            entry = entry._replace(value=_with_other_languages(old, entry.value))
        elif isinstance(old, Section) and isinstance(entry.value, Section):
            entry = entry._replace(value=merge(old, entry.value))
        elif isinstance(old, Items) and isinstance(entry.value, Items):
            items = entry.value.items
            added = (*old.items, *items) if key in _ADDED_UP and items else items
            entry = entry._replace(value=Items(entry.value.place, added, old.items))
        entries[key] = entry
    return Section(changes.place, entries)


def _with_other_languages(old: Node, new: Section) -> Section:
    """A text keeps the languages that `new` does not give. A plain one counts as English."""
    if isinstance(old, Scalar) and old.text:
        old = nested(["en"], old)
    if not isinstance(old, Section) or not any(map(find_code, new.entries)):
        return new
    given = set(map(find_code, new.entries))
    return merge(old.without(*(key for key in old.entries if find_code(key) in given)), new)


def nested(keys: Sequence[str], value: Node) -> Section:
    """The section that gives one value to a key inside other keys."""
    inner = nested(keys[1:], value) if len(keys) > 1 else value
    return Section(value.place, {spelling(keys[0]): Entry(value.place, keys[0], inner)})


def plain(node: Node) -> object:
    """The node as dicts, lists and strings."""
    match node:
        case Section():
            return {entry.key: plain(entry.value) for entry in node.entries.values()}
        case Items():
            return [plain(item) for item in node.items]
    return node.text


def scalars(node: Node) -> Iterator[Scalar]:
    match node:
        case Section():
            for entry in node.entries.values():
                yield from scalars(entry.value)
        case Items():
            for item in node.items:
                yield from scalars(item)
        case Scalar():
            yield node


def problem_at(root: Section, path: KeyPath, message: str) -> Problem:
    """A problem with the value at `path`, placed at as much of that path as was written."""
    node: Node | None = root
    place = root.place
    for step in path:
        if isinstance(node, Items) and isinstance(step, int) and step < len(node.items):
            node = node.items[step]
            place = node.place
        elif isinstance(node, Section) and spelling(str(step)) in node.entries:
            entry = node.entries[spelling(str(step))]
            node, place = entry.value, entry.place
        else:
            break
    steps = [f"item {step + 1}" if isinstance(step, int) else step for step in path]
    if place.is_option and steps[:1] == [place.source]:  # not "die: die: ..."
        steps = steps[1:]
    return Problem(f"{', '.join(steps)}: {message}" if steps else message, place)
