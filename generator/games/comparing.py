"""The report that compares two sets of rules, for `odds --against`."""

import os
from dataclasses import replace

from .. import bundled
from ..problems import InputError, Place
from ..reports import Report
from ..sources import Source
from .loading import Changes, Game, load


def game_to_compare(game: Game, against: str | Source | Game, same_dice: bool = False) -> Game:
    """The game with a variant added or taken away, or another game of its family."""
    place = Place.of_option("against")
    if isinstance(against, str) and _means_a_variant(game, against):
        variant = game.variant_called(against, place)
        if variant not in game.variants:
            return game.with_variant(variant)
        others = tuple(one for one in game.variants if one != variant)
        return game.changed(replace(game.changes, variants=others))
    other = against if isinstance(against, Game) else load(against, Changes())
    if other.family is not game.family or (other.length is None) != (game.length is None):
        message = f"{other.name} is another kind of game. Name a variant of {game.name}."
        raise InputError(message, place)
    if same_dice and other.file == game.file:
        return game.changed(replace(game.changes, variants=()))
    return _with_the_dice_of(game, other) if same_dice else other


def _with_the_dice_of(game: Game, other: Game) -> Game:
    """`other` with the same die and length, unless those are all that the two differ in."""
    alike = other
    if (die := getattr(game.rules, "die", None)) != getattr(other.rules, "die", None) and die:
        alike = alike.changed(replace(alike.changes, die=die.name))
    if alike.length != game.length:
        alike = alike.changed(replace(alike.changes, rounds=str(game.length)))
    return other if alike.code() == game.code() else alike


def _means_a_variant(game: Game, name: str) -> bool:
    is_a_game = name in bundled.games() or os.path.isfile(name)
    return name in game.rules.variants or not is_a_game


def compare(game: Game, other: Game) -> Report:
    first, second = game.family.headlines(game.rules), other.family.headlines(other.rules)
    table = [("", _label(game), _label(other))]
    table += [(key, first.get(key, ""), second.get(key, "")) for key in first | second]
    closing = ["These figures are the same."] if first == second else []
    return Report({}, table=table, closing=closing)


def _label(game: Game) -> str:
    die = [game.changes.die] if game.changes.die else []
    return " + ".join([game.name, *die, *game.variants, *game.changes.settings])
