"""A request for each command. Its docstring is the command's line in the help."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal, Self

from .. import limits
from ..practice_levels import LevelOrTopic
from ..problems import InputError, Place, UsageError
from ..sources import Source
from .base_request import Request
from .dependencies import NEEDS_CARDS_TO_SPARE, NEEDS_NO_SHEET, NEEDS_PRACTICE
from .option_groups import (
    GAME_HELP,
    CardOptions,
    ClassOptions,
    Copies,
    Dice,
    Difficulty,
    EncodingOption,
    ExerciseOptions,
    FiguresRequest,
    GameOptions,
    HandoutOptions,
    PageRequest,
    PrintRequest,
    QuestionOptions,
    RuleOptions,
    Seed,
    SeveralDiceOptions,
    Versions,
)
from .options import About, CourseInput, GameInput

Keepsake = Literal["record", "note-home", "certificate", "leader-record"]
DebriefPart = Literal["questions", "framing", "skills", "calming", "feelings", Keepsake]
PackPart = Literal[
    "sheets",
    "rule-cards",
    "debrief",
    "calming",
    "feelings",
    "spare",
    "guide",
    "key",
    "leaderboard",
    "dot-plot",
    "log",
]


class ListRequest(Request):
    """List the bundled games by age, with their variants, and the courses."""

    command = "list"


class WorksheetRequest(HandoutOptions, PrintRequest):
    """Make score sheets, blank or named."""

    command = "worksheet"

    copies: Copies = 1


class RuleCardsRequest(SeveralDiceOptions, CardOptions, PrintRequest):
    """Make cards that teach the rules."""

    command = "rule-cards"


class DebriefRequest(EncodingOption, QuestionOptions, CardOptions, PrintRequest):
    """Make question cards for after the game."""

    command = "debrief"

    part: Annotated[
        tuple[DebriefPart, ...],
        About("Only these cards or pages. A record is for six weeks. Repeatable."),
    ] = ()
    sheet: Annotated[bool, About("Make a reflection sheet to write on, not cards.")] = False

    def check_together(self) -> None:
        if for_cards := NEEDS_NO_SHEET.unmet_in(self):
            message = f"a sheet is not cut up into cards. Leave out `{for_cards[0]}`."
            raise InputError(message, Place.of_option("sheet"))
        super().check_together()


class PracticeRequest(ExerciseOptions, FiguresRequest):
    """Make exercises with fixed rolls."""

    command = "practice"

    copies: Copies = 1


class AnswerKeyRequest(SeveralDiceOptions, ExerciseOptions, PrintRequest):
    """Make the key to the practice sheet and the worksheet."""

    command = "answer-key"


class GuideRequest(SeveralDiceOptions, PrintRequest):
    """Make the leader's notes."""

    command = "guide"


class LessonOptions(ClassOptions):
    """What a course takes as a pack does."""

    minutes: Annotated[
        int | None,
        About("Plan a lesson of this length, and print only its pages.", "N", least=1, most=600),
    ] = None
    masters: Annotated[bool, About("One of each page, with no names, and how many to copy.")] = (
        False
    )
    difficulty: Difficulty = None
    read_aloud: Annotated[bool, About("You read the questions out, so there are no cards.")] = False
    two_sided: Annotated[bool, About("Start each handout on a fresh sheet of paper.")] = False
    each_class: Annotated[bool, About("Make a pack for each class of the list.")] = False

    def check_together(self) -> None:
        if self.each_class and not self.roster:
            raise InputError(
                "this needs a class list. Add `roster`.", Place.of_option("each_class")
            )
        super().check_together()


class PackRequest(LessonOptions, HandoutOptions, QuestionOptions, FiguresRequest):
    """Make a whole lesson: pupils.pdf and teacher.pdf."""

    command = "pack"

    practice: Annotated[
        LevelOrTopic | None, About("Add a practice sheet at this level for each pupil.")
    ] = None
    versions: Versions = 1
    exit_ticket: Annotated[bool, About("Add three questions on half a side for each pupil.")] = (
        False
    )
    without: Annotated[tuple[PackPart, ...], About("Leave this part out. Repeatable.")] = ()
    with_: Annotated[
        tuple[Keepsake, ...],
        About("Add this page, with the pupils' names. Repeatable.", also_called="part"),
    ] = ()

    def check_together(self) -> None:
        if self.each_class and self.team and len(self.class_) != 1:
            message = "every class has such a team. Add `class` to say which."
            raise InputError(message, Place.of_option("team"))
        if self.masters and self.team:
            message = "masters serve every team. Leave out `team` or `masters`."
            raise InputError(message, Place.of_option("team"))
        if NEEDS_CARDS_TO_SPARE.unmet_in(self):
            message = f"a {self.form} is for the teams to read. Leave out `form`."
            raise InputError(message, Place.of_option("read_aloud"))
        if NEEDS_PRACTICE.unmet_in(self) and not (self.exit_ticket or self.difficulty):
            message = "versions are of practice sheets. Add `practice`."
            raise UsageError(message, Place.of_option("versions"))
        super().check_together()


class CourseRequest(LessonOptions, PageRequest):
    """Make a term's lessons: an overview, and a pack for each week."""

    command = "course"

    course: Annotated[
        CourseInput,
        About("bouncing-back, chance, or the path of a course file.", "NAME", also_called="game"),
    ]
    week: Annotated[int | None, About("Make only this week.", "N", 1, limits.WEEKS)] = None
    only_data: bool = False  # not an option: an interface asks for the plans with no PDF


class PaperDiceRequest(PageRequest):
    """Make dice to cut out and fold, or spinners."""

    command = "paper-dice"

    game: Annotated[
        GameInput | None, About("Make the dice of this game.", "[GAME]", is_argument=True)
    ] = None
    die: Dice = ()
    copies: Annotated[
        int | None,
        About("How many of each.  [default: 1, or a sheet of spinners]", "N", 1, limits.CARDS),
    ] = None
    spinner: Annotated[bool, About("Make spinners, even of dice that can be folded.")] = False


class TeamsRequest(ClassOptions):
    """Show who was read, who was skipped, and the teams."""

    command = "teams"

    seed: Seed = 1
    save_as: Literal["xlsx", "csv"] | None = None  # not an option: it asks for the saved list

    def check_together(self) -> None:
        super().check_together()
        if not (self.says_who_plays or self.team_size or self.team_count):
            raise UsageError("Say who plays, with `roster`, `name` or `players`.")


class ScoreRequest(GameOptions):
    """Work out a score, and show the working."""

    command = "score"

    numbers: Annotated[
        tuple[int, ...],
        About("The rolls from round 1, or one throw or turn.", "NUMBER..."),
    ]


class OddsRequest(FiguresRequest):
    """Give a game's exact odds."""

    command = "odds"

    against: Annotated[
        GameInput | None,
        About("Compare with or without this variant, or with another game or file.", "VARIANT"),
    ] = None
    same_dice: Annotated[bool, About("Give that other game this one's die and length.")] = False
    hold_at: Annotated[
        tuple[int, ...],
        About("The odds of banking at this number. Give two for a duel.", "N", 1, limits.TARGET),
    ] = ()

    def check_together(self) -> None:
        if len(self.hold_at) > 2:
            message = "a duel has two players. Give one number or two."
            raise InputError(message, Place.of_option("hold_at"))
        if self.hold_at and self.against is not None:
            message = "this compares two players under one set of rules. Leave out `against`."
            raise InputError(message, Place.of_option("hold_at"))
        super().check_together()


class ResultsRequest(EncodingOption, FiguresRequest):
    """Set the class's totals or winners beside the theory."""

    command = "results"

    total: Annotated[
        tuple[str, ...],
        About(
            "The total of each game, its fair points with several dice, or a race's winning lane.",
            "[TOTAL]...",
            is_argument=True,
            takes_numbers=True,
        ),
    ] = ()
    totals: Annotated[Source | None, About("A leaderboard: text, CSV or xlsx.", "FILE")] = None
    slide: Annotated[bool, About("Make one page in large type, for a projector.")] = False
    skips_impossible: bool = False  # not an option: in front of a class, the chart must go on

    @classmethod
    def from_options(cls, values: Mapping[str, object]) -> Self:
        """A list of numbers under "totals" can only mean the totals themselves."""
        if isinstance(values.get("totals"), list | tuple) and "total" not in values:
            values = {**values, "total": values["totals"], "totals": None}
        return super().from_options(values)

    def check_together(self) -> None:
        if len(self.total) > limits.TOTALS:
            message = f"this is over the limit of {limits.TOTALS:,} totals. Give fewer."
            raise InputError(message, Place.of_option("total"))
        super().check_together()


class NewRequest(RuleOptions):
    """Write a commented rule file or course to edit."""

    command = "new"

    file: Annotated[Path, About("The rule file to make.", "FILE")]
    from_: Annotated[GameInput, About(GAME_HELP, "GAME")] = "on-par"


class CheckRequest(RuleOptions):
    """Find every problem in rule files or courses."""

    command = "check"

    game: Annotated[tuple[GameInput, ...], About(GAME_HELP, "GAME...")]


class SchemaRequest(Request):
    """Give the JSON Schema of rule files, for editors."""

    command = "schema"


class TemplatesRequest(Request):
    """Copy out the built-in templates, to edit."""

    command = "templates"


REQUESTS: dict[str, type[Request]] = {
    request_type.command: request_type
    for request_type in (
        ListRequest,
        WorksheetRequest,
        RuleCardsRequest,
        DebriefRequest,
        PracticeRequest,
        AnswerKeyRequest,
        GuideRequest,
        PackRequest,
        CourseRequest,
        PaperDiceRequest,
        TeamsRequest,
        ScoreRequest,
        OddsRequest,
        ResultsRequest,
        NewRequest,
        CheckRequest,
        SchemaRequest,
        TemplatesRequest,
    )
}
