"""A race's sheet, pace and figures."""

from collections.abc import Hashable, Sequence, Set
from fractions import Fraction
from functools import cached_property

from ...budget import current_budget, once_a_run, over_budget
from ...phrases import counted, listed, percent
from ...reports import Report
from ...rounding import exact
from ..family import IllegalMove, Pace, Runner, Sheet
from ..generic.game import GenericGame
from ..generic.replay import throw_from
from ..practice import Recipe
from .exercises import Exercises
from .odds import chances_of_winning, cost_of, fair_halves
from .rules import RaceRules

_THROWS_A_MINUTE = 9


class RaceGame(GenericGame[RaceRules]):
    scene = "horse"
    dice_in_a_throw = 2
    sheet = Sheet(range(2, 7), has_several_games=True, has_spare_games=True, has_every_rule=True)

    def __init__(self, rules: RaceRules) -> None:
        super().__init__(rules)
        self.lanes, self.cases = rules.board, rules.die.sides**2
        self.weights = [rules.ways_to_move(lane) for lane in self.lanes]
        self.most_ways, self.fewest_ways = max(self.weights), min(self.weights)
        self.favourites = self._lanes_with(self.most_ways)
        self.has_a_lane_each = rules.is_fair and len(self.lanes) >= self.sheet.players[-1]
        self.cannot_move = self._lanes_with(0)
        throws = rules.steps * self.cases // self.most_ways
        self.pace = Pace(3, throws // _THROWS_A_MINUTE + 1, False, True, ("leaderboard", "log"))
        self.example_dice = rules.die.faces[0], rules.die.faces[rules.die.sides // 2]
        self.example_reading = rules.reading_of(self.example_dice)
        self.example_lane = rules.lane_for(self.example_dice)

    def _lanes_with(self, weight: int) -> list[str]:
        pairs = zip(self.lanes, self.weights, strict=True)
        return [lane.name for lane, its_weight in pairs if its_weight == weight]

    def games_on_a_sheet(self, players: int) -> int:
        return 2 if len(self.lanes) > 6 else 4

    @property
    def worked_cases(self) -> Set[Hashable]:
        return {("which_lane", tuple(sorted(self.example_dice)))}

    def recipe(self, level: str) -> Recipe:
        return Exercises(self.rules).recipe(level)

    @property
    def fair_halves(self) -> tuple[list[int], list[int]] | None:
        return fair_halves(self.rules.readings)

    @property
    def has_odds(self) -> bool:
        return current_budget().allows(self.work("wins"), cost_of(self.weights, self.rules.steps))

    @property
    def has_quick_mean(self) -> bool:
        cost = cost_of(self.weights, self.rules.steps)
        return current_budget().allows_extra(self.work("wins"), cost)

    @cached_property
    def runners(self) -> list[Runner]:
        if not self.has_odds:
            raise over_budget("Use fewer steps, or fewer lanes.")
        weights, steps = self.weights, self.rules.steps
        wins = once_a_run(self.work("wins"), lambda: chances_of_winning(weights, steps))
        return [
            Runner(lane.name, Fraction(weight, self.cases), chance)
            for lane, weight, chance in zip(self.lanes, weights, wins, strict=True)
        ]

    @property
    def favourite(self) -> Runner:
        return max(self.runners, key=lambda runner: runner.wins)

    def headlines(self) -> dict[str, str]:
        return {f"Lane {one.name} wins": percent(one.wins, 1) for one in self.runners}

    def mean_in_words(self) -> str:
        return f"The likeliest lane wins {percent(self.favourite.wins)} of races"

    def odds(self) -> Report:
        data = {
            "step": {one.name: exact(one.step) for one in self.runners},
            "wins": {one.name: exact(one.wins) for one in self.runners},
            "fair": self.rules.is_fair,
        }
        table = [("Lane", "Chance of a step", "Chance of winning")] + [
            (one.name, f"{weight}/{self.cases}, {percent(one.step, 1)}", percent(one.wins, 1))
            for one, weight in zip(self.runners, self.weights, strict=True)
        ]
        verdict = "The race is fair." if self.rules.is_fair else "The race is not fair."
        if not self.rules.is_fair and self.fair_halves:
            first, second = map(listed, self.fair_halves)
            verdict += f" It would be with one lane for {first}, and one for {second}."
        return Report(data, table=table, closing=[verdict])

    def score(self, numbers: Sequence[int]) -> Report:
        """The numbers are the two dice of each throw."""
        taken = dict.fromkeys((lane.name for lane in self.lanes), 0)
        winner = None
        for start in range(0, len(numbers), 2):
            if winner:
                raise IllegalMove(f"the race is over after throw {start // 2}. Leave out the rest.")
            name = self.rules.lane_for(throw_from(numbers[start:], self.rules.die.times(2))).name
            taken[name] += 1
            winner = name if taken[name] == self.rules.steps else None
        table = [(f"Lane {name}", counted(steps, "step")) for name, steps in taken.items() if steps]
        heading = f"Lane {winner} wins." if winner else "The race is not over yet."
        return Report({"steps": taken, "winner": winner}, [heading], table)
