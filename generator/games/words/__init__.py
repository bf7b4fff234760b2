"""Games that are only described in words. They have no figures."""

from dataclasses import replace

from ..generic.game import generic_family
from .game import WordsGame
from .rules import WordsRules, check_rules

FAMILY = replace(generic_family("words", WordsRules, check_rules, WordsGame), has_figures=False)
