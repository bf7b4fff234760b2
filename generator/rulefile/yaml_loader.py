"""PyYAML's two parsers, made to accept the same files.

A browser has only the Python one, which differs over question marks, colons and tabs. Unpatched it
refuses `{question: Why?}`, which released files have. ruamel.yaml refuses a tab after a colon.

The scanner asks `peek` what each character is, but copies text with `prefix`. So `peek` can report
a tab as a space, or a question mark as a letter, without the text changing.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import yaml

_StandIn = Callable[[str, int], str]  # a character and how far ahead it is, to what it counts as


class PythonLoader(yaml.SafeLoader):
    _stand_in: _StandIn | None = None

    def peek(self, index: int = 0) -> str:
        character: str = self.buffer[self.pointer + index]
        if self._stand_in and character in "?:#\t":
            return self._stand_in(character, index)
        return character

    def scan_to_next_token(self) -> None:
        """A tab is a space, except where it would indent a key or an item."""

        def stand_in(character: str, index: int) -> str:
            may_skip = self.flow_level or not self.allow_simple_key
            return " " if character == "\t" and may_skip else character

        with self._reading(stand_in):
            super().scan_to_next_token()

    def scan_plain(self) -> Any:
        """Between brackets, a question mark is a letter, and a colon needs a space and a value."""

        def stand_in(character: str, index: int) -> str:
            following = self.buffer[self.pointer + index + 1]
            if character == ":" and self.flow_level and following in ",?[]{}":
                self._refuse("found unexpected ':'")
            return "q" if character == "?" else character

        with self._reading(stand_in):
            return super().scan_plain()

    def scan_plain_spaces(self, indent: int, start_mark: Any) -> Any:
        def stand_in(character: str, index: int) -> str:
            if character == "\t" and self.line > line and self.column < indent:
                self._refuse("found a tab character that violates indentation")
            return " " if character == "\t" else character

        line = self.line
        with self._reading(stand_in):
            return super().scan_plain_spaces(indent, start_mark)

    def scan_block_scalar_indicators(self, start_mark: Any) -> Any:
        with self._reading(lambda character, index: " " if character in "\t#" else character):
            return super().scan_block_scalar_indicators(start_mark)

    def scan_block_scalar_ignored_line(self, start_mark: Any) -> Any:
        with self._reading(lambda character, index: " " if character == "\t" else character):
            return super().scan_block_scalar_ignored_line(start_mark)

    def scan_block_scalar_indentation(self) -> Any:
        found = super().scan_block_scalar_indentation()
        if self.peek() == "\t":
            self._refuse("found a tab character where an indentation space is expected")
        return found

    def _refuse(self, problem: str) -> None:
        raise yaml.scanner.ScannerError(problem=problem, problem_mark=self.get_mark())

    @contextmanager
    def _reading(self, stand_in: _StandIn) -> Iterator[None]:
        before, self._stand_in = self._stand_in, stand_in
        try:
            yield
        finally:
            self._stand_in = before


LOADER = getattr(yaml, "CSafeLoader", PythonLoader)
