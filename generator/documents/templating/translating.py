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

_IN_USE = ContextVar("language", default=ENGLISH)
_PLACE_MARK = re.compile(f' {PLACE}="[^"]*"')  # which is in the tags of a message, but no catalogue


@contextmanager
def in_language(language: Language) -> Iterator[None]:
    token = _IN_USE.set(language)
    try:
        yield
    finally:
        _IN_USE.reset(token)


def install_translating(environment: Environment) -> None:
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
    return _or_marked(_IN_USE.get().catalogue.gettext(_unmarked(message)), message)


def _ngettext(one: str, many: str, count: int) -> str:
    found = _IN_USE.get().catalogue.ngettext(_unmarked(one), _unmarked(many), count)
    return _or_marked(found, one if count == 1 else many)


def _pgettext(context: str, message: str) -> str:
    return _or_marked(_IN_USE.get().catalogue.pgettext(context, _unmarked(message)), message)


def _unmarked(message: str) -> str:
    return _PLACE_MARK.sub("", message)


def _or_marked(found: str, message: str) -> str:
    """A message that stays as it is keeps its marks, by which a fault is traced."""
    return message if found == _unmarked(message) else found


# Each filter takes the context only so that Jinja does not work it out once, as it compiles.


@pass_context
def _local(context: Context, text: str) -> str:
    return _IN_USE.get().text(text)


@pass_context
def _language_name(context: Context, code: str) -> str:
    return _IN_USE.get().name_of(code)


@pass_context
def _numbers(context: Context, text: str) -> str:
    return _IN_USE.get().numbers(text)


@pass_context
def _number(context: Context, value: int | Fraction) -> str:
    return _IN_USE.get().numbers(phrases.number(value))


@pass_context
def _decimal(context: Context, value: float | Fraction, places: int = 1) -> str:
    return _IN_USE.get().numbers(phrases.decimal(value, places))


@pass_context
def _share(context: Context, part: float | Fraction, places: int = 0) -> str:
    return _IN_USE.get().share(part, places)


@pass_context
def _listed(context: Context, items: Iterable[object], last: str = "and") -> str:
    return _IN_USE.get().listed(items, last)
