"""The options that several requests share."""

from typing import Annotated, Literal

from .. import limits
from ..classroom.corrections import Corrections
from ..language.languages import language_choices
from ..practice_levels import LevelOrTopic
from ..problems import InputError, Place, UsageError
from ..sources import Source
from .base_request import Request
from .dependencies import NEEDS_TWO_SIDED_BACKS, QUESTION_OPTIONS
from .options import About, Folder, GameInput

GAME_HELP = 'A game from "dicepress list", such as on-par, or the path of a rule file.'

Seed = Annotated[int, About("Another number gives another shuffle.", "N")]
Copies = Annotated[int, About("How many of each.", "N", least=1, most=limits.COPIES)]
Versions = Annotated[int, About("Versions of equal make-up.", "N", least=1, most=limits.VERSIONS)]
Difficulty = Annotated[
    int | None, About("1 is support, 2 core and 3 stretch. Only the key says which.", "N", 1, 3)
]
Dice = Annotated[
    tuple[str, ...],
    About(
        "Another die: d8, dF, d%, or faces like 0,1,2,3. Repeat for several.",
        "DIE",
        takes_numbers=True,
    ),
]
Games = Annotated[
    int | None,
    About(
        "Games on a sheet.  [default: as many as suit the game]", "N", least=1, most=limits.GAMES
    ),
]


class RuleOptions(Request):
    variant: Annotated[
        tuple[str, ...], About('A variant from "dicepress list". Repeat to combine.', "NAME")
    ] = ()
    die: Dice = ()
    rounds: Annotated[str | None, About("Play this many rounds.", "N", takes_numbers=True)] = None
    house_rule: Annotated[
        tuple[str, ...], About("Print this rule too, as it is typed. Repeatable.", "TEXT")
    ] = ()
    one_side: Annotated[bool, About("With a big die, play only 12 rounds.")] = False
    set: Annotated[
        tuple[str, ...], About("Change a key of the rule file. Repeatable.", "KEY=VALUE")
    ] = ()


class GameOptions(RuleOptions):
    game: Annotated[GameInput, About(GAME_HELP, "GAME")]


class EncodingOption(Request):
    encoding: Annotated[
        str | None, About("For a file that is not in Unicode, such as cp1250.", "NAME")
    ] = None


class WeekOption(Request):
    week: Annotated[
        int | None,
        About("Which week it is, for new questions or new team-mates.", "N", 1, limits.WEEKS),
    ] = None


class ClassOptions(WeekOption, EncodingOption):
    players: Annotated[
        int | None, About("How many play, with no names.", "N", least=1, most=limits.PLAYERS)
    ] = None
    roster: Annotated[Source | None, About("A class list: text, CSV, TSV or xlsx.", "FILE")] = None
    name: Annotated[tuple[str, ...], About("A player. Repeat it for each.", "NAME[:AGE]")] = ()
    team_size: Annotated[
        int | None, About("Aim for this.  [default: 4 to 6]", "N", least=1, most=limits.TEAM_SIZE)
    ] = None
    team_count: Annotated[
        int | None, About("Make this many teams: one for each table.", "N", 1, limits.TEAMS)
    ] = None
    new_teams: Annotated[bool, About("Give team-mates that the weeks before did not have.")] = False
    absent: Annotated[tuple[str, ...], About("Leave this pupil out. Repeatable.", "NAME")] = ()
    present: Annotated[
        tuple[str, ...], About("This pupil plays, though the list says away. Repeatable.", "NAME")
    ] = ()
    apart: Annotated[
        tuple[str, ...], About("Put these pupils in different teams. Repeatable.", "NAME+NAME")
    ] = ()
    together: Annotated[
        tuple[str, ...], About("Put these pupils in one team. Repeatable.", "NAME+NAME")
    ] = ()
    move: Annotated[
        tuple[str, ...], About("Move this pupil to that team. Repeatable.", "NAME:TEAM")
    ] = ()
    for_: Annotated[
        tuple[str, ...],
        About('For one pupil: "Ava:text-size=24", language=es or difficulty=1.', "NAME:SETTING"),
    ] = ()
    class_: Annotated[
        tuple[str, ...],
        About("Only this class of the list. Repeatable.", "NAME", takes_numbers=True),
    ] = ()
    name_column: Annotated[
        str | None,
        About(
            "The class list's column of names: its header or number.", "COLUMN", takes_numbers=True
        ),
    ] = None
    name_order: Annotated[
        Literal["given-first", "family-first"] | None, About("How the class list writes a name.")
    ] = None
    header_row: Annotated[
        int | None, About("The list's headings are on this line; 0 for none.", "N", least=0)
    ] = None
    tab: Annotated[
        str | None,
        About("The workbook's tab.  [default: the open one]", "NAME", takes_numbers=True),
    ] = None

    corrections: Corrections = Corrections()  # not an option: the browser page's table gives them

    @property
    def says_who_plays(self) -> bool:
        return bool(self.given("players", "roster", "name"))

    def check_together(self) -> None:
        if len(ways := self.given("players", "roster", "name")) > 1:
            message = "give only one of `players`, `roster` and `name`."
            raise UsageError(message, Place.of_option(ways[-1]))
        if self.team_size and self.team_count:
            message = "give only one of `team_size` and `team_count`."
            raise UsageError(message, Place.of_option("team_count"))
        how_read = self.given("name_order", "header_row", "tab")
        if not self.given("questions"):
            how_read += self.given("encoding")
        if any(self.class_) or self.name_column:  # a script may pass these empty
            how_read += self.given("class", "name_column")
        if how_read and not self.roster:
            raise InputError("this needs a class list. Add `roster`.", Place.of_option(how_read[0]))
        by_name = self.given("absent", "present", "apart", "together", "move", "for")
        if by_name and not (self.roster or self.name):
            raise InputError("this needs names. Add `roster`.", Place.of_option(by_name[0]))
        super().check_together()


class HandoutOptions(ClassOptions):
    """For the commands that print a team's own pages."""

    team: Annotated[
        str | None, About("Print the pages of this team, and no others.", "N", takes_numbers=True)
    ] = None
    games: Games = None


class QuestionOptions(WeekOption):
    stage: Annotated[
        tuple[Literal["what", "so-what", "now-what"], ...], About("Only this stage. Repeatable.")
    ] = ()
    theme: Annotated[tuple[str, ...], About("Only this theme. Repeatable.", "NAME")] = ()
    ages: Annotated[
        str | None,
        About("Such as 8, 7-10 or 13+.", "BAND", takes_numbers=True, also_called="age"),
    ] = None
    count: Annotated[
        int | None, About("Draw this many questions, from every stage.", "N", least=1)
    ] = None
    pick: Annotated[
        tuple[str, ...], About("Only the question with these words. Repeatable.", "WORDS")
    ] = ()
    questions: Annotated[
        Source | None,
        About(
            'Add your own questions, one a line. Start later ones "So what?" or "Now what?".',
            "FILE",
        ),
    ] = None
    only_mine: Annotated[bool, About("Print only the questions in that file.")] = False
    form: Annotated[
        Literal["cards", "chart", "cube"],
        About("Cards, a chart with a question for each face of the die, or a cube to fold."),
    ] = "cards"

    @property
    def question_choices(self) -> list[str]:
        """Those of these options that are given."""
        return self.given(*QUESTION_OPTIONS)

    def check_together(self) -> None:
        if self.only_mine and not self.questions:
            message = "this needs your questions. Add `questions`."
            raise InputError(message, Place.of_option("only_mine"))
        super().check_together()


class SeveralDiceOptions(Request):
    side_by_side: Annotated[
        bool, About("Match the sheets of teams that play the dice at once, for fair points.")
    ] = False


class CardOptions(Request):
    card_size: Annotated[
        Literal["poker", "index", "half", "page"] | None,
        About("63.5 x 88.9 mm, 3 x 5 in, or a half or whole page."),
    ] = None
    copies: Annotated[
        int | None, About("How many sets of cards.", "N", least=1, most=limits.CARDS)
    ] = None
    backs: Annotated[
        Literal["none", "long-edge", "short-edge", "fold"],
        About("Backs for a two-sided printer that flips on that edge, or to fold over."),
    ] = "none"
    nudge: Annotated[
        str | None, About("Move the backs so many millimetres right and down.", "X,Y")
    ] = None

    def check_together(self) -> None:
        if NEEDS_TWO_SIDED_BACKS.unmet_in(self):
            message = "this moves two-sided backs. Add `backs=long-edge` or `backs=short-edge`."
            raise InputError(message, Place.of_option("nudge"))
        super().check_together()


class ExerciseOptions(Request):
    level: Annotated[LevelOrTopic, About("Who it is for, or a topic of probability.")] = "young"
    count: Annotated[
        int | None,
        About("Short questions, before the longer tasks.", "N", least=1, most=limits.EXERCISES),
    ] = None
    versions: Versions = 1
    difficulty: Difficulty = None
    exit_ticket: Annotated[bool, About("Three questions on half a side, not the sheet.")] = False

    def check_together(self) -> None:
        if self.exit_ticket and self.count:
            message = "an exit ticket has three questions. Leave out `count`."
            raise InputError(message, Place.of_option("exit_ticket"))
        super().check_together()


class PageRequest(Request):
    """A request for a PDF."""

    seed: Seed = 1
    paper: Annotated[
        Literal["a4", "letter"] | None, About("Paper size.  [default: from your locale]")
    ] = None
    text_size: Annotated[
        float | None,
        About("Large print: no type is smaller.", "PT", limits.SMALLEST_TEXT, limits.LARGEST_TEXT),
    ] = None
    language: Annotated[
        tuple[str, ...],
        About(f"Print in {language_choices()}. Give two for bilingual pages.", "CODE"),
    ] = ()
    templates: Annotated[Folder | None, About("A folder of your own templates.", "DIR")] = None
    font: Annotated[
        tuple[Source, ...], About("A TrueType font for characters that ours lack.", "FILE")
    ] = ()
    colour: Annotated[bool, About("Add the game's colour.", also_called="color")] = False
    school: Annotated[
        str | None, About("A line for your school or room, under each title.", "TEXT")
    ] = None
    tagged: Annotated[bool, About("Tag the PDF for screen readers (PDF/UA-1).")] = False

    def check_together(self) -> None:
        if len(self.school or "") > limits.NAME_LENGTH:
            message = f"this is over the limit of {limits.NAME_LENGTH} characters. Shorten it."
            raise InputError(message, Place.of_option("school"))
        super().check_together()


class PrintRequest(PageRequest, GameOptions):
    """A request for some pages of a game."""


class FiguresRequest(PrintRequest):
    """A request whose figures are of use without its pages."""

    only_data: bool = False  # not an option: an interface asks for the figures with no PDF

    @property
    def page_options_given(self) -> list[str]:
        return self.given(
            "copies",
            "paper",
            "text_size",
            "language",
            "templates",
            "font",
            "colour",
            "school",
            "tagged",
            "slide",
        )
