"""The request for score sheets, blank or named."""

from .. import limits
from ..documents.sheets import worksheets
from ..problems import InputError, Place
from .games import games_for
from .page_notes import note_second_side, note_sheet_in_words
from .pdf_results import single_pdf_result, typesetter_for
from .players import note_unused_week, team_choice, weeks_so_far
from .printed_teams import read_class, teams_of, teams_to_print
from .requests import WorksheetRequest
from .results import Job, Result


def print_worksheets(request: WorksheetRequest, job: Job) -> Result:
    games, typesetter = games_for(request.game, request), typesetter_for(request, job)
    players = read_class(request, typesetter, job)
    note_unused_week(request, job)
    weeks = weeks_so_far(request, team_choice(request, request.seed, games[0].sheet.players))
    teams = teams_of(players.classes[""], request, games, weeks, job)
    teams, only = teams_to_print(request, teams, typesetter)
    originals = worksheets(typesetter, games, teams, request.games, only)
    if len(originals) * request.copies > limits.PAGES:
        message = f"that is over the limit of {limits.PAGES:,} pages."
        raise InputError(message, Place.of_option("copies"))
    note_sheet_in_words(games, job)
    note_second_side(typesetter, games, teams, job)
    copies = [sheet for sheet in originals for _ in range(request.copies)]
    return single_pdf_result(typesetter, games, "worksheet", copies, job, only)
