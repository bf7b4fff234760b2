"""The pages that show a game's odds, and a class's results beside them."""

from collections.abc import Sequence

from ..classroom.totals.found import GameTotal
from ..games.family import Outcomes
from ..games.loading import Game
from ..pages.options import Handout
from .typesetter import Typesetter
from .views.base import AnyView, View
from .views.odds import OddsView, OurResultsView, SlideView

_SLIDE_TEXT_SIZE = 18


def odds_page(typesetter: Typesetter, games: Sequence[Game]) -> Handout:
    """Of one game, or of two side by side."""
    compared: list[tuple[AnyView, Outcomes]] = [
        (View(typesetter.setup(game)), game.family.outcomes(game.rules)) for game in games
    ]
    return typesetter.handout(OddsView(typesetter.setup(games[0]), compared))


def results_pages(
    typesetter: Typesetter, game: Game, outcomes: Outcomes, totals: Sequence[GameTotal], slide: bool
) -> list[Handout]:
    if slide:
        large = typesetter.with_text_size_at_least(_SLIDE_TEXT_SIZE)
        return [large.handout(SlideView(large.setup(game), outcomes, totals))]
    setup = typesetter.setup(game)
    return [
        typesetter.handout(OurResultsView(setup, outcomes, totals, key)) for key in (False, True)
    ]
