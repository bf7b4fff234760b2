"""Estimating the steps that a game's odds will take, so that one too large can be refused."""

from collections import Counter
from itertools import accumulate
from math import comb, prod

from .course import Course
from .rounds import Round, score
from .ways_by_total import WaysByTotal

_STEPS_AN_ENDING = 10  # weighing one takes about as long as adding so many numbers


def steps_to_solve(course: Course) -> int:
    """For best play and the mean."""
    nudges = 3 if course.start.nudges else 1
    return _STEPS_AN_ENDING * sum(
        positions * len(round.thrown.sums) * nudges * (len(open_to) + 1) // 2
        for round, positions, open_to in zip(
            course.rounds, _positions(course), course.open_to, strict=True
        )
    )


def steps_for_totals(course: Course) -> int:
    """For the whole distribution."""
    scores = [_score_ways(course, round) for round in course.rounds]
    spans = accumulate(max(ways) - min(ways) + 1 for ways in scores)
    rules = course.rules
    if rules.best_of > 1 or rules.nudges or rules.drop_worst or rules.any_order:
        passes = [len(round.thrown.sums) // 2 + 5 for round in course.rounds]
    else:  # a plain roll's ways rise and fall in straight lines, which are quick to add
        passes = [WaysByTotal.steps_to_add(ways) for ways in scores]
    return sum(map(prod, zip(_positions(course), spans, passes, strict=True)))


def _positions(course: Course) -> list[int]:
    """For each round: at most how many positions have it as their first empty one."""
    scores = {points for round in course.rounds for points in _score_ways(course, round)}
    crossed_out = comb(len(scores) + course.rules.drop_worst, course.rules.drop_worst)
    left = (course.start.rerolls + 1) * (course.start.nudges + 1)
    counts, may_be_filled = [], set[int]()
    for round, open_to in zip(course.rounds, course.open_to, strict=True):
        may_be_filled |= {other.number for other in open_to}
        may_be_filled.discard(round.number)
        counts.append(2 ** len(may_be_filled) * left * crossed_out)
    return counts


def _score_ways(course: Course, round: Round) -> dict[int, int]:
    ways: Counter[int] = Counter()
    for roll, count in round.thrown.sums.items():
        ways[score(course.rules, round.par, roll)] += count
    return ways
