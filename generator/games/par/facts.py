"""All that the par templates print, worked out from the rules in force."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from math import ceil

from .exercises import Rolled, faces_for, sample_game
from .odds import Odds
from .play import Round, par_table, play_round, seats
from .rules import LONGEST_NUMBER_LINE, ParRules

_SHORTEST_BLOCK, _LONGEST_BLOCK = 3, 12
_GRID_ROLLS = 60
_LONG_DIE_NAME = 24  # characters
_SHORT_LINE = 25  # numbers


@dataclass(frozen=True)
class ScoreGrid:
    """The score of each roll at each par, for the rounds with one number of dice."""

    dice: int
    rolls: list[int]
    scores: dict[int, list[int]]  # by par


class ParFacts:
    def __init__(self, rules: ParRules) -> None:
        self._rules = rules
        self.die = rules.die
        self.rounds = par_table(rules)
        self.alone = rules.individual
        self.dice_counts = sorted({round.dice for round in self.rounds})
        # Runs of rounds with the same number of dice.
        self.stretches = [list(run) for _, run in groupby(self.rounds, lambda round: round.dice)]

    @property
    def has_short_die_name(self) -> bool:
        """Whether the die's name fits in a footer."""
        return len(self.die.name) < _LONG_DIE_NAME

    @property
    def pairs_of_faces(self) -> int:
        """How many ways two dice can fall."""
        return self.die.sides**2

    @property
    def number_line(self) -> range | None:
        """It holds zero, every roll and every score. There is none if it would be too long."""
        low, high = self._rules.reach()
        if self._rules.scoring == "signed":
            low = min(low, *(min(self.die.sums(round.dice)) - round.par for round in self.rounds))
        line = range(low, high + 1, self.die.step)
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
        found = (self._easiest(self.rounds, gap) for gap in (2, -3, 0))
        return [example for example in found if example]

    @property
    def main_example(self) -> Rolled:
        """The one to show if there is room for only one. With signed scores, it is below zero."""
        side = "under" if self._rules.scoring == "signed" else "over"
        fitting = [example for example in self.examples if example.played.side == side]
        return (fitting or self.examples)[0]

    @cached_property
    def sum_examples(self) -> dict[int, Rolled]:
        """By the number of dice, where that is two or more: a round that misses its par."""
        examples = {}
        for dice in self.dice_counts:
            rounds = [round for round in self.rounds if round.dice == dice]
            if dice > 1 and (example := self._easiest(rounds, 2) or self._easiest(rounds, -2)):
                examples[dice] = example
        return examples

    @property
    def worked_cases(self) -> set[tuple[int, int]]:
        examples = [*self.examples, *self.sum_examples.values()]
        return {(example.played.round.par, example.played.roll) for example in examples}

    def _easiest(self, rounds: Sequence[Round], gap: int) -> Rolled | None:
        """The simplest roll on the same side of par as `gap`, and about so many steps from it."""
        middle = self.die.faces[(self.die.sides - 1) // 2]
        easy_par = middle + 1 if gap < 0 else middle
        fitting = [
            (round, roll)
            for round in rounds
            for roll in self.die.sums(round.dice)
            if _sign(roll - round.par) == _sign(gap)
        ]
        if not fitting:
            return None

        def difficulty(case: tuple[Round, int]) -> tuple[int, int, int]:
            round, roll = case
            return (
                round.dice,
                abs(roll - round.par - gap * self.die.step),
                abs(round.par - easy_par),
            )

        round, roll = min(fitting, key=difficulty)
        return Rolled(faces_for(self.die, round.dice, roll), play_round(self._rules, round, roll))

    @cached_property
    def grids(self) -> list[ScoreGrid]:
        """Look-up grids for marking. One too large to be of use is left out."""
        grids = []
        for dice in self.dice_counts:
            rolls = list(self.die.sums(dice))
            if len(rolls) <= _GRID_ROLLS:
                scores = {
                    round.par: [play_round(self._rules, round, roll).score for roll in rolls]
                    for round in sorted(self.rounds, key=lambda round: round.par)
                    if round.dice == dice
                }
                grids.append(ScoreGrid(dice, rolls, scores))
        return grids

    @cached_property
    def odds(self) -> Odds:
        return Odds(self._rules)

    def faces_of_par(self, round: Round) -> tuple[int, ...]:
        """One way to make a round's par."""
        return faces_for(self.die, round.dice, round.par)

    def seats(self, players: int, game: int) -> list[tuple[int, ...]]:
        return seats(self.rounds, players, game)

    def sample(self, seed: int) -> list[Rolled]:
        return sample_game(self._rules, seed)


def _sign(number: int) -> int:
    return max(-1, min(number, 1))
