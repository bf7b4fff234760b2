"""The views of the press-your-luck templates."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...classroom.teams import Member
from ...games.press_luck.facts import PressLuckFacts
from ...games.press_luck.rules import PressLuckRules
from ...games.press_luck.scoring import Keep
from . import shared
from .charts import ChartBand

_MOST_BUSTS_DRAWN = 4


@dataclass(frozen=True)
class Pad(shared.WorksheetView[PressLuckRules, PressLuckFacts]):
    @property
    def members(self) -> Sequence[Member | None]:
        """One for each player's column. A blank pad's are none."""
        if self.team:
            return self.team.members
        return [None] * (4 if self.text_size <= 14 else 2)

    @property
    def cells(self) -> int:
        """How many boxes a row has."""
        return len(self.members) * (3 if self.rules.finish == "exact" else 2)

    @property
    def is_tight(self) -> bool:
        """Whether the boxes need narrow margins."""
        return self.cells > 8

    @property
    def landscape(self) -> bool:
        """Whether the pad is turned sideways."""
        return self.cells > 10 and not self.large_print

    @property
    def numbered(self) -> bool:
        """Whether there is room to number the turns."""
        return self.cells <= (13 if self.landscape else 9) and not self.large_print

    @property
    def narrowest(self) -> float:
        """The least width of a box, in millimetres."""
        return {16: 15.5, 15: 16.5}.get(self.cells, 18)

    @property
    def row_heights(self) -> tuple[int, int]:
        """The lowest and the tallest row to write in, in millimetres."""
        return (12, 16) if self.text_size > 14 else (8, 12)

    @property
    def turns(self) -> int:
        """How many rows the pad has."""
        if self.large_print:
            return 20
        if self.landscape:
            return 30
        rules = self.rules
        return 22 if rules.target <= 5000 and not rules.pot and not rules.mulligans else 40

    @property
    def tick_box_size(self) -> float:
        """In millimetres."""
        return self.text_size / 2.7

    @property
    def mulligan_ring_size(self) -> float:
        """In millimetres."""
        return self.text_size / 3

    @property
    def token_owners(self) -> list[Member | None]:
        """Whose each mulligan token is. Spares, which are nobody's, fill up the last page."""
        owners = [member for member in self.members for _ in range(self.mulligans_of(member))]
        if not owners:
            return []
        first = self.members[0]
        if not (first and first.shown):
            owners = [None] * (6 if self.large_print else 1)
        on_a_page = 30 if self.landscape else 28
        spares = -len(owners) % (2 if self.large_print else on_a_page)
        return owners + [None] * spares

    def mulligans_of(self, member: Member | None) -> int:
        """A named player's, by their age. One with no name has the most, to cross out."""
        if member and member.shown:
            return self.rules.mulligans_for(member.pupil.age)
        return self.rules.mulligans.most if self.rules.mulligans else 0


@dataclass(frozen=True)
class PressLuckRuleCards(shared.RuleCardsView[PressLuckRules, PressLuckFacts]):
    @property
    def streak_shown(self) -> list[bool]:
        """For each place in the picture of a streak: a bust, or else a gap for several."""
        busts = self.rules.bust_streak.busts if self.rules.bust_streak else 0
        return [True, True, False, True] if busts > _MOST_BUSTS_DRAWN else [True] * busts

    @property
    def streak_penalty(self) -> int:
        """What a streak of busts adds to a score: a number below zero."""
        return -self.rules.bust_streak.penalty if self.rules.bust_streak else 0


@dataclass(frozen=True)
class PressLuckKey(shared.KeyView[PressLuckRules, PressLuckFacts]):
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


@dataclass(frozen=True)
class PressLuckGuide(shared.GuideView[PressLuckRules, PressLuckFacts]):
    def chart_bands(self) -> list[ChartBand]:
        """The bars of the chart of banked turns."""
        turns = self.game.turn_totals
        return [ChartBand.of(*band, turns.usual) for band in turns.bands] if turns else []


@dataclass(frozen=True)
class PressLuckLesson(shared.LessonView[PressLuckRules, PressLuckFacts]):
    @property
    def dice_needed(self) -> int:
        """For all the tables."""
        return self.rules.dice * len(self.teams)


@dataclass(frozen=True)
class PressLuckResults(shared.ResultsView[PressLuckRules, PressLuckFacts]):
    @property
    def games_a_team(self) -> int:
        """Rows of the leaderboard: one or two tables have room for several games each."""
        return 1 if len(self.teams) > 2 else 3

    def plot_values(self) -> list[int]:
        """The numbers along the dot plot."""
        turns = self.game.turn_totals
        return [start for start, _, _ in turns.bands] if turns else list(range(0, 1501, 100))
