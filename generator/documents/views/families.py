"""Finding a family's own views. They are in the package that has its name, or in `generic`."""

from importlib import import_module
from typing import TypeVar

from ...games.loading import Game
from .base import AnyView

V = TypeVar("V", bound=AnyView)

# The module of that package in which to look for each template's view.
_MODULES = {
    **dict.fromkeys(("worksheet", "names"), "sheet"),
    **dict.fromkeys(("rule-cards", "practice"), "pupil_pages"),
    **dict.fromkeys(("key", "guide", "lesson", "results"), "teacher_pages"),
}


def view_for(game: Game, shared_view: type[V]) -> type[V]:
    """The family's subclass of a shared view or, if it has none, the shared one."""
    if shared_view.template not in _MODULES:
        return shared_view
    package = "generic" if game.family.is_generic else game.family.name
    module = import_module(f".{package}.{_MODULES[shared_view.template]}", __package__)
    own_views = (
        view for view in shared_view.__subclasses__() if view.__module__ == module.__name__
    )
    return next(own_views, shared_view)
