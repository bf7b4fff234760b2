"""Practice for a cover game: number bonds, and the chance of going on."""

import random
from fractions import Fraction
from itertools import permutations

from ..generic.questions import asked, grid_of, recipe_of
from ..practice import Exercise, Recipe
from .model import Cover, Tiles

_TRIES = 50


class Exercises:
    def __init__(self, model: Cover) -> None:
        self._model, self._dice = model, model.rules.die.times(2)

    def recipe(self, level: str) -> Recipe:
        if level == "young":
            return recipe_of(18, self._bond, self._cross, self._total)
        if level == "middle":
            return recipe_of(8, self._all_ways, self._total)
        return recipe_of(5, self._chance, opening=grid_of(self._model.rules.die, sum))

    def _open(self, rng: random.Random, fewest: int, most: int) -> Tiles:
        count = min(rng.randint(fewest, most), len(self._model.tiles))
        return tuple(sorted(rng.sample(self._model.tiles, count)))

    def _position(self, rng: random.Random, kind: str, tiles: int, ways: range) -> Exercise:
        """Some open tiles and a throw which, if the rules allow, they make in so many ways."""
        for _ in range(_TRIES):
            left, faces = self._open(rng, tiles - 1, tiles), self._dice.throw(rng)
            found = list(self._model.ways_to_make(sum(faces), left))
            is_too_easy = found in ([(sum(faces),)], [tuple(sorted(faces))])
            if len(found) in ways and not is_too_easy:
                break
        return asked(kind, sum(faces), open=left, dice=faces, total=sum(faces), answer=found)

    def _cross(self, rng: random.Random) -> Exercise:
        return self._position(rng, "cross", 5, range(1, 2))

    def _all_ways(self, rng: random.Random) -> Exercise:
        return self._position(rng, "all_ways", 7, range(2, 5))

    def _bond(self, rng: random.Random) -> Exercise:
        pairs = list(permutations(self._model.tiles, 2))
        part, other = rng.choice([pair for pair in pairs if sum(pair) in self._dice.sums] or pairs)
        return asked("bond", part + other, total=part + other, part=part, answer=other)

    def _total(self, rng: random.Random) -> Exercise:
        left = self._open(rng, 2, 3)
        return asked("total", left, open=left, answer=sum(left))

    def _chance(self, rng: random.Random) -> Exercise:
        left, cases = self._open(rng, 2, 3), self._dice.cases
        totals = [one for one in self._dice.sums if any(self._model.ways_to_make(one, left))]
        ways = sum(self._dice.sums[total] for total in totals)
        chance = Fraction(ways, cases)
        return asked("chance", left, open=left, totals=totals, ways=ways, of=cases, answer=chance)
