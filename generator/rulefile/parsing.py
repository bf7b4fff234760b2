"""Text to nodes. PyYAML finds the structure; it is never asked what a value means."""

import re
from collections.abc import Callable, Iterator
from typing import Any

import yaml

from .. import limits
from ..problems import InputError, Place, Problem, quote
from . import yaml_loader
from .nodes import CutText, Entry, Items, Node, Scalar, Section, UnclosedText, spelling
from .syntax import USE_QUOTES, explain, straighten_quotes
from .unclosed_quotes import Quote, opens_curly_quote, swallows_other_lines, unclosed_message

_LONG_TEXT = 100  # characters that count as one more value, so that aliases cannot multiply text
_NUMBER_START = re.compile(r"[-+]?\d{1,3}(,\d{3}){0,3}")


def parse(text: str, place_of: Callable[[int], Place]) -> tuple[Node, list[Problem]]:
    """The value in `text`, and the problems that did not stop it from being read."""
    text = straighten_quotes(text)
    lines = text.split("\n")
    composer = _Composer(yaml.parse(text, yaml_loader.LOADER), lines, place_of)
    try:
        return composer.document(), composer.problems
    except yaml.YAMLError as error:
        line, message = explain(error, lines)
        raise InputError([*composer.problems, Problem(message, place_of(line))]) from None


class _Composer:
    """Builds nodes from PyYAML's events, within the limits on their number and depth."""

    def __init__(
        self, events: Iterator[Any], lines: list[str], place_of: Callable[[int], Place]
    ) -> None:
        self.problems: list[Problem] = []
        self._events = (
            event
            for event in events
            if not isinstance(event, yaml.StreamStartEvent | yaml.DocumentEndEvent)
        )
        self._lines = lines
        self._place_of = place_of
        self._event: Any = None
        self._value_count = 0
        self._deepest = 0
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # with its size and its height
        self._unused_anchors: dict[str, Place] = {}

    def document(self) -> Node:
        self._advance()
        if not isinstance(self._advance(), yaml.DocumentStartEvent):
            return Scalar(self._place_of(1), "")
        node = self._node(depth=0)
        while isinstance(self._event, yaml.DocumentStartEvent):
            place = self._place(self._advance())
            extra = self._node(depth=0)
            if not isinstance(extra, Scalar) or extra.text:
                self._report('"---" starts a second document. Delete that line.', place)
        for name, place in self._unused_anchors.items():
            self._report(f'"&{name}" is read as a label, not as text. {USE_QUOTES}', place)
        return node

    def _advance(self) -> Any:
        """Step to the next event, and return the one that was current."""
        event, self._event = self._event, next(self._events, None)
        return event

    def _node(self, depth: int, follows_key: bool = False) -> Node:
        event = self._advance()
        place = self._place(event)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), depth, place)
        count_before, deepest_before = self._value_count, self._deepest
        self._deepest = depth
        self._count(1 + len(getattr(event, "value", "")) // _LONG_TEXT, depth, place)
        if event.tag:
            self._report(
                f'a value cannot start with "!": a rule file is only data. {USE_QUOTES}', place
            )
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = Scalar(place, self._text(event, follows_key))
        elif isinstance(event, yaml.SequenceStartEvent):
            node = self._items(depth, place)
        else:
            node = self._section(depth, place)
        if event.anchor:
            size, height = self._value_count - count_before, self._deepest - depth
            self._anchors[event.anchor] = node, size, height
            self._unused_anchors[event.anchor] = place
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _alias(self, name: str, depth: int, place: Place) -> Node:
        if name not in self._anchors:
            raise InputError(f'"*{name}" refers to no label before it. {USE_QUOTES}', place)
        node, size, height = self._anchors[name]
        self._unused_anchors.pop(name, None)
        self._count(size, depth + height, place)
        return node

    def _count(self, values: int, depth: int, place: Place) -> None:
        self._value_count += values
        self._deepest = max(self._deepest, depth)
        if depth > limits.NESTING:
            message = f"this is nested past the limit of {limits.NESTING} levels. Flatten it."
            raise InputError(message, place)
        if self._value_count > limits.VALUES:
            message = f"the file passes the limit of {limits.VALUES:,} values, counting aliases."
            raise InputError(f"{message} Shorten it.", place)

    def _items(self, depth: int, place: Place) -> Items:
        items = []
        while not isinstance(self._event, yaml.SequenceEndEvent):
            items.append(self._node(depth + 1))
        self._advance()
        return Items(place, tuple(items))

    def _section(self, depth: int, place: Place) -> Section:
        entries: dict[str, Entry] = {}
        while not isinstance(self._event, yaml.MappingEndEvent):
            key, value = self._node(depth + 1), self._node(depth + 1, follows_key=True)
            if not isinstance(key, Scalar):
                self._report(f"braces and brackets start a list of values. {USE_QUOTES}", key.place)
            elif first := entries.get(spelling(key.text)):
                where = f", first on line {first.place.line}" if first.place.line else ""
                self._report(f"{quote(key.text)} is given twice{where}. Keep one.", key.place)
            else:
                entries[spelling(key.text)] = Entry(key.place, key.text, value)
        self._advance()
        return Section(place, entries)

    def _text(self, event: Any, follows_key: bool) -> str:
        """A scalar's text. A number that YAML split at its thousands commas is joined again."""
        text: str = event.value
        if event.style in ('"', "'"):
            where = Quote.between(event.start_mark, event.end_mark)
            return UnclosedText(text) if swallows_other_lines(where, self._lines) else text
        if event.style:
            return text
        while _NUMBER_START.fullmatch(text) and self._thousands_follow(event, follows_key):
            event = self._advance()
            text += f",{event.value}"
            if isinstance(self._event, yaml.ScalarEvent) and not self._event.value:
                self._advance()  # between braces, the digits were read as a key with no value
        rest = self._rest_of_line(event)
        is_unclosed = bool(text) and opens_curly_quote(text + rest)
        if not _cut_short(text, rest):
            return UnclosedText(text) if is_unclosed else text
        if is_unclosed:
            self._report(unclosed_message(text + rest), self._place(event))
        return CutText(text)

    def _thousands_follow(self, event: Any, follows_key: bool) -> bool:
        """Whether the comma after a number in brackets is that of 10,000, not of [100,200].

        After a key between braces it always is: the digits could only be a key with no value.
        """
        ending = r"[,\]}#]|$" if follows_key else r"[,\]}]|$"
        digits = re.match(rf",(\d{{3}})\s*(?:{ending})", self._rest_of_line(event))
        if not digits or getattr(self._event, "value", None) != digits[1]:
            return False
        line = self._lines[event.end_mark.line][: event.end_mark.column]
        return follows_key or digits[1].startswith("0") or line.rfind("{") > line.rfind("[")

    def _rest_of_line(self, event: Any) -> str:
        mark = event.end_mark
        if mark.line >= len(self._lines):
            return ""
        line: str = self._lines[mark.line]
        return line[mark.column : mark.column + 200]

    def _place(self, event: Any) -> Place:
        return self._place_of(event.start_mark.line + 1)

    def _report(self, message: str, place: Place) -> None:
        self.problems.append(Problem(message, place))


def _cut_short(text: str, rest: str) -> bool:
    """Whether the # after `text` looks like more of it ("Who was #1?") and not like a comment."""
    if "#" not in rest:
        return False
    if re.match(r"\s+#\d| #[^\s#]", rest):
        return True
    unfinished = not text.endswith((".", "?", "!"))
    return unfinished and bool(re.match(r" # (\d|.*[?!]\s*$)", rest))
