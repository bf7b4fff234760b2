"""The score pad."""

from collections.abc import Sequence
from dataclasses import replace

from ....classroom.teams.making import Member
from ....games.press_luck.facts import PressLuckFacts
from ....games.press_luck.rules import PressLuckRules
from ....pages.options import LARGEST_STANDARD_PRINT
from ...compatibility.views import OldPressLuckWorksheetNames
from ..worksheet import WorksheetView
from .pad_layout import PadLayout, PadPlanner

_ROWS_OF_A_SECOND_LANGUAGE = 6


def mulligans_of(member: Member | None, rules: PressLuckRules) -> int:
    if member and member.shown:
        return rules.mulligans_for(member.pupil.age)
    return rules.mulligans.most if rules.mulligans else 0


class PressLuckWorksheet(WorksheetView[PressLuckRules, PressLuckFacts], OldPressLuckWorksheetNames):
    @property
    def members(self) -> Sequence[Member | None]:
        """The player of each column. On a blank pad, each is none."""
        if self.team:
            return self.team.members
        return [None] * (self.players or (2 if self.is_brief else 4))

    @property
    def pad(self) -> PadLayout:
        """How the pad is ruled."""
        names = [member.shown if member else "" for member in self.members]
        layout = PadPlanner(
            self.rules, names, self.text_size, self.minutes, self.has_every_rule
        ).layout()
        if not self.is_bilingual:
            return layout
        fewer = 0 if self.minutes else _ROWS_OF_A_SECOND_LANGUAGE
        return replace(layout, sides=2, turns=layout.turns - fewer)

    @property
    def is_brief(self) -> bool:
        """Whether the type is so large that only what play needs is kept."""
        return self.text_size > LARGEST_STANDARD_PRINT

    @property
    def has_mulligans(self) -> bool:
        """Whether anyone on the pad has a mulligan to cross off."""
        return any(map(self.mulligans_of, self.members))

    @property
    def row_heights(self) -> tuple[int, int]:
        """The lowest and the tallest row to write in, in millimetres."""
        return (11, 18) if self.is_brief else (8, 13)

    @property
    def tick_box_size(self) -> float:
        """The size of a tick box, in millimetres."""
        return self.text_size / 2.7

    @property
    def mulligan_ring_size(self) -> float:
        """The size of a mulligan's ring, in millimetres."""
        return self.text_size / 3

    def mulligans_of(self, member: Member | None) -> int:
        """How many mulligans a player's age gives. An unnamed player has the most, to cross out."""
        return mulligans_of(member, self.rules)
