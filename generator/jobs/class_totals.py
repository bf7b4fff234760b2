"""The request that sets a class's totals beside the odds."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from ..classroom.read_report import ReadReport
from ..classroom.totals.found import GameTotal
from ..classroom.totals.leaderboards import read_totals
from ..documents.odds_pages import results_pages
from ..games.family import Outcomes
from ..games.outcome_statistics import UNUSUAL, better_than, chance_of_landing_so_far
from ..phrases import counted, number
from ..problems import InputError, Place, Problem, about_option, quote
from ..reports import Report
from .games import one_game
from .pdf_results import single_pdf_result, typesetter_for
from .reading_notes import doubts_as_data, note_doubts_and_skips
from .requests import ResultsRequest
from .results import Job, Result

_LIKE_SUMS = Fraction(3, 2)  # times the mean: halfway to that of two games


def compare_totals(request: ResultsRequest, job: Job) -> Result:
    game = one_game(request.game, request)
    outcomes = game.family.outcomes(game.rules)
    if outcomes.can_be is None:
        message = f"{game.rules.title} has no game totals to set beside the theory."
        raise InputError(
            f"{message} Its odds, which are of one turn, can be printed instead.",
            Place.of_option("game"),
        )
    read_report = ReadReport(request.totals.name if request.totals else "")
    games = _totals(request, game.length, read_report, job)
    _refuse_impossible(games, outcomes)
    report = _report(games, outcomes, read_report)
    if games and min(one.total for one in games) > outcomes.mean * _LIKE_SUMS:
        message = "Every total is far above the usual. If each is the sum of several games"
        job.note(f"{message}, give each game's own total.", about="totals")
    if request.only_data:
        job.note_unused(request.page_options_given, "no PDF is made")
        return Result(report=report)

    typesetter = typesetter_for(request, job)
    typesetter.remember((one.team, one.place) for one in games)
    pages = results_pages(typesetter, game, outcomes, games, request.slide)
    return replace(single_pdf_result(typesetter, [game], "results", pages, job), report=report)


def _totals(
    request: ResultsRequest, rounds: int | None, report: ReadReport, job: Job
) -> list[GameTotal]:
    games = [
        GameTotal(total, Place.of_option("total"), column=f"number {count}")
        for count, total in enumerate(request.total, start=1)
    ]
    if request.totals:
        with about_option("totals"):
            found = read_totals(request.totals, request.encoding, rounds, report)
        job.note(_what_was_read(found, report.source), about="totals")
        note_doubts_and_skips(report, job, about="totals")
        games = found + games
    if not report.encoding:
        job.note_unused(request.given("encoding"), "no totals are read from a text file")
    if not games and (request.only_data or not request.slide):
        message = "there are no totals yet. Give the total of each game that was played."
        raise InputError(message, Place.of_option("totals"))
    return games


def _what_was_read(games: Sequence[GameTotal], source: str) -> str:
    by_team = defaultdict(list)
    for one in games:
        by_team[one.team].append(str(one.total))
    teams = [
        f"{quote(team)}: {', '.join(totals)}." if team else f"{', '.join(totals)}."
        for team, totals in by_team.items()
    ]
    return " ".join([f"Read {counted(len(games), 'total')} from {source}.", *teams])


def _refuse_impossible(games: Sequence[GameTotal], outcomes: Outcomes) -> None:
    assert outcomes.can_be
    problems = []
    for one in games:
        if one.total in outcomes.chances or outcomes.can_be(one.total):
            continue
        where = [quote(text) for text in (one.team, one.column) if text]
        is_typed = one.place.is_option
        whose = f" ({one.column if is_typed else ', '.join(where)})" if where else ""
        low, high = min(outcomes.chances), max(outcomes.chances)
        usual = (
            f": they run from {number(low)} to {number(high)}" if not low < one.total < high else ""
        )
        message = f"{number(one.total)}{whose} is not a total that this game can make{usual}."
        fix = "Give each game's own total. Check the adding, and the die and the variants."
        problems.append(
            Problem(
                f"{message} {fix}",
                None if is_typed else one.place,
                "total" if is_typed else "totals",
            )
        )
    if problems:
        raise InputError(problems)


def _report(games: Sequence[GameTotal], outcomes: Outcomes, read_report: ReadReport) -> Report:
    totals = [one.total for one in games]
    if not totals:
        return Report({})
    shares = {total: str(better_than(outcomes, total)) for total in set(totals)}
    chance = chance_of_landing_so_far(outcomes, totals)
    return Report(
        {
            "games": len(totals),
            "mean": str(Fraction(sum(totals), len(totals))),
            "expected": str(outcomes.mean),
            "chance_of_this_gap": round(chance, 6),
            "usual": chance >= UNUSUAL,
            "totals": [
                {"total": one.total, "better_than": shares[one.total]}
                | ({"team": one.team} if one.team else {})
                for one in games
            ],
            "doubts": doubts_as_data(read_report),
        }
    )
