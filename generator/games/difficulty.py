"""Practice of a chosen difficulty: the same kinds of question, from the easiest third up."""

import random
from collections.abc import Hashable, Iterator, Sequence, Set
from itertools import islice
from typing import TypeVar

from ..practice_levels import DIFFICULTIES
from .practice import DrawnSheet, Exercise, Pool, Recipe, has_clash, questions_per_pool

T = TypeVar("T")

_QUESTIONS_RANKED = 90  # of each pool, unless more are wanted
_TASKS_RANKED = 30


def draw_at_difficulty(
    recipe: Recipe, seed: str, count: int | None, shown: Set[Hashable], difficulty: int
) -> DrawnSheet:
    """As `draw_exercises`. Each kind of question goes from its easiest to its hardest."""
    rng = random.Random(seed)
    wanted = sum(questions_per_pool(recipe, count))
    opening = [recipe.opening(rng)] if recipe.opening else []
    choices = [recipe.tasks(rng) for _ in range(_TASKS_RANKED)]
    choices.sort(key=lambda tasks: sum(task.effort for task in tasks))
    choices = _its_third_first(choices, difficulty, rng)
    tasks = next((one for one in choices if not has_clash(one, shown)), choices[0])

    ranked = [_ranked(pool, wanted, difficulty, rng) for pool in recipe.pools]
    taken = set(shown).union(*(task.cases() for task in tasks))
    questions = list(islice(_in_turn([_unseen(some, taken) for some in ranked]), wanted))
    if count:  # too few cases are no reason to give her fewer questions than she asked for
        seen_before = _in_turn([iter(some * count) for some in ranked])
        questions += islice(seen_before, count - len(questions))
    kinds = [some[0].kind for some in ranked if some]
    questions.sort(key=lambda one: (kinds.index(one.kind), one.effort))
    exercises = [*opening, *questions, *tasks]
    return DrawnSheet(exercises, is_revised=True, has_repeats=has_clash(exercises, shown))


def _ranked(pool: Pool, wanted: int, difficulty: int, rng: random.Random) -> list[Exercise]:
    size = min(len(pool.cases), max(_QUESTIONS_RANKED, len(DIFFICULTIES) * wanted))
    different = {
        frozenset(one.cases()): one for one in map(pool.make, rng.sample(pool.cases, size))
    }
    return _its_third_first(sorted(different.values(), key=lambda one: one.effort), difficulty, rng)


def _its_third_first(easiest_first: Sequence[T], difficulty: int, rng: random.Random) -> list[T]:
    """Those of this difficulty, shuffled. Then the others, the nearest to them first."""
    third = len(easiest_first) / len(DIFFICULTIES)
    middle = (difficulty - 0.5) * third

    def distance(place: int) -> tuple[float, float]:
        return max(abs(place + 0.5 - middle), third / 2), rng.random()

    return [easiest_first[place] for place in sorted(range(len(easiest_first)), key=distance)]


def _unseen(exercises: Sequence[Exercise], taken: set[Hashable]) -> Iterator[Exercise]:
    for exercise in exercises:
        if taken.isdisjoint(exercise.cases()):
            taken.update(exercise.cases())
            yield exercise


def _in_turn(sources: Sequence[Iterator[Exercise]]) -> Iterator[Exercise]:
    """One from each, round and round, until all are empty."""
    while sources:
        left = []
        for source in sources:
            if exercise := next(source, None):
                left.append(source)
                yield exercise
        sources = left
