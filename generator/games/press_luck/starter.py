"""The keys of a new press-your-luck rule file, with their comments."""

import json

from ...language.multilingual_text import as_written
from .rules import Combination, PressLuckRules


def starter(rules: PressLuckRules) -> str:
    scoring = rules.scoring
    more = scoring.more_alike
    combinations = (
        "".join(f"\n    - {_combination(combination)}" for combination in scoring.all_combinations)
        or " []"
    )
    return f"""\
## How many dice, from 2 to 8.
dice: {rules.dice}

## This line makes the scores in this file the only ones, so a score that you delete is gone.
not_inherited: [scoring, opening_score, minimum_bank]

scoring:
  ## Points by face.
  singles: {scoring.singles}
  three_alike: {scoring.three_alike}
  ## Four or more alike: double, add, none, or a table like {{4: 1000, 5: 2000}}.
  more_alike: {more}
  ## By exact dice, or by groups: "groups: [3, 2]" is a full house.
  ## In place of points, "triple_plus: 250" scores the three alike and 250 more,
  ## and "effects: [busts]" makes a bust of any throw that holds those dice.
  combinations:{combinations}
  ## Points for a throw of all the dice in which none scores.
  nothing: {scoring.nothing}

## The least for a player's first bank, and for every bank.
opening_score: {rules.opening_score}
minimum_bank: {rules.minimum_bank}

## When all the dice have scored: must_roll or may_roll.
all_dice_scored: {rules.all_dice_scored}

## May the next player go on with the dice that are left?
building: {str(rules.building).lower()}

## The score to play to, and how to finish: over, reach or exact.
target: {rules.target}
finish: {rules.finish}
"""


def _combination(combination: Combination) -> str:
    shape = (
        f"dice: {list(combination.dice)}"
        if combination.dice
        else f"groups: {list(combination.groups)}"
    )
    effects = f", effects: [{', '.join(combination.effects)}]" if combination.effects else ""
    name = json.dumps(as_written(combination.name), ensure_ascii=False)
    value = f", points: {combination.points}" if combination.points else ""
    if combination.triple_plus is not None:
        value = f", triple_plus: {combination.triple_plus}"
    return f"{{name: {name}, {shape}{value}{effects}}}"
