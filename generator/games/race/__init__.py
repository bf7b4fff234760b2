"""Games like Horse Race: the dice say which lane takes a step, and players pick a winner."""

from dataclasses import replace

from ..generic.game import generic_family
from .game import RaceGame
from .rules import RaceRules, check_rules

FAMILY = replace(
    generic_family("race", RaceRules, check_rules, RaceGame),
    runners=lambda rules: RaceGame(rules).runners,
)
