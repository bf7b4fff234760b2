"""The class that a generic family fills in, and the `Family` that follows from it."""

import random
from collections.abc import Callable, Hashable, Iterable, Iterator, Set
from functools import cached_property
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from ...budget import current_budget, once_a_run, over_budget
from ...phrases import decimal
from ...reports import Report
from ...rounding import exact
from ..family import Family, Finding, Outcomes, Pace, Sheet
from ..practice import Recipe
from . import exercises, reports
from .exercise_kinds import Turn
from .model import Model
from .replay import AnyModel, Step, endings, made_up_play, replay, total_of
from .rules import GenericRules, check_examples, starter
from .solver import Size, Solution

R = TypeVar("R", bound=GenericRules)

_SEED_OF_EXAMPLES = 1


class SizedModel(Model[Any, Any], Protocol):
    @property
    def size(self) -> Size: ...


class GenericGame(Generic[R]):
    """Templates know it as `game`. A family's subclass is made from sound rules alone."""

    to_make_smaller: ClassVar[str] = "Use a smaller die."
    uses_ages = False

    model: AnyModel  # one player's whole game, with every move that the rules allow
    turn: AnyModel  # what `score`, worked examples and exercises play. It may be the same
    to_solve: SizedModel  # it may be the same too, or leave out moves that cannot be best
    length: int | None  # in rounds. With none, the odds are those of one turn
    target: int | None = None
    sheet: Sheet
    pace: Pace

    def __init__(self, rules: R) -> None:
        self.rules = rules

    # What a family may override

    def can_total(self, total: int) -> bool:
        """Whether any play, however poor, can end with this total."""
        return True

    def score_data(self, steps: list[Step]) -> dict[str, object]:
        return {"points": total_of(steps), "ending": steps[-1].move.label}

    def odds_data(self) -> dict[str, object]:
        return {"mean": exact(self.best.mean), "distribution": reports.chances(self.outcomes)}

    def headlines(self) -> dict[str, str]:
        return {self.mean_label: decimal(self.best.mean, 2)}

    def recipe(self, level: str) -> Recipe:
        return exercises.recipe(self.model, self.turn, level, self.target)

    # What follows from the models

    @property
    def alone(self) -> bool:
        return self.sheet.is_a_slip

    @property
    def dice_in_a_throw(self) -> int:
        return len(self.turn.dice(self.turn.start).each)

    @property
    def mean_label(self) -> str:
        return f"Mean {'total' if self.length else 'turn'}, with best play"

    @property
    def has_odds(self) -> bool:
        return current_budget().allows(self.work("best"), self.to_solve.size.cost)

    @property
    def has_quick_mean(self) -> bool:
        return current_budget().allows_extra(self.work("best"), self.to_solve.size.cost)

    @cached_property
    def best(self) -> Solution[Any, Any]:
        return self.solve(self.to_solve, "best")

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
            play.ways,
            play.mean,
            self.can_total,
            play.out_of,
            throws_are_shared=self.sheet.is_a_slip,
        )

    def work(self, name: Hashable) -> Hashable:
        """What the budget knows a piece of work by."""
        return type(self).__name__, repr(self.rules.play()), name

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

    def score(self, faces: Iterable[int]) -> Report:
        steps = replay(self.turn, list(faces))
        return reports.score(steps, self.score_data(steps))

    def odds(self) -> Report:
        return reports.odds(self.outcomes, self.odds_data(), self.headlines())


def generic_family(
    name: str,
    keys: type[R],
    check: Callable[[R], Iterable[Finding]],
    game: Callable[[R], GenericGame[R]],
) -> Family[R]:
    def faulty_examples(rules: R) -> Iterator[Finding]:
        if rules.examples and all(finding.is_note for finding in check(rules)):
            yield from check_examples(rules, game(rules).model)

    return Family(
        name=name,
        model=keys,
        check_rules=check,
        check_examples=faulty_examples,
        score=lambda rules, faces: game(rules).score(faces),
        odds=lambda rules: game(rules).odds(),
        headlines=lambda rules: game(rules).headlines(),
        mean=lambda rules: f"{game(rules).mean_label}: {decimal(game(rules).best.mean)}",
        outcomes=lambda rules: game(rules).outcomes,
        facts=game,
        recipe=lambda rules, level: game(rules).recipe(level),
        starter=starter,
        length=lambda rules: game(rules).length,
        pace=lambda rules: game(rules).pace,
        sheet=lambda rules: game(rules).sheet,
        is_generic=True,
    )
