"""Finding a total that its game cannot make."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from ..classroom.totals.found import GameTotal
from ..games.family import Outcomes
from ..phrases import number
from ..problems import InputError, Problem
from .results import Job

T = TypeVar("T")


def impossible_total(result: GameTotal, outcomes: Outcomes, game: str) -> list[Problem]:
    """One problem, or none. `game` is what the message calls it."""
    assert outcomes.can_be
    if result.total in outcomes.ways or outcomes.can_be(result.total):
        return []
    low, high = min(outcomes.ways), max(outcomes.ways)
    span = "" if low < result.total < high else f": they run from {number(low)} to {number(high)}"
    if outcomes.has_no_top:
        span = f": the least is {number(low)}"
    fix = "Give each game's own total. Check the adding, and the die and the variants."
    return [result.problem(f"is not a total that {game} can make{span}. {fix}")]


def possible_ones(
    results: Sequence[T], problems_of: Callable[[T], list[Problem]], skips: bool, job: Job
) -> list[T]:
    """Any others are refused or, with `skips`, left out with a note."""
    checked = [(one, problems_of(one)) for one in results]
    problems = list(dict.fromkeys(problem for _, found in checked for problem in found))
    if problems and not skips:
        raise InputError(problems)
    job.notes += [replace(one, field="total") for one in problems]
    return [one for one, found in checked if not found]
