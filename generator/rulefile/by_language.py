"""A text that is written as `{en: ..., es: ...}`."""

import re
from collections.abc import Callable, Mapping
from typing import TypeGuard

from ..language.languages import find_code, unknown_language_message
from ..language.multilingual_text import MultilingualText
from ..problems import quote
from .syntax import USE_QUOTES

_CODE = re.compile(r"[a-z]{2}(?:[-_][A-Za-z]{2,4})?")


def is_by_language(value: object) -> TypeGuard[dict[str, object]]:
    """Whether a value is meant as texts by language, even if some of its keys are wrong."""
    if not isinstance(value, dict) or not value:
        return False
    return all(map(_CODE.fullmatch, value)) or any(map(_code_of, value))


def read_worded(written: Mapping[str, object], read: Callable[[object], str]) -> MultilingualText:
    texts: dict[str, str] = {}
    for key, value in written.items():
        code = _code_of(key)
        if code is None:
            raise ValueError(_unknown_language(key, value))
        if code in texts:
            raise ValueError(f"{quote(key)} is a second text for {code}. Keep one.")
        try:
            texts[code] = read(value)
        except ValueError as error:
            raise ValueError(f"{key}: {error}") from None
    return MultilingualText(texts)


def _code_of(key: str) -> str | None:
    """The words before a colon, as in "Es-tu prêt : oui ?", are not a code with its region."""
    is_phrase = re.search("[-_]", key) and not _CODE.fullmatch(key.casefold())
    return None if is_phrase else find_code(key)


def _unknown_language(key: str, value: object) -> str:
    if value == "":
        return f"{quote(key)} is not a language. Between braces, a comma ends a value. {USE_QUOTES}"
    return unknown_language_message(key)
