"""Two rule sets side by side."""

import os

from .. import bundled
from ..problems import InputError, Place
from .family import Report
from .loading import Changes, Game, load


def rival(game: Game, name: str) -> Game:
    """The game with a variant added, or another game of its family."""
    if name in game.rules.variants or not (name in bundled.games() or os.path.isfile(name)):
        return game.with_variant(name)
    other = load(name, Changes())
    if other.family is not game.family:
        message = f"{other.name} is another kind of game. Name a variant of {game.name}."
        raise InputError(message, Place.of_option("against"))
    return other


def compare(game: Game, other: Game) -> Report:
    first, second = (one.family.headlines(one.rules) for one in (game, other))
    table = [("", _label(game), _label(other))]
    table += [(key, first.get(key, ""), second.get(key, "")) for key in first | second]
    return Report({}, table=table, closing=["These figures are the same."] * (first == second))


def _label(game: Game) -> str:
    die = [game.changes.die] if game.changes.die else []
    return " + ".join([game.name, *die, *game.variants, *game.changes.settings])
