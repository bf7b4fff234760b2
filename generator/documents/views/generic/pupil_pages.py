"""The generic rule cards."""

from typing import Any

from ....games.generic.game import GenericGame
from ....games.generic.rules import GenericRules
from ....pages.options import LARGEST_STANDARD_PRINT
from ..rule_cards import RuleCardsView


class GenericRuleCards(RuleCardsView[GenericRules, GenericGame[Any]]):
    @property
    def is_brief(self) -> bool:
        """Whether there is room only for what play needs."""
        return self.small_card or self.text_size > LARGEST_STANDARD_PRINT
