"""Playing given dice through a model, and making up dice to play."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from ...phrases import counted, listed, number
from ...problems import quote
from ...rulefile.nodes import spelling
from ..family import IllegalMove
from .model import DiceModel, Faces, Move

AnyModel = DiceModel[Any, Any]


@dataclass(frozen=True)
class Step:
    """A throw, and the move that followed it."""

    faces: Faces
    move: Move[Any]
    offered: int  # the points of the move that stops
    total: int  # of the moves so far


def replay(model: AnyModel, play: Sequence[int | str]) -> list[Step]:
    """`play` has each throw's faces, and after them its move if need be. Raises IllegalMove."""
    state, steps, left = model.start, list[Step](), list(play)
    while left:
        if not model.throws(state):
            ending = f'"{steps[-1].move.label}" at throw {len(steps)}'
            raise IllegalMove(f"play is over after {ending}. Leave out the rest.")
        faces = _next_throw(model, state, left)
        left = left[len(faces) :]
        moves = model.moves(state, model.read(faces))
        if left and isinstance(label := left[0], str):
            move, left = _move_called(label, moves, len(steps) + 1), left[1:]
        else:
            move = moves[-1] if left else moves[0]
        steps.append(Step(faces, move, moves[0].points, total_of(steps) + move.points))
        state = move.after
    return steps


def total_of(steps: Sequence[Step]) -> int:
    return steps[-1].total if steps else 0


def as_play(throws: Sequence[Sequence[int]]) -> list[int]:
    return [face for faces in throws for face in faces]


def _next_throw(model: AnyModel, state: object, left: Sequence[int | str]) -> Faces:
    dice = model.dice(state).each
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
    allowed = listed([f'"{move.label}"' for move in moves], "or")
    raise IllegalMove(f"{quote(label)} cannot follow throw {throw}. Write {allowed}.")


def endings(model: AnyModel) -> dict[str, int]:
    """The ways to each label that a player who stops after one throw can get."""
    ways_by_label: dict[str, int] = {}
    for throw, ways in model.throws(model.start).items():
        label = model.moves(model.start, throw)[0].label
        ways_by_label[label] = ways_by_label.get(label, 0) + ways
    return ways_by_label


def made_up_play(model: AnyModel, rng: random.Random, throws: int, ending: str) -> list[Step]:
    """So many throws, of which the last ends play with this label."""
    state, made = model.start, []
    for left in reversed(range(throws)):
        fitting = {}
        for throw, ways in model.throws(state).items():
            moves = model.moves(state, throw)
            if model.throws(moves[-1].after) if left else moves[0].label == ending:
                fitting[throw] = ways
        (throw,) = rng.choices(list(fitting), list(fitting.values()))
        made.append(model.faces_for(throw, rng))
        state = model.moves(state, throw)[-1].after
    return replay(model, as_play(made))
