"""What every template is given."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar, cast

from ...bundled import TEMPLATE_ENDING
from ...classroom.teams.making import Team
from ...games.family import Facts
from ...games.loading import Game
from ...games.rules import Rules
from ...language.languages import ENGLISH, Language
from ...pages.options import STANDARD_SIZE, PageOptions
from .passages import Passage, passages

if TYPE_CHECKING:
    from ..course_weeks import CourseWeek

R = TypeVar("R", bound=Rules)
F = TypeVar("F", bound=Facts)

_FOR_THE_TEACHER = {"guide", "key", "label", "leader-record", "lesson", "overview", "results"}
_FOR_ALL_TEAMS = {
    *("certificate", "debrief", "guide", "in-pictures", "inventions", "leader-record", "lesson"),
    *("note-home", "record", "reflection", "results", "talk-cube", "course-record"),
}
_NOT_FOR_TEMPLATES = {"context", "is_for_pupils", "names_pupils", "setup", "template"}


def variant_title(name: str) -> str:
    spaced = re.sub(r"[-_]", " ", name)
    return spaced[0].upper() + spaced[1:]


@dataclass(frozen=True)
class Look:
    """The options for every page that `PageOptions` does not have: colour, headings, languages."""

    colour: bool = False
    school: str = ""
    class_name: str = ""
    owner: Team | None = None  # on one pupil's own copies, her team
    languages: tuple[Language, ...] = (ENGLISH,)  # with two, the pupils' pages are bilingual
    course_week: "CourseWeek | None" = None

    @property
    def language(self) -> Language:
        """The first, which sets the direction of the page."""
        return self.languages[0]


class PrintSetup(NamedTuple):
    """A game, and how it is being printed."""

    game: Game
    page: PageOptions
    look: Look
    seed: int
    mixed: bool  # teams play side by side with different dice


@dataclass(frozen=True)
class View(Generic[R, F]):
    template: ClassVar[str]
    setup: PrintSetup

    def context(self) -> dict[str, object]:
        """The names that the template can use, with their values."""
        view_type: type = type(self)
        return {name: getattr(self, name) for name in _public_names(view_type)}

    @property
    def is_for_pupils(self) -> bool:
        """Whether it is bilingual, when two languages are asked for."""
        return self.template not in _FOR_THE_TEACHER and not getattr(self, "key", False)

    @property
    def names_pupils(self) -> bool:
        """Whether its template is given any pupil's or team's name."""
        return any(team.has_names for team in (self.owner, *self._teams()) if team)

    def _teams(self) -> Sequence[Team | None]:
        return ()

    @property
    def rules(self) -> R:
        """The keys of the rule file that are in force."""
        return cast(R, self.setup.game.rules)

    @property
    def game(self) -> F:
        """What the engine worked out. A sheet and its key read the same object."""
        return cast(F, self.setup.game.facts)

    @property
    def family(self) -> str:
        """The name of the family, and of its folder of templates."""
        return self.setup.game.family.name

    def files_for(self, template: str) -> list[str]:
        """Where a template may be: the family's own comes first."""
        generic = ["generic"] if self.setup.game.family.is_generic else []
        folders = [self.family, *generic, "shared"]
        return [f"{folder}/{template}{TEMPLATE_ENDING}" for folder in folders]

    @property
    def has_slips(self) -> bool:
        """Whether each pupil has a slip, and several of those share a side."""
        return self.setup.game.sheet.is_a_slip

    @property
    def has_leader(self) -> bool:
        """Whether a leader throws for the whole class."""
        return self.setup.game.sheet.has_leader

    @property
    def has_figures(self) -> bool:
        """Whether the engine plays the game. One that is only in words has no odds or keys."""
        return self.setup.game.family.has_figures

    @property
    def variants(self) -> tuple[str, ...]:
        """The names of the variants in force."""
        return self.setup.game.variants

    @property
    def changed(self) -> bool:
        """Whether `set` changed how the game is played."""
        return self.setup.game.settings_change_play

    @property
    def variant_titles(self) -> list[str]:
        """The variants in force, as headings: "Second chance"."""
        return list(map(variant_title, self.variants))

    @property
    def mixed(self) -> bool:
        """Whether teams play side by side with different dice."""
        return self.setup.mixed

    @property
    def is_for_every_die(self) -> bool:
        """Whether the page serves teams with different dice, so that it must name none."""
        return self.mixed and self.template in _FOR_ALL_TEAMS

    @property
    def scene(self) -> str:
        """The drawing in the masthead."""
        return self.rules.scene or self.setup.game.family.scene(self.rules)

    @property
    def school(self) -> str:
        """The line for the school or room, if there is one."""
        return self.setup.look.school

    @property
    def class_name(self) -> str:
        """The class, where each has its own pack."""
        return self.setup.look.class_name

    @property
    def owner(self) -> Team | None:
        """On one pupil's own copies: the team that they go to."""
        return self.setup.look.owner

    @property
    def course_week(self) -> "CourseWeek | None":
        """In a course: the week that the page is for."""
        return self.setup.look.course_week

    @property
    def lesson_aim(self) -> str:
        """The week's aim in a course, and otherwise the game's."""
        return self.course_week.own.aim if self.course_week else self.rules.aim

    @property
    def has_own_questions(self) -> bool:
        """Whether a course's week has them, and so makes its own point in place of the game's."""
        return bool(self.course_week and self.course_week.own.questions)

    def passages(self, text: str) -> list[Passage]:
        """A teacher's text, as the lines and lists that she typed."""
        return passages(text)

    @property
    def code(self) -> str:
        """The footer's code."""
        return self.setup.game.code(self.seed)

    @property
    def right_to_left(self) -> bool:
        """Whether the page is mirrored. "left" then means the side at which its lines start."""
        return self.setup.look.language.is_right_to_left

    @property
    def is_bilingual(self) -> bool:
        """Whether two languages were asked for."""
        return len(self.setup.look.languages) > 1

    @property
    def seed(self) -> int:
        """The number from which all that is random is drawn."""
        return self.setup.seed

    @property
    def paper(self) -> str:
        """a4 or letter."""
        return self.setup.page.paper

    @property
    def text_size(self) -> float:
        """The size of body type, in points."""
        return self.setup.page.text_size or STANDARD_SIZE

    @property
    def large_print(self) -> bool:
        """Whether a text size was asked for. Nothing is then set smaller."""
        return self.setup.page.text_size is not None


@cache
def _public_names(view_type: type) -> list[str]:
    names = {*dir(view_type), *(one.name for one in fields(view_type))} - _NOT_FOR_TEMPLATES
    return [name for name in names if not name.startswith("_")]


@dataclass(frozen=True)
class ForEachPupilView(View[R, F]):
    """A page or card that is repeated for each of some pupils, with her name on it."""

    team: Team | None = field(default=None, kw_only=True)
    """The pupils whom it is for, unless it is blank."""

    def _teams(self) -> Sequence[Team | None]:
        return [self.team]

    @property
    def names(self) -> list[str]:
        """Each pupil's name or, on a blank one, just one that is empty."""
        return [member.shown for member in self.team.members] if self.team else [""]


AnyView = View[Any, Any]
