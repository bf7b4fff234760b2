"""Finding a quote that was opened and not closed.

YAML lets a quote run over lines, so the next quote mark in the file closes it, and PyYAML complains
about whatever follows that. A curly quote that is not closed is only a letter to YAML.
"""

import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import yaml

from ..problems import Problem
from .nodes import Items, Node, Scalar, UnclosedText
from .yaml_loader import PythonLoader

_LOOKED_AT = 2_000  # characters of a line
_BEFORE_A_VALUE = re.compile(r"(?P<indent> *+)(?P<dashes>(?:- ++)*+)(?P<key>[\w -]++: ++)?")
_KEY_OR_ITEM = re.compile(r"(?P<indent> *+)(?:- |#|[\w -]++:(?: |$))")
_AFTER_A_VALUE = re.compile(r"\s*+(?:$|[,\]}]|:(?:\s|$))|\s++#")
_MIXED_QUOTES = re.compile(r"""(?:"[^"“”]*+[“”]|[“„][^"“”]*+") *+(?:$|[,\]}#])""")
_CURLY_VALUE = re.compile(r"(?:^ *+(?:- ++)*+|: ++|[\[{,] *+)(?=[“„‘])")


class Quote(NamedTuple):
    """Where PyYAML began and stopped reading a quoted value. Lines and columns count from 0."""

    line: int
    column: int
    end_line: int
    end_column: int

    @classmethod
    def between(cls, start_mark: Any, end_mark: Any) -> "Quote":
        return cls(start_mark.line, start_mark.column, end_mark.line, end_mark.column)


def unclosed_message(text: str) -> str:
    """`text` starts with the opening quote."""
    if _MIXED_QUOTES.match(text):
        fix = "One quote is curly and the other straight. Make them the same."
    else:
        fix = "Add the closing quote."
    return f"a quote opens here and is never closed. {fix}"


def find_unclosed_quote(lines: list[str], failed: int) -> tuple[int, str] | None:
    """The line and message for a quote that explains a syntax error on line `failed`, from 0."""
    for quote, is_closed in _read_quotes("\n".join(lines)):
        if quote.line > failed:
            break
        if _lacks_its_end(quote, lines) if is_closed else _ran_on(quote, lines):
            return quote.line, unclosed_message(lines[quote.line][quote.column :][:_LOOKED_AT])
    line = lines[failed][:_LOOKED_AT]
    for value in _CURLY_VALUE.finditer(line):
        is_text = "#" in line[: value.end()] or line[: value.end()].count('"') % 2
        if not is_text and opens_curly_quote(line[value.end() :]):
            return failed, unclosed_message(line[value.end() :])
    return None


def unclosed_quotes_in(node: Node) -> Iterator[Problem]:
    """Those that YAML read without complaint. Released files may have them, so they still load."""
    if isinstance(node, Scalar):
        if isinstance(node.text, UnclosedText):
            yield Problem(unclosed_message(node.text), node.place)
    elif isinstance(node, Items):
        for item in node.items:
            yield from unclosed_quotes_in(item)
    else:
        for entry in node.entries.values():
            yield from unclosed_quotes_in(Scalar(entry.place, entry.key))
            yield from unclosed_quotes_in(entry.value)


def opens_curly_quote(text: str) -> bool:
    """Whether `text` starts with a curly quote that nothing in it closes."""
    if text.startswith("‘"):
        return not re.search(r"’(?!\w)", text)
    return text.startswith(("“", "„")) and len(re.findall("[“„”]", text)) % 2 == 1


def swallows_other_lines(quote: Quote, lines: list[str]) -> bool:
    """Whether it takes in a key, item or comment that is not indented as part of its value."""
    if quote.end_line == quote.line:
        return False
    before = _BEFORE_A_VALUE.match(lines[quote.line], 0, quote.column)
    assert before  # every part of the pattern is optional
    if before["key"]:
        own_column = before.start("key")
    else:
        own_column = len(before["indent"]) - (len(before["indent"]) == quote.column)
    starts = map(_KEY_OR_ITEM.match, lines[quote.line + 1 : quote.end_line + 1])
    return any(start and len(start["indent"]) <= own_column for start in starts)


def _lacks_its_end(quote: Quote, lines: list[str]) -> bool:
    """Whether the mark that ended it belongs to something else."""
    mark, last_line = lines[quote.line][quote.column], lines[quote.end_line]
    if _AFTER_A_VALUE.match(last_line, quote.end_column):
        return swallows_other_lines(quote, lines)
    opens_a_value = last_line[: quote.end_column - 1].rstrip().endswith((":", ",", "[", "{"))
    is_one_of_a_pair = last_line.count(mark, quote.end_column) % 2 == 1
    if quote.end_line == quote.line:
        return opens_a_value and is_one_of_a_pair
    return is_one_of_a_pair or swallows_other_lines(quote, lines)


def _ran_on(quote: Quote, lines: list[str]) -> bool:
    """For one that PyYAML gave up on: whether that was past its own text, not at a bad \\ in it."""
    rest = lines[quote.end_line][quote.end_column :] if quote.end_line < len(lines) else ""
    is_at_the_end = quote.end_line >= len(lines) - 1 and not rest
    return is_at_the_end or rest.startswith(("---", "...")) or swallows_other_lines(quote, lines)


def _read_quotes(text: str) -> list[tuple[Quote, bool]]:
    """Each quoted value up to the syntax error, and whether PyYAML found an end to it.

    The compiled parser does not say what it had read, so the Python one is always used for this.
    """
    quotes = []

    class QuoteRecorder(PythonLoader):
        def scan_flow_scalar(self, style: str) -> Any:
            start, is_closed = self.get_mark(), False
            try:
                token = super().scan_flow_scalar(style)
                is_closed = True
                return token
            finally:
                quotes.append((Quote.between(start, self.get_mark()), is_closed))

    with suppress(yaml.YAMLError):
        deque(yaml.parse(text, QuoteRecorder), maxlen=0)
    return quotes
