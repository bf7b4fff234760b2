"""The tree of a YAML file. Every value is still text, and knows its file and line."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..problems import Place, Problem

KeyPath = Sequence[str | int]

_BETWEEN_WORDS = re.compile(r"[\s_\-\u2010-\u2015]+")


class CutText(str):
    """Text followed by a # that looks like part of it, as in "Who was #1?", not like a comment."""


class UnclosedText(str):
    """Text that YAML could read, though the quote that starts it seems never to be closed."""


class Scalar(NamedTuple):
    place: Place
    text: str


@dataclass(frozen=True)
class Items:
    place: Place
    items: tuple["Node", ...]
    # The inherited list that this one was merged over.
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


def spelling(key: str) -> str:
    """The form in which keys are compared: "Opening Score" is opening_score."""
    return _BETWEEN_WORDS.sub("_", unicodedata.normalize("NFKC", key).strip().casefold())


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
