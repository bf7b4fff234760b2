"""Stopping a long job once nobody is waiting for it. Slow loops call `stop_if_cancelled`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_IS_CANCELLED: ContextVar[Callable[[], bool]] = ContextVar("is_cancelled", default=bool)


class Cancelled(Exception):
    """Whoever asked for the job has gone, or has asked for another."""


@contextmanager
def cancelled_when(is_cancelled: Callable[[], bool]) -> Iterator[None]:
    token = _IS_CANCELLED.set(is_cancelled)
    try:
        yield
    finally:
        _IS_CANCELLED.reset(token)


def stop_if_cancelled() -> None:
    if _IS_CANCELLED.get()():
        raise Cancelled
