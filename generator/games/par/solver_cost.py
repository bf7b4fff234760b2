"""Estimating the time and memory that a game's odds will take, before they are worked out.

Ways are counted in whole numbers, which grow by some bits with each round and may reach tens of
thousands. Both time and memory grow with them. The constants are measured, and err on the high
side.
"""

from collections import Counter
from itertools import accumulate
from math import comb

from ...budget import Cost
from .course import Course
from .rounds import Round, score
from .ways_by_total import WaysByTotal

_STEPS_AN_ENDING = 65  # to weigh one way of writing a roll
_STEPS_A_ROLL = 90  # to rank a roll at one position, and to sum up best play from it
_BYTES_A_ROLL = 650
_BITS_A_DIGIT = 30  # of one of Python's whole numbers. Each takes four bytes
_PRODUCTS_A_STEP = 25  # of two such digits, with the adding that follows


def cost_of_best_play(course: Course) -> Cost:
    """With the mean, each round's odds and the advice."""
    nudges = 3 if course.start.nudges else 1
    bits = _bits(course)
    digits, bits_left = _digits(sum(bits)), sum(bits)
    steps = memory = 0
    for round, positions, open_to, own_bits in zip(
        course.rounds, _positions(course), course.open_to, bits, strict=True
    ):
        rolls = positions * len(round.thrown.sums)
        endings = rolls * nudges * (len(open_to) + 1) // 2
        products = (endings + 5 * rolls * _digits(own_bits) + positions * digits // 4) * digits
        steps += endings * _STEPS_AN_ENDING + rolls * _STEPS_A_ROLL
        steps += products // _PRODUCTS_A_STEP
        memory += rolls * (_BYTES_A_ROLL + 4 * _digits(bits_left))
        bits_left -= own_bits
    return Cost(steps, memory)


def cost_of_totals(course: Course) -> Cost:
    """Of the whole distribution, and of writing each of its chances as a fraction."""
    rules, bits = course.rules, _bits(course)
    is_plain = not (rules.best_of > 1 or rules.nudges or rules.drop_worst or rules.any_order)
    steps = memory = span = digits = 0
    for round, positions, own_bits, bits_so_far in zip(
        course.rounds, _positions(course), bits, accumulate(bits), strict=True
    ):
        scores = _score_ways(course, round)
        span, digits = span + max(scores) - min(scores) + 1, _digits(bits_so_far)
        # A plain roll's ways rise and fall in straight lines, which are quick to add.
        passes = WaysByTotal.steps_to_add(scores) if is_plain else len(round.thrown.sums) // 2 + 5
        sums = positions * span * passes
        steps += sums * 3 // 2 + sums * digits * (_digits(own_bits) + 1) // (5 * _PRODUCTS_A_STEP)
        memory = max(memory, 3 * positions * span * (40 + 4 * digits))
    return Cost(steps + span * (100 + digits**2 // 20), memory + span * (500 + 50 * digits))


def _bits(course: Course) -> list[int]:
    """For each round: the size of the number of its cases."""
    rolls = course.rules.best_of * (2 if course.start.rerolls else 1)
    return [int(round.thrown.cases**rolls).bit_length() for round in course.rounds]


def _digits(bits: int) -> int:
    return bits // _BITS_A_DIGIT + 1


def _positions(course: Course) -> list[int]:
    """For each round: at most how many positions have it as their first empty one."""
    scores = {points for round in course.rounds for points in _score_ways(course, round)}
    crossed_out = comb(len(scores) + course.rules.drop_worst, course.rules.drop_worst)
    start, length = course.start, len(course.rounds)
    rerolls = 1 if course.rules.rerolls == "every_round" else start.rerolls + 1
    left = rerolls * (1 if course.rules.nudges >= length else start.nudges + 1)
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
