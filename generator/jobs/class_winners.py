"""The request that sets a class's winners beside the odds, for a game that has no totals."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ..classroom.read_report import ReadReport
from ..classroom.totals.winners import Winner, read_winners
from ..documents.odds_pages import winners_pages
from ..games.family import Runner
from ..phrases import counted
from ..problems import InputError, Place, Problem, about_option, quote, suggest
from ..reports import Report
from ..rounding import exact
from .games import one_game
from .impossible_totals import possible_ones
from .pdf_results import single_pdf_result, typesetter_for
from .reading_notes import doubts_as_data, note_doubts_and_skips
from .requests import ResultsRequest
from .results import Job, Result


def compare_winners(request: ResultsRequest, job: Job) -> Result:
    game = one_game(request.game, request)
    assert game.family.runners
    runners = game.family.runners(game.rules)
    read_report = ReadReport(request.totals.name if request.totals else "")
    names = [runner.name for runner in runners]
    given = [
        Winner(name, Place.of_option("total"))
        for typed in request.total
        for name in ([typed] if typed in names else filter(None, typed.split(",")))
    ]
    if request.totals:
        with about_option("totals"):
            read = read_winners(request.totals, request.encoding, names, read_report)
        summary = f"Read {counted(len(read), 'winner')} from {read_report.source}."
        job.note(f"{summary} {', '.join(one.name for one in read)}".strip(), about="totals")
        note_doubts_and_skips(read_report, job, about="totals")
        given = read + given
    if not given and (request.only_data or not request.slide):
        message = "there are no winners yet. Give the lane that won each race."
        raise InputError(message, Place.of_option("totals"))
    given = possible_ones(
        given, lambda one: _impossible(one, runners), request.skips_impossible, job
    )
    job.details.totals = [winner.name for winner in given]
    counts = Counter(_plainly(winner.name) for winner in given)
    winners = {runner.name: counts[_plainly(runner.name)] for runner in runners}
    report = Report(
        {
            "games": len(given),
            "winners": winners,
            "expected": {one.name: exact(one.wins * len(given)) for one in runners},
            **game.family.odds(game.rules).data,
            "doubts": doubts_as_data(read_report),
        }
    )
    if request.only_data:
        job.note_unused(request.page_options_given, "no PDF is made")
        return Result(report=report)
    typesetter = typesetter_for(request, job)
    pages = winners_pages(typesetter, game, runners, winners, request.slide)
    return replace(single_pdf_result(typesetter, [game], "results", pages, job), report=report)


def _impossible(winner: Winner, runners: Sequence[Runner]) -> list[Problem]:
    name, place = winner
    runner = next((one for one in runners if _plainly(one.name) == _plainly(name)), None)
    if runner is None:
        hint = suggest(name, [one.name for one in runners])
        if place.is_option and "." in name:
            hint = "For a file of winners, use `totals`."
        message = f"there is no lane {quote(name)}. {hint}"
    elif not runner.wins:
        message = f"no throw moves lane {runner.name}, so it cannot have won."
        message += " Check the winner, and the die and the variants."
    else:
        return []
    return [Problem(message, place, "total" if place.is_option else "totals")]


def _plainly(name: str) -> str:
    return name.strip().casefold().replace("−", "-").replace(",", "")
