"""What a class's pack holds: its plan, its parts, and each pupil's version of the practice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count

from ...classroom.teams.making import Member, Team
from ...games.loading import Game
from ...games.rules import Question
from ...pages.options import Document, Handout
from ...problems import InputError, Place
from ..course_weeks import CourseWeek
from ..lesson_plan import EXIT_TICKET, OPENING, RECORD, FixedStep, Plan, Planner
from ..sheets import Seating, Sheets
from ..typesetter import Typesetter
from ..views.lesson import Lesson
from ..views.practice import Version

_ONLY_FOR_A_CLASS = ("calming", "feelings", "spare", "guide", "leaderboard", "dot-plot", "log")
_NEEDING_NUMBERS_OR_WORDS = ("leaderboard", "dot-plot", "log")
_STEPS_WITH_PAGES = ("feelings", "leaderboard", "dot-plot", "debrief", "log")


@dataclass(frozen=True)
class Pack:
    typesetter: Typesetter
    seating: Seating
    lesson: Lesson
    plan: Plan
    questions: Sequence[Question]
    versions: dict[Game, list[Version]]
    exit_tickets: dict[Game, list[Version]]
    register: Sequence[Member] = ()  # all who are named, as the list has them, away or not

    @property
    def first_game(self) -> Game:
        return self.seating.games[0]

    def has(self, part: str) -> bool:
        return part not in self.lesson.without

    def seated(self) -> Iterator[tuple[Team, Game, dict[int, Version]]]:
        """Each team with its game, and the practice at each seat."""
        return self._shared_out(self.versions)

    @cached_property
    def tickets_by_pupil(self) -> dict[str, Version]:
        return {
            team.members[at].pupil.identity: ticket
            for team, _, seats in self._shared_out(self.exit_tickets)
            for at, ticket in seats.items()
        }

    def named_on_practice(self, *members: Member) -> Sequence[Member]:
        """Pages that look alike but differ need names, or she could not hand them out."""
        return members if self._has_several_difficulties and members[0].shown else ()

    @cached_property
    def _has_several_difficulties(self) -> bool:
        every = (*self.versions.values(), *self.exit_tickets.values())
        return len({version.difficulty for versions in every for version in versions}) > 1

    def _shared_out(
        self, versions: dict[Game, list[Version]]
    ) -> Iterator[tuple[Team, Game, dict[int, Version]]]:
        """Each pupil has her own difficulty, and neighbours' versions differ."""
        pupils = count()
        for team, game in self.seating.pairs():
            seats = {}
            for at, member in enumerate(team.members if versions[game] else ()):
                difficulty = member.pupil.difficulty or self.lesson.difficulty
                choices = [one for one in versions[game] if one.difficulty == difficulty]
                seats[at] = choices[next(pupils) % len(choices)]
            yield team, game, seats

    def chapter(
        self, label: str, handouts: list[Handout], team: Team | None = None
    ) -> list[Handout]:
        """The handouts, with a bookmark at the first."""
        if not handouts:
            return []
        bookmark = self.typesetter.label(self.first_game, label, team)
        return [handouts[0]._replace(bookmark=bookmark), *handouts[1:]]

    def document(self, reader: str, handouts: list[Handout]) -> Document:
        if not handouts:
            message = "that leaves nothing for the pupils. Keep a part."
            raise InputError(message, Place.of_option("without"))
        document = self.typesetter.document(self.first_game, reader, handouts)
        if self.lesson.two_sided:
            return self.typesetter.two_sided(self.first_game, document, "long-edge")
        return document


def plan_lesson(typesetter: Typesetter, seating: Seating, asked: Lesson) -> tuple[Lesson, Plan]:
    """The lesson with just the parts that it will print, and its plan."""
    of_own_steps = {step.name for step in _fixed_steps(asked, typesetter.look.course_week)}
    without = {*asked.without} - of_own_steps | {*_parts_not_needed(seating, asked)}
    lesson = replace(asked, without=without)
    planner = _planner(typesetter, seating, lesson)
    if lesson.minutes is None:
        plan = planner.plan(planner.usual_length(seating.games[0].rules.minutes))
    elif lesson.minutes >= planner.shortest:
        plan = planner.plan(lesson.minutes)
        lesson = _cut_to_the_plan(lesson, plan, seating)
    else:
        shorter_game = " Or play fewer `rounds`." if planner.pace.game else ""
        steps = (
            "one game, the debrief and the added steps"
            if planner.fixed
            else "one game and the debrief"
        )
        raise InputError(
            f"teaching, {steps} take {planner.shortest} minutes at least. "
            f"Use `minutes={planner.shortest}` or more.{shorter_game}",
            Place.of_option("minutes"),
        )
    sheet = seating.games[0].sheet
    if sheet.is_a_slip or (sheet.has_every_rule and "sheets" not in lesson.without):
        lesson = replace(lesson, leader_shows_rules="rule-cards" not in lesson.without)
    if not (lesson.practice or lesson.exit_ticket) and (lesson.minutes or len(seating.teams) == 1):
        lesson = replace(lesson, without={*lesson.without, "key"})
    return lesson, plan


def _parts_not_needed(seating: Seating, lesson: Lesson) -> Iterator[str]:
    game = seating.games[0]
    pace = game.family.pace(game.rules)
    has_answers = lesson.practice or lesson.exit_ticket
    yield from (part for part in pace.has_no_use_for if part != "key" or not has_answers)
    if game.length and game.family.has_figures and not game.facts.has_odds:
        yield "dot-plot"  # whose columns come from the odds of a game's total
    if lesson.for_non_readers:
        yield from _NEEDING_NUMBERS_OR_WORDS
    else:
        yield from (part for part in ("calming", "feelings") if not getattr(game.rules, part))
    if len(seating.teams) == 1:
        yield from (part for part in _ONLY_FOR_A_CLASS if part not in lesson.in_pictures)


def _planner(typesetter: Typesetter, seating: Seating, lesson: Lesson) -> Planner:
    game, is_a_class = seating.games[0], len(seating.teams) > 1
    pace = max((one.family.pace(one.rules) for one in seating.games), key=lambda one: one.game or 0)
    has_an_opening = lesson.minutes or not is_a_class or "guide" not in lesson.without
    may_have = {
        "seats": is_a_class,
        "opening": game.rules.framing and has_an_opening,
        "rule-cards": pace.needs_rule_cards and "rule-cards" not in lesson.without,
        "practice": lesson.practice,
        **{step: step not in (*lesson.without, *lesson.in_pictures) for step in _STEPS_WITH_PAGES},
    }
    fixed = list(_fixed_steps(lesson, typesetter.look.course_week))
    names = [step.name for step in fixed]
    games = Sheets(typesetter, seating, lesson.columns).games_on_a_sheet(game)
    with_own_rule = "log" in names  # that game takes one column of the sheet
    return Planner(
        pace,
        [step for step in may_have if may_have[step] and step not in names],
        games - with_own_rule,
        max((lesson.columns or 1) - with_own_rule, 1),
        lesson.practice.level if lesson.practice else "",
        fixed,
    )


def _fixed_steps(lesson: Lesson, week: CourseWeek | None) -> Iterator[FixedStep]:
    if lesson.exit_ticket:
        yield EXIT_TICKET
    if not week:
        return
    yield from (FixedStep.of(step, "before") for step in week.own.before)
    yield from (FixedStep.of(step, "after") for step in week.own.after)
    yield from (FixedStep.of(step, "last") for step in week.own.last)
    if week.own.opening:
        yield OPENING
    if week.number in week.record_weeks:
        yield RECORD


def _cut_to_the_plan(lesson: Lesson, plan: Plan, seating: Seating) -> Lesson:
    """The lesson page stands in for the guide, and the calming cards go with the feelings slips."""
    without = {*lesson.without, *plan.left_out, "guide", "spare"} - {"practice"}
    if "feelings" in plan.left_out:
        without.add("calming")
    if "dot-plot" in without:  # a few totals do not need a page: they go on the board
        without.add("leaderboard")
    games = plan.games + bool(plan.minutes_for("log"))
    # Two-sided, the rules cost no paper: they are on the backs of the score sheets.
    teams_have_rules = plan.reads_rule_cards or lesson.two_sided or len(seating.teams) == 1
    sheet = seating.games[0].sheet
    has_fewer_games = sheet.has_several_games and (lesson.columns or not sheet.has_spare_games)
    return replace(
        lesson,
        without=without,
        practice=None if "practice" in plan.left_out else lesson.practice,
        columns=games if has_fewer_games else lesson.columns,
        leader_shows_rules=not teams_have_rules and "rule-cards" not in without,
    )
