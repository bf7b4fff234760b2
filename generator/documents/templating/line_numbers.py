"""Giving each tag its file and line, so that a fault in the markup can be traced to them."""

import re
from collections.abc import Iterator

from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from ...pages.markup.parsing import PLACE

_OPENING_TAG = re.compile(r"<[A-Za-z][\w-]*(?![\w-])")


class TagLineNumbers(Extension):
    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        file = re.sub('[&<"]', "_", stream.filename or "")
        for token in stream:
            if token.type != "data":
                yield token
                continue
            lines = [
                _add_place_to_tags(line, f"{file}:{number}")
                for number, line in enumerate(token.value.split("\n"), start=token.lineno)
            ]
            yield Token(token.lineno, token.type, "\n".join(lines))


def _add_place_to_tags(line: str, place: str) -> str:
    return _OPENING_TAG.sub(lambda tag: f'{tag[0]} {PLACE}="{place}"', line)
