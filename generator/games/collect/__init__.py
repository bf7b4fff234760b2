"""Games like Beetle: each face of the die is a part of a picture."""

from ..generic.game import generic_family
from .game import CollectGame
from .rules import CollectRules, check_rules

FAMILY = generic_family("collect", CollectRules, check_rules, CollectGame)
