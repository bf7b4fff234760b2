"""A die, and the sums that it can make."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import gcd

from ...phrases import in_words, listed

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
    def step(self) -> int:
        """Every roll is a multiple of this."""
        return gcd(*self.faces)

    def describe(self, dice: int) -> str:
        """Words for that many of this die, as in "two six-sided dice"."""
        noun = "die" if dice == 1 else "dice"
        if self.is_plain:
            return f"{in_words(dice)} {in_words(self.sides)}-sided {noun}"
        return f"{in_words(dice)} {noun} with the faces {listed(self.faces)}"

    def ladder(self) -> tuple[list[int], list[int]]:
        """The pars for one die (each face) and for two (each sum above the top face)."""
        return list(self.sums(1)), [total for total in self.sums(2) if total > self.faces[-1]]

    def sums(self, dice: int) -> Mapping[int, int]:
        """Each total of that many rolls, in rising order, with the number of ways to make it."""
        return _sums(self.faces, dice)


@lru_cache(maxsize=64)
def _sums(faces: tuple[int, ...], dice: int) -> Mapping[int, int]:
    if dice == 0:
        return {0: 1}
    ways: Counter[int] = Counter()
    for total, count in _sums(faces, dice - 1).items():
        for face in faces:
            ways[total + face] += count
    return dict(sorted(ways.items()))
