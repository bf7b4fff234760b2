"""The keys of a race rule file, and the lanes that do not fit its dice."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import product
from math import prod
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, PlainValidator

from ... import limits
from ...phrases import listed, number
from ...problems import quote, some_of
from ...rulefile.nodes import spelling
from ...rulefile.values import Label, Model, OrEmpty, OrNone, one_of, read_text, read_whole, whole
from ..family import Finding
from ..generic.rules import GenericRules, split_numbers

_RUN = re.compile(r"\b([0-9]{1,3}) ?(?:[-–]|to) ?([0-9]{1,3})\b")  # as in "2-6"
_READINGS: dict[str, Callable[[Sequence[int]], int]] = {
    "sum": sum,
    "product": prod,
    "difference": lambda faces: max(faces) - min(faces),
    "highest": max,
}


def _odd_even_or_numbers(value: object) -> str | tuple[int, ...]:
    if isinstance(value, str) and spelling(value) in ("odd", "even"):
        return spelling(value)
    items = value if isinstance(value, list) else [value]
    typed = " ".join(_RUN.sub(_written_out, read_text(item)) for item in items)
    return tuple(map(_read_number, split_numbers(typed)))


def _written_out(run: re.Match[str]) -> str:
    return " ".join(map(str, range(int(run[1]), int(run[2]) + 1))) or run[0]


def _read_number(value: object) -> int:
    return read_whole(value, -limits.POINTS, limits.POINTS)


class Lane(Model):
    """A lane with a name. A number alone is a lane too."""

    short_form = "integer"

    name: Label
    """What the board calls it."""
    moves_on: Annotated[
        str | tuple[int, ...],
        PlainValidator(_odd_even_or_numbers, json_schema_input_type=list[int] | int | str),
    ]
    """The numbers on which it takes a step, such as [2, 3] or 2-6. Or odd, or even."""

    @classmethod
    def spell_out(cls, data: object) -> object:
        if isinstance(data, dict):
            if any(key.isdecimal() for key in data):
                raise ValueError("put its numbers in square brackets, as in moves_on: [2, 3, 4].")
            return data
        return {"name": number(_read_number(data)), "moves_on": data}

    @property
    def is_a_number(self) -> bool:
        return [self.name] == [number(one) for one in self.moves_on if isinstance(one, int)]

    def takes(self, reading: int) -> bool:
        if isinstance(self.moves_on, str):
            return self.moves_on == ("odd" if reading % 2 else "even")
        return reading in self.moves_on


class RaceRules(GenericRules):
    """A game like Horse Race."""

    read: Annotated[Literal["sum", "product", "difference", "highest"], one_of(*_READINGS)] = "sum"
    """What two dice count as: their sum, product, difference or highest."""
    steps: Annotated[int, whole(1, limits.LANE_STEPS)] = 10
    """The first lane to take so many steps wins."""
    lanes: Annotated[tuple[Lane, ...], Field(max_length=limits.LANES), OrEmpty] = ()
    """With none, each number has one. Or list them below, like "- {name: A, moves_on: 2-6}"."""
    extra_lane: Annotated[Annotated[int, BeforeValidator(_read_number)] | None, OrNone] = None
    """If no lanes are listed: a number that has one even if the dice cannot make it."""

    def reading_of(self, faces: Sequence[int]) -> int:
        return _READINGS[self.read](faces)

    @cached_property
    def readings(self) -> dict[int, int]:
        """The ways to each, in rising order."""
        ways = Counter(map(self.reading_of, product(self.die.faces, repeat=2)))
        return dict(sorted(ways.items()))

    @cached_property
    def board(self) -> Sequence[Lane]:
        first = [] if self.extra_lane is None else [self.extra_lane]
        numbers = sorted({*first, *self.readings})
        return self.lanes or [Lane.model_validate(str(reading)) for reading in numbers]

    def lane_for(self, faces: Sequence[int]) -> Lane:
        return next(lane for lane in self.board if lane.takes(self.reading_of(faces)))

    def ways_to_move(self, lane: Lane) -> int:
        return sum(ways for reading, ways in self.readings.items() if lane.takes(reading))

    @property
    def is_fair(self) -> bool:
        if self.lanes:
            return len(set(map(self.ways_to_move, self.lanes))) == 1
        return len(set(self.readings.values())) == 1 and self.extra_lane in (None, *self.readings)

    def features(self) -> dict[str, bool]:
        is_numbered = all(lane.is_a_number for lane in self.lanes)
        return {"choices": False, "numbered": is_numbered, "fair": self.is_fair}

    def own_texts(self) -> Sequence[str]:
        return [lane.name for lane in self.lanes if not lane.is_a_number]


def check_rules(rules: RaceRules) -> Iterator[Finding]:
    def of_the_lanes(message: str, *index: int) -> Finding:
        return Finding(["lanes", *index], message, ("die", "read", "lanes"))

    if not rules.lanes and len(rules.readings) > limits.LANES:
        fix = "Use a smaller die, or list some lanes, such as odd and even."
        message = f"these dice would need over the limit of {limits.LANES} lanes. {fix}"
        yield Finding(["die"], message, ("die", "read", "lanes"), or_key="read")
    taken, names = set[int](), set[str]()
    for index, lane in enumerate(rules.lanes):
        its_own = set(filter(lane.takes, rules.readings))
        if lane.name.casefold() in names:
            yield of_the_lanes(f"there is a lane {quote(lane.name)} already. Keep one.", index)
        elif twice := sorted(its_own & taken):
            yield of_the_lanes(f"an earlier lane moves on {listed(twice)}. Keep each once.", index)
        taken, names = taken | its_own, names | {lane.name.casefold()}
    missing = [number(reading) for reading in rules.readings if reading not in taken]
    if rules.lanes and missing:
        fix = 'Give each a lane, or write "lanes: none" for a lane to each number.'
        yield of_the_lanes(f"no lane moves on {some_of(missing)}. {fix}")
    elif len(rules.lanes) == 1:
        yield of_the_lanes("a race needs two lanes or more. Share the numbers between them.")
