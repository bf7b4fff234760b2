"""Drawing a sheet of exercises from a seed. Families supply the exercises."""

import random
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from itertools import cycle
from typing import ClassVar

from ..problems import InputError, Place

LEVELS = ("young", "middle", "probability")


@dataclass(frozen=True)
class Exercise:
    """Each kind adds what is given, the `answer` and its working."""

    kind: ClassVar[str]  # the name of the macro that prints it

    def as_data(self) -> dict[str, object]:
        return {"kind": self.kind, **asdict(self)}


@dataclass(frozen=True)
class Pool:
    """Every short question of one kind. `make` works out only the cases that are drawn."""

    cases: Sequence[object]
    make: Callable[..., Exercise]


@dataclass(frozen=True)
class Recipe:
    """The make-up of a sheet: short questions, of each kind in turn, then longer tasks."""

    pools: Sequence[Pool]
    usual_count: int
    tasks: Callable[[random.Random], list[Exercise]]
    opening: Callable[[random.Random], Exercise] | None = None  # a task that the questions draw on


def draw(recipe: Recipe, seed: str, count: int | None = None) -> list[Exercise]:
    """A sheet with `count` short questions, none of them twice."""
    sizes = [len(pool.cases) for pool in recipe.pools]
    if count is None:
        count = min(recipe.usual_count, sum(sizes))
    if count > sum(sizes):
        raise InputError(
            f"these rules have only {sum(sizes):,} different short questions at this level. "
            "Ask for that many or fewer.",
            Place.of_option("count"),
        )
    shares = [0] * len(sizes)
    for kind in cycle(range(len(sizes))):
        if sum(shares) == count:
            break
        if shares[kind] < sizes[kind]:
            shares[kind] += 1
    rng = random.Random(seed)
    short = [
        pool.make(case)
        for pool, share in zip(recipe.pools, shares, strict=True)
        for case in rng.sample(pool.cases, share)
    ]
    opening = [recipe.opening(rng)] if recipe.opening else []
    return opening + short + recipe.tasks(rng)
