"""How long a class takes over a par game."""

from math import ceil

from ..family import Pace
from .rounds import par_table
from .rules import ParRules

# Estimates for children of about eight, in seconds.
_ROLL = 8  # to take the die, roll it and write the number
_SCORE = 8  # to count the hops and write the score
_CHOICE = 5  # to agree on a round's reroll, nudge or place
_TOTAL = 60  # to add up
_SLOWER_AT_FIVE = 2


def pace(rules: ParRules) -> Pace:
    rounds = par_table(rules)
    rolls = sum(round.dice for round in rounds) * rules.best_of
    has_choices = rules.has("choices")
    seconds = rolls * _ROLL + len(rounds) * (_SCORE + _CHOICE * has_choices) + _TOTAL
    if rules.in_pictures:
        seconds *= _SLOWER_AT_FIVE
    return Pace(teaching=4 if has_choices else 3, game=ceil(seconds / 60), needs_rule_cards=False)
