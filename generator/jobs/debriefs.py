"""The request for the cards and pages that come after a game."""

from collections.abc import Collection

from ..documents import debrief, keepsakes
from ..documents.question_choice import Choice, choose
from ..documents.roll_and_talk import roll_and_talk
from ..documents.typesetter import Typesetter
from ..games.loading import Game
from ..pages.options import Handout
from ..problems import Place
from . import dependencies
from .cards_and_guides import deck_options
from .games import one_game
from .pdf_results import single_pdf_result, typesetter_for
from .questions import (
    ages_in,
    choice_of_questions,
    fitted_to_its_form,
    form_that_fits,
    settle_questions,
)
from .requests import DebriefRequest
from .results import Job, Result


def print_debrief(request: DebriefRequest, job: Job) -> Result:
    game, typesetter = one_game(request.game, request), typesetter_for(request, job)
    _note_what_does_not_apply(request, game, job)
    choice = choice_of_questions(request, request.encoding, game, typesetter, job)
    if request.sheet:
        settle_questions(choice, game, request.seed, job, is_sheet=True)
        sheets = [debrief.reflection_sheet(typesetter, game, choice)] * (request.copies or 1)
        return single_pdf_result(typesetter, [game], "reflection", sheets, job)
    parts: Collection[str] = request.part
    if not parts:  # the leader's cards too, if no choice was made
        is_whole_deck = choice == Choice(own=choice.own) and request.form == "cards"
        parts = debrief.PARTS if is_whole_deck else ("questions",)
    handouts = _questions_and_cards(request, typesetter, game, choice, parts, job)
    asked = choose(game, choice, request.seed) if "note-home" in parts else []
    for part in keepsakes.PARTS:
        if part in parts:
            handouts += keepsakes.blank(typesetter, game, part, asked, request.copies)
    return single_pdf_result(typesetter, [game], _kind(request), handouts, job)


def _questions_and_cards(
    request: DebriefRequest,
    typesetter: Typesetter,
    game: Game,
    choice: Choice,
    parts: Collection[str],
    job: Job,
) -> list[Handout]:
    handouts, cards = [], deck_options(request)
    on_cards = [part for part in parts if part in debrief.PARTS]
    if "questions" in parts:
        fitted = fitted_to_its_form(choice, request.form, [game], request.seed)
        questions = settle_questions(fitted, game, request.seed, job)
        if request.form != "cards" and questions:
            form = form_that_fits(request.form, typesetter, game, questions, job)
            page = roll_and_talk(typesetter, game, form, questions, choice.week)
            handouts += [page] * (request.copies or 1)
            on_cards.remove("questions")
    pictured = [part for part in _in_pictures(request, game) if part in on_cards]
    if on_cards := [part for part in on_cards if part not in pictured]:
        handouts.append(debrief.debrief_cards(typesetter, game, choice, on_cards, cards))
    if pictured:
        handouts.append(debrief.picture_cards(typesetter, typesetter.setup(game), pictured, cards))
    return handouts


def _in_pictures(request: DebriefRequest, game: Game) -> tuple[str, ...]:
    """These are ours, so the rule file need not have any."""
    return ("calming", "feelings") if game.rules.is_for_non_readers(ages_in(request)) else ()


def _kind(request: DebriefRequest) -> str:
    """For the file's name. A record's was released as "debrief"."""
    if request.form != "cards" and set(request.part) <= {"questions"}:
        return f"talk-{request.form}"
    is_one_page = len(set(request.part)) == 1 and request.part[0] in keepsakes.PARTS
    return request.part[0] if is_one_page and request.part[0] != "record" else "debrief"


def _note_what_does_not_apply(request: DebriefRequest, game: Game, job: Job) -> None:
    for dependency in (
        dependencies.NEEDS_QUESTIONS,
        dependencies.NEEDS_PARTS_BY_AGE,
        dependencies.NEEDS_QUESTION_CARDS,
    ):
        reason = "no questions are printed. Add `part=questions`"
        job.note_unused(dependency.unmet_in(request), reason)
    if not request.questions:
        job.note_unused(request.given("encoding"), "no file of questions is read")
    reason = "a record is not a card" if "record" in request.part else "that page has one size"
    job.note_unused(dependencies.NEEDS_CARDS.unmet_in(request), reason)
    if set(request.part) <= {"questions"}:
        reason = f"a {request.form} is not a card"
        job.note_unused(dependencies.NEEDS_CARD_FORM.unmet_in(request), reason)
    for part in request.part:
        is_the_games = part in debrief.PARTS[1:] and part not in _in_pictures(request, game)
        if is_the_games and not getattr(game.rules, part):
            job.note(f'{game.name} has no "{part}" to print.', Place.of_option("part"))
