"""Sheets of nets and spinners."""

from collections.abc import Sequence
from itertools import cycle, islice

from ..games.dice import Die
from ..games.loading import Game
from ..pages.figures.solids import HINGES
from ..pages.options import Handout
from .typesetter import Typesetter
from .views.paper_dice import NetView, SpinnersView


def can_be_folded(die: Die) -> bool:
    return die.sides in HINGES


def paper_dice(
    typesetter: Typesetter, game: Game, dice: Sequence[Die], copies: int | None, as_spinners: bool
) -> list[Handout]:
    """With no number of copies: one of each, and more small spinners to fill their last sheet."""
    setup, each = typesetter.setup(game), copies or 1
    most_sectors, sharing = _small_spinners(typesetter.page.text_size)
    handouts, small = [], []
    for die in dice:
        if can_be_folded(die) and not as_spinners:
            handouts += [typesetter.handout(NetView(setup, die))] * each
        elif die.sides > most_sectors:
            handouts += [typesetter.handout(SpinnersView(setup, [die]))] * each
        else:
            small += [die] * each
    if not copies:
        small += list(islice(cycle(small), -len(small) % sharing))
    for start in range(0, len(small), sharing):
        on_a_sheet = small[start : start + sharing]
        handouts.append(typesetter.handout(SpinnersView(setup, on_a_sheet)))
    return handouts


def _small_spinners(text_size: float | None) -> tuple[int, int]:
    """The most sectors that one has, and how many share a sheet."""
    if text_size is None:
        return 20, 4
    return (12, 4) if text_size <= 20 else (8, 2)
