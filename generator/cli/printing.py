"""The commands that make one PDF."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from .. import limits
from ..problems import InputError, Place
from .class_options import ClassOptions, Games
from .print_options import Copies, DeckOptions, PrintOptions, Seed
from .rule_options import AsJson, GameName, RuleOptions
from .terminal import say, say_json, warn

if TYPE_CHECKING:
    from ..documents.press import Press
    from ..games.loading import Game
    from ..pages.options import Handout

Level = Literal["young", "middle", "probability"]
Versions = Annotated[
    int, typer.Option(metavar="N", min=1, max=limits.VERSIONS, help="Versions of equal make-up.")
]
Stage = StrEnum("Stage", ["what", "so-what", "now-what"])
Part = StrEnum("Part", ["questions", "framing", "skills", "calming", "feelings"])


@dataclass(frozen=True)
class PracticeOptions:
    level: Annotated[Level, typer.Option(case_sensitive=False, help="Who it is for.")] = "young"
    count: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            max=limits.EXERCISES,
            help="Short questions, before the longer tasks.",
        ),
    ] = None
    versions: Versions = 1


def _save(
    output: PrintOptions,
    press: "Press",
    games: list["Game"],
    name: str,
    handouts: list["Handout"],
    *inputs: Path | None,
    tell: Callable[[str], None] = say,
) -> None:
    from ..documents.press import titled

    path = output.path(games, f"{name}.pdf")
    output.save(press, {path: titled(games[0], name, handouts)}, games[0], inputs)
    tell(str(path))


def worksheet(
    game: GameName,
    rules: RuleOptions,
    who: ClassOptions,
    output: PrintOptions,
    columns: Games = None,
    copies: Copies = 1,
    seed: Seed = 1,
) -> None:
    """Make score sheets, blank or named.

    \b
    Examples:
      dicepress worksheet on-par --copies 6
      dicepress worksheet on-par --die d8 --die d20
      dicepress worksheet on-par --roster class.csv
      dicepress worksheet ten-thousand --variant mulligans --name Mia:7 --name Dad
    """
    from ..documents.sheets import worksheets

    games, press = rules.games(game), output.press(seed)
    sheets = worksheets(press, games, who.teams(press, games), columns)
    if len(sheets) * copies > limits.PAGES:
        raise InputError(
            f"that is over the limit of {limits.PAGES:,} pages.", Place.of_option("copies")
        )
    copied = [sheet for sheet in sheets for _ in range(copies)]
    _save(output, press, games, "worksheet", copied, who.roster)


def rule_cards(game: GameName, rules: RuleOptions, deck: DeckOptions, output: PrintOptions) -> None:
    """Make cards that teach the rules in force.

    \b
    Examples:
      dicepress rule-cards on-par --die d8 --copies 6
      dicepress rule-cards ten-thousand --variant exact --backs long-edge
    """
    from ..documents import guide

    games, press = rules.games(game), output.press()
    handouts = [guide.rule_cards(press, one, deck.cards()) for one in games]
    _save(output, press, games, "rule-cards", handouts)


def debrief(
    game: GameName,
    rules: RuleOptions,
    deck: DeckOptions,
    output: PrintOptions,
    stage: Annotated[list[Stage] | None, typer.Option(help="Only this stage. Repeatable.")] = None,
    theme: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only this theme. Repeatable.")
    ] = None,
    ages: Annotated[
        str | None, typer.Option("--ages", "--age", metavar="BAND", help="Such as 8, 7-10 or 13+.")
    ] = None,
    count: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Draw this many, from every stage.")
    ] = None,
    questions: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Add your own questions, one a line.")
    ] = None,
    only_mine: Annotated[
        bool, typer.Option("--only-mine", help="Print only the questions in that file.")
    ] = False,
    part: Annotated[
        list[Part] | None, typer.Option(help="Only these cards of the deck. Repeatable.")
    ] = None,
    sheet: Annotated[
        bool, typer.Option("--sheet", help="Make a reflection sheet to write on, not cards.")
    ] = False,
    seed: Seed = 1,
) -> None:
    """Make question cards for after the game.

    \b
    Examples:
      dicepress debrief on-par
      dicepress debrief on-par --ages 7-9 --count 9 --backs fold
      dicepress debrief on-par --sheet --copies 27
      dicepress debrief on-par --part feelings --copies 27
    """
    from ..documents.debrief import Choice, debrief_cards, read_questions, reflection_sheet
    from ..games.common import read_ages

    games, press = [rules.game(game)], output.press(seed)
    if only_mine and not questions:
        raise InputError(
            "this needs your questions. Add --questions FILE.", Place.of_option("only_mine")
        )
    try:
        band = read_ages(ages) if ages else None
    except ValueError as error:
        raise InputError(str(error), Place.of_option("ages")) from None
    stages = tuple(one.replace("-", "_") for one in stage or ())
    own = read_questions(press, questions) if questions else ()
    choice = Choice(stages, tuple(theme or ()), band, count, own, only_mine)
    if not sheet:
        cards = debrief_cards(press, games[0], choice, part or (), deck.cards())
        _save(output, press, games, "debrief", [cards], questions)
    elif part or deck != DeckOptions(copies=deck.copies):
        raise InputError(
            "a sheet is not cut up. Leave out the card options.", Place.of_option("sheet")
        )
    else:
        sheets = [reflection_sheet(press, games[0], choice)] * (deck.copies or 1)
        _save(output, press, games, "reflection", sheets, questions)


def practice(
    game: GameName,
    rules: RuleOptions,
    wanted: PracticeOptions,
    output: PrintOptions,
    copies: Copies = 1,
    seed: Seed = 1,
    as_json: AsJson = False,
) -> None:
    """Make exercises with fixed rolls.

    With --json, the questions and answers are given in place of the PDF, unless --out is given too.

    \b
    Examples:
      dicepress practice on-par
      dicepress practice ten-thousand --level probability --versions 3
    """
    from ..documents.practice import Practice, practice_sheet, versions

    games = [rules.game(game)]
    made = versions(games[0], Practice(**vars(wanted)), seed)
    if output.out or not as_json:
        press = output.press(seed)
        sheets = [practice_sheet(press, games[0], version) for version in made] * copies
        _save(output, press, games, "practice", sheets, tell=warn if as_json else say)
    if as_json:
        each = [{"code": version.code, "questions": version.questions} for version in made]
        say_json({**each[0], "level": wanted.level, "versions": each})


def answer_key(
    game: GameName,
    rules: RuleOptions,
    wanted: PracticeOptions,
    output: PrintOptions,
    seed: Seed = 1,
) -> None:
    """Make the key to the practice sheet and the worksheet.

    Give it the options that you gave to "practice".

    \b
    Examples:
      dicepress answer-key on-par
      dicepress answer-key ten-thousand --level probability --versions 3
    """
    from ..documents.practice import Practice, answer_key, versions

    games, press = rules.games(game), output.press(seed)
    keys = [answer_key(press, one, versions(one, Practice(**vars(wanted)), seed)) for one in games]
    _save(output, press, games, "answer-key", [handout for key in keys for handout in key])


def guide(game: GameName, rules: RuleOptions, output: PrintOptions) -> None:
    """Make the leader's notes.

    \b
    Example:
      dicepress guide on-par --variant second-chance
    """
    from ..documents.guide import guide

    games, press = rules.games(game), output.press()
    _save(output, press, games, "guide", [guide(press, one) for one in games])
