"""The sheets of exit tickets in a pack."""

from collections import defaultdict
from collections.abc import Sequence

from ...classroom.teams.making import Member, Team
from ...games.loading import Game
from ..practice import practice_sheet
from .contents import Pack
from .copies import Copy, sheets_of_cards


def exit_tickets(pack: Pack, teams: Sequence[Team]) -> list[Copy]:
    """One for each pupil of these teams who has no copies of her own."""
    if not pack.lesson.exit_ticket or pack.lesson.tickets_are_on_backs:
        return []
    typesetter, wanted = pack.typesetter, {team.number for team in teams}
    takers: dict[tuple[Game, str], list[Member]] = defaultdict(list)
    for team, game in pack.seating.pairs():
        for member in team.members if team.number in wanted else ():
            if not typesetter.differs_for(member.pupil.needs):
                takers[game, pack.tickets_by_pupil[member.pupil.identity].label].append(member)
    sheets = []
    for (game, label), members in takers.items():
        version = pack.tickets_by_pupil[members[0].pupil.identity]
        blank = Copy(practice_sheet(typesetter, game, version), "exit-ticket", game, label)
        each = typesetter.sets_on_a_sheet(blank.handout)
        if not pack.named_on_practice(*members):
            sheets += sheets_of_cards(blank, len(members), each, are_full=True)
            continue
        for at in range(0, len(members), each):
            named = practice_sheet(typesetter, game, version, named=members[at : at + each])
            sheets.append(blank._replace(handout=named))
    return sheets
