"""The par table, and the scoring of one round."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...phrases import number
from ..dice import Dice
from ..family import IllegalMove
from .rules import ParRules


@dataclass(frozen=True)
class Round:
    number: int
    par: int
    thrown: Dice

    @property
    def dice(self) -> int:
        return len(self.thrown.each)


@dataclass(frozen=True)
class Played:
    round: Round
    roll: int  # as it is written, after any nudge
    score: int

    @property
    def side(self) -> str:
        """Whether the roll is "over", "under" or "on" par."""
        if self.roll == self.round.par:
            return "on"
        return "over" if self.roll > self.round.par else "under"

    @property
    def terms(self) -> tuple[int, int]:
        """The two numbers whose difference is the score, in the order of the subtraction."""
        par = self.round.par
        if self.roll - par == self.score:
            return self.roll, par
        return par, self.roll

    @property
    def working(self) -> str:
        """The subtraction, as in "4 − 1 = 3"."""
        first, second = self.terms
        taken = number(second) if second >= 0 else f"({number(second)})"
        bonus = f" − {number(-self.score)}" if self.side == "on" and self.score else ""
        return f"{number(first)} − {taken}{bonus} = {number(self.score)}"


def par_table(rules: ParRules) -> tuple[Round, ...]:
    """The rounds of a game: as written, or taken from the die's ladder."""
    if isinstance(rules.rounds, tuple):
        lines = [(written.par, rules.dice_of(written)) for written in rules.rounds]
    else:
        one_die_pars, two_dice_pars = rules.die.ladder()
        if isinstance(rules.rounds, int):
            second_half = rules.rounds // 2 if two_dice_pars else 0
            one_die_pars, two_dice_pars = (
                spread(one_die_pars, rules.rounds - second_half),
                spread(two_dice_pars, second_half),
            )
        one, two = rules.die.times(1), rules.die.times(2)
        lines = [(par, one) for par in one_die_pars] + [(par, two) for par in two_dice_pars]
    return tuple(Round(count, par, dice) for count, (par, dice) in enumerate(lines, start=1))


def spread(pars: Sequence[int], count: int) -> list[int]:
    """`count` of the pars, evenly spaced from first to last. A half step rounds up."""
    steps = max(count - 1, 1)
    return [pars[(2 * step * (len(pars) - 1) + steps) // (2 * steps)] for step in range(count)]


def score(rules: ParRules, par: int, roll: int) -> int:
    if roll == par:
        return -rules.par_bonus
    return roll - par if rules.scoring == "signed" else abs(roll - par)


def play_round(rules: ParRules, round: Round, roll: int) -> Played:
    check_roll(round, roll)
    return Played(round, roll, score(rules, round.par, roll))


def check_roll(round: Round, roll: int) -> None:
    if roll not in round.thrown.sums:
        raise IllegalMove(
            f"in round {round.number}, {round.thrown.describe()} cannot make "
            f"{number(roll)}. Use a roll {reachable(round.thrown.sums, roll)}."
        )


def check_start(rules: ParRules, tries: Sequence[int]) -> None:
    """The tries before round 1 are not scored, and stop at the starting roll."""
    if rules.starting_roll is None:
        raise IllegalMove('these rules have no starting roll. Take out "start".')
    if not set(tries) <= set(rules.die.faces):
        raise IllegalMove(f"{rules.die.times(1).describe()} cannot make one of those tries.")
    if tries[-1] != rules.starting_roll or rules.starting_roll in tries[:-1]:
        raise IllegalMove(f"the tries must stop at the first {rules.starting_roll}.")


def reachable(sums: Mapping[int, int], wanted: int) -> str:
    """Words for the totals that can be made: their range, or those around a gap."""
    if not min(sums) < wanted < max(sums):
        return f"from {number(min(sums))} to {number(max(sums))}"
    below = max(total for total in sums if total < wanted)
    above = min(total for total in sums if total > wanted)
    return f"such as {number(below)} or {number(above)}"
