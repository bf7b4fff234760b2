"""The request that sets a class's totals beside the odds."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from ..classroom.read_report import ReadReport
from ..classroom.totals.found import GameTotal
from ..classroom.totals.leaderboards import read_totals
from ..documents.odds_pages import results_pages
from ..documents.sheets import side_by_side
from ..games.family import Outcomes
from ..games.outcome_statistics import UNUSUAL, better_than, chance_of_landing_so_far
from ..phrases import counted
from ..problems import InputError, Place, UsageError, about_option, quote
from ..reports import Report
from ..rounding import exact, rounded
from .class_winners import compare_winners
from .games import games_for, require_odds
from .impossible_totals import impossible_total, possible_ones
from .mixed_dice_totals import as_fair_points, have_different_dice
from .pdf_results import single_pdf_result, typesetter_for
from .reading_notes import doubts_as_data, note_doubts_and_skips
from .requests import ResultsRequest
from .results import Job, Result

_LIKE_SUMS = Fraction(3, 2)  # times the mean: halfway to that of two games
_CHANCE_PLACES = 6


def compare_totals(request: ResultsRequest, job: Job) -> Result:
    game = side_by_side(games_for(request.game, request))[0]
    if game.family.runners:
        return compare_winners(request, job)
    if not game.family.has_figures:
        require_odds([game])
    if game.length is None:
        message = f"{game.rules.title} has no game totals to set beside the theory."
        raise InputError(
            f"{message} Its odds, which are of one turn, can be printed instead.",
            Place.of_option("game"),
        )
    read_report = ReadReport(request.totals.name if request.totals else "")
    results = _results(request, game.length, read_report, job)
    try:
        if have_different_dice(request, results):
            games, outcomes, results = as_fair_points(request, results, read_report, job)
        else:
            games, outcomes = [game], game.family.outcomes(game.rules)
            results = _checked(results, outcomes, request.skips_impossible, job)
    finally:  # what was read may explain a problem
        if request.totals:
            job.note(_what_was_read(results, read_report.source), about="totals")
            note_doubts_and_skips(read_report, job, about="totals")
    job.details.totals = [str(one.total) for one in results]
    report = _report(results, outcomes, read_report)
    if request.only_data:
        job.note_unused(request.page_options_given, "no PDF is made")
        return Result(report=report)

    typesetter = typesetter_for(request, job)
    typesetter.remember((one.team, one.place) for one in results)
    pages = results_pages(typesetter, games[0], outcomes, results, request.slide)
    return replace(single_pdf_result(typesetter, games, "results", pages, job), report=report)


def _results(request: ResultsRequest, rounds: int, report: ReadReport, job: Job) -> list[GameTotal]:
    results = [
        GameTotal(_as_a_number(total), Place.of_option("total"), column=f"number {count}")
        for count, total in enumerate(request.total, start=1)
    ]
    if request.totals:
        several_dice = len(request.die) > 1
        with about_option("totals"):
            found = read_totals(request.totals, request.encoding, rounds, report, several_dice)
        results = found + results
    if not report.encoding:
        job.note_unused(request.given("encoding"), "no totals are read from a text file")
    if not results and (request.only_data or not request.slide):
        note_doubts_and_skips(report, job, about="totals")
        message = "there are no totals yet. Give the total of each game that was played."
        raise InputError(message, Place.of_option("totals"))
    return results


def _as_a_number(typed: str) -> int:
    try:
        return int(typed.replace("−", "-"))
    except ValueError:
        message = f"{quote(typed)} is not a whole number. Give each game's total."
        raise UsageError(message, Place.of_option("total")) from None


def _checked(
    results: list[GameTotal], outcomes: Outcomes, skips: bool, job: Job
) -> list[GameTotal]:
    if fair := [one for one in results if one.is_fair_points]:
        words = "is in fair points, which are for teams with different dice."
        raise InputError([fair[0].problem(f"{words} Give each of the dice, with `die`.")])
    results = possible_ones(
        results, lambda one: impossible_total(one, outcomes, "this game"), skips, job
    )
    if results and min(one.total for one in results) > outcomes.mean * _LIKE_SUMS > 0:
        message = "Every total is far above the usual. If each is the sum of several games"
        job.note(f"{message}, give each game's own total.", about="totals")
    return results


def _what_was_read(results: Sequence[GameTotal], source: str) -> str:
    read = [one for one in results if not one.place.is_option]
    by_team = defaultdict(list)
    for one in read:
        turned = f"{one.raw} with a {one.die} is {one.total} fair points"
        by_team[one.team].append(str(one.total) if one.raw is None else turned)
    teams = [
        f"{quote(team)}: {', '.join(totals)}." if team else f"{', '.join(totals)}."
        for team, totals in by_team.items()
    ]
    return " ".join([f"Read {counted(len(read), 'total')} from {source}.", *teams])


def _report(results: Sequence[GameTotal], outcomes: Outcomes, read_report: ReadReport) -> Report:
    totals = [one.total for one in results]
    if not totals:
        return Report({})
    chance = chance_of_landing_so_far(outcomes, totals)
    if is_fair := outcomes.kind == "fair points":
        each = [_fair_points_as_data(one) for one in results]
    else:
        as_data = float if outcomes.has_no_top else exact  # those chances are not exact
        shares = {total: as_data(better_than(outcomes, total)) for total in set(totals)}
        each = [{"total": total, "better_than": shares[total]} for total in totals]
    return Report(
        {
            "games": len(totals),
            **({"fair_points": True} if is_fair else {}),
            "mean": exact(Fraction(sum(totals), len(totals))),
            "expected": exact(outcomes.mean),
            "chance_of_this_gap": _chance_as_data(chance),
            "usual": chance >= UNUSUAL,
            "totals": [
                data | ({"team": one.team} if one.team else {})
                for data, one in zip(each, results, strict=True)
            ],
            "doubts": doubts_as_data(read_report),
        }
    )


def _fair_points_as_data(result: GameTotal) -> dict[str, object]:
    known = {"fair_points": result.total, "total": result.raw, "die": result.die or None}
    return {key: value for key, value in known.items() if value is not None}


def _chance_as_data(chance: float) -> float:
    """It is 0 or 1 only if that is exact."""
    least = Fraction(1, 10**_CHANCE_PLACES)
    shown = rounded(chance, _CHANCE_PLACES)
    return float(min(max(shown, least), 1 - least) if 0 < chance < 1 else shown)
