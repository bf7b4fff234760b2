"""The class that a generic family fills in, and the `Family` that follows from it."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence, Set
from typing import Generic, TypeVar

from ...problems import InputError
from ...reports import Report
from ..family import Family, Finding, Outcomes, Pace, Sheet
from ..practice import Recipe
from .rules import GenericRules, starter

R = TypeVar("R", bound=GenericRules)


class GenericGame(Generic[R]):
    """Templates know it as `game`. A family's subclass is made from sound rules alone.

    By itself it has pages and no figures. `SolvedGame` adds those, from a model of play.
    """

    scene = "dice"
    uses_ages = False

    sheet: Sheet
    pace: Pace
    length: int | None = 1  # in rounds. With none, the odds are those of one turn
    target: int | None = None
    dice_in_a_throw: int
    lines_to_try = range(0)  # on a sheet that has as many to write on as fit

    def __init__(self, rules: R) -> None:
        self.rules = rules

    def games_on_a_sheet(self, players: int) -> int | None:
        """Unless she says how many. With none, it is as many as the rounds leave room for."""
        return None

    @property
    def alone(self) -> bool:
        return self.sheet.is_a_slip

    @property
    def has_odds(self) -> bool:
        return False

    @property
    def has_quick_mean(self) -> bool:
        return True

    @property
    def worked_cases(self) -> Set[Hashable]:
        return set()

    def faulty_examples(self) -> Iterable[Finding]:
        return ()

    def score(self, numbers: Sequence[int]) -> Report:
        raise self._no_figures()

    def odds(self) -> Report:
        raise self._no_figures()

    def headlines(self) -> dict[str, str]:
        raise self._no_figures()

    def mean_in_words(self) -> str:
        raise self._no_figures()

    @property
    def outcomes(self) -> Outcomes:
        raise self._no_figures()

    def recipe(self, level: str) -> Recipe:
        raise self._no_figures()

    def work(self, name: Hashable) -> Hashable:
        """What the budget knows a piece of work by."""
        return type(self).__name__, repr(self.rules.play()), name

    def _no_figures(self) -> InputError:
        return InputError(
            f"{self.rules.title} is only described in words, so it has no figures: no scores, "
            "odds, practice or key. Print its sheet, rule cards, debrief cards, guide or pack."
        )


def generic_family(
    name: str, keys: type[R], check: Callable[[R], Iterable[Finding]], game: type[GenericGame[R]]
) -> Family[R]:
    def faulty_examples(rules: R) -> Iterator[Finding]:
        if getattr(rules, "examples", ()) and all(finding.is_note for finding in check(rules)):
            yield from game(rules).faulty_examples()

    return Family(
        name=name,
        model=keys,
        check_rules=check,
        check_examples=faulty_examples,
        score=lambda rules, numbers: game(rules).score(numbers),
        odds=lambda rules: game(rules).odds(),
        headlines=lambda rules: game(rules).headlines(),
        mean=lambda rules: game(rules).mean_in_words(),
        outcomes=lambda rules: game(rules).outcomes,
        facts=game,
        recipe=lambda rules, level: game(rules).recipe(level),
        starter=starter,
        length=lambda rules: game(rules).length,
        pace=lambda rules: game(rules).pace,
        sheet=lambda rules: game(rules).sheet,
        scene=lambda rules: game(rules).scene,
        is_generic=True,
    )
