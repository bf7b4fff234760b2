"""A handout of a pack, and the sheets that several sets of cards share."""

from typing import NamedTuple

from ...classroom.pupils import NO_NEEDS, Needs
from ...games.loading import Game
from ...pages.options import Handout


class Copy(NamedTuple):
    """A handout, with what a list of masters would call it."""

    handout: Handout
    part: str  # as in `Lesson.without`, or "practice"
    game: Game | None = None  # unless it serves every die
    version: str = ""
    needs: Needs = NO_NEEDS  # if it is one pupil's own
    pupil: str = ""  # her identity, unless it is a master


def sheets_of_cards(deck: Copy, sets: int, on_a_sheet: int, are_full: bool) -> list[Copy]:
    """Full sheets, and one for any sets that are left."""
    full, left = divmod(sets, on_a_sheet)
    counts = [on_a_sheet] * full
    if left:
        counts.append(on_a_sheet if are_full else left)
    handout, cards = deck.handout, deck.handout.cards
    return [
        deck._replace(handout=handout._replace(cards=cards._replace(copies=count)))
        for count in counts
    ]
