"""Changing one value in a rule file's text. Every other line, with its comment, stays as it is."""

import json
import re
from collections.abc import Sequence

from ..problems import InputError, Place
from .nodes import Entry, Section, plain, spelling
from .parsing import parse

Plain = object  # text, or lists and dicts of it

_NEEDS_NO_QUOTES = re.compile(r"[\w%+-][\w%+.’ -]*(?<! )")
_COMMENT = re.compile(r"""^[^"'#]*?(\s+#.*)$""")
_STEP = "  "


def with_value(text: str, name: str, keys: Sequence[str], value: Plain) -> str:
    """The text of the file called `name`, with `value` under these keys, one inside another."""
    root = _parsed(text, name)
    lines = text.rstrip("\n").split("\n")
    _write(lines, root, range(len(lines)), keys, value)
    changed = "\n".join(lines) + "\n"
    try:
        is_as_meant = plain(_parsed(changed, name)) == _set(plain(root), keys, value)
    except InputError:
        is_as_meant = False
    if not is_as_meant:  # as with an alias, or a whole file between braces
        message = "the form cannot change a file that is written this way. Change it in the file."
        raise InputError(message, Place(name))
    return changed


def _parsed(text: str, name: str) -> Section:
    root, _ = parse(text, lambda line: Place(name, line))
    if not isinstance(root, Section):
        raise InputError('this needs lines of "key: value".', root.place)
    return root


def _write(
    lines: list[str], section: Section, span: range, keys: Sequence[str], value: Plain
) -> None:
    """`span` has the indexes of the section's lines."""
    indent = _indent_of(lines[_index_of(next(iter(section.entries.values())))])
    entry = section.entries.get(spelling(keys[0]))
    if entry is None:
        end = _end_of(lines, max(section.entries.values(), key=_index_of), span)
        lines[end:end] = _lines_for(keys[0], _set({}, keys[1:], value), indent)
        return
    start, end = _index_of(entry), _end_of(lines, entry, span)
    inner = entry.value.entries.values() if isinstance(entry.value, Section) else ()
    has_own_lines = bool(inner) and "{" not in "".join(lines[start : start + 1]).partition("#")[0]
    if keys[1:] and isinstance(entry.value, Section) and has_own_lines:
        _write(lines, entry.value, range(start + 1, end), keys[1:], value)
        return
    new = _lines_for(entry.key, _set(plain(entry.value), keys[1:], value), indent)
    comment = _COMMENT.match(lines[start])
    lines[start:end] = [new[0] + (comment[1] if comment else ""), *new[1:]]


def _index_of(entry: Entry) -> int:
    return (entry.place.line or 1) - 1


def _indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _end_of(lines: Sequence[str], entry: Entry, span: range) -> int:
    """The index after its last line. Comments that follow it belong to what comes next."""
    start = _index_of(entry)
    depth, end = len(_indent_of(lines[start])), start + 1
    for index in range(start + 1, span.stop):
        words = lines[index].strip()
        if not words or words.startswith("#"):
            continue
        its_depth = len(_indent_of(lines[index]))
        if its_depth < depth or (its_depth == depth and not words.startswith(("- ", "]", "}"))):
            break
        end = index + 1
    return end


def _set(old: Plain, keys: Sequence[str], value: Plain) -> Plain:
    if not keys:
        return value
    mapping = dict(old) if isinstance(old, dict) else {}
    key = next((one for one in mapping if spelling(one) == spelling(keys[0])), keys[0])
    mapping[key] = _set(mapping.get(key), keys[1:], value)
    return mapping


def _lines_for(key: str, value: Plain, indent: str) -> list[str]:
    if isinstance(value, dict) and any(isinstance(one, dict | list) for one in value.values()):
        inner = (_lines_for(name, one, indent + _STEP) for name, one in value.items())
        return [f"{indent}{key}:", *(line for lines in inner for line in lines)]
    if isinstance(value, list) and any(isinstance(one, dict) or " " in str(one) for one in value):
        return [f"{indent}{key}:", *(f"{indent}{_STEP}- {_on_one_line(one)}" for one in value)]
    return [f"{indent}{key}: {_on_one_line(value)}"]


def _on_one_line(value: Plain) -> str:
    if isinstance(value, dict):
        pairs = (f"{_on_one_line(key)}: {_on_one_line(one)}" for key, one in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_on_one_line, value))}]"
    text = str(value)
    is_plain = _NEEDS_NO_QUOTES.fullmatch(text) and not text.startswith(("%", "- ")) and text != "-"
    return text if is_plain else json.dumps(text, ensure_ascii=False)
