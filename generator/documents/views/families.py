"""Each family's own views."""

from typing import Any, TypeVar

from ...games.loading import Game
from . import par, press_luck
from .base import AnyView

V = TypeVar("V", bound=AnyView)

OWN_VIEWS: dict[str, tuple[type[Any], ...]] = {
    "par": (
        par.ParWorksheet,
        par.ParNames,
        par.ParRuleCards,
        par.ParKey,
        par.ParGuide,
        par.ParLesson,
        par.ParResults,
    ),
    "press_luck": (
        press_luck.Pad,
        press_luck.PressLuckRuleCards,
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
