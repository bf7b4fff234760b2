"""The request for a game's odds, alone or against another game's."""

from dataclasses import replace

from ..games.comparing import compare, game_to_compare
from ..problems import InputError, Place, about_option
from .games import one_game, require_odds
from .requests import OddsRequest
from .results import Job, Result

_LEFT_OUT = "These figures leave out the house rules."
_NO_DIFFERENCE = "The two have the same figures. What they differ in is not counted in these odds."


def show_odds(request: OddsRequest, job: Job) -> Result:
    game = one_game(request.game, request)
    games = [game]
    if request.against is not None:
        with about_option("against"):
            games.append(game_to_compare(game, request.against, request.same_dice))
    if not request.hold_at:
        require_odds(games)
        report = game.family.odds(game.rules)
    elif game.family.hold_at:
        report = game.family.hold_at(game.rules, request.hold_at).report
    else:
        message = f"this option does not apply to {game.name}. It is for games like pig."
        raise InputError(message, Place.of_option("hold_at"))
    for other in games[1:]:
        data = {**report.data, "against": other.family.odds(other.rules).data}
        if data["against"] == report.data and game.code() != other.code():
            job.note(_NO_DIFFERENCE, about="against")
        report = replace(compare(game, other), data=data)
    if any(one.rules.house_rules for one in games):
        data = {**report.data, "leaves_out_house_rules": True}
        report = replace(report, data=data, closing=[*report.closing, _LEFT_OUT])
    if request.only_data:
        job.note_unused(request.page_options_given, "no PDF is made")
        return Result(report=report)

    from ..documents.odds_pages import odds_page  # the pages would add a third to a run with none
    from .pdf_results import single_pdf_result, typesetter_for

    typesetter = typesetter_for(request, job)
    page = odds_page(typesetter, games, request.hold_at)
    return replace(single_pdf_result(typesetter, [game], "odds", [page], job), report=report)
