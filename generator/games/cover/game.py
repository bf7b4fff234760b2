"""A cover game's sheet, pace and figures."""

from collections.abc import Hashable, Sequence, Set
from fractions import Fraction
from functools import cached_property
from itertools import islice

from ...budget import current_budget
from ...phrases import number, percent
from ...reports import Report
from ...rounding import exact
from ..family import IllegalMove, Pace, Sheet
from ..generic import reports
from ..generic.replay import Step
from ..generic.solved_game import SolvedGame
from ..practice import Recipe
from .exercises import Exercises
from .model import Cover, Shutting, State, Tiles, without
from .rules import CoverRules

_GOES_ON_A_SIDE = 12
_WAYS_IN_AN_EXAMPLE = 3


class CoverGame(SolvedGame[CoverRules]):
    scene = "tiles"
    to_make_smaller = "Use fewer tiles."
    dice_in_a_throw = 2
    sheet = Sheet(range(2, 5), has_several_games=True, has_spare_games=True, has_every_rule=True)
    pace = Pace(teaching=4, game=5, needs_rule_cards=False)
    model: Cover

    def __init__(self, rules: CoverRules) -> None:
        super().__init__(rules)
        self.model = self.to_solve = Cover(rules)
        totals = [total for total in rules.die.sums(2) if self._some_ways(total)]
        total = min(totals, key=lambda total: abs(total - min(rules.tiles, 7)))
        self.example_dice = rules.die.times(2).faces_for(total)
        self.example_total, self.example_ways = total, self._some_ways(total)

    def _some_ways(self, total: int) -> list[Tiles]:
        return list(islice(self.model.ways_to_make(total, self.model.tiles), _WAYS_IN_AN_EXAMPLE))

    def games_on_a_sheet(self, players: int) -> int:
        return max(_GOES_ON_A_SIDE // max(players, 2), 1)

    @property
    def worked_cases(self) -> Set[Hashable]:
        return {("bond", self.example_total)}

    def recipe(self, level: str) -> Recipe:
        return Exercises(self.model).recipe(level)

    def can_total(self, total: int) -> bool:
        return 0 <= total <= sum(self.model.tiles)

    @property
    def has_chance_of_shutting(self) -> bool:
        return self.has_odds and current_budget().allows(self.work("shut"), self.model.size.cost)

    @cached_property
    def chance_of_shutting(self) -> Fraction:
        """For a player who plays for that, and not for a low total."""
        return 1 - self.solve(Shutting(self.model), "shut").mean

    def best_first_moves(self) -> dict[int, Tiles]:
        """For each first throw, the tiles that best play crosses off."""
        start = State(self.model.tiles, self.model.start.dice or 2)
        moves = {total: self.best_move(start, total) for total in self.model.throws(start)}
        return {
            total: () if move.points else without(move.after.open, start.open)
            for total, move in moves.items()
        }

    def odds_data(self) -> dict[str, object]:
        return super().odds_data() | {"shut": exact(self.chance_of_shutting)}

    def headlines(self) -> dict[str, str]:
        shut = percent(self.chance_of_shutting, 2)
        return super().headlines() | {"Chance of shutting the box, playing for that": shut}

    def score(self, numbers: Sequence[int]) -> Report:
        """Each number is a whole throw, since it may have been of one die or of two."""
        state, steps = self.model.start, list[Step]()
        for total in numbers:
            if not state.open:
                raise IllegalMove(f"play is over after throw {len(steps)}. Leave out the rest.")
            choices = [state] if state.dice else [State(state.open, dice) for dice in (2, 1)]
            possible = [one for one in choices if total in self.model.throws(one)]
            if not possible:
                message = f"throw {len(steps) + 1} cannot make {number(total)}."
                raise IllegalMove(f"{message} Give what each throw adds up to.")
            move = self.best_move(possible[0], total)
            steps.append(Step((total,), move, move.points, move.points))
            state = move.after
        return reports.moves(steps, self.result, is_over=not state.open)
