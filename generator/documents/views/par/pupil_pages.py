"""The par rule cards and practice sheets."""

from ....games.par.exercise_kinds import SumGrid
from ....games.par.facts import ParFacts
from ....games.par.rounds import Round
from ....games.par.rules import ParRules
from ..practice import PracticeView
from ..rule_cards import RuleCardsView
from .room import ShortOfRoom
from .sheet import numbers_rounds


class ParRuleCards(RuleCardsView[ParRules, ParFacts], ShortOfRoom):
    @property
    def example_count(self) -> int:
        """How many examples there is room for."""
        return 1 if self.small_card or self.text_size > 20 else 3

    @property
    def sheet_has_letters(self) -> bool:
        """Whether the score sheet is known to show who rolls. Large print may leave that out."""
        return self.players > 1 and not (
            self.rules.any_order or self.large_print or self.game.is_in_pictures
        )


class ParPractice(PracticeView[ParRules, ParFacts], ShortOfRoom):
    @property
    def has_whole_grid(self) -> bool:
        """Whether every pair of faces is in the grid of sums, so that its boxes can be counted."""
        return all(one.whole for one in self.version.questions if isinstance(one, SumGrid))

    @property
    def numbers_rounds(self) -> bool:
        """Whether each round has its number beside its par."""
        return numbers_rounds(self.game)

    def round_numbered(self, number: int) -> Round:
        """A round of the game."""
        return self.game.rounds[number - 1]
