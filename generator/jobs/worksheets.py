"""The request for score sheets, blank or named."""

from .. import limits
from ..documents.sheets import worksheets
from ..problems import InputError, Place
from .advice import note_long_ladder
from .drawing import one_file, typesetter_for
from .games import games_for
from .requests import WorksheetRequest
from .results import Job, Result
from .seating import read_class, teams_of, teams_to_print


def print_worksheets(request: WorksheetRequest, job: Job) -> Result:
    games, typesetter = games_for(request.game, request), typesetter_for(request, job)
    players = read_class(request, typesetter, job)
    teams = teams_of(players.classes[""], request, games, job)
    teams, only = teams_to_print(request, teams, typesetter)
    originals = worksheets(typesetter, games, teams, request.games, only)
    if len(originals) * request.copies > limits.PAGES:
        message = f"that is over the limit of {limits.PAGES:,} pages."
        raise InputError(message, Place.of_option("copies"))
    note_long_ladder(typesetter, games, teams, job)
    copies = [sheet for sheet in originals for _ in range(request.copies)]
    return one_file(typesetter, games, "worksheet", copies, job, only)
