"""Changes to the rules made on the command line, read as lines of a rule file are."""

from ..problems import InputError, Place, quote
from ..reading import tidy
from .nodes import Node, Scalar, Section, nested, spelling
from .parsing import parse

_FILE_ONLY = ("format", "extends", "family", "variants")


def read_setting(setting: str, place: Place) -> Section:
    """The changes meant by KEY=VALUE, where a dotted key reaches inside other keys."""
    key, equals, value = map(tidy, setting.partition("="))
    keys = key.split(".")
    if not equals or not all(keys) or len(keys) > 5:
        message = f"{quote(setting)} is not KEY=VALUE. Write it like scoring.singles.5=50."
        raise InputError(message, place)
    if spelling(keys[0]) in _FILE_ONLY:
        raise InputError(f'"{keys[0]}" cannot be changed here. Write it in a rule file.', place)
    return nested(keys, _read_value(value, place))


def _read_value(text: str, place: Place) -> Node:
    """Only brackets and quotes need YAML. Anything else is one value, with any # or colon in it."""
    if not text.startswith(("[", "{", '"', "'", "“", "‘")):
        return Scalar(place, text)
    node, problems = parse(text, lambda _line: place)
    if problems:
        raise InputError(problems)
    return node
