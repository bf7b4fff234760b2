"""A rule file as a form. Its fields come from the family's schema, and its values from the text."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

from ..games.loading import FAMILY_NAMES, family_named
from ..games.rules import PICTURE_NAMES, Rules
from ..games.schema import schema as schema_of_rule_files
from ..limits import RULE_FILE_BYTES
from ..rulefile.editing import with_value
from ..rulefile.files import open_rule_file
from ..rulefile.nodes import plain, spelling
from ..sources import Source
from ..user_text import read_format_1_file

Schema = Mapping[str, Any]
Kind = Literal["flag", "choice", "ticks", "text", "numbers", "lines", "table", "group", "rows"]
Path = Sequence[str | int]

_FIRST_KEYS, _LAST_KEYS = ("title",), ("house_rules",)
_FACES = ("1", "2", "3", "4", "5", "6")  # the keys of a table of points
_NOTHING = "none"
_BETWEEN_NUMBERS = re.compile(r"[\s,;]+")


@dataclass(frozen=True)
class FormField:
    key: str
    kind: Kind
    description: str = ""
    default: object = ""
    choices: Sequence[str] = ()  # or the keys of a table
    is_optional: bool = False  # it may be "none"
    fields: Sequence["FormField"] = field(default=())  # of a group, or of each row


def form_of_each_family() -> dict[str, list[FormField]]:
    """By family."""
    definitions = schema_of_rule_files()["$defs"]
    return {
        family: _form_for(definitions[family_named(family).model.__name__], definitions)
        for family in FAMILY_NAMES
    }


def _form_for(rules_schema: Schema, definitions: Mapping[str, Schema]) -> list[FormField]:
    """The keys that say how the game is played, between its title and its house rules."""
    keys = rules_schema["properties"]
    own = [key for key in keys if key not in Rules.model_fields and key != "examples"]
    return [_field(key, keys[key], definitions) for key in (*_FIRST_KEYS, *own, *_LAST_KEYS)]


def _field(key: str, schema: Schema, definitions: Mapping[str, Schema]) -> FormField:
    forms = _alternatives(schema, definitions)
    is_optional = any(form.get("type") == "null" for form in forms)
    first, items = forms[0], _alternatives(forms[0].get("items", {}), definitions)[0]
    kind: Kind = "text"
    choices: Sequence[str] = PICTURE_NAMES if key == "picture" else first.get("enum", ())
    inner = first.get("properties") or items.get("properties", {})
    if choices:
        kind = "choice"
    elif inner:
        kind = "rows" if "items" in first else "group"
    elif "additionalProperties" in first:
        kind, choices = "table", _FACES
    elif first.get("type") == "boolean":
        kind = "flag"
    elif "enum" in items:
        kind, choices = "ticks", items["enum"]
    elif items.get("type") == "string":
        kind = "lines"
    elif any(form.get("type") == "array" for form in forms):
        kind = "numbers"
    fields = [_field(name, one, definitions) for name, one in inner.items()]
    default = _as_typed(schema.get("default", ""))
    return FormField(
        key, kind, schema.get("description", ""), default, choices, is_optional, fields
    )


def _alternatives(schema: Schema, definitions: Mapping[str, Schema]) -> list[Schema]:
    if "$ref" in schema:
        return _alternatives(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    forms = schema.get("anyOf") or schema.get("oneOf")
    if not forms or "properties" in schema:
        return [schema]
    return [one for form in forms for one in _alternatives(form, definitions)]


def _as_typed(value: object) -> object:
    if isinstance(value, list | dict):
        return [str(one) for one in value] if isinstance(value, list) else ""
    return {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value or "")


def values_in(file: Source) -> tuple[str, dict[str, object]]:
    """The file's family, and its keys with those that it inherits. The rules need not be sound."""
    opened = open_rule_file(file)
    values = _with_plain_keys(plain(opened.merged))
    assert isinstance(values, dict)
    family = opened.family_name(FAMILY_NAMES)
    shown = {one.key for one in _form_of(family)}
    return family, {key: value for key, value in values.items() if key in shown}


@cache  # each change in the form needs it three times
def _form_of(family: str) -> list[FormField]:
    bare = family_named(family).model.model_json_schema()  # quicker, and with no descriptions
    return _form_for(bare, bare.get("$defs", {}))


def _with_plain_keys(value: object) -> object:
    if isinstance(value, dict):
        return {spelling(key): _with_plain_keys(one) for key, one in value.items()}
    return list(map(_with_plain_keys, value)) if isinstance(value, list) else value


def edited(file: Source, path: Path, typed: object) -> str:
    """The file's text after one change in the form. Raises LookupError for a path that it lacks.

    For a row, True adds it and False takes it out. A list is always written whole, since a file's
    list takes the place of the one that it inherits.
    """
    family, values = values_in(file)
    fields, keys, rest = _form_of(family), list[str](), list(path)
    value: object = values
    while True:
        found = {one.key: one for one in fields}[str(rest.pop(0))]
        keys.append(found.key)
        value = value.get(found.key) if isinstance(value, dict) else None
        if found.kind != "group" or not rest:
            break
        fields = list(found.fields)
    new: object
    if found.kind == "rows":
        new = _with_row_changed(found, value if isinstance(value, list) else [], rest, typed)
    elif found.kind == "table":
        keys, new = [*keys, str(rest[0])], str(typed).strip() or "0"
    else:
        new = _value_of(found, typed)
        if isinstance(value, dict) and "en" in value:  # its other languages stay
            keys.append("en")
    text, _ = read_format_1_file(file, RULE_FILE_BYTES)
    return with_value(text, file.name, keys, new)


def _with_row_changed(
    rows: FormField, old: list[object], path: Path, typed: object
) -> list[object]:
    place, *inside = path
    if not isinstance(place, int):
        raise LookupError(place)
    if not inside:
        added: list[object] = [{}] if typed else []
        return [*old[:place], *added, *old[place + 1 :]]
    found = {one.key: one for one in rows.fields}[str(inside[0])]
    row = old[place]
    changed = dict(row) if isinstance(row, dict) else {}
    changed[found.key] = _value_of(found, typed)
    kept = {key: one for key, one in changed.items() if one not in ("", [], _NOTHING)}
    return [*old[:place], kept, *old[place + 1 :]]


def _value_of(found: FormField, typed: object) -> object:
    if found.kind == "group":
        starting = {one.key: one.default or "1" for one in found.fields}
        return starting if typed else _NOTHING
    if found.kind == "ticks":
        return list(map(str, typed)) if isinstance(typed, list) else []
    text = str(_as_typed(typed)).strip()
    if found.kind == "lines":
        return [line.strip() for line in text.split("\n") if line.strip()]
    if not text:
        return _NOTHING if found.is_optional else found.default
    numbers = [one for one in _BETWEEN_NUMBERS.split(text) if one]
    is_a_list = found.kind == "numbers" and all(one.lstrip("-−").isdecimal() for one in numbers)
    return numbers if is_a_list and (len(numbers) > 1 or found.default == []) else text
