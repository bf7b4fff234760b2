"""Which debrief questions a request asks for."""

from ..documents.debrief import Choice
from ..documents.question_files import QuestionFile, read_questions
from ..documents.typesetter import Typesetter
from ..games.common import read_ages
from ..games.loading import Game
from ..problems import InputError, Place, about_option
from .requests import DebriefRequest
from .results import Job


def choice_of_questions(
    request: DebriefRequest, game: Game, typesetter: Typesetter, job: Job
) -> Choice:
    _note_what_does_not_apply(request, game, job)
    try:
        ages = read_ages(request.ages) if request.ages else None
    except ValueError as error:
        raise InputError(str(error), Place.of_option("ages")) from None
    with about_option("questions"):
        file = read_questions(request.questions) if request.questions else QuestionFile()
    job.notes += file.notes
    typesetter.remember((question.question, place) for question, place in file.questions)
    own = [question for question, _ in file.questions]
    stages = tuple(stage.replace("-", "_") for stage in request.stage)
    return Choice(stages, request.theme, ages, request.count, own, request.only_mine)


def _note_what_does_not_apply(request: DebriefRequest, game: Game, job: Job) -> None:
    if request.part and "questions" not in request.part:
        unused = request.given("stage", "theme", "ages", "count", "questions", "only_mine")
        job.note_unused(unused, "no questions are printed. Add `part=questions`")
    elif request.only_mine:
        job.note_unused(request.given("ages"), "your own questions are printed for any age")
    if set(request.part) == {"record"}:
        job.note_unused(request.given("card_size", "backs", "nudge"), "a record is not a card")
    for part in request.part:
        if part not in ("questions", "record") and not getattr(game.rules, part):
            job.note(f'{game.name} has no "{part}" to print.', Place.of_option("part"))
