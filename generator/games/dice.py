"""Dice, and the sums that they can make."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import gcd, prod

from ..phrases import in_words, listed

LONG_DIE_NAME = 24  # characters
NAMED_DICE = {
    "dF": (-1, -1, 0, 0, 1, 1),  # Fudge dice show minus, blank and plus
    "d%": tuple(range(0, 100, 10)),
    "d0-9": tuple(range(10)),
}


@dataclass(frozen=True)
class Die:
    faces: tuple[int, ...]  # in rising order; a number on two faces is here twice

    @classmethod
    def numbered(cls, sides: int) -> "Die":
        return cls(tuple(range(1, sides + 1)))

    @property
    def sides(self) -> int:
        return len(self.faces)

    @property
    def is_plain(self) -> bool:
        """Whether its faces count up from 1."""
        return self == Die.numbered(self.sides)

    @property
    def name(self) -> str:
        """As it is written in a rule file."""
        if self.is_plain:
            return f"d{self.sides}"
        known = (name for name, faces in NAMED_DICE.items() if faces == self.faces)
        return next(known, f"[{', '.join(map(str, self.faces))}]")

    @property
    def has_short_name(self) -> bool:
        """Whether its name fits in a footer."""
        return len(self.name) < LONG_DIE_NAME

    @property
    def step(self) -> int:
        """Every roll is a multiple of this."""
        return gcd(*self.faces)

    def ladder(self) -> tuple[list[int], list[int]]:
        """The pars for one die (each face) and for two (each sum above the top face)."""
        return list(self.sums(1)), [total for total in self.sums(2) if total > self.faces[-1]]

    def times(self, count: int) -> "Dice":
        return Dice((self,) * count)

    def sums(self, dice: int) -> Mapping[int, int]:
        return self.times(dice).sums


ORDINARY_DIE = Die.numbered(6)


@dataclass(frozen=True)
class Dice:
    """The dice that are rolled together and added up."""

    each: tuple[Die, ...]

    @classmethod
    def of(cls, dice: Iterable[Die]) -> "Dice":
        """In order of size, since a d6 and a d8 are the same dice as a d8 and a d6."""
        return cls(tuple(sorted(dice, key=lambda die: (die.sides, die.faces))))

    @cached_property
    def sums(self) -> Mapping[int, int]:
        """Each total, in rising order, with the number of ways to make it."""
        ways = Counter({0: 1})
        for die in self.each:
            before, ways = ways, Counter()
            for (total, count), face in product(before.items(), die.faces):
                ways[total + face] += count
        return dict(sorted(ways.items()))

    @property
    def cases(self) -> int:
        return prod(die.sides for die in self.each)

    def describe(self) -> str:
        """As in "two six-sided dice"."""
        return listed(_describe(die, count) for die, count in Counter(self.each).items())

    def throw(self, rng: random.Random) -> tuple[int, ...]:
        return tuple(rng.choices(die.faces)[0] for die in self.each)

    def faces_for(self, roll: int, rng: random.Random | None = None) -> tuple[int, ...]:
        """Faces that add up to a roll which these dice can make. With no `rng`, always the same."""
        first, *others = self.each
        if not others:
            return (roll,)
        rest = Dice(tuple(others))
        fitting = [face for face in first.faces if roll - face in rest.sums]
        face = rng.choice(fitting) if rng else fitting[len(fitting) * 2 // 3]
        return (face, *rest.faces_for(roll - face, rng))


def _describe(die: Die, count: int) -> str:
    noun = "die" if count == 1 else "dice"
    if die.is_plain:
        return f"{in_words(count)} {in_words(die.sides)}-sided {noun}"
    return f"{in_words(count)} {noun} with the faces {listed(die.faces)}"
