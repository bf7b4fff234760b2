"""Caches that may hold pupils' names. They are emptied after each job that was given any."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_CLEARS: list[Callable[[], None]] = []


def name_cache(maxsize: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """As `lru_cache`, for a function that takes users' text."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        cached = lru_cache(maxsize)(function)
        _CLEARS.append(cached.cache_clear)
        return cast(Callable[P, T], cached)

    return decorate


def clear_name_caches() -> None:
    for clear in _CLEARS:
        clear()
