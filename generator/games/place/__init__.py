"""Games like Place Value: write each throw in a box, to make the best number."""

from ..generic.game import generic_family
from .game import PlaceGame
from .rules import PlaceRules, check_rules

FAMILY = generic_family("place", PlaceRules, check_rules, PlaceGame)
