"""The steps of a lesson that fit its minutes, most valuable first."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from ..games.family import Pace
from ..practice_levels import TOPICS
from .course_weeks import OwnStep

MINUTES_OF_PRACTICE = {"young": 10, "middle": 15, "probability": 25} | dict.fromkeys(TOPICS, 12)

_IN_ORDER = (
    *("seats", "feelings-before", "opening", "teaching", "before", "play", "feelings-after"),
    *("after", "leaderboard", "dot-plot", "debrief", "practice", "log", "exit-ticket", "record"),
    "last",
)
_SHORTEST_DEBRIEF = 3  # a minute for each stage
_STRETCH_OF_PLAY = 5  # of a game that goes on until time is up
_TO_SETTLE = 5  # what a lesson needs beyond its shortest: seats, and less hurry
_TO_INVENT_A_RULE = 5


class FixedStep(NamedTuple):
    """A step that was asked for, and has its minutes whatever else is left out."""

    name: str
    minutes: int
    place: str  # in the order of a lesson
    own: OwnStep | None = None

    @classmethod
    def of(cls, own: OwnStep, place: str) -> "FixedStep":
        return cls((own.page or "own").replace("_", "-"), own.minutes, place, own)


EXIT_TICKET = FixedStep("exit-ticket", 4, "exit-ticket")
RECORD = FixedStep("record", 3, "record")
OPENING = FixedStep("opening", 1, "opening")


@dataclass(frozen=True)
class PlanStep:
    name: str
    start: int  # in minutes
    end: int
    own: OwnStep | None = None  # if a course has its words

    @property
    def minutes(self) -> int:
        return self.end - self.start


@dataclass(frozen=True)
class Plan:
    steps: tuple[PlanStep, ...]
    games: int  # in the step "play". The step "log" has one more, with the invented rule
    reads_rule_cards: bool  # whether the teaching has time for each team to read its own
    left_out: Mapping[str, int]  # the steps that do not fit, each with its minutes

    @property
    def minutes(self) -> int:
        return self.steps[-1].end

    def minutes_for(self, name: str) -> int:
        """0 for a step that the plan does not have."""
        return sum(step.minutes for step in self.steps if step.name == name)


@dataclass(frozen=True)
class Planner:
    pace: Pace
    possible: Collection[str] = ("debrief",)  # the steps that it may add to teaching and play
    games_on_a_sheet: int = 1
    games_asked_for: int = 1
    practice_level: str = ""
    fixed: Sequence[FixedStep] = ()

    @property
    def shortest(self) -> int:
        """The minutes for teaching, one game and the debrief, and the fixed steps."""
        return sum(self._essentials().values()) + self._fixed_minutes

    def usual_length(self, minutes_in_the_rules: int) -> int:
        """The rule file's minutes, or more if its game or what was asked for needs more."""
        more_games = (self.games_asked_for - 1) * self._one_game
        needed = self.shortest + _TO_SETTLE + more_games
        return max(minutes_in_the_rules, needed) + self._practice

    def plan(self, minutes: int) -> Plan:
        given = self._share_out(minutes - self._fixed_minutes)
        has_rule_cards = given["rule-cards"] > 0
        given["teaching"] += given["rule-cards"]
        given["feelings-before"] = given["feelings-after"] = given["feelings"] // 2
        ours = [FixedStep(name, given[name], name) for name in _IN_ORDER if given[name]]
        in_order = sorted([*ours, *self.fixed], key=lambda step: _IN_ORDER.index(step.place))
        ends = accumulate(step.minutes for step in in_order)
        steps = [
            PlanStep(step.name, end - step.minutes, end, step.own)
            for step, end in zip(in_order, ends, strict=True)
        ]
        games = given["play"] // self.pace.game if self.pace.game else 1
        return Plan(tuple(steps), games, has_rule_cards, self._left_out(given))

    @property
    def _fixed_minutes(self) -> int:
        return sum(step.minutes for step in self.fixed)

    @property
    def _one_game(self) -> int:
        return self.pace.game or _STRETCH_OF_PLAY

    @property
    def _practice(self) -> int:
        return MINUTES_OF_PRACTICE.get(self.practice_level, 0)

    def _essentials(self) -> Counter[str]:
        debrief = _SHORTEST_DEBRIEF if "debrief" in self.possible else 0
        return Counter(teaching=self.pace.teaching - 1, play=self._one_game, debrief=debrief)

    def _additions(self, minutes: int) -> list[tuple[str, int]]:
        """More minutes for a step, most valuable first. What she asked for leads."""
        game = self._one_game
        more_play = [("play", game)] * max(_STRETCH_OF_PLAY // game, 1)
        pooling = [("dot-plot", 5)] if self.pace.pools_results else []
        plotting = [] if pooling else [("dot-plot", 5)]
        return [
            ("practice", self._practice),
            *pooling,
            *[("play", game)] * (self.games_asked_for - 1),
            *more_play[1:],
            *[("teaching", 1), ("seats", 2), ("opening", 1), ("debrief", 2)],
            *[*more_play, *pooling, ("rule-cards", 2), ("leaderboard", 2), ("debrief", 3)],
            *[("feelings", 2), ("debrief", 2), *more_play * 4],
            *[*plotting, ("log", _TO_INVENT_A_RULE + game), ("debrief", 5)],
            *[("teaching", 1), ("leaderboard", 1), ("dot-plot", 3), ("log", 5), ("play", minutes)],
        ]

    def _share_out(self, minutes: int) -> Counter[str]:
        given = self._essentials()
        possible = {*self.possible, "teaching", "play"}
        for name, wanted in self._additions(minutes):
            left = minutes - given.total()
            if name not in possible or (name == "play" and self._is_sheet_full(given, wanted)):
                continue
            if name == "log" and not given["log"] and self.pace.game:
                # The invented rule needs a column of the sheet, so its game is the last of those.
                if given["play"] > self.pace.game and left >= _TO_INVENT_A_RULE:
                    given.update(log=_TO_INVENT_A_RULE + self.pace.game, play=-self.pace.game)
            elif name == "debrief" or (name == "play" and not self.pace.game):
                given[name] += max(min(wanted, left), 0)  # these are of use at any length
            elif wanted <= left:
                given[name] += wanted
            else:
                possible.discard(name)  # so that a later top-up does not stand in for the step
        return given

    def _is_sheet_full(self, given: Counter[str], more: int) -> bool:
        if not self.pace.game:
            return False
        return bool(given["log"]) or given["play"] + more > self.games_on_a_sheet * self.pace.game

    def _left_out(self, given: Counter[str]) -> dict[str, int]:
        first_minutes = dict(reversed(self._additions(0)))
        optional = ("feelings", "leaderboard", "dot-plot", "practice", "log")
        return {
            name: first_minutes[name]
            for name in optional
            if name in self.possible and not given[name]
        }
