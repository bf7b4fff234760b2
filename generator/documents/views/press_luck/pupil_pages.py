"""The press-your-luck rule cards and practice sheets."""

from dataclasses import dataclass

from ....games.press_luck.exercise_kinds import BustChance
from ....games.press_luck.facts import PressLuckFacts
from ....games.press_luck.rules import PressLuckRules
from ....pages.options import LARGEST_STANDARD_PRINT
from ..practice import PracticeView
from ..rule_cards import RuleCardsView

_MOST_BUSTS_DRAWN = 4
_MOST_DICE_BESIDE_THE_SETS = 5
_USUAL_STEP = 50


@dataclass(frozen=True)
class PassingBy:
    """An example of dice that skip a player."""

    banked: int
    needed: int  # by the player who is skipped


class PressLuckRuleCards(RuleCardsView[PressLuckRules, PressLuckFacts]):
    @property
    def game(self) -> PressLuckFacts:
        """What the engine worked out, without best play if that would answer a practice sheet."""
        facts = super().game
        return facts.without_strategy() if self.practice_level == "probability" else facts

    @property
    def is_brief(self) -> bool:
        """Whether the type is so large that only what play needs is kept."""
        return self.text_size > LARGEST_STANDARD_PRINT

    @property
    def has_long_combinations(self) -> bool:
        """Whether their dice are too many to stand beside the table of sets."""
        return self.rules.dice > _MOST_DICE_BESIDE_THE_SETS

    @property
    def has_room_for_advice(self) -> bool:
        """Whether the rules leave half a sheet empty. Advice is not worth another sheet."""
        is_odd = self._further_cards % 2 == 1 and not self.mulligans_share_a_card
        return not self._is_crowded and (self.small_card or is_odd)

    @property
    def mulligans_share_a_card(self) -> bool:
        """Whether they go under the scores, since a card of their own would start a third sheet."""
        has_room = not (self._is_crowded or self.small_card or self.has_long_combinations)
        return has_room and self.rules.has("mulligans") and self._further_cards == 3

    @property
    def _further_cards(self) -> int:
        features = ("building", "exact", "final_round", "bust_streak", "mulligans", "pot")
        return sum(map(self.rules.has, features)) + bool(self.rules.house_rules)

    @property
    def _is_crowded(self) -> bool:
        return self.is_brief or self.is_bilingual

    @property
    def streak_shown(self) -> list[bool]:
        """For each place in the picture of a streak: a bust, or else a gap for several."""
        busts = self.rules.bust_streak.busts if self.rules.bust_streak else 0
        return [True, True, False, True] if busts > _MOST_BUSTS_DRAWN else [True] * busts

    @property
    def streak_penalty(self) -> int:
        """What a streak of busts adds to a score: a number below zero."""
        return -self.rules.bust_streak.penalty if self.rules.bust_streak else 0

    @property
    def passing_by(self) -> PassingBy:
        """An example of `pass_by`: points banked above it, and points needed below it."""
        step = min(self.game.singles.values(), default=_USUAL_STEP)
        limit = self.rules.pass_by
        return PassingBy(limit + 2 * step, max(limit - 4 * step, limit // 2))


class PressLuckPractice(PracticeView[PressLuckRules, PressLuckFacts]):
    @property
    def least_for_a_throw(self) -> float:
        """The width of a box that holds a number and all the dice, in ems."""
        return 3 + 1.8 * self.rules.dice

    def question_on_busts(self, dice: int) -> int | None:
        """The number of any question that the chance of so many dice scoring would give away."""
        for number, question in enumerate(self.version.questions, start=1):
            if isinstance(question, BustChance) and question.dice == dice:
                return number
        return 1 if dice == 2 and not self.version.is_exit_ticket else None  # a grid opens a sheet
