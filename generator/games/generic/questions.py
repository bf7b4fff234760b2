"""Exercises that are plain data: a family makes each up from a seed, and its template words it."""

import random
from collections.abc import Callable, Hashable, Mapping, Set
from dataclasses import dataclass

from ..dice import Die
from ..practice import Exercise, Pool, Recipe

_SEEDS = range(400)
_WIDEST_GRID = 8

Maker = Callable[[random.Random], Exercise]


@dataclass(frozen=True)
class Asked(Exercise):
    """A template reads its `parts` as attributes, and `practice --json` has them as keys."""

    kind: str  # type: ignore[misc]
    parts: Mapping[str, object]
    case: Hashable
    own_effort: float | None = None

    @property
    def effort(self) -> float:
        return super().effort if self.own_effort is None else self.own_effort

    def __getitem__(self, name: str) -> object:
        return self.parts[name]

    def as_data(self) -> dict[str, object]:
        return {"kind": self.kind, **self.parts}

    def cases(self) -> Set[Hashable]:
        each = self.case if isinstance(self.case, frozenset) else [self.case]
        return {(self.kind, case) for case in each}


def asked(kind: str, case: Hashable, effort: float | None = None, /, **parts: object) -> Asked:
    """A sheet has each `case` of a kind only once, or each in a frozenset of them.

    One of the parts is the `answer`. `effort` is for a kind whose hardness is not in the size of
    its numbers.
    """
    return Asked(kind, parts, case, effort)


def pool_of(make: Maker) -> Pool:
    return Pool(_SEEDS, lambda seed: make(random.Random(seed)))


def recipe_of(
    count: int, *makers: Maker, opening: Exercise | None = None, closing: Maker | None = None
) -> Recipe:
    """So many short questions, shared between their makers."""
    return Recipe(
        list(map(pool_of, makers)),
        count,
        lambda rng: [closing(rng)] if closing else [],
        (lambda rng: opening) if opening else None,
    )


def grid_of(die: Die, read: Callable[[tuple[int, ...]], int]) -> Exercise | None:
    """What each throw of two dice counts as, unless the grid would be too wide."""
    if die.sides > _WIDEST_GRID:
        return None
    rows = [[read((down, across)) for across in die.faces] for down in die.faces]
    return asked("grid", None, faces=die.faces, answer=rows)
