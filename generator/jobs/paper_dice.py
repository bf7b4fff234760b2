"""The request for nets and spinners."""

from ..documents.paper_dice import can_be_folded, paper_dice
from ..games.dice import Die
from ..games.die_keys import read_die
from ..phrases import listed
from ..problems import InputError, Place
from .games import one_game
from .option_groups import RuleOptions
from .pdf_results import file_name, result_from_documents, typesetter_for
from .requests import PaperDiceRequest
from .results import Job, Result

_LENDS_ITS_LOOK = "on-par"  # to pages that are of no game


def print_paper_dice(request: PaperDiceRequest, job: Job) -> Result:
    game = one_game(request.game or _LENDS_ITS_LOOK, RuleOptions())
    dice = list(dict.fromkeys(map(_read, request.die))) or game.rules.kinds_of_die()
    typesetter = typesetter_for(request, job)
    handouts = paper_dice(typesetter, game, dice, request.copies, request.spinner)
    if unfoldable := [die.name for die in dice if not (can_be_folded(die) or request.spinner)]:
        job.note(f"There is no shape to fold for {listed(unfoldable)}, so spinners stand in.")
    kind = "spinners" if request.spinner else "paper-dice"
    name = file_name([die.name for die in dice], kind)
    document = typesetter.document(game, "paper-dice", handouts)
    return result_from_documents(typesetter, {f"{name}.pdf": document}, job)


def _read(typed: str) -> Die:
    try:
        return read_die(typed.strip().removeprefix("[").removesuffix("]"))
    except ValueError as error:
        raise InputError(str(error), Place.of_option("die")) from None
