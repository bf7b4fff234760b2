"""Nodes to a model, with pydantic's errors put in a teacher's words."""

import re
import threading
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import ValidationError

from .. import limits
from ..problems import Problem, nearest, quote, suggest
from .nodes import Section, plain, problem_at
from .syntax import USE_QUOTES
from .unclosed_quotes import unclosed_quotes_in
from .values import Model, UnknownKey

M = TypeVar("M", bound=Model)

_CUT_NUMBER = (
    "between braces, a comma ends a value, so these digits are left over. "
    "Write a number with no comma or space, like 1750, and a list in square brackets."
)

# A model's validator is built on first use, and pydantic 2.11 does that with no lock of its own.
_BUILDING = threading.Lock()


@dataclass(frozen=True)
class ModelResult(Generic[M]):
    """What could be read. The model has defaults in place of its `unreadable_keys`."""

    model: M | None
    problems: tuple[Problem, ...] = ()
    unreadable_keys: frozenset[str] = frozenset()


def read_model(model: type[M], section: Section) -> ModelResult[M]:
    """A section as a model, with a problem for each value that the model refuses."""
    with _BUILDING:
        model.model_rebuild()  # does nothing after the first time
    try:
        return ModelResult(model.model_validate(plain(section)))
    except ValidationError as failure:
        errors = failure.errors(include_url=False)[: limits.PROBLEMS + 1]
    problems = _problems(section, errors)
    unreadable_keys = {str(error["loc"][0]) for error in errors if error["loc"]}
    intended_keys = {nearest(key, model.model_fields) or key for key in unreadable_keys}
    try:
        # Reading on without the faulty keys lets one run report the file's other problems too.
        rest = model.model_validate(plain(section.without(*unreadable_keys)))
    except ValidationError:
        rest = None
    return ModelResult(rest, problems, frozenset(unreadable_keys | intended_keys))


def _problems(section: Section, errors: list[Any]) -> tuple[Problem, ...]:
    """A number that a comma cut in two, or a quote left open, is given in place of its effects."""
    cut_numbers = [_path(error) for error in errors if _is_end_of_a_number(error)]
    unclosed = {
        one.place: one for one in unclosed_quotes_in(section) if one.place and one.place.line
    }
    problems = []
    for error in errors:
        if not _follows_from_another(error, errors):
            path = _path(error)
            message = _CUT_NUMBER if path in cut_numbers else _message(error)
            problem = problem_at(section, path, message)
            problems.append(unclosed.get(problem.place, problem) if problem.place else problem)
    return tuple(dict.fromkeys(problems))


def _is_end_of_a_number(error: Mapping[str, Any]) -> bool:
    """Whether it is about digits that were read as a key with no value, as in {points: 1, 750}."""
    key, value = (_path(error) or [""])[-1], error["input"]
    if isinstance(value, UnknownKey):
        return value.value == "" and value.typed.isdecimal()
    return value == "" and isinstance(key, str) and bool(re.fullmatch(r"\d{3}", key))


def _path(error: Mapping[str, Any]) -> list[str | int]:
    """Leaves out the steps that pydantic adds for a union's member or a mapping's key."""
    return [step for step in error["loc"] if not str(step).startswith(("<", "[key]"))]


def _follows_from_another(error: Mapping[str, Any], errors: list[Any]) -> bool:
    """A key is missing when it was misspelt, and a list is short when its items are wrong."""
    where = error["loc"]
    if error["type"] == "too_short":
        return any(other["loc"][: len(where)] == where and other is not error for other in errors)
    return error["type"] == "missing" and any(
        other["type"] == "extra_forbidden" and other["loc"][:-1] == where[:-1] for other in errors
    )


def _message(error: Mapping[str, Any]) -> str:
    value, context = error["input"], error.get("ctx", {})
    match error["type"]:
        case "value_error":
            return str(context["error"])
        case "extra_forbidden":
            return _unknown_key_message(value)
        case "missing":
            return f'this key is missing. Add "{error["loc"][-1]}:" with its value.'
        case "too_long":
            return f"this list is over the limit of {context['max_length']:,} items. Shorten it."
        case "too_short":
            return f"this list is too short. Give it {context['min_length']} or more items."
        case "tuple_type":
            return 'this needs a list. Write [a, b], or start each item on its own line with "- ".'
        case "model_type" | "dict_type":
            found = f", not {quote(value)}" if value and isinstance(value, str) else ""
            return f'this needs keys and values{found}. Write them as "{{key: value}}".'
    return f"{error['msg']}."


def _unknown_key_message(key: UnknownKey) -> str:
    if not nearest(key.typed, key.known):
        if ":" in key.typed:
            return "there is no such key. Put a space after the colon."
        if key.value == "":
            return f"there is no such key. Between braces, a comma ends a value. {USE_QUOTES}"
        if "question" in key.known:
            return f"there is no such key. A colon in a question breaks it. {USE_QUOTES}"
    return f"there is no such key. {suggest(key.typed, key.known)}"
