"""The keys of a new par rule file, with their comments."""

from .play import par_table
from .rules import ParRules


def starter(rules: ParRules) -> str:
    table = "\n".join(f"  - {{par: {round.par}, dice: {round.dice}}}" for round in par_table(rules))
    start = "none" if rules.starting_roll is None else rules.starting_roll
    return f"""\
# The die: d4, d6, d8, d20, dF, d% and so on, or its faces, like [0, 1, 2, 3, 5, 8].
die: {rules.die.name}

# A line for each round: the par to aim for, and how many dice (1 to 4) are added up.
rounds:
{table}

# distance: how far the roll is from par. signed: roll minus par.
scoring: {rules.scoring}

# How many rounds may be rolled again in a game: a number, or every_round.
rerolls: {rules.rerolls}

# A face that must show before round 1, or none.
starting_roll: {start}

# true gives each person a sheet, with no teams.
individual: {str(rules.individual).lower()}
"""
