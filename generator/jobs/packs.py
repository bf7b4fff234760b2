"""The request for a whole lesson, or for one for each class."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from .. import limits
from ..classroom.classroom import Classroom
from ..classroom.pupils import Pupil
from ..classroom.teams.making import Member, Team
from ..documents.pack.contents import Pack, plan_lesson
from ..documents.pack.masters import masters
from ..documents.pack.pupil_pages import PupilPages, PupilsFile
from ..documents.pack.teacher_pages import teacher_pages
from ..documents.practice import versions
from ..documents.question_choice import ON_A_SHEET_OF_CARDS, Choice, choose, choose_up_to
from ..documents.sheets import check_team_limit, pupils_with_own_copies, seat_teams
from ..documents.typesetter import Typesetter
from ..documents.views.lesson import Lesson, Master
from ..documents.views.practice import Practice
from ..games.loading import Game
from ..games.rules import STAGES, Question
from ..problems import InputError, Place
from .dependencies import NEEDS_THE_DEBRIEF
from .games import for_their_reading, games_for
from .pack_reports import PrintedPack, note_sides, note_what_does_not_fit, report_of
from .page_notes import note_repeats, note_second_side, note_sheet_in_words
from .pdf_results import default_name, result_from_documents, typesetter_for
from .printed_teams import read_class, teams_of, teams_to_print
from .questions import (
    ages_in,
    choice_of_questions,
    fitted_to_its_form,
    form_that_fits,
    settle_questions,
)
from .requests import PackRequest
from .results import Job, Result
from .unprintable_names import as_printed, printable

_USUAL_CLASS = 25
_MINUTES_A_QUESTION = 2
_LONGEST_FOLDER_NAME = 60
_NOT_IN_A_FOLDER_NAME = re.compile(r'[<>:"/\\|?*]')
_KEPT_BY_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def print_packs(request: PackRequest, job: Job) -> Result:
    asked_for, typesetter = games_for(request.game, request), typesetter_for(request, job)
    games = for_their_reading(asked_for, ages_in(request), job)
    if not request.says_who_plays:
        message = f"Printing for {_USUAL_CLASS} players. Use `players` or `roster` for your own."
        job.note(message, about="players")
        request = replace(request, players=_USUAL_CLASS)
    players = read_class(request, typesetter, job)
    choice = _choice(request, games[0], typesetter, job)

    teams_by_class = {}
    for name, classroom in players.classes.items():
        if teams := teams_of(classroom, request, games, job, name):
            teams_by_class[name] = teams
        else:
            job.note("everybody is absent, so it has no pack.", Place(name))

    packs, only = {}, None
    for name, teams in teams_by_class.items():
        teams, only = teams_to_print(request, teams, typesetter)
        title = (
            "" if request.masters else printable(players.classes[name].title_of(name), typesetter)
        )
        packs[name] = _pack(request, typesetter.for_class(title), games, teams, choice, job)
        if "leader-record" in request.with_ and not request.masters:
            packs[name] = replace(
                packs[name], register=_register(players.classes[name], typesetter)
            )
        if len(packs) == 1 and len(teams_by_class) > 1 and not request.masters:
            _refuse_too_many_pages(packs[name], sum(map(len, teams_by_class.values())))
    job.notes += games[0].file.notes
    job.notes[:] = dict.fromkeys(job.notes)  # each class may have given the same one

    if request.masters:
        titles = {
            name: printable(players.classes[name].title_of(name), typesetter) for name in packs
        }
        printed = {"": _masters({titles[name]: pack for name, pack in packs.items()})}
    else:
        printed = {name: _for_a_class(pack, only) for name, pack in packs.items()}
    report = report_of(printed)
    if request.only_data:
        return Result(report=report)
    folders = dict(zip(players.classes, _folders(players.classes), strict=True))
    documents = {
        f"{folders.get(name, '')}{reader}.pdf": document
        for name, one in printed.items()
        for reader, document in one.documents.items()
    }
    result = result_from_documents(typesetter, documents, job)
    if job.preview is None:  # a preview has its own count
        note_sides(printed.values(), job)
    return replace(result, report=report, folder=default_name(asked_for, "pack", only))


def _for_a_class(pack: Pack, only: Team | None) -> PrintedPack:
    pupils = PupilPages(pack, only).file()
    if only:
        return PrintedPack(
            pack.plan, {"pupils": pupils.document}, {"pupils": pupils.sides, "teacher": 0}
        )
    return _with_teacher_pages(pack, pupils)


def _masters(packs: Mapping[str, Pack]) -> PrintedPack:
    """One set serves every class. The teacher's pages are those of the largest."""
    largest = max(
        packs.values(), key=lambda pack: sum(len(team.members) for team in pack.seating.teams)
    )
    return _with_teacher_pages(largest, *masters(packs))


def _with_teacher_pages(
    pack: Pack, pupils: PupilsFile, to_copy: Sequence[Master] = ()
) -> PrintedPack:
    teacher = teacher_pages(pack, pupils, to_copy)
    documents = {"pupils": pupils.document, "teacher": teacher}
    sides = {"pupils": pupils.sides, "teacher": sum(pack.typesetter.sides_of_each(teacher))}
    return PrintedPack(pack.plan, documents, sides, to_copy)


def _refuse_too_many_pages(first: Pack, teams_in_all: int) -> None:
    """It goes by the first class's team that has the fewest pupils' own copies."""
    team = min(
        first.seating.teams, key=lambda one: len(pupils_with_own_copies(first.typesetter, one))
    )
    pages = teams_in_all * PupilPages(first, team).file().sides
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


def _for_their_ages(choice: Choice, teams: Sequence[Team]) -> Choice:
    ages = [member.pupil.age for team in teams for member in team.members if member.pupil.age]
    return replace(choice, ages=(min(ages), max(ages))) if ages and not choice.ages else choice


def _for_the_time(choice: Choice, game: Game, seed: int, minutes: int) -> Choice:
    """Unless she says how many or which: one question a stage, or two if there is time."""
    if choice.count or choice.picked:
        return choice
    a_stage = 2 if minutes >= 2 * len(STAGES) * _MINUTES_A_QUESTION else 1
    choice = replace(choice, week=choice.week or 1, in_written_order=True)
    return replace(
        choice, count=len(choose_up_to(game, choice, seed, a_stage * len(STAGES))) or None
    )


def _questions(request: PackRequest, choice: Choice, game: Game, job: Job) -> list[Question]:
    questions = settle_questions(choice, game, request.seed, job)
    if request.question_choices and not questions:
        raise InputError("No debrief question fits this choice. Widen it, or add `questions`.")
    is_mostly_ours = len(choice.own) <= ON_A_SHEET_OF_CARDS < len(questions)
    if is_mostly_ours and not (choice.count or request.pick):
        fix = f"`count={ON_A_SHEET_OF_CARDS}` fits one sheet."
        job.note(f"Each team gets all {len(questions)} of these questions. {fix}", about="count")
    return questions


def _pack(
    request: PackRequest,
    typesetter: Typesetter,
    games: Sequence[Game],
    teams: Sequence[Team],
    choice: Choice | None,
    job: Job,
) -> Pack:
    check_team_limit(teams)
    if len(teams) == 1 and len(games) > 1:
        job.note("With one team, only the first die is used.", about="die")
    if request.name and len(teams) > 1 and not request.team_size:
        players = sum(len(team.members) for team in teams)
        if players <= limits.TEAM_SIZE:
            message = f"This is a class's pack, for {len(teams)} teams."
            job.note(f"{message} For one table, use `team_size={players}`.", about="team_size")
    choice = _for_their_ages(choice, teams) if choice else None
    has_questions = choice and choose(games[0], choice, request.seed)
    asked = Lesson(
        request.without if has_questions else (*request.without, "debrief"),
        Practice(request.practice, versions=request.versions) if request.practice else None,
        request.games,
        request.two_sided,
        request.week,
        request.minutes,
        request.masters,
        form=request.form,
        keepsakes=request.with_,
        for_non_readers=games[0].rules.is_for_non_readers(ages_in(request)),
    )
    seating = seat_teams(games, list(map(_unnamed, teams)) if request.masters else teams)
    lesson, plan = plan_lesson(typesetter, seating, asked)
    note_what_does_not_fit(asked, plan, job)
    if choice and request.form != "cards":
        choice = fitted_to_its_form(choice, request.form, seating.games, request.seed)
    elif choice and request.minutes:
        choice = _for_the_time(choice, games[0], request.seed, plan.minutes_for("debrief"))
    questions = _questions(request, choice, games[0], job) if choice else []
    lesson = replace(lesson, form=form_that_fits(lesson.form, typesetter, games[0], questions, job))
    practice = {
        game: versions(game, lesson.practice, request.seed) if lesson.practice else []
        for game in seating.games
    }
    note_repeats([version for some in practice.values() for version in some], job)
    if "sheets" not in request.without:
        note_second_side(typesetter, games[: len(teams)], teams, job)
        note_sheet_in_words(games, job)
    return Pack(typesetter, seating, lesson, plan, questions, practice)


def _register(classroom: Classroom, typesetter: Typesetter) -> Sequence[Member]:
    names = classroom.printed_names
    members = tuple(Member(one, names[one.identity]) for one in classroom.pupils if one.name)
    return as_printed(Team(0, members), typesetter).members


def _unnamed(team: Team) -> Team:
    pupils = [member.pupil for member in team.members]
    members = [Member(Pupil(one.identity, "", needs=one.needs), "") for one in pupils]
    return Team(team.number, tuple(members))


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
