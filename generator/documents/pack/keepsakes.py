"""Each pupil's record, note for home and certificate, in a pack."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ...classroom.pupils import NO_NEEDS, Needs
from ...classroom.teams.making import Member, Team
from ..keepsakes import FOR_PUPILS, by_whole_name, keepsake, shares_a_sheet
from .contents import Pack
from .copies import Copy, sheets_of_cards


def keepsakes_for(pack: Pack, teams: Sequence[Team]) -> Iterator[tuple[str, None, list[Copy]]]:
    """A chapter for each part. Pupils who need the same language and size share its sheets."""
    members = [by_whole_name(member) for team in teams for member in team.members]
    for part in FOR_PUPILS:
        if part in pack.lesson.keepsakes:
            by_needs = defaultdict(list)
            for member in members:
                by_needs[_needs_for(pack, part, member)].append(member)
            yield (
                part,
                None,
                [copy for one in by_needs.items() for copy in _sheets(pack, part, *one)],
            )


def _needs_for(pack: Pack, part: str, member: Member) -> Needs:
    """A note is read by her family, who do not need her size of type."""
    needs = member.pupil.needs
    if part == "note-home":
        needs = needs._replace(text_size=None)
    return needs if pack.typesetter.differs_for(needs) else NO_NEEDS


def _sheets(pack: Pack, part: str, needs: Needs, members: Sequence[Member]) -> list[Copy]:
    typesetter = pack.typesetter.for_pupil(needs, None)
    setup = typesetter.setup(pack.first_game, pack.seating.mixed)

    def made_for(team: Team | None) -> Copy:
        return Copy(keepsake(typesetter, setup, part, pack.questions, team), part, needs=needs)

    blank = made_for(None)
    each = typesetter.sets_on_a_sheet(blank.handout) if shares_a_sheet(blank.handout) else 1
    if not members[0].shown:
        return sheets_of_cards(blank, len(members), each, are_full=True)
    return [
        made_for(Team(0, tuple(members[at : at + each]))) for at in range(0, len(members), each)
    ]
