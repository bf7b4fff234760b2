"""What one pupil needs of her own copies."""

import re
from dataclasses import dataclass, replace

from .. import limits
from ..language.languages import find_code, unknown_language_message
from ..problems import InputError, Place, quote, suggest
from ..reading import tidy

_SIZE = re.compile(r"(\d{1,3}(?:[.,]\d)?) ?(?:pts?|points?|puntos|punkte?)?", re.IGNORECASE)
_SETTINGS = ("text-size", "language")
_PLACE = Place.of_option("for")
SIZES = f"a number of points from {limits.SMALLEST_TEXT} to {limits.LARGEST_TEXT}"


@dataclass(frozen=True, slots=True)
class Needs:
    text_size: float | None = None
    language: str | None = None  # a code, such as "es"


def read_text_size(text: str) -> float | None:
    """None unless it is a size that can be printed, such as "24" or "18 pt"."""
    match = _SIZE.fullmatch(text)
    size = float(match[1].replace(",", ".")) if match else 0
    return size if limits.SMALLEST_TEXT <= size <= limits.LARGEST_TEXT else None


def split_for_option(text: str) -> tuple[str, str]:
    """The name and the settings in "Ava:text-size=24"."""
    name, _, settings = map(tidy, text.rpartition(":"))
    if not name or "=" not in settings:
        raise InputError(f'{quote(text)} is not understood. Write "Ava:text-size=24".', _PLACE)
    return name, settings


def with_settings(needs: Needs, settings: str) -> Needs:
    """Settings such as "text-size=24" and "language=es" have commas between them."""
    for setting in re.split(r",(?=[^,]*=)", settings):
        key, _, value = map(str.strip, setting.partition("="))
        match key.casefold().replace("_", "-"):
            case "text-size":
                needs = replace(needs, text_size=_size(value))
            case "language":
                needs = replace(needs, language=_language(value))
            case _:
                raise InputError(f"{quote(key)} cannot be set. {suggest(key, _SETTINGS)}", _PLACE)
    return needs


def _size(value: str) -> float:
    if (size := read_text_size(value)) is None:
        raise InputError(f"{quote(value)} is not a size. Use {SIZES}.", _PLACE)
    return size


def _language(value: str) -> str:
    if (code := find_code(value)) is None:
        raise InputError(unknown_language_message(value), _PLACE)
    return code
