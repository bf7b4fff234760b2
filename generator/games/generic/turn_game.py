"""A game of turns, in which a player may stop or go on after each throw."""

import random
from collections.abc import Hashable, Sequence, Set
from functools import cached_property
from typing import TypeVar

from ...reports import Report
from ..practice import Recipe
from . import reports, turn_exercises
from .replay import Step, total_of
from .solved_game import SolvedGame
from .turn_exercise_kinds import Turn
from .turn_rules import TurnRules
from .turns import TurnModel, endings, made_up_play, replay_turns

R = TypeVar("R", bound=TurnRules)

_SEED_OF_EXAMPLES = 1


class TurnGame(SolvedGame[R]):
    model: TurnModel
    turn: TurnModel  # what `score`, worked examples and exercises play

    def __init__(self, rules: R) -> None:
        super().__init__(rules)
        self.length = len(rules.round_names) or None
        self.target, self.sheet, self.dice_in_a_throw = rules.target, rules.sheet, rules.dice
        self.result = "total" if self.length else "turn"

    def play_through(self, play: Sequence[int | str]) -> list[Step]:
        return replay_turns(self.model, play)

    def score_data(self, steps: list[Step]) -> dict[str, object]:
        return {"points": total_of(steps), "ending": steps[-1].move.label}

    def score(self, numbers: Sequence[int]) -> Report:
        steps = replay_turns(self.turn, numbers)
        return reports.score(steps, self.score_data(steps))

    def recipe(self, level: str) -> Recipe:
        return turn_exercises.recipe(self.model, self.turn, level, self.target)

    @cached_property
    def worked_examples(self) -> dict[str, Turn]:
        """A short turn for each way in which one can end."""
        rng, throws = random.Random(_SEED_OF_EXAMPLES), 3 if self.dice_in_a_throw == 1 else 2
        return {
            label: Turn.of(made_up_play(self.turn, rng, throws, label))
            for label in endings(self.turn)
        }

    @property
    def worked_cases(self) -> Set[Hashable]:
        return {turn.case for turn in self.worked_examples.values()}
