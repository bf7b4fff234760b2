"""A game with a model of play, from which its best play, odds and scores follow."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from typing import Any, ClassVar, Protocol, TypeVar

from ...budget import current_budget, once_a_run, over_budget
from ...phrases import decimal, number
from ...reports import Report
from ...rounding import exact
from ..family import Finding, IllegalMove, Outcomes
from . import reports
from .game import GenericGame
from .model import Model, Move
from .replay import AnyModel, Step, replay, total_of
from .rules import PlayedRules
from .solver import Size, Solution

R = TypeVar("R", bound=PlayedRules)


class SizedModel(Model[Any, Any], Protocol):
    @property
    def size(self) -> Size: ...


class SolvedGame(GenericGame[R]):
    to_make_smaller: ClassVar[str] = "Use a smaller die."

    model: AnyModel  # one player's whole game, with every move that the rules allow
    to_solve: SizedModel  # it may be the same, or leave out moves that cannot be best
    result: str = "total"  # what the terminal calls the number with which a game ends
    unit = 0  # as in `Outcomes`

    # What a family may override

    def can_total(self, total: int) -> bool:
        """Whether any play, however poor, can end with this total."""
        return True

    def play_through(self, play: Sequence[int | str]) -> list[Step]:
        """An example, which must name its move wherever there is a choice."""
        return replay(self.model, play)

    def odds_data(self) -> dict[str, object]:
        return {"mean": exact(self.best.mean), "distribution": reports.chances(self.outcomes)}

    def headlines(self) -> dict[str, str]:
        return {self.mean_label: decimal(self.best.mean, 2)}

    def score(self, numbers: Sequence[int]) -> Report:
        """These throws, with best play."""
        steps = replay(self.model, numbers, self.best_move)
        is_over = not self.model.throws(steps[-1].move.after)
        return reports.moves(steps, self.result, is_over)

    # What follows from the model

    @property
    def mean_label(self) -> str:
        return f"Mean {self.result}" + (", with best play" if self.rules.has("choices") else "")

    def mean_in_words(self) -> str:
        return f"{self.mean_label}: {decimal(self.best.mean)}"

    @property
    def has_odds(self) -> bool:
        return current_budget().allows(self.work("best"), self.to_solve.size.cost)

    @property
    def has_quick_mean(self) -> bool:
        return current_budget().allows_extra(self.work("best"), self.to_solve.size.cost)

    @cached_property
    def best(self) -> Solution[Any, Any]:
        return self.solve(self.to_solve, "best")

    def best_move(self, state: Hashable, throw: Hashable, is_last: bool = False) -> Move[Any]:
        only, *others = self.model.moves(state, throw)
        return self.best.best_moves[state][throw] if others else only

    @cached_property
    def outcomes(self) -> Outcomes:
        return self.outcomes_of(self.best, is_a_turn=not self.length)

    def solve(self, model: SizedModel, name: Hashable) -> Solution[Any, Any]:
        """A run pays once for each name. Raises InputError if it cannot."""
        if not current_budget().allows(self.work(name), model.size.cost):
            raise over_budget(self.to_make_smaller)
        return once_a_run(self.work(name), lambda: Solution(model))

    def outcomes_of(self, play: Solution[Any, Any], is_a_turn: bool) -> Outcomes:
        return Outcomes(
            "turn" if is_a_turn else "total",
            self.model.best,
            play.chances if play.is_endless else play.ways,
            play.mean,
            self.can_total,
            1 if play.is_endless else play.out_of,
            throws_are_shared=self.sheet.has_leader,
            has_no_top=play.is_endless,
            unit=self.unit,
        )

    def odds(self) -> Report:
        return reports.odds(self.outcomes, self.odds_data(), self.headlines(), self.result)

    def faulty_examples(self) -> Iterator[Finding]:
        for index, example in enumerate(self.rules.examples):
            try:
                points = total_of(self.play_through(example.play))
                if points == example.points:
                    continue
                fault = f"this play makes {number(points)}, not {number(example.points)}."
                fault += " Correct the example or the rules."
            except IllegalMove as illegal:
                fault = str(illegal)
            yield Finding(["examples", index], fault, tuple(self.rules.play()))
