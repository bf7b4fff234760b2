"""The views of a teacher's pages in a pack."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...classroom.pupils import Needs
from ...classroom.teams.making import Member, Team
from ...games.dice import ORDINARY_DIE, Die
from ...games.rules import Question, Standard
from ...practice_levels import TOPICS
from ..compatibility.lesson_views import OldLessonNames
from ..lesson_plan import Plan
from .base import F, R, View
from .practice import Practice

_MOST_QUESTIONS_LISTED = 6


@dataclass(frozen=True)
class Lesson:
    """The options of a pack."""

    without: Collection[str] = ()  # the parts that it does not have
    practice: Practice | None = None
    columns: int | None = None
    two_sided: bool = False
    week: int | None = None
    minutes: int | None = None  # if they were asked for, only the pages of the plan are printed
    masters: bool = False
    leader_shows_rules: bool = False  # from the only set of rule cards
    form: str = "cards"  # of the questions: cards, chart or cube
    keepsakes: Collection[str] = ()  # the pages that were added, such as "certificate"
    for_non_readers: bool = False
    exit_ticket: Practice | None = None
    read_aloud: bool = False

    @property
    def difficulty(self) -> int | None:
        """For a pupil who has none of her own."""
        asked = self.practice or self.exit_ticket
        return asked.difficulty if asked else None

    @property
    def tickets_are_on_backs(self) -> bool:
        """Whether each exit ticket is on the back of a practice sheet, where it costs no paper."""
        return bool(self.two_sided and self.practice and self.exit_ticket)

    @property
    def topic(self) -> str:
        """The topic of probability that its practice is on, if any."""
        return self.practice.level if self.practice and self.practice.level in TOPICS else ""

    @property
    def in_pictures(self) -> list[str]:
        """The parts that lie on each table as one page of pictures, and so need no step."""
        parts = ("feelings", "calming") if self.for_non_readers else ()
        return [part for part in parts if part not in self.without]

    @property
    def leader_asks(self) -> bool:
        """Whether the questions are read aloud from the lesson page, in place of cards."""
        return (self.for_non_readers or self.read_aloud) and self.form == "cards"


@dataclass(frozen=True)
class OwnCopies:
    """One pupil's pages, which follow her team's."""

    team: Team
    member: Member
    parts: Sequence[str]  # as in `Lesson.without`, and "practice"
    version: str  # the letter of her practice sheet, if there are several
    pages: range  # in the pupils' file

    @property
    def text_size(self) -> str:
        return self.member.pupil.needs.size_as_text

    @property
    def language(self) -> str:
        return next(iter(self.member.pupil.needs.languages), "")


class Pile(NamedTuple):
    """The practice sheets and exit tickets of one difficulty."""

    difficulty: int
    codes: Sequence[str]
    members: Sequence[Member]  # unless it is for the rest of the class


class Master(NamedTuple):
    """Pages of the pupils' file that are copied together."""

    parts: Sequence[str]  # as in `Lesson.without`, or "practice"
    version: str
    game: object  # its facts, or None if it serves every die
    needs: Needs  # if it is for one pupil
    sets: int  # of cards, in one copy
    pages: range
    copies: Mapping[str, int]  # by class

    @property
    def copies_in_all(self) -> int:
        return sum(self.copies.values())

    @property
    def sides_in_all(self) -> int:
        return self.copies_in_all * len(self.pages)


@dataclass(frozen=True)
class ClassView(View[R, F]):
    """A page about the whole class, in a pack's file for the teacher."""

    teams: Sequence[tuple[Team, F]]
    """Each team, with the facts of the game that it plays."""
    lesson: Lesson
    """The options of the pack."""

    def _teams(self) -> Sequence[Team]:
        return [team for team, _ in self.teams]

    @property
    def players(self) -> int:
        """How many pupils play."""
        return sum(len(team.members) for team, _ in self.teams)

    @property
    def games(self) -> int | None:
        """How many games were asked for."""
        return self.lesson.columns

    @property
    def has_several_dice(self) -> bool:
        """Whether the teams have different dice."""
        return len({self.die_of(facts) for _, facts in self.teams}) > 1

    def die_of(self, facts: F) -> str:
        """What tells one team's game from another's, with mixed dice."""
        return ""


@dataclass(frozen=True)
class LessonView(ClassView[R, F], OldLessonNames):
    template = "lesson"

    plan: Plan
    """The steps that fit the lesson's minutes, and those that do not."""
    pupils_sides: int
    """How many sides the pupils' file has."""
    questions: Sequence[Question]
    """The questions on the cards."""
    masters: Sequence[Master]
    """What to copy, if the pupils' file holds masters."""
    own_copies: Sequence[OwnCopies] = ()
    """The pupils who have copies of their own."""
    dice_a_pupil: int = 0
    """How many dice each pupil rolls for the practice sheet."""
    dice: Sequence[Die] = ()
    """For each team, the kinds that it plays with."""
    piles: Sequence[Pile] = ()
    """Who gets which practice, if some pupils have a difficulty of their own."""

    @property
    def is_one_table(self) -> bool:
        """Whether it is for one table of players, whose leader gets this page alone."""
        return len(self.teams) == 1

    def has(self, part: str) -> bool:
        """Whether the pack has this part."""
        return bool(self.lesson.practice) if part == "practice" else part not in self.lesson.without

    @property
    def pencils(self) -> int:
        """How many pencils to bring: one for each pupil who writes."""
        if self.game.alone or self.all_write:
            return self.players
        return len(self.teams) + len(self.own_copies)

    @property
    def all_write(self) -> bool:
        """Whether each pupil writes on something besides a score sheet."""
        lesson = self.lesson
        has_slips_to_tick = self.has("feelings") and not lesson.for_non_readers
        has_questions = lesson.practice or lesson.exit_ticket
        return bool(has_slips_to_tick or has_questions or self.plan.minutes_for("record"))

    @property
    def needs_scissors(self) -> bool:
        """Whether anything is to be cut out."""
        has_cubes = self.has("debrief") and self.lesson.form == "cube"
        has_halves = any(part in self.lesson.keepsakes for part in ("note-home", "certificate"))
        has_records = self.course_week and "record" in self.lesson.keepsakes
        has_tickets = self.lesson.exit_ticket and not self.lesson.tickets_are_on_backs
        return bool(self.has_cards or has_cubes or has_halves or has_records or has_tickets)

    @property
    def dice_to_bring(self) -> Mapping[Die, int]:
        """How many of each die the lesson needs."""
        raise NotImplementedError

    @property
    def materials(self) -> Sequence[str]:
        """What the rules themselves say to bring."""
        return tuple(dict(self.rules).get("materials", ()))

    @property
    def opening(self) -> str:
        """What the leader reads aloud. In a course, each week of a game has another."""
        if not (week := self.course_week):
            return self.rules.framing[0].text if self.rules.framing else ""
        earlier = week.course.weeks[: week.number - 1]
        used = sum(one.game == week.own.game and not one.opening for one in earlier)
        ours = [prompt.text for prompt in self.rules.framing] or [""]
        return week.own.opening or ours[used % len(ours)]

    @property
    def has_cards(self) -> bool:
        """Whether there are cards or slips to cut apart."""
        lesson = self.lesson
        on_cards = {
            "rule-cards": not (lesson.two_sided or lesson.leader_shows_rules),
            "debrief": lesson.form == "cards" and not lesson.leader_asks,
            **dict.fromkeys(("calming", "feelings"), not lesson.for_non_readers),
        }
        return self.has_slips or any(self.has(part) and on_cards[part] for part in on_cards)

    @property
    def spinners_of_each(self) -> int:
        """How many of each unusual die's spinner give every table one."""
        return 1 if self.has_leader else max(map(self.dice.count, self.unusual_dice), default=0)

    @property
    def unusual_dice(self) -> list[Die]:
        """Those that the lesson needs, and that a classroom may not have."""
        return [die for die in dict.fromkeys(self.dice) if die != ORDINARY_DIE]

    @property
    def stands_alone(self) -> bool:
        """Whether it has the leader's notes on it, since no guide is meant to come with it."""
        return self.is_one_table or bool(self.lesson.minutes)

    @property
    def lists_questions(self) -> bool:
        """Whether the plan has the questions: a leader who is at the table has the cards."""
        is_few = len(self.questions) <= _MOST_QUESTIONS_LISTED
        return self.lesson.leader_asks or (self.stands_alone and not self.is_one_table and is_few)

    @property
    def has_several_classes(self) -> bool:
        """Whether the masters are for more than one class."""
        return any(len(master.copies) > 1 for master in self.masters)

    @property
    def practice_teaches(self) -> list[Standard]:
        """The standards that the practice sheet teaches."""
        level = self.lesson.practice.level if self.lesson.practice else ""
        return [one for one in self.rules.standards_in_force() if one.taught_by == level]

    @property
    def sides_to_copy(self) -> int:
        """How many sides the copies of all the masters come to."""
        return sum(master.sides_in_all for master in self.masters)

    @property
    def teams_in_a_table(self) -> bool:
        """Whether the type is small enough for a table of the teams."""
        return self.text_size <= 24

    def namesake_number(self, member: Member) -> str:
        """The "(2)" by which sheets tell a pupil from another of the very same name."""
        is_numbered = member.shown.endswith(")") and member.shown != member.pupil.name
        return member.shown.split()[-1] if is_numbered else ""


class ResultsView(ClassView[R, F]):
    template = "results"

    @property
    def leaderboard(self) -> bool:
        """Whether the leaderboard is printed."""
        return "leaderboard" not in self.lesson.without

    @property
    def dot_plot(self) -> bool:
        """Whether the dot plot is printed."""
        return "dot-plot" not in self.lesson.without


class InventionsView(ClassView[R, F]):
    template = "inventions"
