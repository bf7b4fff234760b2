"""The commands that answer in the terminal."""

from dataclasses import replace
from typing import Annotated

import typer

from .. import bundled
from .rule_options import AsJson, GameName, RuleOptions
from .terminal import aligned, say, say_json, say_report


def list_games() -> None:
    """List the bundled games and their variants."""
    rows = []
    for name in bundled.games():
        rules = RuleOptions().game(name).rules
        rows.append((name, rules.description))
        rows += [
            (f"  --variant {key}", one.description) for key, one in rules.variants.items() if one
        ]
    say("\n".join(aligned(rows)))


def score(
    game: GameName,
    numbers: Annotated[
        list[int],
        typer.Argument(
            metavar="NUMBER...", help="The rolls from round 1, or the dice of one throw."
        ),
    ],
    rules: RuleOptions,
    as_json: AsJson = False,
) -> None:
    """Work out a score, and show the working.

    \b
    Examples:
      dicepress score on-par 4 2 5 1 4 6 9 8 3 7 12 5
      dicepress score ten-thousand 1 1 1 5 3
    """
    loaded = rules.game(game)
    report = loaded.family.score(loaded.rules, numbers)
    if as_json:
        say_json(report.data)
    else:
        say_report(report)


def odds(
    game: GameName,
    rules: RuleOptions,
    against: Annotated[
        str | None,
        typer.Option(
            metavar="VARIANT", help="Compare with this variant, or with another game or file."
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Give the exact odds of the rules in force.

    \b
    Examples:
      dicepress odds on-par --die d8
      dicepress odds on-par --against second-chance
      dicepress odds farkle --json
    """
    from ..games.comparing import compare, rival

    loaded = rules.game(game)
    if against is None:
        report = loaded.family.odds(loaded.rules)
    elif as_json:
        report, other = loaded.family.odds(loaded.rules), rival(loaded, against)
        report = replace(
            report, data={**report.data, "against": other.family.odds(other.rules).data}
        )
    else:
        report = compare(loaded, rival(loaded, against))
    if as_json:
        say_json(report.data)
    else:
        say_report(report)
