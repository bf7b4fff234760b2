"""Tips for the guide, summed up from the solver's best play."""

from collections import defaultdict
from typing import NamedTuple

from .solver import Solver

_MOST_OF_THE_TIME = 2 / 3


class Advice(NamedTuple):
    reroll_from: int | None  # the least score that is rolled again more often than not
    saves_nudges_for_hits: bool
    takes_lowest: float  # the share of rolls that go where they score least


def advice(solver: Solver) -> Advice:
    course = solver.course
    games = solver.turn(course.start).cases
    redone_lead: dict[int, float] = defaultdict(float)  # by score: how much more often than kept
    nudges = nudged_hits = lowest = 0.0
    for position, ways_here, turn in solver.walk():
        chance = ways_here * turn.cases / games
        cases = solver.cases_of(course.due(position))
        if position.rerolls:
            for outcomes, sign in ((turn.kept, -1), (turn.redone, +1)):
                for choice, ways in outcomes:
                    redone_lead[choice.ending.score] += sign * chance * (ways / cases)
        for (_, ending, roll), ways in turn.outcomes:
            share = chance * (ways / cases)
            if ending.is_nudged:
                nudges += share
                nudged_hits += share * (roll + ending.nudge == course.rounds[ending.row].par)
            alike = [one for one in course.endings(position, roll) if one.nudge == ending.nudge]
            lowest += share * (ending.score == min(one.score for one in alike))
    return Advice(
        min((score for score, lead in redone_lead.items() if lead > 0), default=None),
        nudged_hits > _MOST_OF_THE_TIME * nudges,
        lowest / len(course.rounds),
    )
