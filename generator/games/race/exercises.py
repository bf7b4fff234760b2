"""Practice for a race: reading the dice and the board, and counting the ways to a step."""

import random
from fractions import Fraction
from itertools import product

from ..generic.questions import asked, grid_of, recipe_of
from ..practice import Exercise, Recipe
from .odds import fair_halves
from .rules import RaceRules

_LANES_IN_A_CHART = 4
_STEPS_IN_A_CHART = range(1, 9)
_MOST_THROWS_TO_LIST = 5


class Exercises:
    def __init__(self, rules: RaceRules) -> None:
        self._rules, self._dice = rules, rules.die.times(2)

    def recipe(self, level: str) -> Recipe:
        if level == "young":
            return recipe_of(10, self._which_lane, closing=self._chart)
        if level == "middle":
            return recipe_of(7, self._list_throws, closing=self._chart)
        grid = grid_of(self._rules.die, self._rules.reading_of)
        return recipe_of(4, self._chance, opening=grid, closing=self._mend)

    def _which_lane(self, rng: random.Random) -> Exercise:
        faces = self._dice.throw(rng)
        reading, lane = self._rules.reading_of(faces), self._rules.lane_for(faces)
        return asked(
            "which_lane", tuple(sorted(faces)), dice=faces, reading=reading, answer=lane.name
        )

    def _chart(self, rng: random.Random) -> Exercise:
        """Its lanes have letters, so that it hints at no real winner."""
        taken = rng.sample(_STEPS_IN_A_CHART, _LANES_IN_A_CHART)
        steps = dict(zip("ABCD", taken, strict=True))
        last, *_, first = sorted(steps, key=steps.__getitem__)
        answer = {"first": first, "gap": steps[first] - steps[last], "throws": sum(taken)}
        return asked("chart", None, steps=steps, last=last, answer=answer)

    def _list_throws(self, rng: random.Random) -> Exercise:
        readings = self._rules.readings
        most = max(_MOST_THROWS_TO_LIST, min(readings.values()))
        reading = rng.choice([one for one, ways in readings.items() if ways <= most])
        pairs = product(sorted(set(self._rules.die.faces)), repeat=2)
        throws = [faces for faces in pairs if self._rules.reading_of(faces) == reading]
        return asked("list_throws", reading, reading=reading, answer=throws)

    def _chance(self, rng: random.Random) -> Exercise:
        lane, cases = self._rules.lane_for(self._dice.throw(rng)), self._dice.cases
        name, ways = lane.name, self._rules.ways_to_move(lane)
        parts = {"lane": name, "ways": ways, "of": cases, "throws": 5 * cases, "steps": 5 * ways}
        return asked("chance", name, **parts, answer=Fraction(ways, cases))

    def _mend(self, rng: random.Random) -> Exercise:
        return asked("mend", None, answer=fair_halves(self._rules.readings))
