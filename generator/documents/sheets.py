"""Score sheets: blank, or named for each team."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from typing import Any, NamedTuple

from .. import limits
from ..classroom.teams.making import Member, Team
from ..games.loading import Game
from ..pages.options import Handout
from ..problems import InputError, Place
from .typesetter import Typesetter
from .views.base import PrintSetup
from .views.families import view_for
from .views.worksheet import NamesView, WorksheetView


class Seating(NamedTuple):
    """The teams and the games that they play: one game, or one for each of several dice."""

    games: Sequence[Game]
    teams: Sequence[Team]

    @property
    def mixed(self) -> bool:
        return bool(self.teams) and have_fair_points(self.games)

    def pairs(self) -> Iterator[tuple[Team, Game]]:
        """Teams take the dice in turn."""
        return zip(self.teams, cycle(self.games))


def have_fair_points(games: Sequence[Game]) -> bool:
    """Whether these are several games, whose totals can be compared through their odds."""
    return len(games) > 1 and all(game.facts.has_odds for game in games)


def check_team_limit(teams: Sequence[Team]) -> None:
    if len(teams) > limits.TEAMS:
        raise InputError(
            f"That is {len(teams):,} teams, over the limit of {limits.TEAMS:,} for a pack or for "
            "score pads. Print them in smaller batches."
        )


def seat_teams(games: Sequence[Game], teams: Sequence[Team]) -> Seating:
    first = games[0]
    if first.sheet.is_a_slip and len(games) > 1:
        why = "a leader throws for everyone" if first.sheet.has_leader else "all slips are alike"
        raise InputError(f"in {first.rules.title}, {why}. Give one die.", Place.of_option("die"))
    if not first.sheet.has_name_slot:
        check_team_limit(teams)
    for team in teams:
        if len(team.members) < first.sheet.fewest_players:
            raise InputError(
                f"{first.rules.title} needs {first.sheet.fewest_players} players or more at a "
                "table. Add a player, or change the teams."
            )
    return Seating(side_by_side(games)[: len(teams)], teams)


def side_by_side(games: Sequence[Game]) -> Sequence[Game]:
    """Teams that play at once with different dice all play the same number of rounds."""
    if len(games) == 1:
        return games
    rounds = games[0].changed(replace(games[0].changes, die=None)).length
    return [
        game if game.length == rounds else game.changed(replace(game.changes, rounds=str(rounds)))
        for game in games
    ]


class SheetUse(NamedTuple):
    """How a pack's sheets will be used."""

    minutes: int | None = None  # of play, in a lesson of a set length
    without_rule_cards: bool = False
    as_masters: bool = False  # which are blank, so that every team can have a copy


class Sheets:
    """Makes sheets so that those which differ only in their names share their markup."""

    def __init__(
        self,
        typesetter: Typesetter,
        seating: Seating,
        columns: int | None,
        use: SheetUse = SheetUse(),  # noqa: B008 - it is a tuple
    ) -> None:
        self._typesetter, self._seating, self._columns = typesetter, seating, columns
        self._use = use
        self._shared: dict[tuple[Game, Team | None, int], Handout] = {}
        self._most_repeats: dict[tuple[Game, int], int] = {}

    def blank(self, game: Game) -> Handout:
        return self._sheet(game, None)

    def games_on_a_sheet(self, game: Game, players: int = 0) -> int:
        return self._view(game, None, players).columns

    def for_team(self, game: Game, team: Team) -> list[Handout]:
        """With slips, none: those are the whole class's."""
        if game.sheet.is_a_slip:
            return []
        if not game.facts.alone:
            return [self._sheet(game, team)]
        return [self._sheet(game, replace(team, members=(member,))) for member in team.members]

    def slips(self, game: Game, teams: Sequence[Team]) -> list[Handout]:
        """Full sides of them: team by team or, if a leader throws, as the class list has them."""
        if not game.sheet.is_a_slip:
            return []
        has_own = self._typesetter.differs_for
        members = [one for team in teams for one in team.members if not has_own(one.pupil.needs)]
        if game.sheet.has_leader:
            members.sort(key=lambda member: member.pupil.place.line or 0)
        each = self._repeats(game, 0)
        sides = [tuple(members[at : at + each]) for at in range(0, len(members), each)]
        return [self._sheet(game, Team(0, side) if side[0].pupil.name else None) for side in sides]

    def for_pupil(self, game: Game, team: Team, member: Member) -> Handout:
        """A copy of her sheet to suit her needs. It has as many games as the team's."""
        columns = self._columns
        if game.sheet.has_several_games:
            columns = self.games_on_a_sheet(
                game, len(team.members) if game.family.is_generic else 0
            )
        owner = None if self._use.as_masters else team
        typesetter = self._typesetter.for_pupil(member.pupil.needs, owner)
        own = Sheets(
            typesetter, self._seating, columns, self._use._replace(without_rule_cards=False)
        )
        return own._sheet(game, replace(team, members=(member,)) if game.facts.alone else team)

    def _setup(self, game: Game) -> PrintSetup:
        return self._typesetter.setup(game, self._seating.mixed)

    def _sheet(self, game: Game, team: Team | None) -> Handout:
        sheet = game.sheet
        players = len(team.members) if team and not sheet.is_a_slip else 0
        if self._use.as_masters:  # a pad has a column for each player of the largest team
            largest = max(len(one.members) for one in self._seating.teams)
            team, players = None, 0 if sheet.has_name_slot or sheet.is_a_slip else largest
        if sheet.has_name_slot:
            names = view_for(game, NamesView)(self._setup(game), team)
            common_part = self._common_part(game, None, players)
            return common_part._replace(insert=self._typesetter.markup(names))
        if self._columns and not sheet.has_several_games:
            message = f"this option does not apply to {game.name}, which has one game a pad."
            raise InputError(f"{message} Use `copies`.", Place.of_option("games"))
        return self._common_part(game, team, players)

    def _common_part(self, game: Game, team: Team | None, players: int) -> Handout:
        if (game, team, players) not in self._shared:
            view = replace(self._view(game, team, players), repeats=self._repeats(game, players))
            self._shared[game, team, players] = self._typesetter.handout(view)
        return self._shared[game, team, players]

    def _repeats(self, game: Game, players: int) -> int:
        """The most turns or slips that take no more sides than the fewest do."""
        if (game, players) not in self._most_repeats:
            blank = replace(self._view(game, None, players), is_a_trial=True)

            def sides(repeats: int) -> int:
                trial = self._typesetter.handout(replace(blank, repeats=repeats))
                return self._typesetter.count_pages(trial)

            fewest, *more = blank.repeats_to_try
            that_fit = bisect_right(more, sides(fewest), key=sides) if more else 0
            self._most_repeats[game, players] = fewest + that_fit
        return self._most_repeats[game, players]

    def _view(self, game: Game, team: Team | None, players: int) -> WorksheetView[Any, Any]:
        return view_for(game, WorksheetView)(
            self._setup(game),
            team=team,
            players=players,
            games=self._columns,
            teams=len(self._seating.teams),
            minutes=self._use.minutes,
            has_every_rule=self._use.without_rule_cards,
        )


def pupils_with_own_copies(typesetter: Typesetter, team: Team) -> list[Member]:
    return [member for member in team.members if typesetter.differs_for(member.pupil.needs)]


def worksheets(
    typesetter: Typesetter,
    games: Sequence[Game],
    teams: Sequence[Team],
    columns: int | None = None,
    only: Team | None = None,
) -> list[Handout]:
    """A sheet for each team, or `only` one, or with no teams a blank one for each game."""
    if not teams:
        sheets = Sheets(typesetter, Seating(games, teams), columns)
        return [sheets.blank(game) for game in games]
    if len(teams) == 1 and len(games) > 1:  # one team tries each die
        return [sheet for game in games for sheet in worksheets(typesetter, [game], teams, columns)]
    seating = seat_teams(games, teams)
    sheets = Sheets(typesetter, seating, columns)
    handouts = sheets.slips(games[0], [only] if only else teams)
    for team, game in seating.pairs():
        if only is None or team is only:
            handouts += sheets.for_team(game, team)
            for member in pupils_with_own_copies(typesetter, team):
                handouts.append(sheets.for_pupil(game, team, member))
    return handouts
