"""Changes to the rules made on the command line, read as lines of a rule file are."""

from collections.abc import Iterable

from .. import limits
from ..problems import InputError, Place, quote
from ..reading import tidy
from .nodes import Node, Scalar, Section, nested, spelling
from .parsing import parse

_FILE_ONLY = ("format", "extends", "family", "variants")


def read_settings(settings: Iterable[tuple[str, Place]]) -> list[Section]:
    """The changes meant by each KEY=VALUE, where a dotted key reaches inside other keys."""
    changes = []
    seen = set()
    for setting, place in settings:
        key, equals, value = map(tidy, setting.partition("="))
        keys = key.split(".")
        if not equals or not all(keys) or len(keys) > limits.NESTING:
            message = f"{quote(setting)} is not KEY=VALUE. Write it like scoring.singles.5=50."
            raise InputError(message, place)
        if spelling(keys[0]) in _FILE_ONLY:
            raise InputError(f'"{keys[0]}" cannot be changed here. Write it in a rule file.', place)
        if spelling(key) in seen:
            raise InputError(f"{quote(key)} is given twice. Keep one.", place)
        seen.add(spelling(key))
        changes.append(nested(keys, _read_value(value, place)))
    return changes


def _read_value(text: str, place: Place) -> Node:
    """Only brackets and quotes need YAML. Anything else is one value, with any # or colon in it."""
    if not text.startswith(("[", "{", '"', "'", "“", "‘")):
        return Scalar(place, text)
    node, problems = parse(text, lambda _line: place)
    if problems:
        raise InputError(problems)
    return node
