"""Games like Shut the Box: cross off tiles that add up to the throw."""

from ..generic.game import generic_family
from .game import CoverGame
from .rules import CoverRules, check_rules

FAMILY = generic_family("cover", CoverRules, check_rules, CoverGame)
