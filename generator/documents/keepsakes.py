"""The pages that outlast a lesson: records, notes for home and certificates."""

from collections.abc import Sequence
from dataclasses import replace

from ..classroom.teams.making import Member, Team
from ..games.loading import Game
from ..games.rules import Question
from ..pages.options import DeckOptions, Handout
from .typesetter import Typesetter
from .views.base import PrintSetup
from .views.keepsakes import (
    CertificateView,
    CourseRecordView,
    LeaderRecordView,
    NoteHomeView,
    RecordView,
)

FOR_PUPILS = ("record", "note-home", "certificate")
PARTS = (*FOR_PUPILS, "leader-record")


def keepsake(
    typesetter: Typesetter,
    setup: PrintSetup,
    part: str,
    questions: Sequence[Question] = (),
    team: Team | None = None,
) -> Handout:
    """For the members of `team`, or blank."""
    if part == "note-home":
        return typesetter.handout(NoteHomeView(setup, questions, team=team), DeckOptions(copies=1))
    if part == "certificate":
        return typesetter.handout(CertificateView(setup, team=team), DeckOptions(copies=1))
    if part == "record" and setup.look.course_week:
        return typesetter.handout(CourseRecordView(setup, team=team), DeckOptions(copies=1))
    record = RecordView if part == "record" else LeaderRecordView
    return typesetter.handout(record(setup, team=team))


def blank(
    typesetter: Typesetter,
    game: Game,
    part: str,
    questions: Sequence[Question],
    copies: int | None,
) -> list[Handout]:
    """With no number of copies, a sheet of them."""
    handout = keepsake(typesetter, typesetter.setup(game), part, questions)
    if shares_a_sheet(handout):
        return [handout._replace(cards=DeckOptions(copies=copies))]
    return [handout] * (copies or 1)


def shares_a_sheet(keepsake: Handout) -> bool:
    """Whether it is a card, of which a sheet may hold several."""
    return keepsake.cards.copies is not None


def by_whole_name(member: Member) -> Member:
    """A page that leaves the class needs more than the name that tells her from her team."""
    return member if member.pupil.print_name else replace(member, shown=member.pupil.name)
