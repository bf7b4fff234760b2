"""The pages that show a game's odds, and a class's results beside them."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from ..classroom.totals.found import GameTotal
from ..games.family import Outcomes, Runner
from ..games.loading import Game
from ..pages.options import Handout
from ..problems import InputError
from .typesetter import Typesetter
from .views.base import AnyView, View
from .views.odds import OddsView, OurResultsView, SlideView
from .views.winners import OurWinnersView, RunnersView, WinnersSlideView

_SLIDE_TEXT_SIZE = 18
_CHART_HEIGHTS = range(125, 19, -5)  # on a slide, in millimetres
# What a slide gives up, first to last, each with the least height of chart beside which it stays.
_SLIDE_PARTS = {
    "masthead": 50,
    "reason": 50,
    "rules": 50,
    "boxes": 50,
    "verdict": 50,
    "latest": 50,
    "legend": 40,
    "runners-up": 40,
    "means": 25,
    "leaders' boxes": 25,
    "leaders": 20,
}


def odds_page(typesetter: Typesetter, games: Sequence[Game], hold_at: Sequence[int]) -> Handout:
    """Of one game, of two side by side, or of players who each bank at a number."""
    first = games[0]
    if runners_of := first.family.runners:
        each: list[tuple[AnyView, Sequence[Runner]]]
        each = [(View(typesetter.setup(one)), runners_of(one.rules)) for one in games]
        return typesetter.handout(RunnersView(typesetter.setup(first), each))
    compared: list[tuple[AnyView, Outcomes]]
    duel = None
    numbers = hold_at or first.family.hold_at_for_pupils(first.rules)
    if numbers and first.family.hold_at and len(games) == 1:
        duel = first.family.hold_at(first.rules, numbers)
        compared = [(View(typesetter.setup(first)), outcomes) for outcomes in duel.outcomes]
    else:  # two games are each played at their best, since one number would favour one of them
        compared = [(View(typesetter.setup(one)), one.family.outcomes(one.rules)) for one in games]
    return typesetter.handout(OddsView(typesetter.setup(first), compared, duel))


def results_pages(
    typesetter: Typesetter, game: Game, outcomes: Outcomes, totals: Sequence[GameTotal], slide: bool
) -> list[Handout]:
    mixed = outcomes.kind == "fair points"
    if slide:
        large = typesetter.with_text_size_at_least(_SLIDE_TEXT_SIZE)
        view: SlideView[Any, Any] = SlideView(large.setup(game, mixed), outcomes, totals)
        making_room = ["boxes", "reason"] if view.leaders else []  # for the best teams
        return [_slide(large, view, making_room)]
    setup = typesetter.setup(game, mixed)
    return [
        typesetter.handout(OurResultsView(setup, outcomes, totals, key)) for key in (False, True)
    ]


def winners_pages(
    typesetter: Typesetter,
    game: Game,
    runners: Sequence[Runner],
    winners: Mapping[str, int],
    slide: bool,
) -> list[Handout]:
    if slide:
        large = typesetter.with_text_size_at_least(_SLIDE_TEXT_SIZE)
        return [_slide(large, WinnersSlideView(large.setup(game), runners, winners), [])]
    setup = typesetter.setup(game)
    return [
        typesetter.handout(OurWinnersView(setup, runners, winners, key)) for key in (False, True)
    ]


def _slide(
    typesetter: Typesetter,
    view: SlideView[Any, Any] | WinnersSlideView[Any, Any],
    left_out: list[str],
) -> Handout:
    """One page, with as many of its parts as fit, and then a chart as tall as fits."""

    def slide(left_out: Sequence[str], height: int) -> Handout:
        return typesetter.handout(replace(view, left_out=left_out, chart_height=height))

    def fits(left_out: Sequence[str], height: int) -> bool:
        with suppress(InputError):  # a part that is taller than the page
            return typesetter.count_pages(slide(left_out, height)) == 1
        return False

    for part, least_height in _SLIDE_PARTS.items():
        if fits(left_out, least_height):
            break
        left_out.append(part)
    tallest = bisect_left(_CHART_HEIGHTS[:-1], True, key=partial(fits, left_out))
    return slide(left_out, _CHART_HEIGHTS[tallest])
