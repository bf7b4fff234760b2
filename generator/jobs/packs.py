"""The request for a whole lesson, or for one for each class."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from .. import limits
from ..classroom.pupils import Pupil
from ..classroom.teams.making import Team
from ..documents.pack import Pack
from ..documents.question_choice import ON_A_SHEET_OF_CARDS, Choice
from ..documents.typesetter import Typesetter
from ..documents.views.lesson import Lesson
from ..documents.views.practice import Practice
from ..games.loading import Game
from ..games.rules import Question
from ..pages.options import Document
from ..problems import InputError, Place
from .dependencies import NEEDS_THE_DEBRIEF
from .games import games_for
from .page_notes import note_repeats, note_second_side
from .pdf_results import default_name, result_from_documents, typesetter_for
from .printed_teams import read_class, teams_of, teams_to_print
from .questions import choice_of_questions, settle_questions
from .requests import PackRequest
from .results import Job, Result
from .unprintable_names import printable

_USUAL_CLASS = 25
_LONGEST_FOLDER_NAME = 60
_NOT_IN_A_FOLDER_NAME = re.compile(r'[<>:"/\\|?*]')
_KEPT_BY_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def print_packs(request: PackRequest, job: Job) -> Result:
    games, typesetter = games_for(request.game, request), typesetter_for(request, job)
    if not request.says_who_plays:
        message = f"Printing for {_USUAL_CLASS} players. Use `players` or `roster` for your own."
        job.note(message, about="players")
        request = replace(request, players=_USUAL_CLASS)
    if {"sheets", "spare", "leaderboard"} <= set(request.without):
        job.note_unused(request.given("games"), "no sheets and no leaderboard are printed")
    players = read_class(request, typesetter, job)
    choice = _choice(request, games[0], typesetter, job)

    teams_by_class = {}
    for name, classroom in players.classes.items():
        if teams := teams_of(classroom, request, games, job, name):
            teams_by_class[name] = teams
        else:
            job.note("everybody is absent, so it has no pack.", Place(name))
    team_count = sum(map(len, teams_by_class.values()))

    documents: dict[str, Document] = {}
    only = None
    folders = dict(zip(players.classes, _folders(players.classes), strict=True))
    for name, teams in teams_by_class.items():
        classroom = players.classes[name]
        teams, only = teams_to_print(request, teams, typesetter)
        questions = _questions(request, choice, games[0], classroom.present, job) if choice else []
        for_class = typesetter.for_class(printable(classroom.title_of(name), typesetter))
        pack = _pack(request, for_class, games, teams, questions, job)
        if len(teams_by_class) > 1 and not documents:
            _refuse_too_many_pages(team_count * pack.pages_for_a_team())
        documents[f"{folders[name]}pupils.pdf"] = pack.pupils(only)
        if not only:
            documents[f"{folders[name]}teacher.pdf"] = pack.teacher()
    job.notes += games[0].file.notes
    job.notes[:] = dict.fromkeys(job.notes)  # each class may have given the same one
    return replace(
        result_from_documents(typesetter, documents, job), folder=default_name(games, "pack", only)
    )


def _refuse_too_many_pages(pages: int) -> None:
    if pages > limits.EACH_CLASS_PAGES:
        raise InputError(
            f"that is about {pages:,} pages, over the limit of {limits.EACH_CLASS_PAGES:,} in all. "
            "Choose some classes with `class`.",
            Place.of_option("each_class"),
        )


def _choice(request: PackRequest, game: Game, typesetter: Typesetter, job: Job) -> Choice | None:
    """With any choice, the questions are those of "debrief". With none, the first week's."""
    job.note_unused(NEEDS_THE_DEBRIEF.unmet_in(request), "the debrief is left out")
    if "debrief" in request.without:
        return None
    choice = choice_of_questions(request, request.encoding, game, typesetter, job)
    return choice if request.question_choices else replace(choice, week=1)


def _questions(
    request: PackRequest, choice: Choice, game: Game, pupils: Sequence[Pupil], job: Job
) -> list[Question]:
    if not choice.ages and (ages := [pupil.age for pupil in pupils if pupil.age]):
        choice = replace(choice, ages=(min(ages), max(ages)))
    questions = settle_questions(choice, game, request.seed, job)
    if request.question_choices and not questions:
        raise InputError("No debrief question fits this choice. Widen it, or add `questions`.")
    is_mostly_ours = len(choice.own) <= ON_A_SHEET_OF_CARDS < len(questions)
    if is_mostly_ours and not request.count and not request.pick:
        fix = f"`count={ON_A_SHEET_OF_CARDS}` fits one sheet."
        job.note(f"Each team gets all {len(questions)} of these questions. {fix}", about="count")
    return questions


def _pack(
    request: PackRequest,
    typesetter: Typesetter,
    games: Sequence[Game],
    teams: Sequence[Team],
    questions: Sequence[Question],
    job: Job,
) -> Pack:
    if len(teams) == 1 and len(games) > 1:
        job.note("With one team, only the first die is used.", about="die")
    wanted = Practice(request.practice, versions=request.versions) if request.practice else None
    lesson = Lesson(request.without, wanted, request.games, request.two_sided, request.week)
    pack = Pack(typesetter, games, teams, lesson, questions)
    note_repeats([version for some in pack.versions.values() for version in some], job)
    if "sheets" not in request.without:
        note_second_side(typesetter, games[: len(teams)], teams, job)
    return pack


def _folders(class_names: Iterable[str]) -> list[str]:
    """For each class, a folder of its own whose name any system allows, with its slash."""
    folders: dict[str, str] = {}
    for class_name in class_names:
        if not class_name:
            return [""]
        name = _NOT_IN_A_FOLDER_NAME.sub("-", class_name)[:_LONGEST_FOLDER_NAME].strip(". ")
        if not name or _KEPT_BY_WINDOWS.fullmatch(name):
            name = f"class {name}".strip()
        while name.casefold() in folders:
            name += f" ({len(folders) + 1})"
        folders[name.casefold()] = f"{name}/"
    return list(folders.values())
