"""Giving templates their messages and numbers in the language that is being rendered.

One environment serves every language, so that each template is compiled once.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction

from jinja2 import Environment, pass_context
from jinja2.runtime import Context

from ... import phrases
from ...language.languages import ENGLISH, Language
from ...pages.markup.parsing import PLACE

_LANGUAGE = ContextVar("language", default=ENGLISH)
_PLACE_ATTRIBUTE = re.compile(f' {PLACE}="[^"]*"')  # in a message's tags, but not in its id


@contextmanager
def in_language(language: Language) -> Iterator[None]:
    token = _LANGUAGE.set(language)
    try:
        yield
    finally:
        _LANGUAGE.reset(token)


def install_i18n(environment: Environment) -> None:
    environment.policies["ext.i18n.trimmed"] = True  # a message is one line, however it is typed
    environment.install_gettext_callables(_gettext, _ngettext, True, _pgettext)  # type: ignore[attr-defined]
    environment.filters.update(
        local=_local,
        language_name=_language_name,
        numbers=_numbers,
        number=_number,
        decimal=_decimal,
        share=_share,
        listed=_listed,
    )


def _gettext(message: str) -> str:
    found = _LANGUAGE.get().catalogue.gettext(_message_id(message))
    return _translation_or_original(found, message)


def _ngettext(one: str, many: str, count: int) -> str:
    found = _LANGUAGE.get().catalogue.ngettext(_message_id(one), _message_id(many), count)
    return _translation_or_original(found, one if count == 1 else many)


def _pgettext(context: str, message: str) -> str:
    found = _LANGUAGE.get().catalogue.pgettext(context, _message_id(message))
    return _translation_or_original(found, message)


def _message_id(message: str) -> str:
    return _PLACE_ATTRIBUTE.sub("", message)


def _translation_or_original(found: str, message: str) -> str:
    """An untranslated message keeps the line numbers in its tags, by which a fault is traced."""
    return message if found == _message_id(message) else found


# Each filter takes the context only so that Jinja does not work it out once, as it compiles.


@pass_context
def _local(context: Context, text: str) -> str:
    return _LANGUAGE.get().text(text)


@pass_context
def _language_name(context: Context, code: str) -> str:
    return _LANGUAGE.get().name_of(code)


@pass_context
def _numbers(context: Context, text: str) -> str:
    return _LANGUAGE.get().numbers(text)


@pass_context
def _number(context: Context, value: int | Fraction) -> str:
    return _LANGUAGE.get().numbers(phrases.number(value))


@pass_context
def _decimal(context: Context, value: float | Fraction, places: int = 1) -> str:
    return _LANGUAGE.get().numbers(phrases.decimal(value, places))


@pass_context
def _share(context: Context, part: float | Fraction, places: int = 0) -> str:
    return _LANGUAGE.get().share(part, places)


@pass_context
def _listed(context: Context, items: Iterable[object], last: str = "and") -> str:
    return _LANGUAGE.get().listed(items, last)
