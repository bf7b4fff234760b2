"""Playing given dice through a model."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from ...phrases import counted, listed, number
from ...problems import quote
from ...rulefile.nodes import spelling
from ..dice import Dice
from ..family import IllegalMove
from .model import DiceModel, Faces, Move

AnyModel = DiceModel[Any, Any]
# The move after a throw that names none: from the state, the throw, and whether it is the last.
Chooser = Callable[[Hashable, Hashable, bool], Move[Any]]

_MOST_MOVES_NAMED = 6


@dataclass(frozen=True)
class Step:
    """A throw, and the move that followed it."""

    faces: Faces
    move: Move[Any]
    offered: int  # the points of the move that stops
    total: int  # of the moves so far


def replay(model: AnyModel, play: Sequence[int | str], choose: Chooser | None = None) -> list[Step]:
    """`play` has each throw's faces, and after them its move if need be. Raises IllegalMove.

    With nothing to `choose`, a move must be named wherever there is more than one.
    """
    state, steps, left = model.start, list[Step](), list(play)
    throws = 0
    while left:
        if not model.throws(state):
            ending = f'"{steps[-1].move.label}" at throw {throws}'
            raise IllegalMove(f"play is over after {ending}. Leave out the rest.")
        faces = throw_from(left, model.dice(state))
        left, throws = left[len(faces) :], throws + bool(faces)
        moves = model.moves(state, model.read(faces))
        if left and isinstance(label := left[0], str):
            move, left = _move_called(label, moves, throws), left[1:]
        elif choose:
            move = choose(state, model.read(faces), not left)
        elif len(moves) == 1:
            move = moves[0]
        else:
            raise IllegalMove(f"there is a choice after throw {throws}. Write {_named(moves)}.")
        steps.append(Step(faces, move, moves[0].points, total_of(steps) + move.points))
        state = move.after
    return steps


def total_of(steps: Sequence[Step]) -> int:
    return steps[-1].total if steps else 0


def throw_from(left: Sequence[int | str], thrown: Dice) -> Faces:
    """The faces with which `left` starts. Raises IllegalMove."""
    dice = thrown.each
    faces = tuple(map(int, takewhile(lambda item: isinstance(item, int), left[: len(dice)])))
    if len(faces) < len(dice):
        wanted = counted(len(dice), "die", "dice")
        found = f"only {listed(faces)}" if faces else quote(str(left[0]))
        raise IllegalMove(f"a throw has {wanted}, but here is {found}. Give each die's face.")
    for die, face in zip(dice, faces, strict=True):
        if face not in die.faces:
            raise IllegalMove(f"a {die.name} cannot show {number(face)}. Give each die's face.")
    return faces


def _move_called(label: str, moves: Sequence[Move[Any]], throw: int) -> Move[Any]:
    for move in moves:
        if spelling(move.label) == spelling(label):
            return move
    raise IllegalMove(f"{quote(label)} cannot follow throw {throw}. Write {_named(moves)}.")


def _named(moves: Sequence[Move[Any]]) -> str:
    others = ["the like"] if len(moves) > _MOST_MOVES_NAMED else []
    return listed([*(f'"{move.label}"' for move in moves[:_MOST_MOVES_NAMED]), *others], "or")
