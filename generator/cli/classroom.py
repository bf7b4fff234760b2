"""The commands for a whole class."""

from dataclasses import replace
from enum import StrEnum
from typing import Annotated

import typer

from ..phrases import counted
from .class_options import ClassOptions, Games
from .print_options import PrintOptions, Seed
from .printing import Level, Versions
from .rule_options import AsJson, GameName, RuleOptions
from .terminal import say, say_json, warn

_USUAL_CLASS = 25

Part = StrEnum(
    "Part",
    ["sheets", "rule-cards", "debrief", "spare", "guide", "key", "leaderboard", "dot-plot", "log"],
)


def pack(
    game: GameName,
    rules: RuleOptions,
    who: ClassOptions,
    output: PrintOptions,
    columns: Games = None,
    practice: Annotated[
        Level | None,
        typer.Option(
            case_sensitive=False, help="Add a practice sheet at this level for each pupil."
        ),
    ] = None,
    versions: Versions = 1,
    without: Annotated[
        list[Part] | None, typer.Option(help="Leave this part out. Repeatable.")
    ] = None,
    two_sided: Annotated[
        bool, typer.Option("--two-sided", help="Start each handout on a fresh sheet of paper.")
    ] = False,
    seed: Seed = 1,
) -> None:
    """Make a whole lesson: pupils.pdf and teacher.pdf.

    \b
    Examples:
      dicepress pack on-par --roster class.csv
      dicepress pack on-par --players 120 --die d6 --die d8 --die d20
      dicepress pack on-par --players 27 --practice probability --versions 5
    """
    from ..documents.pack import Lesson, Pack
    from ..documents.practice import Practice

    if versions > 1 and not practice:
        raise typer.BadParameter("Versions are of practice sheets: add --practice LEVEL.")
    games, press = rules.games(game), output.press(seed)
    if not (who.players or who.roster or who.name):
        warn(
            f"Printing for {_USUAL_CLASS} players. Give --players N or --roster FILE for your own."
        )
        who = replace(who, players=_USUAL_CLASS)
    teams = who.teams(press, games)
    if len(teams) == 1 < len(games):
        warn("With one team, only the first die is used.")
    wanted = Practice(practice, versions=versions) if practice else None
    made = Pack(press, games, teams, Lesson(without or (), wanted, columns, two_sided))
    folder = output.path(games, "pack")
    documents = {folder / "pupils.pdf": made.pupils(), folder / "teacher.pdf": made.teacher()}
    output.save(press, documents, games[0], [who.roster])
    say("\n".join(map(str, documents)))


def teams(who: ClassOptions, seed: Seed = 1, as_json: AsJson = False) -> None:
    """Show who was read, who was skipped, and the teams.

    \b
    Example:
      dicepress teams --roster class.csv --absent "Ben Okafora"
    """
    from ..classroom.teams import make_teams

    if (roster := who.read()) is None:
        raise typer.BadParameter("Say who plays, with --roster FILE, --name NAME or --players N.")
    pupils = [
        pupil if pupil.name else replace(pupil, given=f"Player {number}")
        for number, pupil in enumerate(roster.pupils, start=1)
    ]
    split = make_teams(pupils, who.team_size, seed)
    names = [[member.pupil.name for member in team.members] for team in split.teams]
    for note in split.notes:
        warn(note)
    if as_json:
        skipped = [vars(row) for row in roster.skipped]
        say_json({"players": [pupil.name for pupil in pupils], "teams": names, "skipped": skipped})
        return
    say(f"{counted(len(pupils), 'player')} in {counted(len(names), 'team')}")
    for team, members in zip(split.teams, names, strict=True):
        say(f"{team.label}: {', '.join(members)}")
    for row in roster.skipped:
        say(f"Skipped{f' line {row.line}' if row.line else ''}: {row.reason}")
