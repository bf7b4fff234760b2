"""The generic key, guide, lesson plan and leaderboard."""

from typing import Any

from ....games.bands import equal_bands, round_width
from ....games.dice import Die
from ....games.generic.game import GenericGame
from ....games.generic.rules import GenericRules
from ..charts import ChartBand
from ..guide import GuideView
from ..lesson import LessonView, ResultsView
from ..odds import GameChart, charts_of
from ..practice import KeyView

AnyGame = GenericGame[Any]

_RAREST_SHOWN = 0.02


class GenericKey(KeyView[GenericRules, AnyGame]):
    def chart(self) -> GameChart:
        """What best play gives."""
        return charts_of([(self, self.game.outcomes)], self)[0]


class GenericGuide(GuideView[GenericRules, AnyGame]):
    def chart(self) -> GameChart:
        """What best play gives."""
        return charts_of([(self, self.game.outcomes)], self)[0]


class GenericLesson(LessonView[GenericRules, AnyGame]):
    @property
    def dice_needed(self) -> list[tuple[AnyGame, int]]:
        """For the game with each die, how many to bring."""
        needed: dict[AnyGame, int] = {}
        for team, game in self.teams:
            for_the_table = 0 if self.has_leader else game.dice_in_a_throw
            for_practice = self.dice_a_pupil * len(team.members)
            needed[game] = needed.get(game, 0) + max(for_the_table, for_practice)
        return [(game, count or game.dice_in_a_throw) for game, count in needed.items()]

    @property
    def dice_to_bring(self) -> dict[Die, int]:
        """How many of each die the lesson needs."""
        return {game.rules.die: count for game, count in self.dice_needed if count}

    @property
    def pencils(self) -> int:
        """How many pencils to bring. If the rules list materials, those are what fills a slip."""
        is_listed = self.has_slips and self.materials
        return 0 if is_listed and not self.all_write else super().pencils

    def die_of(self, facts: AnyGame) -> str:
        """The name of a team's die."""
        return str(facts.rules.die.name)


class GenericResults(ResultsView[GenericRules, AnyGame]):
    @property
    def game_numbers(self) -> range:
        """The numbers of the games on a slip."""
        return range(1, (self.games or self.game.games_on_a_sheet(1) or 3) + 1)

    def plot_bands(self) -> list[ChartBand]:
        """The columns of the dot plot. They are round, so that they give no best play away."""
        games = [game for _, game in self.teams if game.has_odds]
        highest = max((game.outcomes.quantile(1 - _RAREST_SHOWN) for game in games), default=100)
        width = round_width(0, highest, 4 if self.large_print else 11)
        bands = equal_bands(1, highest + width, width, origin=1)
        return [ChartBand(0, 0), *(ChartBand(*band) for band in bands)]
