"""The views of a teacher's pages in a pack."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import accumulate

from ...classroom.teams.making import Member, Team
from .base import F, R, View
from .practice import Practice

# A rule file's own minutes are for an opening, teaching, playing and the debrief.
_MINUTES = {
    "seats": 2,
    "feelings-before": 1,
    "opening": 1,
    "teaching": 3,
    "feelings-after": 1,
    "leaderboard": 3,
    "dot-plot": 4,
    "debrief": 10,
    "log": 10,
}
_LEAST_PLAY = 5
_MINUTES_OF_PRACTICE = {"young": 10, "middle": 15, "probability": 25}


@dataclass(frozen=True)
class Lesson:
    """The options of a pack."""

    without: Collection[str] = ()  # the parts that it does not have
    practice: Practice | None = None
    columns: int | None = None
    two_sided: bool = False
    week: int | None = None


@dataclass(frozen=True)
class OwnCopies:
    """One pupil's pages, which follow her team's."""

    team: Team
    member: Member
    parts: Sequence[str]  # as in `Lesson.without`, and "practice"
    version: str  # the letter of her practice sheet, if there are several

    @property
    def text_size(self) -> str:
        size = self.member.pupil.needs.text_size
        return f"{size:g}" if size else ""

    @property
    def language(self) -> str:
        return self.member.pupil.needs.language or ""


@dataclass(frozen=True)
class PlanStep:
    name: str
    start: int  # in minutes
    end: int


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
class LessonView(ClassView[R, F]):
    template = "lesson"

    own_copies: Sequence[OwnCopies] = ()
    """The pupils who have copies of their own."""
    dice_a_pupil: int = 0
    """How many dice each pupil rolls for the practice sheet."""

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
        if self.game.alone or self.lesson.practice or self.has("feelings"):
            return self.players
        return len(self.teams) + len(self.own_copies)

    @property
    def needs_scissors(self) -> bool:
        """Whether anything is to be cut out."""
        has_loose_rules = self.has("rule-cards") and not self.lesson.two_sided
        return has_loose_rules or any(map(self.has, ("debrief", "calming", "feelings")))

    @property
    def minutes_of_play(self) -> int:
        """What the rule file's minutes leave for playing."""
        others = _MINUTES["opening"] + _MINUTES["teaching"] + _MINUTES["debrief"]
        return max(self.rules.minutes - others, _LEAST_PLAY)

    @property
    def steps(self) -> list[PlanStep]:
        """The plan: a step for each thing that the pack has."""
        has_opening = bool(self.rules.framing) and (self.has("guide") or self.is_one_table)
        is_planned = {
            "seats": not self.is_one_table,
            "feelings-before": self.has("feelings"),
            "opening": has_opening,
            "teaching": True,
            "play": True,
            "feelings-after": self.has("feelings"),
            **{part: self.has(part) for part in ("leaderboard", "dot-plot", "debrief")},
            **{part: self.has(part) for part in ("practice", "log")},
        }
        minutes = {**_MINUTES, "play": self.minutes_of_play}
        if self.lesson.practice:
            minutes["practice"] = _MINUTES_OF_PRACTICE[self.lesson.practice.level]
        names = [name for name in is_planned if is_planned[name]]
        ends = accumulate(minutes[name] for name in names)
        return [
            PlanStep(name, end - minutes[name], end) for name, end in zip(names, ends, strict=True)
        ]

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
