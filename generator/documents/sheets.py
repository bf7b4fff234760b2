"""Score sheets: blank, or named for each team."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle

from .. import limits
from ..classroom.teams import Team
from ..games.loading import Game
from ..pages.options import Handout
from ..problems import InputError, Place
from .press import Press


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
    if not first.family.games_a_sheet:
        limit_teams(teams)
    for team in teams:
        if len(team.members) < first.family.fewest_players:
            raise InputError(
                f"{first.rules.title} needs {first.family.fewest_players} players or more at a "
                "table. Add a player, or change the teams."
            )
    if games[1:]:
        rounds = first.changed(replace(first.changes, die=None)).rules.length()
        games = [_with_length(game, rounds) for game in games]
    return Seating(games[: len(teams)], teams)


def _with_length(game: Game, rounds: int | None) -> Game:
    if game.rules.length() == rounds:
        return game
    return game.changed(replace(game.changes, rounds=str(rounds)))


class Sheets:
    """Makes sheets so that those which differ only in their names share their markup."""

    def __init__(self, press: Press, seating: Seating, columns: int | None) -> None:
        self._press, self._seating, self._columns = press, seating, columns
        self._markups: dict[object, str] = {}

    def blank(self, game: Game) -> Handout:
        return self._sheet(game, None)

    def for_team(self, game: Game, team: Team) -> list[Handout]:
        if not self._press.facts(game)["game"].alone:
            return [self._sheet(game, team)]
        return [self._sheet(game, replace(team, members=(member,))) for member in team.members]

    def _sheet(self, game: Game, team: Team | None) -> Handout:
        shares = game.family.games_a_sheet
        if self._columns and not shares:
            message = f"this option does not apply to {game.name}, which has one game a pad."
            raise InputError(f"{message} Use `copies`.", Place.of_option("games"))
        members = team.members if team else ()
        # Where a sheet has a column for each game, the names stand apart, in its slot.
        key = id(game), len(members) if shares else team
        if key not in self._markups:
            self._markups[key] = self._press.markup(
                game,
                "worksheet",
                team=None if shares else team,
                players=len(members),
                games=self._columns,
                mixed=self._seating.mixed,
                teams=len(self._seating.teams),
            )
        insert = self._press.markup(game, "names", team=team) if shares else ""
        return Handout(self._markups[key], insert)


def worksheets(
    press: Press, games: Sequence[Game], teams: Sequence[Team], columns: int | None = None
) -> list[Handout]:
    """A sheet for each team or, with no teams, a blank one for each game."""
    if not teams:
        return list(map(Sheets(press, Seating(games, teams), columns).blank, games))
    if not teams[1:] and games[1:]:  # one team tries each die
        return [sheet for game in games for sheet in worksheets(press, [game], teams, columns)]
    seating = seat(games, teams)
    sheets = Sheets(press, seating, columns)
    return [sheet for team, game in seating.pairs() for sheet in sheets.for_team(game, team)]
