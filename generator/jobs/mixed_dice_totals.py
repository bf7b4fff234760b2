"""The results of teams that had different dice, as fair points."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..classroom.read_report import ReadReport
from ..classroom.totals.found import GameTotal
from ..classroom.vocabulary import words_in
from ..documents.sheets import side_by_side
from ..games.fair_points import (
    ALL_FAIR_POINTS,
    FAIR_POINTS_STEP,
    fair_point_outcomes,
    fair_points_of,
)
from ..games.family import Outcomes
from ..games.loading import Game
from ..phrases import listed, number
from ..problems import InputError, Problem, quote
from .games import games_for, require_odds
from .impossible_totals import impossible_total, possible_ones
from .requests import ResultsRequest
from .results import Job


def have_different_dice(request: ResultsRequest, results: Sequence[GameTotal]) -> bool:
    return len(request.die) > 1 or len({one.die.casefold() for one in results if one.die}) > 1


def as_fair_points(
    request: ResultsRequest, results: Sequence[GameTotal], report: ReadReport, job: Job
) -> tuple[list[Game], Outcomes, list[GameTotal]]:
    """The game with each die, the theory of their fair points, and each result's fair points."""
    named = _dice_named(request, results)
    dice = request.die if len(request.die) > 1 else tuple(dict.fromkeys(named.values()))
    games = list(side_by_side(games_for(request.game, replace(request, die=dice))))
    require_odds(games)
    by_die = {_die_of(game): game.family.outcomes(game.rules) for game in games}
    results = [replace(one, die=named.get(one.die, "")) for one in results]
    if others := [one for one in results if one.die and one.die not in by_die]:
        message = f"{others[0].die} is not one of the dice, which are {listed(by_die)}."
        raise InputError(f"{message} Correct it, or add it with `die`.", others[0].place)

    are_totals = _are_totals([one for one in results if not one.place.is_option], report)

    def problems_of(one: GameTotal) -> list[Problem]:
        if are_totals and not one.place.is_option:
            return _problems_of_a_total(one, by_die)
        return [] if one.total in ALL_FAIR_POINTS else [_not_fair_points(one)]

    results = possible_ones(results, problems_of, request.skips_impossible, job)
    points = [
        replace(one, total=fair_points_of(by_die[one.die], one.total), raw=one.total)
        if are_totals and not one.place.is_option
        else one
        for one in results
    ]

    played = Counter(one.die for one in results)
    if not played or "" in played:
        played = Counter(by_die.keys())
    return games, fair_point_outcomes([(by_die[die], played[die]) for die in played]), points


def _die_of(game: Game) -> str:
    return str(dict(game.rules)["die"].name)


def _dice_named(request: ResultsRequest, results: Sequence[GameTotal]) -> dict[str, str]:
    """Our name for each die that a leaderboard names."""
    names: dict[str, str] = {}
    for one in results:
        if one.die and one.die not in names:
            try:
                (game,) = games_for(request.game, replace(request, die=(one.die,)))
            except InputError:
                message = f"{quote(one.die)} is not a die that this game can be played with."
                raise InputError(f"{message} Write it like d8.", one.place) from None
            names[one.die] = _die_of(game)
    return names


def _are_totals(results: Sequence[GameTotal], report: ReadReport) -> bool:
    """A leaderboard's headers say whether it has totals or fair points. If not, its numbers do."""
    if not any(one.die for one in results) or any(one.is_fair_points for one in results):
        return False
    if any("total" in words_in(one.column) for one in results):
        return True
    others = [one for one in results if one.total not in ALL_FAIR_POINTS]
    if others and len(others) < len(results) / 2:
        message = f"all are read as totals, since {number(others[0].total)} cannot be fair points."
        report.doubt(others[0].place.line, f"{message} If they are fair points, correct it.")
    elif not others:
        message = "these are read as fair points, since each could be."
        fix = 'If they are totals, head the columns like "Total 1". If not, like "Fair points 1".'
        report.doubt(report.header_row, f"{message} {fix}")
    return bool(others)


def _problems_of_a_total(result: GameTotal, by_die: Mapping[str, Outcomes]) -> list[Problem]:
    if not result.die:
        return [result.problem("has no die, so its fair points are not known. Fill in its die.")]
    return impossible_total(result, by_die[result.die], f"a game with a {result.die}")


def _not_fair_points(result: GameTotal) -> Problem:
    return result.problem(
        f"cannot be fair points, which go from 0 to 100 in steps of {FAIR_POINTS_STEP}. "
        "With different dice, give the fair points from each sheet, "
        'or a leaderboard with the columns "Team", "Die" and "Total".'
    )
