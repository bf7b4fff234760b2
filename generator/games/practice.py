"""Choosing a practice sheet's exercises at random, from those that a family supplies."""

import random
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence, Set
from dataclasses import asdict, dataclass
from fractions import Fraction
from itertools import cycle
from math import log2
from typing import ClassVar, NamedTuple

from ..problems import InputError, Place

_TRIES = 300  # at drawing tasks that share no case


@dataclass(frozen=True)
class Exercise:
    """Each kind adds what is given, the `answer` and its working."""

    kind: ClassVar[str]  # the name of the macro that prints it

    @property
    def dice_to_roll(self) -> int:
        """How many real ones each pupil needs for it."""
        return 0

    @property
    def effort(self) -> float:
        """How hard it is beside others of its kind: by how many numbers it has, and how large."""
        return sum(log2(1 + abs(number)) for number in _numbers_in(self.as_data()))

    def as_data(self) -> dict[str, object]:
        return {"kind": self.kind, **asdict(self)}

    def cases(self) -> Set[Hashable]:
        """The rolls or events whose answers it asks for or shows. A sheet has each only once."""
        return set()


def _numbers_in(data: object) -> Iterator[int]:
    if isinstance(data, int | Fraction):
        yield data.numerator * data.denominator
    elif isinstance(data, Mapping | list | tuple):
        for part in data.values() if isinstance(data, Mapping) else data:
            yield from _numbers_in(part)


@dataclass(frozen=True, eq=False)
class Pool:
    """Every short question of one kind. `make` works out only the cases that are drawn."""

    cases: Sequence[object]
    make: Callable[..., Exercise]


class Recipe(NamedTuple):
    """The make-up of a sheet: short questions, of each kind in turn, then longer tasks."""

    pools: Sequence[Pool]
    usual_count: int
    tasks: Callable[[random.Random], list[Exercise]]
    opening: Callable[[random.Random], Exercise] | None = None  # a task that the questions draw on
    is_revised: bool = False  # as in DrawnSheet, for every sheet of this recipe
    # If a sheet needs two sides: one that does not, for the sheets that were not released.
    for_one_side: "Recipe | None" = None
    ticket_pools: Sequence[Pool] = ()  # unless all of them have room on an exit ticket


class DrawnSheet(NamedTuple):
    exercises: list[Exercise]
    is_revised: bool  # the seed's plain code is on paper with other questions, so it needs its own
    has_repeats: bool  # these rules have too few cases to keep the exercises apart


def draw_exercises(
    recipe: Recipe, seed: str, count: int | None = None, shown: Set[Hashable] = frozenset()
) -> DrawnSheet:
    """A sheet with `count` short questions. None gives away another, or is among those `shown`.

    Only an exercise that clashes is drawn again, so that a sheet with no clash keeps its code.
    """
    rng = random.Random(seed)
    short = [
        (pool, pool.make(case))
        for pool, share in zip(recipe.pools, questions_per_pool(recipe, count), strict=True)
        for case in rng.sample(pool.cases, share)
    ]
    opening = [recipe.opening(rng)] if recipe.opening else []
    tasks = recipe.tasks(rng)
    first_draw = [*opening, *(exercise for _, exercise in short), *tasks]

    for _ in range(_TRIES):
        if not has_clash(tasks, shown):
            break
        tasks = recipe.tasks(rng)
    taken = set(shown).union(*(task.cases() for task in tasks))
    questions = _without_clashes(short, taken, rng, may_drop=count is None)
    exercises = [*opening, *questions, *tasks]
    return DrawnSheet(
        exercises, recipe.is_revised or exercises != first_draw, has_clash(exercises, shown)
    )


def questions_per_pool(recipe: Recipe, count: int | None) -> list[int]:
    """How many questions come from each pool: from each in turn, while it has any."""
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
    return shares


def has_clash(exercises: Sequence[Exercise], shown: Set[Hashable]) -> bool:
    cases = [*shown, *(case for exercise in exercises for case in exercise.cases())]
    return len(set(cases)) < len(cases)


def _without_clashes(
    short: list[tuple[Pool, Exercise]], taken: set[Hashable], rng: random.Random, may_drop: bool
) -> list[Exercise]:
    """Replace each question whose case is `taken` with another from its pool, if one is left."""
    drawn = {case for _, exercise in short for case in exercise.cases()}
    spares: dict[Pool, Iterator[Exercise]] = {}
    questions = []
    for pool, exercise in short:
        if not taken.isdisjoint(exercise.cases()):
            if pool not in spares:
                spares[pool] = map(pool.make, rng.sample(pool.cases, len(pool.cases)))
            in_use = taken | drawn
            spare = next((one for one in spares[pool] if in_use.isdisjoint(one.cases())), None)
            if spare is None and may_drop:
                continue
            exercise = spare or exercise
        taken |= exercise.cases()
        questions.append(exercise)
    return questions
