"""The press-your-luck key, guide, lesson plan and leaderboard."""

from ....games.bands import equal_bands, round_width
from ....games.dice import ORDINARY_DIE, Die
from ....games.press_luck.facts import PressLuckFacts
from ....games.press_luck.rules import PressLuckRules
from ....games.press_luck.scoring import Keep
from ..charts import ChartBand, Distribution
from ..guide import GuideView
from ..lesson import LessonView, ResultsView
from ..practice import KeyView
from .sheet import mulligans_of


class PressLuckKey(KeyView[PressLuckRules, PressLuckFacts]):
    @property
    def keeps_by_size(self) -> dict[int, list[Keep]]:
        """Every set of dice that all score, by how many they are."""
        by_size: dict[int, list[Keep]] = {}
        for keep in self.game.scoring_throws:
            by_size.setdefault(len(keep.dice), []).append(keep)
        return by_size

    def keeps_across(self, size: int) -> int:
        """How many keeps of so many dice stand side by side."""
        return 3 if size <= 5 else 2


class PressLuckGuide(GuideView[PressLuckRules, PressLuckFacts]):
    def distribution(self) -> Distribution | None:
        """The bars of the chart of banked turns, if best play is known."""
        turns = self.game.turn_totals
        if not turns or not turns.banked:
            return None
        shown = min(turns.banked), turns.quantile(0.97)
        return Distribution.of(turns.banked, turns.usual, shown, 5 if self.large_print else 17)


class PressLuckLesson(LessonView[PressLuckRules, PressLuckFacts]):
    @property
    def dice_needed(self) -> int:
        """How many dice to bring for all the tables."""
        sizes = [len(team.members) for team, _ in self.teams]
        return sum(max(self.rules.dice, self.dice_a_pupil * size) for size in sizes)

    @property
    def dice_to_bring(self) -> dict[Die, int]:
        """How many of each die the lesson needs."""
        return {ORDINARY_DIE: self.dice_needed}

    @property
    def needs_scissors(self) -> bool:
        """Whether anything is to be cut out."""
        return super().needs_scissors  # repeated because it is a public name of this view

    @property
    def mulligans(self) -> int:
        """How many mulligans the players have in all."""
        members = [member for team, _ in self.teams for member in team.members]
        return sum(mulligans_of(member, self.rules) for member in members)


class PressLuckResults(ResultsView[PressLuckRules, PressLuckFacts]):
    @property
    def games_a_team(self) -> int:
        """Rows of the leaderboard: one or two tables have room for several games each."""
        return 1 if len(self.teams) > 2 else 3

    def plot_bands(self) -> list[ChartBand]:
        """The columns of the dot plot after that for busts. The last has no upper end."""
        turns, count = self.game.turn_totals, 5 if self.large_print else 10
        highest = turns.quantile(0.97) if turns else 1500
        bands = equal_bands(0, highest, round_width(0, highest, count))
        return [ChartBand(max(start, 1), end) for start, end in bands]
