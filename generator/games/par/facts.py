"""All that the par templates print, worked out from the rules in force."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from math import ceil

from .exercises import Rolled, faces_for, sample_game
from .odds import Odds
from .play import Round, par_table, play_round, seats
from .rules import ParRules

_LONGEST_BLOCK = 12
_GRID_ROLLS = 60
_LONG_DIE_NAME = 24  # characters
_SHORT_LINE = 24  # steps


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
    def line_ends(self) -> tuple[int, int]:
        """Of a number line that holds zero and every roll."""
        return self._rules.reach()

    @property
    def has_short_line(self) -> bool:
        """Whether that number line leaves room for words beside it."""
        low, high = self.line_ends
        return high - low <= _SHORT_LINE

    @cached_property
    def blocks(self) -> list[list[Round]]:
        """The rounds that share a subtotal: each stretch, or even parts of a long one."""
        stretches = self.stretches
        if len(stretches) > 2 and min(map(len, stretches)) < 3:
            stretches = [list(self.rounds)]
        blocks = []
        for stretch in stretches:
            parts = ceil(len(stretch) / _LONGEST_BLOCK)
            size = ceil(len(stretch) / parts)
            blocks += [stretch[start : start + size] for start in range(0, len(stretch), size)]
        return blocks

    @cached_property
    def examples(self) -> list[Rolled]:
        """A roll over par, one under and one on par, where the table has such rounds."""
        cases = [(round, roll) for round in self.rounds for roll in self.die.sums(round.dice)]
        middle = self.die.faces[(self.die.sides - 1) // 2]

        def easiest(gap: int) -> list[Rolled]:
            """The simplest roll on the same side of par as `gap`, and about that far from it."""
            easy_par = middle + 1 if gap < 0 else middle
            fitting = [
                (round, roll) for round, roll in cases if _sign(roll - round.par) == _sign(gap)
            ]
            if not fitting:
                return []
            round, roll = min(
                fitting,
                key=lambda case: (
                    case[0].dice,
                    abs(case[1] - case[0].par - gap),
                    abs(case[0].par - easy_par),
                ),
            )
            faces = faces_for(self.die, round.dice, roll)
            return [Rolled(faces, play_round(self._rules, round, roll))]

        return [*easiest(2), *easiest(-3), *easiest(0)]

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
