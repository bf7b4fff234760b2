"""The generic rule cards and practice sheets."""

from collections.abc import Sequence
from typing import Any

from ....games.generic.game import GenericGame
from ....games.generic.rules import GenericRules
from ....games.practice import Exercise
from ....pages.options import LARGEST_STANDARD_PRINT
from ..practice import PracticeView
from ..rule_cards import RuleCardsView

_MOST_ON_A_SIDE = 6


class GenericRuleCards(RuleCardsView[GenericRules, GenericGame[Any]]):
    @property
    def is_brief(self) -> bool:
        """Whether there is room only for what play needs."""
        return self.small_card or self.text_size > LARGEST_STANDARD_PRINT


class GenericPractice(PracticeView[GenericRules, GenericGame[Any]]):
    @property
    def is_brief(self) -> bool:
        """Whether the type is so large that only what is needed is kept."""
        return self.text_size > LARGEST_STANDARD_PRINT

    def share_a_side(self, items: Sequence[Exercise]) -> bool:
        """Whether they are few enough to stay on one side, with how to do them."""
        return len(items) <= _MOST_ON_A_SIDE and not self.large_print
