"""From a message's options to a request. Nothing in a message can name a file on the computer."""

import binascii
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from .. import bundled, limits
from ..classroom.corrections import Corrections
from ..classroom.pupils import read_languages, read_text_size
from ..jobs.base_request import Request
from ..jobs.game_summary import describe
from ..jobs.options import CourseInput, GameInput, Option, options_of
from ..practice_levels import DIFFICULTIES
from ..problems import InputError, Place, about_option, quote
from ..sources import Source, TypedText
from .controls import COLUMN_FIELDS, CONTROLS

R = TypeVar("R", bound=Request)

# Each file may be a byte over its limit, so that the core says which limit was passed.
FILE_BYTES = {
    "roster": limits.ROSTER_BYTES,
    "game": limits.RULE_FILE_BYTES,
    "questions": limits.RULE_FILE_BYTES,
    "totals": limits.ROSTER_BYTES,
    "font": limits.FONT_BYTES,
}
MESSAGE_BYTES = 2 * sum(FILE_BYTES.values())  # with room for base64, and for files beside them

_NUMBER = re.compile(r"[-+]?[0-9]{1,18}(\.[0-9]{1,9})?")


class MessageError(Exception):
    """A message that the page would never send."""


def request_from(request_type: type[R], given: object, **fixed: object) -> R:
    """`fixed` are values that the interface gives itself."""
    if not isinstance(given, dict):
        raise MessageError("the options are not an object")
    options = {option.name: option for option in options_of(request_type)}
    values: dict[str, object] = {}
    extras = {}
    for name, value in given.items():
        if name in _NOT_OPTIONS and hasattr(request_type, name):
            extras[name] = _NOT_OPTIONS[name](value)
            continue
        if name not in options or name not in CONTROLS:
            raise MessageError(f"there is no control for {quote(name)}")
        with about_option(name):
            several = value if isinstance(value, list) else [value]
            if options[name].repeats:
                values[name] = [_value(options[name], one, given) for one in several]
            else:
                values[name] = _value(options[name], value, given)
    request = request_type.from_options(values | fixed)
    return replace(request, **extras) if extras else request


def _corrections(value: object) -> Corrections:
    try:
        corrections = TypeAdapter(Corrections).validate_python(value)
    except ValidationError:
        raise MessageError("the corrections are not in the form that the page sends") from None
    is_known = all(field in COLUMN_FIELDS for field in corrections.columns.values())
    for said in corrections.pupils.values():
        is_known &= not said.text_size or read_text_size(f"{said.text_size:g}") is not None
        is_known &= read_languages("+".join(said.languages or ())) == (said.languages or ())
        is_known &= said.difficulty in (None, *DIFFICULTIES)
    if not is_known or any(not 0 <= column < limits.COLUMNS for column in corrections.columns):
        raise MessageError("a correction has a value that the page does not offer")
    if sum(len(pupils) for _, pupils in corrections.constraints) > limits.CONSTRAINT_NAMES:
        raise MessageError("too many pupils are kept apart or together")
    return corrections


_NOT_OPTIONS: dict[str, Callable[[object], object]] = {
    "corrections": _corrections,
    "skips_impossible": bool,
}


def _value(option: Option, value: object, given: Mapping[str, object]) -> object:
    if option.name == "against" and value in _variants_in(given):
        return value
    if option.kind == GameInput:
        return game_from(value)
    if option.kind == CourseInput and isinstance(value, str):
        if value not in bundled.courses():
            raise InputError(
                f"there is no course called {quote(value)}.", Place.of_option("course")
            )
        return value
    if option.kind in (Source, CourseInput):
        return source_from(value)
    if option.kind in (int, float) and isinstance(value, str):
        return _number(option, value)
    return value


def _variants_in(given: Mapping[str, object]) -> list[str]:
    """Any other text that is not a bundled game would be looked for on the disk."""
    return list(describe(game_from(given.get("game"))).variants)


def _number(option: Option, typed: str) -> float:
    match = _NUMBER.fullmatch(typed.strip())
    if not match or (match[1] and option.kind is int):
        wanted = "a whole number" if option.kind is int else "a number"
        raise InputError(f"this needs {wanted}. Type it in digits.", Place.of_option(option.name))
    return float(typed) if match[1] else int(typed)


def game_from(value: object) -> str | Source:
    if not isinstance(value, str):
        return source_from(value)
    if value not in bundled.games():
        raise InputError(f"there is no game called {quote(value)}.", Place.of_option("game"))
    return value


def source_from(file: object) -> Source:
    """A file is its `name`, its `text` or `base64`, and perhaps other files `beside` it."""
    name, data = _name_and_bytes(file)
    beside = file.get("beside", []) if isinstance(file, Mapping) else []
    if not isinstance(beside, list):
        raise MessageError("the files beside a file are not a list")
    kind = TypedText if isinstance(file, Mapping) and "text" in file else Source
    return kind(name, data, dict(map(_name_and_bytes, beside)))


def _name_and_bytes(file: object) -> tuple[str, bytes]:
    match file:
        case {"name": str(name), "text": str(text)}:
            data = text.encode(errors="replace")
        case {"name": str(name), "base64": str(encoded)} if encoded.isascii():
            try:
                data = binascii.a2b_base64(encoded, strict_mode=True)
            except binascii.Error:
                raise MessageError("a file is not in base64") from None
        case _:
            raise MessageError("a file needs its name and its contents")
    return re.sub(r"[/\\\0]", "-", name)[: limits.NAME_LENGTH] or "file", data
