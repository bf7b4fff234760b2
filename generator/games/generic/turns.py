"""Playing turns in which a player may stop or go on, and making up dice for them.

In such a model the first move stops, and the last goes on to another throw.
"""

import random
from collections.abc import Hashable, Sequence
from typing import Any, Protocol

from .model import DiceModel, Faces, Move
from .replay import Step, replay


class TurnModel(DiceModel[Any, Any], Protocol):
    def faces_for(self, throw: Any, rng: random.Random) -> Faces:
        """Some faces that count as this throw."""


def replay_turns(model: TurnModel, play: Sequence[int | str]) -> list[Step]:
    """Where no move is named, the player goes on, or stops if there are no more throws."""

    def usual_move(state: Hashable, throw: Hashable, is_last: bool) -> Move[Any]:
        return model.moves(state, throw)[0 if is_last else -1]

    return replay(model, play, usual_move)


def as_play(throws: Sequence[Sequence[int]]) -> list[int]:
    return [face for faces in throws for face in faces]


def endings(model: TurnModel) -> dict[str, int]:
    """The ways to each label that a player who stops after one throw can get."""
    ways_by_label: dict[str, int] = {}
    for throw, ways in model.throws(model.start).items():
        label = model.moves(model.start, throw)[0].label
        ways_by_label[label] = ways_by_label.get(label, 0) + ways
    return ways_by_label


def made_up_play(model: TurnModel, rng: random.Random, throws: int, ending: str) -> list[Step]:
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
    return replay_turns(model, as_play(made))
