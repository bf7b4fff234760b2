"""The options that say who is playing."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .. import limits
from ..problems import InputError, Place
from ..sources import DiskFile
from .terminal import warn

if TYPE_CHECKING:
    from ..classroom.roster import Roster
    from ..classroom.teams import Team
    from ..documents.press import Press
    from ..games.loading import Game

_MOST_LISTED = 20

Games = Annotated[
    int | None,
    typer.Option(
        "--games", metavar="N", min=1, max=limits.GAMES, help="Games on a sheet.  [default: 3]"
    ),
]


@dataclass(frozen=True)
class ClassOptions:
    players: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=limits.PLAYERS, help="How many play, with no names."),
    ] = None
    roster: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A class list: text, CSV, TSV or xlsx.")
    ] = None
    name: Annotated[
        list[str] | None,
        typer.Option("--name", metavar="NAME[:AGE]", help="A player. Repeat it for each."),
    ] = None
    team_size: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=limits.TEAM_SIZE, help="Aim for this.  [default: 4 to 6]"
        ),
    ] = None
    absent: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Leave this pupil out. Repeatable.")
    ] = None
    section: Annotated[
        str | None, typer.Option("--class", metavar="NAME", help="Only this class of the roster.")
    ] = None
    name_column: Annotated[
        str | None,
        typer.Option(metavar="COLUMN", help="The roster's column of names: its header or number."),
    ] = None

    def read(self) -> "Roster | None":
        from ..classroom.pupils import Pupil, read_name_option
        from ..classroom.roster import Roster, read_roster

        if sum(map(bool, (self.players, self.roster, self.name))) > 1:
            raise typer.BadParameter("Give only one of --players, --roster and --name.")
        for option, value in (("--class", self.section), ("--name-column", self.name_column)):
            if value and not self.roster:
                raise InputError("this needs a class list. Add --roster FILE.", Place(option))
        if self.roster:
            roster = read_roster(DiskFile(self.roster), self.name_column)
        elif self.name:
            roster = Roster(tuple(map(read_name_option, self.name)))
        elif self.absent:
            raise InputError("this needs names. Add --roster FILE.", Place.of_option("absent"))
        else:
            count = self.players or self.team_size
            return Roster((Pupil(""),) * count) if count else None
        if self.section:
            roster = roster.only_class(self.section)
        return roster.without_absent(self.absent) if self.absent else roster

    def teams(self, press: "Press", games: list["Game"]) -> tuple["Team", ...]:
        """The teams, after telling the user of each row that was skipped."""
        from ..classroom.teams import make_teams

        if (roster := self.read()) is None:
            return ()
        game = games[0]
        press.remember_names(roster.pupils)
        split = make_teams(roster.pupils, self.team_size, press.seed, game.family.one_sheet)
        for row in roster.skipped[:_MOST_LISTED]:
            warn(f"{Place(str(self.roster or '--name'), row.line)}: skipped: {row.reason}.")
        if more := len(roster.skipped[_MOST_LISTED:]):
            warn(f'{more:,} more rows were skipped. "dicepress teams" lists them all.')
        for note in () if press.facts(game)["game"].alone else split.notes:
            warn(note)
        if 1 < len(split.teams) < len(games):
            warn(f"With {len(split.teams)} teams, only the first {len(split.teams)} dice are used.")
        return split.teams
