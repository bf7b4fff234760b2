"""All that the press-your-luck templates print, worked out from the rules in force."""

import random
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from .referee import Referee
from .rules import FACES, Combination, Effect, PressLuckRules
from .sample_turns import Step, sample_turns
from .scoring import (
    Keep,
    ScoringPart,
    Throw,
    combination_parts,
    scoring_table,
    throws,
    ways_to_make,
    without,
)
from .strategy import Strategy, solve_if_possible
from .throw_odds import throw_odds
from .turn_totals import TurnTotals, turn_totals
from .working import Working, working


@dataclass(frozen=True)
class PrintedCombination:
    """A combination as it is printed. Lines that differ only in their dice are one."""

    name: str
    shapes: tuple[Throw, ...]
    any_faces: bool  # the shape shown is only an example
    points: int
    effects: tuple[Effect, ...]
    can_be_left: bool = False  # some throw that has it lets other dice be kept instead
    triple_plus: int | None = None  # with this, `points` is only that of the first shape

    @property
    def triple(self) -> int:
        """What the three alike of its first shape score, before `triple_plus` is added."""
        return self.points - (self.triple_plus or 0)

    @property
    def busts(self) -> bool:
        return "busts" in self.effects

    @property
    def ends_turn(self) -> bool:
        return "ends_turn" in self.effects and "wins" not in self.effects

    @property
    def passes_on(self) -> bool:
        return "passes_on" in self.effects


class PressLuckFacts:
    def __init__(self, rules: PressLuckRules) -> None:
        self._rules = rules
        self._table = scoring_table(rules)
        self.alone, self.uses_ages = False, rules.mulligans is not None
        self.singles = {face: keep.points for face in FACES if (keep := self._table.value((face,)))}

    @cached_property
    def sets(self) -> dict[int, dict[int, int]]:
        """By how many are alike, then by face: their best value. A useless size is left out."""
        sets = {}
        for count in range(3, self._rules.dice + 1):
            keeps = {face: self._table.keeps((face,) * count) for face in FACES}
            if any(len(found[0].parts[0].dice) == count for found in keeps.values() if found):
                sets[count] = {face: self._table.points((face,) * count) for face in FACES}
        return sets

    def busted_by(self, throw: Sequence[int]) -> ScoringPart | None:
        """The combination that makes a bust of a throw, if one does."""
        return self._table.busted_by(throw)

    def is_set_a_bust(self, face: int, count: int) -> bool:
        return self.busted_by([face] * count) is not None

    def working(self, throw: Sequence[int]) -> Working:
        """Which dice give a throw its best value, and the sum. A bust has nothing to add."""
        keeps = self._table.keeps(throw)
        return working(throw, keeps[0].parts if keeps else ())

    @property
    def idle_faces(self) -> list[int]:
        """The faces that score nothing alone."""
        return [face for face in FACES if face not in self.singles]

    @property
    def sets_as_singles(self) -> dict[int, list[int]]:
        """By face: the sizes of set, three or three and four, that are scored die by die."""
        found = {}
        for face, points in self.singles.items():
            sizes = [size for size in (3, 4) if self.sets.get(size, {}).get(face) == size * points]
            if 3 in sizes:
                found[face] = sizes
        return found

    @property
    def least_and_most_single(self) -> tuple[int, int] | None:
        """The faces that score least and most alone, if their points differ."""
        faces = sorted(self.singles, key=self.singles.__getitem__)
        return (faces[0], faces[-1]) if len(set(self.singles.values())) > 1 else None

    @property
    def has_opening_rule(self) -> bool:
        """Whether the first bank must be more than any other."""
        return self._rules.opening_score > self._rules.minimum_bank

    def kept_first(self, faces: Sequence[int], keep: Sequence[int]) -> list[int]:
        """A throw with the kept dice moved to the front."""
        return [*keep, *without(faces, keep)]

    @cached_property
    def combinations(self) -> list[PrintedCombination]:
        alike: dict[PrintedCombination, list[Throw]] = {}
        for line in self._rules.scoring.all_combinations:
            if part := self._way_to_show(line):
                printed = PrintedCombination(
                    line.name,
                    shapes=(),
                    any_faces=bool(line.groups),
                    points=part.points,
                    effects=line.effects,
                    can_be_left="ends_turn" in line.effects and self._can_be_left(line.name),
                    triple_plus=None if line.busts else line.triple_plus,
                )
                alike.setdefault(printed, []).append(part.dice)
        return [replace(printed, shapes=tuple(shapes)) for printed, shapes in alike.items()]

    def _way_to_show(self, line: Combination) -> ScoringPart | None:
        """Dice that really score as this combination, and not better in another way."""
        table = self._table
        parts = combination_parts(self._rules, line)
        ways = [part for part in parts if line.busts or not table.busted_by(part.dice)]
        shown = [part for part in ways if table.points(part.dice) == part.points] or ways
        return shown[len(shown) * 2 // 3] if shown else None

    def _can_be_left(self, name: str) -> bool:
        for count in range(1, self._rules.dice + 1):
            for throw, _ in throws(count):
                keeps = self._table.keeps(throw)
                has_it = [any(part.name == name for part in keep.parts) for keep in keeps]
                if any(has_it) and not all(keep.has("ends_turn") for keep in keeps):
                    return True
        return False

    @property
    def has_odds(self) -> bool:
        return self.turn_totals is not None

    @property
    def has_quick_mean(self) -> bool:
        return True  # if a turn cannot be solved, the page says so

    @cached_property
    def example(self) -> tuple[Throw, Keep]:
        """A throw in which some dice score, in two different ways if the table has them."""
        scoring = [
            (throw, keeps[0])
            for throw, _ in throws(self._rules.dice)
            if (keeps := self._table.keeps(throw))
        ]
        return max(
            scoring,
            key=lambda case: (
                len(case[1].dice) < len(case[0]),
                len({part.name for part in case[1].parts}) == len(case[1].parts) == 2,
                -len(case[1].dice),
                len(set(case[0])),
            ),
        )

    @cached_property
    def bust_example(self) -> Throw | None:
        dice = self._rules.dice
        if self._rules.scoring.nothing:  # a throw of all the dice always scores
            dice -= 1
        busts = [throw for throw, _ in throws(dice) if not self._table.keeps(throw)]
        return max(busts, key=lambda dice: (not self.busted_by(dice), len(set(dice))), default=None)

    @cached_property
    def building_example(self) -> list[Step]:
        return sample_turns(Referee(self._rules), random.Random(1), throws=1)

    @property
    def worked_cases(self) -> set[Throw]:
        throws_shown = [self.example[0], *(step.thrown for step in self.building_example)]
        return {*throws_shown, *filter(None, [self.bust_example])}

    @cached_property
    def bank_from(self) -> dict[int, int | None]:
        """The least turn total to bank, by dice to throw. None if it is not below the target."""
        totals = self.strategy.bank_from if self.strategy else {}
        target = self._rules.target
        return {dice: total if total and total < target else None for dice, total in totals.items()}

    def without_strategy(self) -> "PressLuckFacts":
        """A copy without best play, for pages that must not give away practice answers."""
        facts = copy(self)
        facts.strategy = None
        return facts

    def parts_of(self, keep: Sequence[int], throw: Sequence[int]) -> tuple[ScoringPart, ...]:
        """The dice of a keep that score together, set by set. A bust has none."""
        kept = tuple(sorted(keep))
        return next((found.parts for found in self._table.keeps(throw) if found.dice == kept), ())

    def parts_first(self, throw: Sequence[int], parts: Sequence[ScoringPart]) -> list[int]:
        """A throw with those sets at its front, in their order."""
        return self.kept_first(throw, [die for part in parts for die in part.dice])

    def singles_in(self, name: str) -> list[int]:
        """The faces of a combination that also score alone."""
        lines = [line for line in self._rules.scoring.all_combinations if line.name == name]
        faces = {face for line in lines for dice in ways_to_make(line) for face in dice}
        return [face for face in self.singles if face in faces]

    @cached_property
    def scoring_throws(self) -> list[Keep]:
        """For marking: every set of dice that all score, in the order of their faces."""
        found = (
            keeps[0]
            for dice in range(1, self._rules.dice + 1)
            for throw, _ in throws(dice)
            if self._table.value(throw) and (keeps := self._table.keeps(throw))[0].dice == throw
        )
        return sorted(found, key=lambda keep: (len(keep.dice), keep.dice))

    @cached_property
    def mulligans_by_age(self) -> dict[int, int]:
        """How many mulligans each age has, from the oldest with the most to the first with none."""
        house = self._rules.mulligans
        if house is None:
            return {}
        ages = range(house.until_age, house.until_age + house.most + 1)
        return {age: house.for_age(age) for age in ages}

    @cached_property
    def busts(self) -> dict[int, Fraction]:
        return {dice: throw.bust for dice, throw in throw_odds(self._table).items()}

    @cached_property
    def strategy(self) -> Strategy | None:
        return solve_if_possible(self._rules)

    @cached_property
    def turn_totals(self) -> TurnTotals | None:
        return turn_totals(self.strategy) if self.strategy else None
