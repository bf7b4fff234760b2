"""Each family's own views."""

from typing import Any, TypeVar

from ...games.loading import Game
from .base import AnyView
from .par import others as par
from .par.sheet import ParNames, ParWorksheet
from .press_luck import others as press_luck
from .press_luck.pad import Pad

V = TypeVar("V", bound=AnyView)

OWN_VIEWS: dict[str, tuple[type[Any], ...]] = {
    "par": (
        ParWorksheet,
        ParNames,
        par.ParRuleCards,
        par.ParPractice,
        par.ParKey,
        par.ParGuide,
        par.ParLesson,
        par.ParResults,
    ),
    "press_luck": (
        Pad,
        press_luck.PressLuckRuleCards,
        press_luck.PressLuckPractice,
        press_luck.PressLuckKey,
        press_luck.PressLuckGuide,
        press_luck.PressLuckLesson,
        press_luck.PressLuckResults,
    ),
}


def view_for(game: Game, shared_view: type[V]) -> type[V]:
    """The family's own kind of a shared view or, if it has none, the shared one."""
    own_views = OWN_VIEWS.get(game.family.name, ())
    return next((view for view in own_views if issubclass(view, shared_view)), shared_view)
