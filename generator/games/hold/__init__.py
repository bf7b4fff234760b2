"""Games like Pig and SKUNK: throw as often as you dare, adding up the dice, and then bank."""

from dataclasses import replace

from ..generic.game import generic_family
from .duel import hold_at, numbers_for_pupils
from .game import HoldGame
from .rules import HoldRules, check_rules

FAMILY = replace(
    generic_family("hold", HoldRules, check_rules, HoldGame),
    hold_at=hold_at,
    hold_at_for_pupils=numbers_for_pupils,
)
