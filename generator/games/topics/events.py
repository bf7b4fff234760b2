"""Things that dice may do, such as "two dice add up to more than 8", and their chances."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from itertools import product
from math import prod

FACES = range(1, 7)
READINGS: dict[str, Callable[[tuple[int, ...]], int]] = {"sum": sum, "product": prod}

# From the easiest to read to the hardest.
_TESTS: dict[str, Callable[[int, int], bool]] = {
    "is": lambda result, number: result == number,
    "odd": lambda result, number: result % 2 == 1,
    "even": lambda result, number: result % 2 == 0,
    "below": lambda result, number: result < number,
    "above": lambda result, number: result > number,
    "not": lambda result, number: result != number,
    "multiple": lambda result, number: result % number == 0,
}
_NUMBERS_FOR = {"odd": [0], "even": [0], "multiple": [3, 4, 5]}


@cache
def ways_to_each_result(dice: int, sides: int = 6, reading: str = "sum") -> dict[int, int]:
    throws = product(range(1, sides + 1), repeat=dice)
    return dict(sorted(Counter(map(READINGS[reading], throws)).items()))


@dataclass(frozen=True)
class Event:
    dice: int
    sides: int
    reading: str
    test: str
    number: int

    @cached_property
    def results(self) -> tuple[int, ...]:
        """Those for which it happens."""
        every = ways_to_each_result(self.dice, self.sides, self.reading)
        return tuple(result for result in every if _TESTS[self.test](result, self.number))

    @cached_property
    def ways(self) -> int:
        every = ways_to_each_result(self.dice, self.sides, self.reading)
        return sum(every[result] for result in self.results)

    @property
    def out_of(self) -> int:
        return int(self.sides**self.dice)

    @property
    def chance(self) -> Fraction:
        return Fraction(self.ways, self.out_of)

    @property
    def likelihood(self) -> str:
        words = {0: "impossible", self.out_of: "even", 2 * self.out_of: "certain"}
        return words.get(2 * self.ways) or ("likely" if 2 * self.ways > self.out_of else "unlikely")

    @property
    def case(self) -> tuple[object, ...]:
        """Two wordings of the same results are one question."""
        return self.dice, self.sides, self.reading, self.results

    @property
    def effort(self) -> int:
        return self.sides + list(_TESTS).index(self.test) + len(self.results)

    def as_data(self) -> dict[str, object]:
        names = ("dice", "sides", "reading", "test", "number", "ways", "out_of", "chance")
        return {name: getattr(self, name) for name in names}


def events(dice: int, sides: int = 6, reading: str = "sum") -> Iterator[Event]:
    """With some that are impossible, and some that are certain."""
    results = ways_to_each_result(dice, sides, reading)
    for test in _TESTS:
        for number in _NUMBERS_FOR.get(test, [*results, max(results) + 1]):
            yield Event(dice, sides, reading, test, number)


def uncertain_events(dice: int, sides: int = 6, reading: str = "sum") -> list[Event]:
    return [event for event in events(dice, sides, reading) if 0 < event.chance < 1]
