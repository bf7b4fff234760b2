"""The time and memory that one run may spend on working out odds, for all its games together.

A piece of work is paid for by its estimate, before it starts, and whether or not the process has
its answer cached. So the same request always has the same outcome.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from typing import NamedTuple, TypeVar, cast

from . import limits
from .problems import InputError

T = TypeVar("T")

# As shares of the budget. An extra is work that a page can well do without.
_LARGEST_EXTRA = Fraction(1, 6)
_FOR_ALL_EXTRAS = Fraction(1, 2)


class Cost(NamedTuple):
    steps: int  # each about as slow as adding two small numbers in a loop
    memory: int  # in bytes

    @property
    def share(self) -> Fraction:
        """Of the budget's steps or of its memory, whichever is more."""
        return max(
            Fraction(self.steps, limits.ODDS_STEPS), Fraction(self.memory, limits.ODDS_BYTES)
        )


class Budget:
    def __init__(self) -> None:
        self._paid: set[Hashable] = set()
        self._spent = Cost(0, 0)
        self._spent_on_extras = Fraction(0)
        self.has_refused = False

    def allows(self, work: Hashable, cost: Cost) -> bool:
        """Pay for this work, if it has not been paid for and there is enough left."""
        spent = Cost(self._spent.steps + cost.steps, self._spent.memory + cost.memory)
        if work not in self._paid and spent.share <= 1:
            self._paid.add(work)
            self._spent = spent
        self.has_refused |= work not in self._paid
        return work in self._paid

    def allows_extra(self, work: Hashable, cost: Cost) -> bool:
        """As `allows`, but extras must be small, and leave half of the budget for other work."""
        if cost.share > _LARGEST_EXTRA:
            return False
        if work not in self._paid:
            if self._spent_on_extras + cost.share > _FOR_ALL_EXTRAS:
                self.has_refused = True
                return False
            self._spent_on_extras += cost.share
        return self.allows(work, cost)


class _Run(NamedTuple):
    budget: Budget
    kept: dict[Hashable, object]


_RUN = ContextVar[_Run | None]("run", default=None)


@contextmanager
def one_budget() -> Iterator[Budget]:
    """All that is solved inside shares a budget. Outside, each game has one to itself."""
    run = _Run(Budget(), {})
    token = _RUN.set(run)
    try:
        yield run.budget
    finally:
        _RUN.reset(token)


def current_budget() -> Budget:
    run = _RUN.get()
    return run.budget if run else Budget()


def once_a_run(work: Hashable, make: Callable[[], T]) -> T:
    """Work is paid for once, so its answer is kept until the run ends."""
    run = _RUN.get()
    if run is None:
        return make()
    if work not in run.kept:
        run.kept[work] = make()
    return cast(T, run.kept[work])


def over_budget(fix: str) -> InputError:
    return InputError(
        f"Working out these odds is over the limit of {limits.ODDS_STEPS:,} steps or "
        f"{limits.ODDS_BYTES:,} bytes, for all the games of one run. {fix}"
    )
