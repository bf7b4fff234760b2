"""Debrief questions as a chart or a cube."""

from collections.abc import Sequence

from ..games.dice import ORDINARY_DIE, Die
from ..games.loading import Game
from ..games.rules import Question
from ..pages.options import Handout
from .typesetter import Typesetter
from .views.roll_and_talk import SIDES_OF_A_CUBE, ChartView, CubeView

_MOST_ROWS = 20  # that one side holds


def room_for_questions(form: str, games: Sequence[Game]) -> int:
    """How many questions a cube holds, or a chart that suits the die of each game."""
    if form == "cube":
        return SIDES_OF_A_CUBE
    return min(_MOST_ROWS, *(len(set(_die_of(game).faces)) for game in games))


def fits_on_a_cube(typesetter: Typesetter, game: Game, questions: Sequence[Question]) -> bool:
    return typesetter.fits_on_its_cube(roll_and_talk(typesetter, game, "cube", questions))


def roll_and_talk(
    typesetter: Typesetter,
    game: Game,
    form: str,
    questions: Sequence[Question],
    week: int | None = None,
    mixed: bool = False,
) -> Handout:
    setup = typesetter.setup(game, mixed)
    if form == "cube":
        return typesetter.handout(CubeView(setup, questions, week))
    # Six questions that would not fit on a cube may be too many for the game's die.
    die = _die_of(game) if len(questions) <= room_for_questions(form, [game]) else ORDINARY_DIE
    return typesetter.handout(ChartView(setup, questions, week, die))


def _die_of(game: Game) -> Die:
    return game.rules.kinds_of_die()[0]
