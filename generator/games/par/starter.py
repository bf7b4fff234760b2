"""The keys of a new par rule file, with their comments."""

from .rounds import par_table
from .rules import ParRules, WrittenRound


def starter(rules: ParRules) -> str:
    start = "none" if rules.starting_roll is None else rules.starting_roll
    return f"""\
## The die: d4, d6, d8, d20, dF, d% and so on, or its faces, like [0, 1, 2, 3, 5, 8].
die: {rules.die.name}

{_rounds(rules)}

## distance: how far the roll is from par. signed: roll minus par.
scoring: {rules.scoring}

## How many rounds may be rolled again in a game: a number, or every_round.
rerolls: {rules.rerolls}

## Make each round's roll this many times (1 to 4), and keep any one.
best_of: {rules.best_of}

## How many times a game you may add 1 to a roll, or take 1 from it.
nudges: {rules.nudges}

## A hit on par scores this much below zero.
par_bonus: {rules.par_bonus}

## How many of the highest scores are crossed out at the end.
drop_worst: {rules.drop_worst}

## true lets you write a roll in any empty round that uses the same dice.
any_order: {str(rules.any_order).lower()}

## A face that must show before round 1, or none.
starting_roll: {start}

## true gives each person a sheet, with no teams.
individual: {str(rules.individual).lower()}
"""


def _rounds(rules: ParRules) -> str:
    """The ladder and a number of rounds stay as they are, so that their pars follow the die."""
    if isinstance(rules.rounds, tuple):
        table = "\n".join(f"  - {{par: {one.par}, dice: {_dice(one)}}}" for one in rules.rounds)
        return f"""\
## A line for each round: the par to aim for, and how many dice (1 to 4) are added up.
## A round can have dice of its own, as in "dice: [d6, d8]".
## These pars stay as they are if the die changes. With "rounds: ladder" they follow it.
rounds:
{table}"""
    first, *_, last = par_table(rules.model_copy(update={"rounds": "ladder"}))
    example = ", ".join(f"{{par: {one.par}, dice: {one.dice}}}" for one in (first, last))
    return f"""\
## A number of rounds, or ladder for every number in turn. Either way, the pars follow the die.
## To choose each round's par, and how many dice (1 to 4) are added up,
## put a list after "rounds:" instead, like [{example}].
rounds: {rules.rounds}"""


def _dice(written: WrittenRound) -> str:
    if isinstance(written.dice, int):
        return str(written.dice)
    return f"[{', '.join(die.name for die in written.dice)}]"
