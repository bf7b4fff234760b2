"""The chances of one throw, by counting every way in which the dice can fall."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from ...phrases import in_words
from .rules import PressLuckRules
from .scoring import Keep, ScoringTable, Throw, selections, throws, ways_to_make

STOP = -1  # in place of the dice left: the keep ends the turn
Choices = tuple[tuple[int, int], ...]  # for each number of dice left, the most points


@dataclass(frozen=True)
class ThrowOdds:
    """Throws of so many dice, grouped by the choices that they give. A bust gives none."""

    dice: int
    ways: dict[Choices, int]

    @property
    def out_of(self) -> int:
        return int(6**self.dice)

    @property
    def busts(self) -> int:
        return self.ways.get((), 0)

    @property
    def bust(self) -> Fraction:
        return Fraction(self.busts, self.out_of)


@lru_cache(maxsize=32)  # saves a tenth of a preview
def throw_odds(table: ScoringTable) -> Mapping[int, ThrowOdds]:
    """By the number of dice thrown."""
    odds = {}
    for dice in range(1, table.dice + 1):
        ways: Counter[Choices] = Counter()
        for throw, count in throws(dice):
            ways[_choices(table.keeps(throw), dice)] += count
        odds[dice] = ThrowOdds(dice, dict(ways))
    return odds


def _choices(keeps: list[Keep], dice: int) -> Choices:
    most: dict[int, int] = {}
    for keep in keeps:
        left = STOP if keep.has("ends_turn") or keep.has("wins") else dice - len(keep.dice)
        most.setdefault(left, keep.points)
    return tuple(sorted(most.items()))


def combination_chances(rules: PressLuckRules) -> dict[str, Fraction]:
    """For a throw of all the dice: the chance of each largest set, and of each combination."""
    sets = {count: f"{in_words(count).capitalize()} alike" for count in range(3, rules.dice + 1)}
    named: dict[str, set[Throw]] = {}
    for combination in rules.scoring.all_combinations:
        named.setdefault(combination.name, set()).update(ways_to_make(combination))
    ways = dict.fromkeys([*sets.values(), *named], 0)
    for throw, count in throws(rules.dice):
        held = set(selections(throw))
        found = {name for name, shapes in named.items() if not held.isdisjoint(shapes)}
        largest = sets.get(max(Counter(throw).values()))
        if largest and largest not in named:
            found.add(largest)
        for name in found:
            ways[name] += count
    return {name: Fraction(count, 6**rules.dice) for name, count in ways.items()}
