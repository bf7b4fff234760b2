"""Practice for a collect game: counting pips and parts, and the chance of a useful roll."""

import random
from fractions import Fraction

from ..generic.questions import asked, recipe_of
from ..practice import Exercise, Recipe
from .model import Collect

_ROLLS_TO_FOLLOW = 6


class Exercises:
    """An exercise gives a part by its place in the list of parts, from 0."""

    def __init__(self, model: Collect) -> None:
        self._model, self._parts, self._faces = model, model.rules.parts, model.rules.die.faces

    def recipe(self, level: str) -> Recipe:
        if level == "young":
            return recipe_of(12, self._count_pips, self._how_many_more)
        if level == "middle":
            recipe = recipe_of(8, self._follow, self._how_many_more)
            return recipe._replace(ticket_pools=recipe.pools[:1])
        return recipe_of(5, self._chance)

    def _count_pips(self, rng: random.Random) -> Exercise:
        index = rng.randrange(len(self._parts))
        face = self._parts[index].face
        return asked("count_pips", index, face=face, part=index, answer=face)

    def _how_many_more(self, rng: random.Random) -> Exercise:
        (index,) = rng.choices(range(len(self._parts)), [part.count**2 for part in self._parts])
        count = self._parts[index].count
        drawn = rng.randrange(min(1, count - 1), count)
        parts = {"part": index, "count": count, "drawn": drawn}
        return asked("how_many_more", (index, drawn), **parts, answer=count - drawn)

    def _follow(self, rng: random.Random) -> Exercise:
        """An early roll starts the picture."""
        rolls = rng.choices(self._faces, k=_ROLLS_TO_FOLLOW)
        rolls[rng.randrange(3)] = next(part.face for part in self._parts if not part.after)
        state, drawn = self._model.start, []
        for roll in rolls:
            (move,) = self._model.moves(state, roll)
            drawn += [index for index, count in enumerate(move.after) if count != state[index]]
            state = move.after
        return asked("follow", tuple(rolls), rolls=rolls, drawn=drawn, answer=len(drawn))

    def _chance(self, rng: random.Random) -> Exercise:
        state, every = self._model.start, range(len(self._parts))
        for _ in range(rng.randrange(sum(self._model.whole))):
            index = rng.choice([one for one in every if self._model.can_draw(state, one)])
            state = self._model.moves(state, self._parts[index].face)[0].after
        faces = [face for face in self._faces if self._model.moves(state, face)[0].after != state]
        chance = Fraction(len(faces), len(self._faces))
        parts = {"drawn": state, "faces": faces, "of": len(self._faces), "wait": 1 / chance}
        return asked("chance", tuple(faces), **parts, answer=chance)
