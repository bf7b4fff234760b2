"""Which games have too many rounds for one side of a sheet, and cutting them to fit."""

from dataclasses import replace

from ..games.loading import Game

ROUNDS_ON_A_SIDE = 12


def has_too_many_rounds(game: Game) -> bool:
    return (game.length or 0) > ROUNDS_ON_A_SIDE


def cut_to_one_side(game: Game) -> Game:
    """Only rounds that the chosen die added are cut, never those that somebody asked for."""
    if game.changes.die is None or not has_too_many_rounds(game):
        return game
    if game.length == game.changed(replace(game.changes, die=None)).length:
        return game
    return game.changed(replace(game.changes, rounds=str(ROUNDS_ON_A_SIDE)))
