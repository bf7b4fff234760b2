"""The commands for writing rule files and templates."""

from pathlib import Path
from typing import Annotated

import typer

from ..phrases import counted
from ..problems import InputError, Problem
from ..writing import write_files
from .rule_options import GAME_HELP, RuleOptions, complete_game
from .terminal import say, say_json, warn


def new(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The rule file to make.")],
    rules: RuleOptions,
    game: Annotated[
        str, typer.Option("--from", metavar="GAME", help=GAME_HELP, autocompletion=complete_game)
    ] = "on-par",
) -> None:
    """Write a commented rule file to edit.

    \b
    Example:
      dicepress new room-4.yaml --from on-par --die d8 --rounds 12
    """
    from ..games.new_file import new_rule_file

    write_files({file: new_rule_file(rules.game(game), file).encode()}, overwrite=False)
    say(str(file))


def check(
    games: Annotated[
        list[str], typer.Argument(metavar="GAME...", help=GAME_HELP, autocompletion=complete_game)
    ],
    rules: RuleOptions,
) -> None:
    """Find every problem in rule files.

    \b
    Example:
      dicepress check on-par --die d8
    """
    problems: list[Problem] = []
    for name in games:
        try:
            game = rules.games(name)[0]
        except InputError as error:
            problems += error.problems
            continue
        for note in game.notes:
            warn(str(Problem(f"note: {note.message}", note.place)))
        examples = game.examples_checked
        agrees = f" The engine agrees with its {counted(examples, 'example')}." if examples else ""
        say(f"{name}: OK. The rules can be played.{agrees}")
    if problems:
        raise InputError(problems)


def schema() -> None:
    """Give the JSON Schema of rule files, for editors.

    \b
    Example:
      dicepress schema > dicepress.schema.json
    """
    from ..games.schema import schema

    say_json(schema())


def templates(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to put the copies.")],
) -> None:
    """Copy out the built-in templates, to edit.

    \b
    Example:
      dicepress templates my-templates
    """
    from ..documents.templates import built_in_templates

    files = {folder / name: path.read_bytes() for name, path in built_in_templates().items()}
    write_files(files, overwrite=False)
    say(f"{counted(len(files), 'template')} in {folder}. Use them with --templates {folder}")
