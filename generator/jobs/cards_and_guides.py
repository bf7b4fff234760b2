"""The requests for rule cards, practice, keys and guides."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import singledispatch

from ..documents import guide, practice, sheets
from ..documents.views.practice import Practice
from ..games.loading import Game
from ..pages.options import DeckOptions, Handout
from ..practice_levels import TOPICS
from ..problems import InputError, Place, quote
from ..reports import Report
from . import requests
from .dependencies import NEEDS_SEVERAL_DICE
from .games import games_for, one_game
from .option_groups import CardOptions, ExerciseOptions, PrintRequest
from .page_notes import note_repeats
from .pdf_results import single_pdf_result, typesetter_for
from .results import Job, Result

_FARTHEST_NUDGE = 10  # millimetres
_NUDGE = re.compile(r"([-+]?\d?\.?\d+)(?:, ?([-+]?\d?\.?\d+))?")


@singledispatch
def print_documents(request: PrintRequest, job: Job) -> Result:
    raise TypeError(f"nothing prints a {type(request).__name__}")


@print_documents.register
def _rule_cards(request: requests.RuleCardsRequest, job: Job) -> Result:
    (games, mixed), typesetter = _several_dice(request, job), typesetter_for(request, job)
    decks = [guide.rule_cards(typesetter, game, deck_options(request), mixed) for game in games]
    return single_pdf_result(typesetter, games, "rule-cards", decks, job)


@print_documents.register
def _practice(request: requests.PracticeRequest, job: Job) -> Result:
    game = one_game(request.game, request)
    versions = practice.versions(game, _practice_wanted(request), request.seed)
    note_repeats(versions, job)
    each = [
        {"code": version.code, "questions": [one.as_data() for one in version.questions]}
        for version in versions
    ]
    report = Report({**each[0], "level": request.level, "versions": each})
    if request.only_data:
        job.note_unused(request.page_options_given, "no PDF is made")
        return Result(report=report)
    typesetter = typesetter_for(request, job)
    originals = [practice.practice_sheet(typesetter, game, version) for version in versions]
    handouts = originals * request.copies
    if request.exit_ticket:  # one ticket would leave half of its sheet empty
        cards = DeckOptions(copies=request.copies if request.copies > 1 else None)
        handouts = [ticket._replace(cards=cards) for ticket in originals]
    kind, name = "exit-ticket" if request.exit_ticket else "practice", _name_ending(request, "")
    result = single_pdf_result(typesetter, [game], kind, handouts, job, ending=name)
    return replace(result, report=report)


@print_documents.register
def _answer_key(request: requests.AnswerKeyRequest, job: Job) -> Result:
    (games, _), typesetter = _several_dice(request, job), typesetter_for(request, job)
    keys: list[Handout] = []
    for game in games:
        versions = practice.versions(game, _practice_wanted(request), request.seed)
        keys += practice.answer_key(typesetter, game, versions)
    return single_pdf_result(
        typesetter, games, "answer-key", keys, job, ending=_name_ending(request, "-exit-ticket")
    )


@print_documents.register
def _guide(request: requests.GuideRequest, job: Job) -> Result:
    (games, mixed), typesetter = _several_dice(request, job), typesetter_for(request, job)
    guides = [guide.guide(typesetter, game, mixed) for game in games]
    return single_pdf_result(typesetter, games, "guide", guides, job)


def _several_dice(
    request: requests.RuleCardsRequest | requests.AnswerKeyRequest | requests.GuideRequest, job: Job
) -> tuple[Sequence[Game], bool]:
    """The games, and whether they are played side by side."""
    games = games_for(request.game, request)
    job.note_unused(NEEDS_SEVERAL_DICE.unmet_in(request), "there is only one die")
    if request.side_by_side and len(games) > 1:
        games = list(sheets.side_by_side(games))
        return games, sheets.have_fair_points(games)
    return games, False


def deck_options(request: CardOptions) -> DeckOptions:
    nudge = (0.0, 0.0) if request.nudge is None else _read_nudge(request.nudge)
    return DeckOptions(request.card_size, request.copies, request.backs, nudge)


def _read_nudge(text: str) -> tuple[float, float]:
    if match := _NUDGE.fullmatch(text.strip()):
        right, down = float(match[1]), float(match[2] or 0)
        if max(abs(right), abs(down)) <= _FARTHEST_NUDGE:
            return right, down
    message = f"{quote(text)} is not a nudge. Write up to {_FARTHEST_NUDGE} mm each way: 1.5,-2."
    raise InputError(message, Place.of_option("nudge"))


def _practice_wanted(request: ExerciseOptions) -> Practice:
    return Practice(
        request.level, request.count, request.versions, request.difficulty, request.exit_ticket
    )


def _name_ending(request: ExerciseOptions, for_a_ticket: str) -> str:
    """So that a teacher's three sheets and their keys do not replace one another."""
    topic = f"-{request.level}" if request.level in TOPICS else ""
    difficulty = f"-{request.difficulty}" if request.difficulty else ""
    return topic + (for_a_ticket if request.exit_ticket else "") + difficulty
