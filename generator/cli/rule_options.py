"""The game, and the options that change its rules."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Annotated

import typer

from .. import bundled
from ..problems import InputError, Place

if TYPE_CHECKING:
    from ..games.loading import Game


def complete_game(incomplete: str) -> list[str]:
    return [name for name in bundled.games() if name.startswith(incomplete)]


GAME_HELP = "on-par, ten-thousand, farkle, or the path of a rule file."
GameName = Annotated[
    str, typer.Argument(metavar="GAME", help=GAME_HELP, autocompletion=complete_game)
]
AsJson = Annotated[bool, typer.Option("--json", help="Give the result as JSON.")]


@dataclass(frozen=True)
class RuleOptions:
    variant: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help='A variant from "dicepress list". Repeat to combine.'),
    ] = None
    die: Annotated[
        list[str] | None,
        typer.Option(
            "--die",
            metavar="DIE",
            help="Another die: d8, or faces like 0,1,2,3. Repeat for several.",
        ),
    ] = None
    rounds: Annotated[
        str | None, typer.Option(metavar="N", help="Play this many rounds, not the whole ladder.")
    ] = None
    settings: Annotated[
        list[str] | None,
        typer.Option(
            "--set", metavar="KEY=VALUE", help="Change a key of the rule file. Repeatable."
        ),
    ] = None

    def games(self, name: str) -> list["Game"]:
        """The game with each die that was asked for."""
        from ..games.loading import Changes, load

        changes = Changes(tuple(self.variant or ()), tuple(self.settings or ()), rounds=self.rounds)
        dice = self.die or []
        game = load(name, replace(changes, die=dice[0] if dice else None))
        return [game, *(game.changed(replace(changes, die=die)) for die in dice[1:])]

    def game(self, name: str) -> "Game":
        if len(self.die or ()) > 1:
            raise InputError("this command takes one die. Give it once.", Place.of_option("die"))
        return self.games(name)[0]
