"""What the dice of one throw are worth, from the scoring table alone."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import combinations_with_replacement, permutations, product
from math import factorial, prod

from ...phrases import in_words, number
from .rules import FACES, Combination, Effect, PressLuckRules, Scoring

Throw = tuple[int, ...]  # in rising order


@dataclass(frozen=True)
class ScoringPart:
    """Dice that score as one line of the table."""

    name: str
    dice: Throw
    points: int
    effects: tuple[Effect, ...] = ()


@dataclass(frozen=True)
class Keep:
    """Dice that all score, taken at their best value."""

    parts: tuple[ScoringPart, ...]

    @cached_property
    def dice(self) -> Throw:
        return tuple(sorted(die for part in self.parts for die in part.dice))

    @cached_property
    def points(self) -> int:
        return sum(part.points for part in self.parts)

    @property
    def grouped(self) -> list[int]:
        """The points of its parts, with equal parts added together."""
        return [part.points * count for part, count in Counter(self.parts).items()]

    @property
    def working(self) -> str:
        """The sum, as in "100 + 50 = 150"."""
        added = " + ".join(number(part.points) for part in self.parts)
        return f"{added} = {number(self.points)}" if len(self.parts) > 1 else added

    def has(self, effect: Effect) -> bool:
        return any(effect in part.effects for part in self.parts)

    def rank(self) -> tuple[bool, int, int, int]:
        """A win is best, then most points, then fewest dice, then fewest parts."""
        return self.has("wins"), self.points, -len(self.dice), -len(self.parts)


class ScoringTable:
    """What any dice are worth. It remembers each answer."""

    def __init__(self, parts: tuple[ScoringPart, ...], dice: int, nothing: int) -> None:
        """`nothing` is the points for a throw of all the `dice` in which none scores."""
        self.dice, self._nothing = dice, nothing
        self._best: dict[Throw, Keep | None] = {(): Keep(())}
        self._keeps: dict[Throw, list[Keep]] = {}
        worst_first = sorted(parts, key=lambda part: ("wins" in part.effects, part.points))
        self._parts = {part.dice: part for part in worst_first}
        self._busting = {part.dice: part for part in parts if "busts" in part.effects}

    def busted_by(self, throw: Iterable[int]) -> ScoringPart | None:
        """The combination that makes a bust of these dice, whatever else would score."""
        if not self._busting:
            return None
        held = selections(tuple(sorted(throw)))
        return next((self._busting[dice] for dice in held if dice in self._busting), None)

    def value(self, dice: Throw) -> Keep | None:
        """The best way to score exactly these dice, if there is one in which all of them score."""
        if dice not in self._best:
            ways = []
            for selection in () if self.busted_by(dice) else selections(dice):
                # Some part must hold the lowest die, so only those need to be tried first.
                if selection in self._parts and selection[0] == dice[0]:
                    rest = self.value(without(dice, selection))
                    if rest is not None:
                        ways.append(Keep((self._parts[selection], *rest.parts)))
            self._best[dice] = max(ways, key=Keep.rank, default=None)
        return self._best[dice]

    def keeps(self, throw: Iterable[int]) -> list[Keep]:
        """Every legal keep, best first. A bust has none."""
        dice = tuple(sorted(throw))
        if dice not in self._keeps:
            self._keeps[dice] = self._find_keeps(dice)
        return list(self._keeps[dice])

    def points(self, throw: Iterable[int]) -> int:
        """The best value of a throw. A bust has none."""
        keeps = self.keeps(throw)
        return keeps[0].points if keeps else 0

    def _find_keeps(self, dice: Throw) -> list[Keep]:
        if self.busted_by(dice):
            return []
        found = (self.value(selection) for selection in selections(dice))
        keeps = sorted(filter(None, found), key=Keep.rank, reverse=True)
        if not keeps:
            bonus = self._nothing if len(dice) == self.dice else 0
            return [Keep((ScoringPart("nothing scores", dice, bonus),))] if bonus else []
        if keeps[0].has("wins"):
            return keeps[:1]
        # When every die scores, all are kept, unless some of them alone are worth more.
        whole = self.value(dice)
        return [whole] if whole and whole.points == keeps[0].points else keeps


_shared_table = lru_cache(maxsize=32)(ScoringTable)  # the solved turns are keyed by this object


def scoring_table(rules: PressLuckRules, on_board: bool = True) -> ScoringTable:
    """The table for a player who is, or is not yet, on the board.

    Rules that score alike get the same object, and so share all that is worked out from it.
    """
    parts = [
        part for part in scoring_parts(rules) if on_board or "not_for_opening" not in part.effects
    ]
    return _shared_table(tuple(parts), rules.dice, rules.scoring.nothing)


def scoring_parts(rules: PressLuckRules) -> Iterator[ScoringPart]:
    """Every set of dice that a line of the table gives points for, or makes a bust."""
    yield from _singles_and_sets(rules)
    for combination in rules.scoring.all_combinations:
        yield from combination_parts(rules, combination)


def _singles_and_sets(rules: PressLuckRules) -> Iterator[ScoringPart]:
    for face in FACES:
        if points := rules.scoring.singles.get(face):
            yield ScoringPart(f"a {face}", (face,), points)
        for count in range(3, rules.dice + 1):
            if points := alike_points(rules.scoring, face, count):
                yield ScoringPart(f"{in_words(count)} {face}s", (face,) * count, points)


def combination_parts(rules: PressLuckRules, combination: Combination) -> Iterator[ScoringPart]:
    """Each way to make a combination, with the points for those dice."""
    for dice in ways_to_make(combination):
        if combination.busts:
            yield ScoringPart(combination.name, dice, 0, combination.effects)
            continue
        points = combination.points
        if combination.triple_plus is not None:
            points = triple_points(rules.scoring, dice) + combination.triple_plus
        if points:
            yield ScoringPart(combination.name, dice, points, combination.effects)


def triple_points(scoring: Scoring, dice: Throw) -> int:
    """What the three alike among these dice score by themselves: as a set, singly or by name."""
    face = next(face for face in dice if dice.count(face) == 3)
    named = [
        combination.points
        for combination in scoring.all_combinations
        if combination.size == 3 and (face,) * 3 in ways_to_make(combination)
    ]
    return max(alike_points(scoring, face, 3), 3 * scoring.singles.get(face, 0), *named)


def alike_points(scoring: Scoring, face: int, count: int) -> int:
    """The points for three or more of one face as a set, or 0 if the table has no such line."""
    three = scoring.three_alike.get(face, 0)
    if count == 3:
        return three
    if isinstance(scoring.more_alike, dict):
        return scoring.more_alike.get(count, 0)
    if scoring.more_alike == "double":
        return three * int(2 ** (count - 3))
    if scoring.more_alike == "add":
        return three * (count - 2)
    return 0


@lru_cache(maxsize=256)  # saves a fifth of a preview of Farkle
def ways_to_make(combination: Combination) -> list[Throw]:
    """Every set of dice that is this combination. The list is cached: do not change it."""
    if combination.dice:
        return [tuple(sorted(combination.dice))]
    groups = combination.groups
    made = (dict(zip(faces, groups, strict=True)) for faces in permutations(FACES, len(groups)))
    return sorted({tuple(sorted(Counter(counts).elements())) for counts in made})


@cache  # saves a tenth of a preview
def throws(dice: int) -> tuple[tuple[Throw, int], ...]:
    """Each different throw of so many dice, with the number of ways in which it can fall."""
    return tuple(
        (throw, factorial(dice) // prod(map(factorial, Counter(throw).values())))
        for throw in combinations_with_replacement(FACES, dice)
    )


def selections(dice: Throw) -> Iterator[Throw]:
    """Each different choice of one or more of the dice."""
    by_face = [
        [(face,) * taken for taken in range(count + 1)] for face, count in Counter(dice).items()
    ]
    for groups in product(*by_face):
        selection = sum(groups, ())
        if selection:
            yield selection


def without(dice: Iterable[int], taken: Iterable[int]) -> Throw:
    rest = list(dice)
    for die in taken:
        rest.remove(die)
    return tuple(rest)
