"""A request for each command. Its docstring is the command's line in the help."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from ..problems import InputError, Place, UsageError
from ..sources import Source
from .option_groups import (
    GAME_HELP,
    CardOptions,
    ClassOptions,
    Copies,
    ExerciseOptions,
    GameOptions,
    Games,
    Level,
    PrintRequest,
    Request,
    RuleOptions,
    Seed,
    Versions,
)
from .options import About, GameInput

DebriefPart = Literal["questions", "framing", "skills", "calming", "feelings", "record"]
PackPart = Literal[
    "sheets", "rule-cards", "debrief", "spare", "guide", "key", "leaderboard", "dot-plot", "log"
]


@dataclass(frozen=True, kw_only=True)
class ListRequest(Request):
    """List the bundled games and their variants."""

    command = "list"


@dataclass(frozen=True, kw_only=True)
class WorksheetRequest(ClassOptions, PrintRequest):
    """Make score sheets, blank or named."""

    command = "worksheet"

    games: Games = None
    copies: Copies = 1


@dataclass(frozen=True, kw_only=True)
class RuleCardsRequest(CardOptions, PrintRequest):
    """Make cards that teach the rules in force."""

    command = "rule-cards"


@dataclass(frozen=True, kw_only=True)
class DebriefRequest(CardOptions, PrintRequest):
    """Make question cards for after the game."""

    command = "debrief"

    stage: Annotated[
        tuple[Literal["what", "so-what", "now-what"], ...], About("Only this stage. Repeatable.")
    ] = ()
    theme: Annotated[tuple[str, ...], About("Only this theme. Repeatable.", "NAME")] = ()
    ages: Annotated[
        str | None,
        About("Such as 8, 7-10 or 13+.", "BAND", takes_numbers=True, also_called="age"),
    ] = None
    count: Annotated[int | None, About("Draw this many, from every stage.", "N", least=1)] = None
    pick: Annotated[
        tuple[str, ...], About("Only the question with these words. Repeatable.", "WORDS")
    ] = ()
    questions: Annotated[Source | None, About("Add your own questions, one a line.", "FILE")] = None
    only_mine: Annotated[bool, About("Print only the questions in that file.")] = False
    part: Annotated[
        tuple[DebriefPart, ...],
        About("Only these cards, or a child's record over six weeks. Repeatable."),
    ] = ()
    sheet: Annotated[bool, About("Make a reflection sheet to write on, not cards.")] = False

    def check_together(self) -> None:
        if self.only_mine and not self.questions:
            message = "this needs your questions. Add `questions`."
            raise InputError(message, Place.of_option("only_mine"))
        if self.sheet and (for_cards := self.given("part", "card_size", "backs", "nudge")):
            message = f"a sheet is not cut up into cards. Leave out `{for_cards[0]}`."
            raise InputError(message, Place.of_option("sheet"))
        super().check_together()


@dataclass(frozen=True, kw_only=True)
class PracticeRequest(ExerciseOptions, PrintRequest):
    """Make exercises with fixed rolls."""

    command = "practice"

    copies: Copies = 1
    only_data: bool = False  # not an option: a front asks for the questions with no PDF


@dataclass(frozen=True, kw_only=True)
class AnswerKeyRequest(ExerciseOptions, PrintRequest):
    """Make the key to the practice sheet and the worksheet."""

    command = "answer-key"


@dataclass(frozen=True, kw_only=True)
class GuideRequest(PrintRequest):
    """Make the leader's notes."""

    command = "guide"


@dataclass(frozen=True, kw_only=True)
class PackRequest(ClassOptions, PrintRequest):
    """Make a whole lesson: pupils.pdf and teacher.pdf."""

    command = "pack"

    games: Games = None
    practice: Annotated[
        Level | None, About("Add a practice sheet at this level for each pupil.")
    ] = None
    versions: Versions = 1
    without: Annotated[tuple[PackPart, ...], About("Leave this part out. Repeatable.")] = ()
    two_sided: Annotated[bool, About("Start each handout on a fresh sheet of paper.")] = False

    def check_together(self) -> None:
        if self.versions > 1 and not self.practice:
            message = "versions are of practice sheets. Add `practice`."
            raise UsageError(message, Place.of_option("versions"))
        super().check_together()


@dataclass(frozen=True, kw_only=True)
class TeamsRequest(ClassOptions):
    """Show who was read, who was skipped, and the teams."""

    command = "teams"

    seed: Seed = 1

    def check_together(self) -> None:
        super().check_together()
        if not (self.says_who_plays or self.team_size):
            raise UsageError("Say who plays, with `roster`, `name` or `players`.")


@dataclass(frozen=True, kw_only=True)
class ScoreRequest(GameOptions):
    """Work out a score, and show the working."""

    command = "score"

    numbers: Annotated[
        tuple[int, ...], About("The rolls from round 1, or the dice of one throw.", "NUMBER...")
    ]


@dataclass(frozen=True, kw_only=True)
class OddsRequest(GameOptions):
    """Give the exact odds of the rules in force."""

    command = "odds"

    against: Annotated[
        GameInput | None,
        About("Compare with this variant, or with another game or file.", "VARIANT"),
    ] = None


@dataclass(frozen=True, kw_only=True)
class NewRequest(RuleOptions):
    """Write a commented rule file to edit."""

    command = "new"

    file: Annotated[Path, About("The rule file to make.", "FILE")]
    from_: Annotated[GameInput, About(GAME_HELP, "GAME")] = "on-par"


@dataclass(frozen=True, kw_only=True)
class CheckRequest(RuleOptions):
    """Find every problem in rule files."""

    command = "check"

    game: Annotated[tuple[GameInput, ...], About(GAME_HELP, "GAME...")]


@dataclass(frozen=True, kw_only=True)
class SchemaRequest(Request):
    """Give the JSON Schema of rule files, for editors."""

    command = "schema"


@dataclass(frozen=True, kw_only=True)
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
        TeamsRequest,
        ScoreRequest,
        OddsRequest,
        NewRequest,
        CheckRequest,
        SchemaRequest,
        TemplatesRequest,
    )
}
