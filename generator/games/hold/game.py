"""A hold game's sheet, pace and figures."""

from fractions import Fraction
from math import ceil

from ...budget import Cost, current_budget
from ...phrases import decimal, exact_and_rounded, number, percent
from ...rounding import exact
from ..bands import round_width
from ..family import Outcomes, Pace
from ..generic.replay import Step
from ..generic.reports import chances
from ..generic.turn_game import TurnGame
from .model import BANK, Hold, Sensible
from .rules import HoldRules


class HoldGame(TurnGame[HoldRules]):
    scene = "pig"
    to_make_smaller = "Use a smaller die, fewer rounds, no wipe-out, or a lower number to hold at."
    turn: Hold

    def __init__(self, rules: HoldRules) -> None:
        super().__init__(rules)
        rounds = self.length
        self.model, self.turn = Hold(rules, rounds), Hold(rules, 1)
        self.to_solve = Sensible(rules, rounds or 1)
        # A round takes about a minute, for a class at once or for four in turn.
        self.pace = Pace(teaching=3, game=rounds and rounds + 1, needs_rule_cards=False)
        self.bust = Fraction(self.turn.busts, self.turn.cases)  # the chance, in one throw
        self.mean_gain = Fraction(self.turn.gain, self.turn.cases)  # a bust adds nothing
        self.has_two_best_numbers = self.turn.gain % self.turn.busts == 0
        self.never_banks = rules.target is not None and self.turn.bank_from >= rules.target

    def holding_at(self, points: int, turns: int = 1, start: int = 0) -> Outcomes:
        """With 0, best play."""
        play = self.solve(Sensible(self.rules, turns, points, start), (points, turns, start))
        return self.outcomes_of(play, is_a_turn=turns != self.length)

    def turns_by_number(self) -> dict[int, Outcomes]:
        """A turn for some round numbers to hold at, and for the best, if that is quick."""
        best = self.turn.bank_from
        step = round_width(1, 2 * best, 10)
        numbers = sorted({*range(step, 2 * best + 1, step), best})
        steps, memory = Sensible(self.rules, 1, numbers[-1]).size.cost
        cost = Cost(steps * len(numbers), memory * len(numbers))
        is_quick = current_budget().allows_extra(self.work("by number"), cost)
        return {one: self.holding_at(one) for one in numbers if is_quick}

    def bank_from_by_round(self) -> dict[int, list[int | None]]:
        """For some round numbers of banked points: where best play banks, in each round."""
        least: dict[tuple[int, int], int] = {}
        for (turns, banked, _), moves in self.best.best_moves.items():
            for points in (move.points for move in moves.values() if move.label == BANK):
                least[turns, banked] = min(points, least.get((turns, banked), points))
        most = max(banked for _, banked in least)
        return {
            banked: [least.get((turns, banked)) for turns in range(self.length or 1)]
            for banked in range(0, most + 1, round_width(0, most, 8))
        }

    def can_total(self, total: int) -> bool:
        sums, step = self.turn.safe_dice.sums, self.turn.safe_dice.each[0].step
        return total >= 0 and total % step == 0 and ceil(total / max(sums)) * min(sums) <= total

    def score_data(self, steps: list[Step]) -> dict[str, object]:
        return super().score_data(steps) | {"bust": steps[-1].move.label != BANK}

    def turn_data(self, hold_at: int) -> dict[str, object]:
        turn = self.holding_at(hold_at)
        of_the_rules = {"bust": exact(self.bust), "bank_from": self.turn.bank_from}
        return {**of_the_rules, "mean_turn": exact(turn.mean), "turn": chances(turn)}

    def odds_data(self) -> dict[str, object]:
        return self.turn_data(0) | (super().odds_data() if self.length else {})

    def headlines(self) -> dict[str, str]:
        mean_turn = self.holding_at(0).mean
        return {
            "Chance that a throw busts": exact_and_rounded(self.bust, percent(self.bust, 1)),
            "Bank from, with nothing banked": number(self.turn.bank_from),
            "Mean turn, with best play": decimal(mean_turn, 2),
            **super().headlines(),
        }
