"""The timings that copies of the released lesson and guide print.

Their plan has a step for every part of the pack, so it is not held to the lesson's minutes. With
`--minutes` they get today's plan.
"""

from itertools import accumulate
from typing import Any

from ...rounding import nearest
from ..lesson_plan import MINUTES_OF_PRACTICE, PlanStep

_MINUTES = {
    "seats": 2,
    "feelings-before": 1,
    "opening": 1,
    "teaching": 3,
    "play": 5,  # at least
    "feelings-after": 1,
    "leaderboard": 3,
    "dot-plot": 4,
    "debrief": 10,
    "practice": 0,  # by its level
    "log": 10,
}
_ROUNDS_A_MINUTE = 6


def _minutes_a_game(facts: Any) -> int:
    return max(nearest(len(facts.rounds) / _ROUNDS_A_MINUTE), 1)


class OldLessonNames:
    @property
    def minutes_of_play(self: Any) -> int:
        """What the lesson's minutes leave for playing."""
        if self.lesson.minutes:
            return int(self.plan.minutes_for("play"))
        others = _MINUTES["opening"] + _MINUTES["teaching"] + _MINUTES["debrief"]
        return int(max(self.rules.minutes - others, _MINUTES["play"]))

    @property
    def steps(self: Any) -> list[PlanStep]:
        """The plan: a step for each thing that the pack has."""
        if self.lesson.minutes:
            return list(self.plan.steps)
        is_planned = {
            **{name: self.has(name) for name in _MINUTES},
            **dict.fromkeys(("feelings-before", "feelings-after"), self.has("feelings")),
            "seats": not self.is_one_table,
            "opening": self.rules.framing and (self.has("guide") or self.is_one_table),
        }
        minutes = {**_MINUTES, "play": self.minutes_of_play}
        if self.lesson.practice:
            minutes["practice"] = MINUTES_OF_PRACTICE[self.lesson.practice.level]
        names = [name for name in minutes if is_planned[name]]
        ends = accumulate(minutes[name] for name in names)
        return [
            PlanStep(name, end - minutes[name], end) for name, end in zip(names, ends, strict=True)
        ]


class OldParLessonNames(OldLessonNames):
    @property
    def minutes_of_play(self: Any) -> int:
        """The minutes for playing: enough for every game on the sheet."""
        longest = max(_minutes_a_game(facts) for _, facts in self.teams)
        return max(super().minutes_of_play, int(self.games_to_play) * longest)


class OldParGuideNames:
    @property
    def minutes_a_game(self: Any) -> int:
        """About how long one game takes, at a brisk pace and before the adding up."""
        return _minutes_a_game(self.game)
