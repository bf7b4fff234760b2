"""The kinds of value in a rule file. The model says what a value is, not YAML's guesses."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, ClassVar
from unicodedata import normalize

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    model_validator,
)

from .. import limits
from ..language.multilingual_text import as_written
from ..phrases import listed, number
from ..problems import nearest, quote
from ..user_text import tidy, tidy_lines
from .by_language import is_by_language, read_worded
from .nodes import CutText, spelling
from .syntax import USE_QUOTES

_WHOLE = re.compile(r"[-+]?(?:[0-9]{1,15}|[0-9]{1,3}(?:[, _'’][0-9]{3}){1,4})")
_YES, _NO = ("yes", "true", "on", "y"), ("no", "false", "off", "n")
_NOTHING = ("", "none", "null", "~", *_NO)


@dataclass(frozen=True)
class UnknownKey:
    """Stands in for the value of a key that a model lacks, so that its error can offer a fix."""

    typed: str
    value: object
    known: tuple[str, ...]


class Model(BaseModel):
    """A frozen mapping whose keys may be typed in any case."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    short_form: ClassVar[str] = ""  # the JSON type that `spell_out` takes, for the schema

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, data: object) -> object:
        data = cls.spell_out(data)
        if not isinstance(data, dict):
            return data
        known = tuple(cls.model_fields)
        return {
            spelling(key): value if spelling(key) in known else UnknownKey(key, value, known)
            for key, value in data.items()
        }

    @classmethod
    def spell_out(cls, data: object) -> object:
        """Models that have a short form turn it into their mapping here."""
        return data


def read_text(value: object) -> str:
    if isinstance(value, dict):
        raise ValueError(f"a colon or braces made this a set of keys. {USE_QUOTES}")
    if not isinstance(value, str | int):
        raise ValueError(f"this needs one value, not a list. {USE_QUOTES}")
    return tidy(str(value))


def read_whole(value: object, least: int, most: int) -> int:
    text = normalize("NFKC", read_text(value)).replace("−", "-").replace("–", "-")
    if re.fullmatch(r"[0-9]{1,3}(\.[0-9]{3})+", text):
        digits = text.replace(".", "")
        raise ValueError(f"{quote(text)} can be read two ways. Write it with no point: {digits}.")
    if not _WHOLE.fullmatch(text):
        found = f"{quote(text)} is not a whole number" if text else "the number is missing"
        raise ValueError(f"{found}. Use one from {number(least)} to {number(most)}.")
    whole = int(re.sub(r"[^-0-9]", "", text))
    if not least <= whole <= most:
        limit = f"Use a number from {number(least)} to {number(most)}."
        raise ValueError(f"{number(whole)} is outside the limits. {limit}")
    return whole


def whole(least: int, most: int) -> BeforeValidator:
    """Marks an `int` as a whole number within limits."""
    return BeforeValidator(
        lambda value: read_whole(value, least, most),
        json_schema_input_type=Annotated[int, Field(ge=least, le=most)],
    )


def one_of(*choices: str) -> BeforeValidator:
    """Marks a `Literal` as one that may be typed in any case, with spaces or hyphens."""
    return BeforeValidator(lambda value: read_choice(value, choices))


def read_choice(value: object, choices: tuple[str, ...]) -> str:
    text = read_text(value)
    if (choice := spelling(text.rstrip("?."))) in choices:
        return choice
    match = nearest(text, choices)
    hint = f'Did you mean "{match}"?' if match else "Use one of those."
    raise ValueError(f"{quote(text)} is not {listed(choices, 'or')}. {hint}")


def is_no(value: object) -> bool:
    return isinstance(value, str) and value.strip().casefold() in _NOTHING


def is_yes(value: object) -> bool:
    return isinstance(value, str) and value.strip().casefold() in _YES


def read_flag(value: object) -> bool:
    text = read_text(value)
    if text.casefold() not in _YES + _NO:
        raise ValueError(f"{quote(text)} is not yes or no. Use one of those.")
    return is_yes(text)


def _limited_text(
    longest: int, required: bool, keeps_lines: bool = False
) -> Callable[[object], str]:
    """Reads a text of at most `longest` characters, which may be empty unless required."""

    def read(value: object) -> str:
        text = read_text(value)
        if isinstance(value, CutText):
            raise ValueError(f"a # cuts this short, after {quote(text)}. {USE_QUOTES}")
        if required and not text:
            raise ValueError("this is empty. Write the text after the colon.")
        if len(text) > longest:
            raise ValueError(
                f"{quote(text)} is over the limit of {longest:,} characters. Shorten it."
            )
        return tidy_lines(str(value)) if keeps_lines else text

    return read


def _printed(read: Callable[[object], str]) -> PlainValidator:
    """Marks a `str` that may be given by language, which pydantic's own check would flatten."""
    return PlainValidator(
        lambda value: read_worded(value, read) if is_by_language(value) else read(value),
        json_schema_input_type=str | Annotated[dict[str, str], Field(min_length=1)],
    )


_name = _limited_text(limits.NAME_LENGTH, required=True)
_optional_name = _limited_text(limits.NAME_LENGTH, required=False)
_text = _limited_text(limits.TEXT_LENGTH, required=True)
_optional_text = _limited_text(limits.TEXT_LENGTH, required=False)
_lines = _limited_text(limits.TEXT_LENGTH, required=True, keeps_lines=True)
_AsWritten = PlainSerializer(as_written, when_used="json")


Flag = Annotated[bool, BeforeValidator(read_flag)]
Name = Annotated[str, BeforeValidator(_name)]
OptionalName = Annotated[str, BeforeValidator(_optional_name)]
# These are printed, and so may be given by language.
Label = Annotated[str, _printed(_name), _AsWritten]
OptionalLabel = Annotated[str, _printed(_optional_name), _AsWritten]
Text = Annotated[str, _printed(_text), _AsWritten]
OptionalText = Annotated[str, _printed(_optional_text), _AsWritten]
Lines = Annotated[str, _printed(_lines), _AsWritten]
OrNone = BeforeValidator(lambda value: None if is_no(value) else value)
OrEmpty = BeforeValidator(lambda value: [] if is_no(value) else value)
