"""Practice for a place game: what digits are worth, and where a throw should go."""

import random
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from fractions import Fraction
from itertools import islice
from operator import eq, mul

from ..generic.questions import asked, recipe_of
from ..practice import Exercise, Recipe
from .model import Place

_BOXES_IN_HALF_A_ROW = 3


@dataclass(frozen=True)
class Filled:
    """A digit in every box."""

    digits: tuple[int, ...]
    worths: list[int]  # of each digit, where it stands
    by_number: list[list[int]]  # the digits again
    numbers: list[int]
    total: int
    distance: int  # from the target, if there is one

    @classmethod
    def of(cls, model: Place, digits: Sequence[int]) -> "Filled":
        digits = tuple(digits[: len(model.boxes)])
        worths = list(map(mul, digits, model.boxes))
        each, total = iter(digits), sum(worths)
        by_number = [list(islice(each, size)) for size in model.rules.digits]
        numbers = [int("".join(map(str, number))) for number in by_number]
        return cls(
            digits, worths, by_number, numbers, total, abs(total - (model.rules.target or 0))
        )


class Exercises:
    def __init__(self, model: Place) -> None:
        self._model, self._faces = model, model.rules.die.faces

    def recipe(self, level: str) -> Recipe:
        count = 18 if len(self._model.start.empty) <= _BOXES_IN_HALF_A_ROW else 12
        if level == "young":
            return recipe_of(count, self._expand, self._compare, self._arrange)
        if level == "middle":
            return recipe_of(count, self._worth, self._arrange, self._gap)
        return recipe_of(8, self._chance, self._last_two)

    def _filled(self, rng: random.Random, has_zeros: bool = True) -> Filled:
        """Its digits differ, if the die has faces to spare, and the first is not 0."""
        faces = sorted(face for face in set(self._faces) if face or has_zeros)
        boxes = len(self._model.boxes)
        digits = rng.sample(faces, boxes) if boxes < len(faces) else rng.choices(faces, k=boxes)
        return Filled.of(self._model, [digits[0] or faces[-1], *digits[1:]])

    def _expand(self, rng: random.Random) -> Exercise:
        filled = self._filled(rng)
        worths = filled.worths[: self._model.rules.digits[0]]
        return asked("expand", filled.digits, number=filled.numbers[0], answer=worths)

    def _worth(self, rng: random.Random) -> Exercise:
        filled = self._filled(rng)
        digits, number = filled.by_number[0], filled.numbers[0]
        at = rng.choice([at for at, digit in enumerate(digits) if digits.count(digit) == 1] or [0])
        return asked("worth", number, number=number, digit=digits[at], answer=filled.worths[at])

    def _two_numbers(self, rng: random.Random) -> tuple[int, int]:
        """From the same throws. They may start alike, and then one has a digit moved to the end."""
        first = self._filled(rng)
        kept = rng.randrange(max(self._model.rules.digits[0] - 1, 1))
        digits = [*first.digits[:kept], *first.digits[kept + 1 :], first.digits[kept]]
        return first.numbers[0], Filled.of(self._model, digits).numbers[0]

    def _compare(self, rng: random.Random) -> Exercise:
        first, second = pair = rng.sample(self._two_numbers(rng), 2)
        sign = "=" if first == second else "<" if first < second else ">"
        alike = sum(map(eq, str(first), str(second)))  # digits
        return asked("compare", tuple(sorted(pair)), alike, numbers=pair, answer=sign)

    def _arrange(self, rng: random.Random) -> Exercise:
        thrown = self._filled(rng, has_zeros=False).digits
        if self._model.rules.discards:
            thrown += (rng.choice(self._faces) or self._faces[-1],)
        case = tuple(sorted(thrown))
        return asked("arrange", case, thrown=thrown, answer=asdict(self._best_of(case)))

    def _best_of(self, thrown: tuple[int, ...]) -> Filled:
        """What a player makes who knows all the throws beforehand. They are in rising order."""
        boxes = self._model.boxes
        highest_first = sorted(range(len(boxes)), key=lambda box: -boxes[box])
        orders: dict[tuple[tuple[int, ...], int], tuple[int, ...]] = {(thrown, 0): ()}
        for box in highest_first:  # orders with the same digits left and the same sum are as one
            orders = {
                (left[:at] + left[at + 1 :], so_far + digit * boxes[box]): (*order, digit)
                for (left, so_far), order in orders.items()
                for at, digit in enumerate(left)
            }
        choose, target = max if self._model.best == "highest" else min, self._model.rules.target
        best = choose(orders, key=lambda ending: abs(ending[1] - (target or 0)))
        by_box = dict(zip(highest_first, orders[best], strict=True))
        return Filled.of(self._model, [by_box[box] for box in range(len(boxes))])

    def _gap(self, rng: random.Random) -> Exercise:
        high, low = sorted((self._filled(rng).numbers[0] for _ in range(2)), reverse=True)
        exchanges = sum(high % 10**place < low % 10**place for place in range(len(str(high))))
        return asked("gap", (high, low), exchanges, numbers=(high, low), answer=high - low)

    def _chance(self, rng: random.Random) -> Exercise:
        digit, cases = rng.choice(sorted(set(self._faces))[:-1]), len(self._faces)
        ways = sum(face > digit for face in self._faces)
        return asked(
            "chance", digit, digit=digit, ways=ways, of=cases, answer=Fraction(ways, cases)
        )

    def _last_two(self, rng: random.Random) -> Exercise:
        """With the tens and the ones left: the mean number, for each place that a digit can go."""
        digit, mean = rng.choice(self._faces), Fraction(sum(self._faces), len(self._faces))
        means = {"tens": 10 * digit + mean, "ones": 10 * mean + digit}
        return asked("last_two", digit, digit=digit, mean=mean, answer=means)
