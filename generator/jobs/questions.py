"""Which debrief questions a request asks for."""

from collections.abc import Sequence
from dataclasses import replace

from ..documents.question_choice import Choice, choose, for_a_sheet, repeats_in_week, themes_of
from ..documents.question_files import QuestionFile, read_questions
from ..documents.roll_and_talk import fits_on_a_cube, room_for_questions
from ..documents.typesetter import Typesetter
from ..games.loading import Game
from ..games.rules import Question, read_ages
from ..language.multilingual_text import in_every_language
from ..phrases import listed
from ..problems import InputError, Place, about_option, quote
from ..user_text import tidy
from .option_groups import QuestionOptions
from .results import Job
from .unprintable_names import leave_out_symbols


def choice_of_questions(
    request: QuestionOptions, encoding: str | None, game: Game, typesetter: Typesetter, job: Job
) -> Choice:
    ages = ages_in(request)
    with about_option("questions"):
        file = read_questions(request.questions, encoding) if request.questions else QuestionFile()
    job.notes += file.notes
    for question, place in file.questions:
        typesetter.remember((text, place) for text in in_every_language(question.question))
    leave_out_symbols((one.question for one, _ in file.questions), "questions", typesetter, job)
    stages = tuple(stage.replace("-", "_") for stage in request.stage)
    own = [_in_a_chosen_stage(question, stages) for question, _ in file.questions]
    picked = tuple(_question_with(words, game) for words in request.pick)
    if request.only_mine:
        job.note_unused(request.given("ages"), "your own questions are printed for any age")
    return Choice(
        stages, request.theme, ages, request.count, own, request.only_mine, picked, request.week
    )


def ages_in(request: QuestionOptions) -> tuple[int, int] | None:
    try:
        return read_ages(request.ages) if request.ages else None
    except ValueError as error:
        raise InputError(str(error), Place.of_option("ages")) from None


def _in_a_chosen_stage(question: Question, stages: Sequence[str]) -> Question:
    """One that was typed with no stage is printed whichever stages are chosen."""
    if not stages or question.stage in stages or "stage" in question.model_fields_set:
        return question
    return question.model_copy(update={"stage": stages[0]})


def _question_with(words: str, game: Game) -> Question:
    """The game's one question that is these words, or else that has them."""
    questions = {
        tidy(question.question).casefold(): question
        for question in game.rules.debrief + game.rules.more_debrief
    }
    wanted = tidy(words).casefold()
    found = [wanted] if wanted in questions else [text for text in questions if wanted in text]
    if len(found) == 1:
        return questions[found[0]]
    if found:
        message = f"{len(found)} questions have the words {quote(words)}. Give more of one."
    else:
        message = f"no question has the words {quote(words)}. Copy them from its card."
    raise InputError(message, Place.of_option("pick"))


def settle_questions(
    choice: Choice, game: Game, seed: int, job: Job, is_sheet: bool = False
) -> list[Question]:
    """The questions that are printed. It records the others that could be picked too."""
    job.details.themes = themes_of(game)
    offered = choose(game, Choice(choice.stages, choice.themes, choice.ages), seed)
    job.details.questions = dict.fromkeys(offered, False)
    printed = for_a_sheet(game, choice, seed) if is_sheet else choose(game, choice, seed)
    job.details.questions = {question: question in printed for question in offered}
    _note_own_left_out(choice, printed, job)
    fitting = choose(game, replace(choice, count=None, week=None), seed)
    for question in choice.picked:
        if question not in fitting or (question not in printed and choice.in_written_order):
            message = f"{quote(question.question)} is left out: it does not fit the other choices."
            job.note(message, Place.of_option("pick"))
    if choice.week and (repeats := repeats_in_week(fitting, choice, len(printed))):
        message = f"the new questions have run out, so this week has {repeats} again."
        job.note(message, Place.of_option("week"))
    return printed


def _note_own_left_out(choice: Choice, printed: Sequence[Question], job: Job) -> None:
    texts = {question.question.casefold() for question in printed}
    left_out = [one for one in choice.own if one.question.casefold() not in texts]
    of_other_stages = [one for one in left_out if choice.stages and one.stage not in choice.stages]
    over_the_count = [one for one in left_out if one not in of_other_stages]
    for option, questions in (("stage", of_other_stages), ("count", over_the_count)):
        if questions:
            which = listed([quote(question.question) for question in questions])
            message = f"this leaves out {len(questions)} of your questions: {which}."
            job.note(message, Place.of_option(option))


def fitted_to_its_form(choice: Choice, form: str, games: Sequence[Game], seed: int) -> Choice:
    """For a chart or a cube: as many questions as it has faces, and the best of them."""
    if form == "cards":
        return choice
    room = room_for_questions(form, games)
    if (choice.count or 0) > room:
        fix = "use cards" if form == "cube" else "give a `die` with more faces"
        message = f"this {form} has room for {room} questions. Ask for fewer, or {fix}."
        raise InputError(message, Place.of_option("count"))
    there_are = len(choose(games[0], replace(choice, count=None, week=None), seed))
    count = choice.count or min(room, there_are) or None
    return replace(choice, count=count, week=choice.week or 1, in_written_order=True)


def form_that_fits(
    form: str, typesetter: Typesetter, game: Game, questions: Sequence[Question], job: Job
) -> str:
    if form != "cube" or not questions or fits_on_a_cube(typesetter, game, questions):
        return form
    message = "these questions are too long for a cube at this size of type, so this is a chart."
    job.note(message, Place.of_option("form"))
    return "chart"
