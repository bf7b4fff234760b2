"""Which debrief questions a pack has."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from ..classroom.teams.making import Team
from ..documents.question_choice import ON_A_SHEET_OF_CARDS, Choice, choose_up_to
from ..documents.typesetter import Typesetter
from ..games.loading import Game
from ..games.rules import STAGES, Question
from ..problems import InputError
from .dependencies import NEEDS_THE_DEBRIEF
from .questions import choice_of_questions, settle_questions
from .requests import PackRequest
from .results import Job

_MINUTES_A_QUESTION = 2


def choice_for_a_pack(
    request: PackRequest,
    game: Game,
    typesetter: Typesetter,
    job: Job,
    asked_before: Collection[str] = (),
) -> Choice | None:
    """With any choice, the questions are those of "debrief". With none, the first week's."""
    job.note_unused(NEEDS_THE_DEBRIEF.unmet_in(request), "the debrief is left out")
    if "debrief" in request.without:
        if not request.new_teams:
            job.note_unused(request.given("week"), "the debrief is left out")
        return None
    choice = choice_of_questions(request, request.encoding, game, typesetter, job)
    if not (week := typesetter.look.course_week):
        return choice if request.question_choices else replace(choice, week=1)
    own = week.own.questions
    only_own = bool(own) and not (choice.picked or choice.count)
    return replace(
        choice, own=own, only_own=only_own, week=choice.week or 1, asked_before=asked_before
    )


def for_their_ages(choice: Choice, teams: Sequence[Team]) -> Choice:
    ages = [member.pupil.age for team in teams for member in team.members if member.pupil.age]
    return replace(choice, ages=(min(ages), max(ages))) if ages and not choice.ages else choice


def for_the_time(choice: Choice, game: Game, seed: int, minutes: int) -> Choice:
    """Unless she says how many or which: one question a stage, or two if there is time."""
    if choice.count or choice.picked:
        return choice
    a_stage = 2 if minutes >= 2 * len(STAGES) * _MINUTES_A_QUESTION else 1
    choice = replace(choice, week=choice.week or 1, in_written_order=True)
    return replace(
        choice, count=len(choose_up_to(game, choice, seed, a_stage * len(STAGES))) or None
    )


def questions_of_a_pack(
    request: PackRequest, choice: Choice, game: Game, job: Job
) -> list[Question]:
    questions = settle_questions(choice, game, request.seed, job)
    if request.question_choices and not questions:
        raise InputError("No debrief question fits this choice. Widen it, or add `questions`.")
    is_mostly_ours = len(choice.own) <= ON_A_SHEET_OF_CARDS < len(questions)
    if is_mostly_ours and not (choice.count or request.pick):
        fix = f"`count={ON_A_SHEET_OF_CARDS}` fits one sheet."
        job.note(f"Each team gets all {len(questions)} of these questions. {fix}", about="count")
    if again := sum(one.question.casefold() in choice.asked_before for one in questions):
        job.note(f"Earlier weeks asked {again} of these questions too. Write new `questions`.")
    return questions
