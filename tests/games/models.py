"""A model for each family, with real dice to throw, so that one solver can be held to them all."""

from collections import Counter
from functools import cache
from itertools import product

from generator.games.generic.model import Move
from generator.games.par.course import Course
from generator.games.press_luck.scoring import scoring_table, throws

HIGHEST_TURN = 6000  # which so few turns pass that banking there costs under a thousandth


class ParModel:
    """A state is a position, and whether its round has been rolled again."""

    best = "lowest"

    def __init__(self, rules):
        self.course, self.tries = Course(rules), rules.best_of
        self.start = (self.course.start, False)
        self.throws = cache(self._throws)

    def _throws(self, state):
        ways = Counter()
        if state[0].empty:
            sums = self.course.due(state[0]).thrown.sums
            for rolls in product(sums, repeat=self.tries):
                count = 1
                for roll in rolls:
                    count *= sums[roll]
                ways[frozenset(rolls)] += count
        return ways

    def moves(self, state, rolls):
        position, was_rerolled = state
        moves = [
            Move("write", ending.added, (ending.after, False))
            for roll in rolls
            for ending in self.course.endings(position, roll)
        ]
        if position.rerolls and not was_rerolled:
            moves.append(Move("reroll", 0, (self.course.after_reroll(position), True)))
        return moves

    def throw_dice(self, state, rng):
        dice = self.course.due(state[0]).thrown
        return frozenset(sum(dice.throw(rng)) for _ in range(self.tries))


class PressLuckModel:
    """One turn. A state is its points and the dice to throw, and a throw is what can be kept."""

    best = "highest"

    def __init__(self, rules):
        self.rules, self.table, self.start = rules, scoring_table(rules), (0, rules.dice)
        self.ways = {0: {}}
        for dice in range(1, rules.dice + 1):
            self.ways[dice] = Counter()
            for faces, ways in throws(dice):
                self.ways[dice][self.keeps(faces)] += ways

    def keeps(self, faces):
        return frozenset(
            (keep.points, len(faces) - len(keep.dice), keep.has("ends_turn") or keep.has("wins"))
            for keep in self.table.keeps(faces)
        )

    def throws(self, state):
        return self.ways[state[1]]

    def moves(self, state, keeps):
        rules, moves = self.rules, []
        for points, left, ends_turn in sorted(keeps):
            total = state[0] + points
            must_bank = ends_turn or total >= HIGHEST_TURN
            must_throw = total < rules.minimum_bank or (not left and rules.has("must_roll"))
            if must_bank or not must_throw:
                moves.append(Move("bank", total, (0, 0)))
            if not must_bank:
                moves.append(Move("throw", 0, (total, left or rules.dice)))
        return moves or [Move("bust", 0, (0, 0))]

    def throw_dice(self, state, rng):
        return self.keeps([rng.randint(1, 6) for _ in range(state[1])])


def model_and_dice(game):
    """A model to solve, and a function that makes one of its throws from real dice."""
    if game.family.is_generic:
        real = game.facts.model
        return game.facts.to_solve, lambda state, rng: real.read(real.dice(state).throw(rng))
    model = {"par": ParModel, "press_luck": PressLuckModel}[game.family.name](game.rules)
    return model, model.throw_dice
