"""Score sheets: blank, or named for each team."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle

from .. import limits
from ..classroom.teams import Team
from ..games.loading import Game
from ..pages.options import Handout
from ..problems import InputError, Place
from .typesetter import Typesetter
from .views.base import Setting
from .views.families import view_for
from .views.shared import NamesView, WorksheetView


@dataclass(frozen=True)
class Seating:
    """The games in play at once: one, or one for each of several dice."""

    games: Sequence[Game]
    teams: Sequence[Team]

    @property
    def mixed(self) -> bool:
        return len(self.games) > 1 and bool(self.teams)

    def pairs(self) -> Iterator[tuple[Team, Game]]:
        """Teams take the dice in turn."""
        return zip(self.teams, cycle(self.games))


def limit_teams(teams: Sequence[Team]) -> None:
    if len(teams) > limits.TEAMS:
        raise InputError(
            f"That is {len(teams):,} teams, over the limit of {limits.TEAMS:,} for a pack or for "
            "score pads. Print them in smaller batches."
        )


def seat(games: Sequence[Game], teams: Sequence[Team]) -> Seating:
    """Teams that play side by side with different dice all play the same number of rounds."""
    first = games[0]
    if not first.family.has_game_columns:
        limit_teams(teams)
    for team in teams:
        if len(team.members) < first.family.fewest_players:
            raise InputError(
                f"{first.rules.title} needs {first.family.fewest_players} players or more at a "
                "table. Add a player, or change the teams."
            )
    if len(games) > 1:
        rounds = first.changed(replace(first.changes, die=None)).length
        games = [_with_length(game, rounds) for game in games]
    return Seating(games[: len(teams)], teams)


def _with_length(game: Game, rounds: int | None) -> Game:
    if game.length == rounds:
        return game
    return game.changed(replace(game.changes, rounds=str(rounds)))


class Sheets:
    """Makes sheets so that those which differ only in their names share their markup."""

    def __init__(self, typesetter: Typesetter, seating: Seating, columns: int | None) -> None:
        self._typesetter, self._seating, self._columns = typesetter, seating, columns
        self._shared: dict[tuple[Game, Team | None, int], Handout] = {}

    def blank(self, game: Game) -> Handout:
        return self._sheet(game, None)

    def for_team(self, game: Game, team: Team) -> list[Handout]:
        if not game.facts.alone:
            return [self._sheet(game, team)]
        return [self._sheet(game, replace(team, members=(member,))) for member in team.members]

    def _setting(self, game: Game) -> Setting:
        return self._typesetter.setting(game, self._seating.mixed)

    def _sheet(self, game: Game, team: Team | None) -> Handout:
        players = len(team.members) if team else 0
        if game.family.has_game_columns:  # the names stand apart, in the sheet's slot
            names = view_for(game, NamesView)(self._setting(game), team)
            return replace(
                self._common_part(game, None, players), insert=self._typesetter.markup(names)
            )
        if self._columns:
            message = f"this option does not apply to {game.name}, which has one game a pad."
            raise InputError(f"{message} Use `copies`.", Place.of_option("games"))
        return self._common_part(game, team, players)

    def _common_part(self, game: Game, team: Team | None, players: int) -> Handout:
        if (game, team, players) not in self._shared:
            view = view_for(game, WorksheetView)(
                self._setting(game),
                team=team,
                players=players,
                games=self._columns,
                teams=len(self._seating.teams),
            )
            self._shared[game, team, players] = self._typesetter.handout(view)
        return self._shared[game, team, players]


def worksheets(
    typesetter: Typesetter, games: Sequence[Game], teams: Sequence[Team], columns: int | None = None
) -> list[Handout]:
    """A sheet for each team or, with no teams, a blank one for each game."""
    if not teams:
        sheets = Sheets(typesetter, Seating(games, teams), columns)
        return [sheets.blank(game) for game in games]
    if len(teams) == 1 and len(games) > 1:  # one team tries each die
        return [sheet for game in games for sheet in worksheets(typesetter, [game], teams, columns)]
    seating = seat(games, teams)
    sheets = Sheets(typesetter, seating, columns)
    return [sheet for team, game in seating.pairs() for sheet in sheets.for_team(game, team)]
