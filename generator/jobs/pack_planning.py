"""Deciding what a request's packs hold: the teams, the plan, the questions and the practice."""

from collections.abc import Collection, Mapping, Sequence, Set
from dataclasses import replace
from typing import NamedTuple

from .. import limits
from ..classroom.classroom import Classroom
from ..classroom.pupils import Pupil
from ..classroom.teams.making import USUAL_TEAM, Member, Team, TeamChoice
from ..documents.course_weeks import CourseWeek
from ..documents.pack.contents import Pack, plan_lesson
from ..documents.pack.pupil_pages import PupilPages
from ..documents.practice import versions
from ..documents.question_choice import Choice, choose
from ..documents.sheets import check_team_limit, pupils_with_own_copies, seat_teams
from ..documents.typesetter import Typesetter
from ..documents.views.lesson import Lesson
from ..documents.views.practice import Practice, Version
from ..games.loading import Game
from ..practice_levels import CORE
from ..problems import InputError, Place
from .games import for_their_reading, games_for
from .pack_questions import choice_for_a_pack, for_the_time, for_their_ages, questions_of_a_pack
from .pack_reports import note_what_does_not_fit
from .page_notes import note_repeats, note_second_side, note_sheet_in_words
from .pdf_results import typesetter_for
from .players import team_choice, weeks_so_far
from .printed_teams import read_class, teams_of, teams_to_print
from .questions import ages_in, fitted_to_its_form, form_that_fits
from .requests import PackRequest
from .results import Job
from .unprintable_names import as_printed, printable

_USUAL_CLASS = 25


class InCourse(NamedTuple):
    """What a course tells one of its weeks."""

    week: CourseWeek
    new_teams: bool | None  # unless it is said, they are new if the list has none of its own
    one_sheet: range  # the team that fits every week's sheet, so that the tables stay the same
    earlier_teams: Sequence[TeamChoice]
    earlier_questions: Collection[str]
    typed: Sequence[tuple[str, Place]]  # each text of the file, and its line


class PlannedPacks(NamedTuple):
    games: Sequence[Game]  # as they were asked for
    typesetter: Typesetter
    packs: Mapping[str, Pack]  # by class, or under ""
    titles: Mapping[str, str]  # of every class, even one that has no pack today
    only: Team | None  # if only one team's pages are wanted
    team_choice: TeamChoice

    @property
    def questions(self) -> set[str]:
        """Casefolded, as `Choice.asked_before` takes them."""
        return {one.question.casefold() for pack in self.packs.values() for one in pack.questions}


def plan_packs(request: PackRequest, job: Job, course: InCourse | None = None) -> PlannedPacks:
    asked_for, typesetter = games_for(request.game, request), typesetter_for(request, job)
    games = for_their_reading(asked_for, ages_in(request), job)
    if not request.says_who_plays:
        count = USUAL_TEAM * request.team_count if request.team_count else _USUAL_CLASS
        message = f"Printing for {count} players. Use `players` or `roster` for your own."
        job.note(message, about="players")
        request = replace(request, players=count)
    players = read_class(request, typesetter, job)
    today = team_choice(request, request.seed, games[0].sheet.players)
    if course:
        typesetter = typesetter.for_week(course.week)
        typesetter.remember(course.typed)
        today = today._replace(is_new=course.new_teams is not False, one_sheet=course.one_sheet)
    asked_before = course.earlier_questions if course else ()
    choice = choice_for_a_pack(request, games[0], typesetter, job, asked_before)

    teams_by_class = {}
    for name, classroom in players.classes.items():
        weeks = (
            _weeks_of_a_course(course, today, classroom, job)
            if course
            else weeks_so_far(request, today)
        )
        if teams := teams_of(classroom, request, games, weeks, job, name):
            teams_by_class[name] = teams
        else:
            job.note("everybody is absent, so it has no pack.", Place(name))

    titles = {
        name: printable(one.title_of(name), typesetter) for name, one in players.classes.items()
    }
    packs, only = {}, None
    for name, teams in teams_by_class.items():
        teams, only = teams_to_print(request, teams, typesetter)
        for_class = typesetter.for_class("" if request.masters else titles[name])
        packs[name] = _pack(request, for_class, games, teams, choice, job)
        if "leader-record" in request.with_ and not request.masters:
            packs[name] = replace(
                packs[name], register=_register(players.classes[name], typesetter)
            )
        if len(packs) == 1 and len(teams_by_class) > 1 and not request.masters:
            _refuse_too_many_pages(packs[name], sum(map(len, teams_by_class.values())))
    job.notes += games[0].file.notes
    job.notes[:] = dict.fromkeys(job.notes)  # each class may have given the same one
    return PlannedPacks(asked_for, typesetter, packs, titles, only, today)


def _weeks_of_a_course(
    course: InCourse, today: TeamChoice, classroom: Classroom, job: Job
) -> list[TeamChoice]:
    if not classroom.pupils[0].name:
        return [today._replace(is_new=False)]
    if today.uses_own_teams(classroom) and not course.new_teams:
        job.note(
            "The list's own teams are kept every week. `new_teams` mixes them.", about="new_teams"
        )
        return [today]
    return [*course.earlier_teams, today]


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
    choice = for_their_ages(choice, teams) if choice else None
    has_questions = choice and choose(games[0], choice, request.seed)
    own_difficulties = {member.pupil.difficulty for team in teams for member in team.members}
    sheet, exit_ticket = _practice_asked_for(
        request, any(own_difficulties), typesetter.look.course_week, job
    )
    asked = Lesson(
        request.without if has_questions else (*request.without, "debrief"),
        sheet,
        request.games,
        request.two_sided,
        request.week,
        request.minutes,
        request.masters,
        form=request.form,
        keepsakes=request.with_,
        for_non_readers=games[0].rules.is_for_non_readers(ages_in(request)),
        exit_ticket=exit_ticket,
        read_aloud=request.read_aloud,
    )
    seating = seat_teams(games, list(map(_unnamed, teams)) if request.masters else teams)
    lesson, plan = plan_lesson(typesetter, seating, asked)
    note_what_does_not_fit(asked, plan, job)
    if choice and request.form != "cards":
        choice = fitted_to_its_form(choice, request.form, seating.games, request.seed)
    elif choice and request.minutes:
        choice = for_the_time(choice, games[0], request.seed, plan.minutes_for("debrief"))
    questions = questions_of_a_pack(request, choice, games[0], job) if choice else []
    lesson = replace(lesson, form=form_that_fits(lesson.form, typesetter, games[0], questions, job))
    practice = _versions_by_game(
        seating.games, lesson.practice, own_difficulties, request.seed, job
    )
    tickets = _versions_by_game(
        seating.games, lesson.exit_ticket, own_difficulties, request.seed, job
    )
    if "sheets" not in request.without:
        note_second_side(typesetter, games[: len(teams)], teams, job)
        note_sheet_in_words(games, job)
    return Pack(typesetter, seating, lesson, plan, questions, practice, tickets)


def _practice_asked_for(
    request: PackRequest, some_have_their_own: bool, week: CourseWeek | None, job: Job
) -> tuple[Practice | None, Practice | None]:
    """The sheet and the exit ticket. A difficulty by itself asks for a sheet."""
    wanted = Practice(
        request.practice or "young",
        versions=request.versions,
        difficulty=request.difficulty or (CORE if some_have_their_own else None),
        week=week.number if week else None,
    )
    has_sheet = request.practice or (wanted.difficulty and not request.exit_ticket and not week)
    if not request.practice and (has_sheet or request.exit_ticket):
        job.note(
            'The questions are at the level "young". `practice` gives others.', about="practice"
        )
    ticket = replace(wanted, is_exit_ticket=True) if request.exit_ticket else None
    return wanted if has_sheet else None, ticket


def _versions_by_game(
    games: Sequence[Game],
    practice: Practice | None,
    difficulties: Set[int | None],
    seed: int,
    job: Job,
) -> dict[Game, list[Version]]:
    """`difficulties` are the pupils' own. One who has none has the practice's."""
    if not practice:
        return {game: [] for game in games}
    needed = sorted({one or practice.difficulty for one in difficulties}, key=str)
    each = [replace(practice, difficulty=difficulty) for difficulty in needed]
    by_game = {
        game: [one for asked in each for one in versions(game, asked, seed)] for game in games
    }
    note_repeats([version for some in by_game.values() for version in some], job)
    return by_game


def _register(classroom: Classroom, typesetter: Typesetter) -> Sequence[Member]:
    names = classroom.printed_names
    members = tuple(Member(one, names[one.identity]) for one in classroom.pupils if one.name)
    return as_printed(Team(0, members), typesetter).members


def _unnamed(team: Team) -> Team:
    pupils = [member.pupil for member in team.members]
    members = [
        Member(Pupil(one.identity, "", needs=one.needs, difficulty=one.difficulty), "")
        for one in pupils
    ]
    return Team(team.number, tuple(members))
