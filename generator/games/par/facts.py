"""All that the par templates print, worked out from the rules in force."""

import random
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby, pairwise
from math import ceil, gcd
from typing import NamedTuple

from ..dice import LONG_DIE_NAME, Dice, Die
from .advice import Advice, advice
from .odds import Odds, odds_of
from .rounds import Played, Round, par_table, play_round, score
from .rules import LONGEST_NUMBER_LINE, ParRules
from .sample_game import Rolled, SampleGame, sample_game

_SHORTEST_BLOCK, _LONGEST_BLOCK = 3, 12
_GRID_ROLLS = 60
_SHORT_LINE = 25  # numbers


class ScoreGrid(NamedTuple):
    """The score of each roll at each par, for the rounds with the same dice."""

    thrown: Dice
    rolls: list[int]
    scores: dict[int, list[int]]  # by par

    @property
    def dice(self) -> int:
        return len(self.thrown.each)


class ParFacts:
    def __init__(self, rules: ParRules) -> None:
        self._rules = rules
        self.die = rules.die
        self.rounds = par_table(rules)
        self.alone, self.uses_ages = rules.individual, False
        self.is_in_pictures = rules.in_pictures and rules.can_be_pictured()
        self.dice_counts = sorted({round.dice for round in self.rounds})
        self.throws = sorted(
            dict.fromkeys(round.thrown for round in self.rounds), key=lambda dice: len(dice.each)
        )
        # Runs of rounds with the same dice.
        self.stretches = [list(run) for _, run in groupby(self.rounds, lambda round: round.thrown)]

    @cached_property
    def kinds_of_die(self) -> list[Die]:
        """Each different die that the rounds use."""
        return list(dict.fromkeys(die for dice in self.throws for die in dice.each))

    @property
    def has_other_dice(self) -> bool:
        """Whether any round names dice other than the game's own."""
        return self.kinds_of_die != [self.die]

    @property
    def step(self) -> int:
        """Every roll is a multiple of this, unless it is nudged."""
        return gcd(*(die.step for die in self.kinds_of_die))

    @property
    def has_short_die_name(self) -> bool:
        """Whether the name of its die, or dice, fits in a footer."""
        return len(", ".join(die.name for die in self.kinds_of_die)) < LONG_DIE_NAME

    @property
    def highest_total(self) -> int:
        """Of plain rounds with one die."""
        ends = self.die.faces[0], self.die.faces[-1]
        return sum(max(abs(end - round.par) for end in ends) for round in self.rounds)

    @property
    def pairs_of_faces(self) -> int:
        """How many ways two dice can fall."""
        return self.die.sides**2

    @property
    def number_line(self) -> range | None:
        """A range that holds zero, every roll and every score, or None if it would be too long."""
        low, high = self._rules.reach()
        if self._rules.scoring == "signed":
            low = min(low, *(min(round.thrown.sums) - round.par for round in self.rounds))
        line = range(low, high + 1, self.step)
        return line if len(line) - 1 <= LONGEST_NUMBER_LINE else None

    @property
    def has_short_line(self) -> bool:
        """Whether that number line leaves room for words beside it."""
        return len(self.number_line or ()) <= _SHORT_LINE

    @cached_property
    def blocks(self) -> list[list[Round]]:
        """The rounds that share a subtotal."""
        return self.blocks_of_at_most(_LONGEST_BLOCK)

    def blocks_of_at_most(self, longest: int) -> list[list[Round]]:
        """Each stretch, or even parts of a long one. Very short stretches are run together."""
        stretches = self.stretches
        if min(map(len, stretches)) < _SHORTEST_BLOCK:
            stretches = [list(self.rounds)]
        blocks = []
        for stretch in stretches:
            parts = ceil(len(stretch) / longest)
            ends = [ceil(len(stretch) * part / parts) for part in range(parts + 1)]
            blocks += [stretch[start:end] for start, end in pairwise(ends)]
        return blocks

    @cached_property
    def examples(self) -> list[Rolled]:
        """A roll over par, one under and one on par, where the table has such rounds."""
        found = (self._simplest_roll(self.rounds, gap) for gap in (2, -3, 0))
        return [example for example in found if example]

    @property
    def main_example(self) -> Rolled:
        """The one to show if there is room for only one. With signed scores, it is below zero."""
        side = "under" if self._rules.scoring == "signed" else "over"
        fitting = [example for example in self.examples if example.played.side == side]
        return (fitting or self.examples)[0]

    @cached_property
    def sum_examples(self) -> dict[Dice, Rolled]:
        """By the dice, where they are two or more: a round that misses its par."""
        examples = {}
        for dice in self.throws:
            rounds = [round for round in self.rounds if round.thrown == dice]
            if len(dice.each) > 1 and (
                example := self._simplest_roll(rounds, 2) or self._simplest_roll(rounds, -2)
            ):
                examples[dice] = example
        return examples

    @property
    def worked_cases(self) -> set[tuple[int, int]]:
        examples = [*self.examples, *self.sum_examples.values()]
        return {(example.played.round.par, example.played.roll) for example in examples}

    def _simplest_roll(self, rounds: Sequence[Round], gap: int) -> Rolled | None:
        """The simplest roll on the same side of par as `gap`, and about so many steps from it."""
        middle = self.die.faces[(self.die.sides - 1) // 2]
        easy_par = middle + 1 if gap < 0 else middle
        fitting = [
            (round, roll)
            for round in rounds
            for roll in round.thrown.sums
            if _sign(roll - round.par) == _sign(gap)
        ]
        if not fitting:
            return None

        def difficulty(case: tuple[Round, int]) -> tuple[int, int, int]:
            round, roll = case
            return (
                round.dice,
                abs(roll - round.par - gap * self.step),
                abs(round.par - easy_par),
            )

        round, roll = min(fitting, key=difficulty)
        return Rolled(round.thrown.faces_for(roll), play_round(self._rules, round, roll))

    @cached_property
    def grids(self) -> list[ScoreGrid]:
        """Look-up grids for marking. One too large to be of use is left out."""
        grids = []
        for dice in self.throws:
            rolls = list(dice.sums)
            if self._rules.nudges:
                rolls = sorted({roll + nudge for roll in rolls for nudge in (-1, 0, 1)})
            if len(rolls) <= _GRID_ROLLS:
                scores = {
                    round.par: [score(self._rules, round.par, roll) for roll in rolls]
                    for round in sorted(self.rounds, key=lambda round: round.par)
                    if round.thrown == dice
                }
                grids.append(ScoreGrid(dice, rolls, scores))
        return grids

    @cached_property
    def odds(self) -> Odds:
        return odds_of(self._rules)

    @property
    def has_odds(self) -> bool:
        """Whether the distribution of totals can be worked out."""
        return self.odds.has_totals

    @property
    def has_quick_mean(self) -> bool:
        return self.odds.is_quick

    @cached_property
    def advice(self) -> Advice | None:
        """None if there is nothing to choose, or best play is not known."""
        is_known = self._rules.has("choices") and self.odds.has_best_play
        return advice(self.odds.solver) if is_known else None

    @cached_property
    def choice_example(self) -> tuple[Rolled, Rolled]:
        """Two rolls at one par: the main example, and one that scores as little as can be."""
        round = self.main_example.played.round
        rolls = [roll for roll in round.thrown.sums if roll != self.main_example.played.roll]
        roll = min(rolls, key=lambda roll: (score(self._rules, round.par, roll), roll))
        other = Rolled(round.thrown.faces_for(roll), play_round(self._rules, round, roll))
        worse, better = sorted((self.main_example, other), key=lambda one: -one.played.score)
        return worse, better

    @property
    def nudge_example(self) -> Played:
        """The main example, after the nudge that helps it."""
        round, roll = self.main_example.played.round, self.main_example.played.roll
        nudged = min((roll - 1, roll + 1), key=lambda roll: score(self._rules, round.par, roll))
        return Played(round, nudged, score(self._rules, round.par, nudged))

    def seats(self, players: int, game: int) -> list[tuple[int, ...]]:
        """Who rolls in each round, by seat from 0. Each game starts one seat further on."""
        turn = game
        order = []
        for round in self.rounds:
            order.append(tuple((turn + roll) % players for roll in range(round.dice)))
            turn += round.dice
        return order

    def sample_game(self, seed: int) -> SampleGame:
        return sample_game(self.odds, random.Random(seed))


def _sign(number: int) -> int:
    return max(-1, min(number, 1))
