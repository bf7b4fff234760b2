"""Running a request."""

from dataclasses import replace

from ..budget import one_budget
from ..bundled import templates
from ..name_caches import clear_name_caches
from ..problems import InputError
from . import requests
from .base_request import Request
from .option_groups import PrintRequest
from .results import Job, Progress, Result

_WITHOUT_ODDS = (
    "Some odds are too big to work out in one run, so they are left out. "
    "For all of them, use fewer rounds, fewer choices, or fewer or smaller dice."
)


def run(request: Request, progress: Progress | None = None, preview: range | None = None) -> Result:
    """Bad input comes back as problems. Any exception is a bug of ours.

    With `preview`, those pages are drawn as SVG, and no PDF is made.
    """
    job = Job(progress, preview)
    try:
        with one_budget() as budget:
            result = _dispatch(request, job)
        if budget.has_refused:
            job.note(_WITHOUT_ODDS)
    except InputError as error:
        result = Result(problems=error.problems)
    finally:
        if request.may_name_pupils:
            clear_name_caches()
    return replace(result, notes=tuple(job.notes), details=job.details)


def _dispatch(request: Request, job: Job) -> Result:
    """Loading every job would add a twentieth to a class's sheets, and a fifth to its teams."""
    match request:
        case requests.WorksheetRequest():
            from .worksheets import print_worksheets

            return print_worksheets(request, job)
        case requests.PackRequest():
            from .packs import print_packs

            return print_packs(request, job)
        case requests.CourseRequest():
            from .courses import print_course

            return print_course(request, job)
        case requests.OddsRequest():
            from .odds import show_odds

            return show_odds(request, job)
        case requests.ResultsRequest():
            from .class_totals import compare_totals

            return compare_totals(request, job)
        case requests.DebriefRequest():
            from .debriefs import print_debrief

            return print_debrief(request, job)
        case requests.PaperDiceRequest():
            from .paper_dice import print_paper_dice

            return print_paper_dice(request, job)
        case PrintRequest():
            from .cards_and_guides import print_documents

            return print_documents(request, job)
        case requests.TeamsRequest():
            from .teams import show_teams

            return show_teams(request, job)
        case requests.TemplatesRequest():
            return Result({name: path.read_bytes() for name, path in templates().items()})
        case _:
            from .rule_jobs import run_rule_job

            return run_rule_job(request, job)
