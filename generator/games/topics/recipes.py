"""Each topic's sheet. `templates/shared/topics.xml.j2` words each kind of question."""

import random
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, partial
from itertools import combinations, count, product
from typing import TypeVar

from ..dice import ORDINARY_DIE
from ..generic.questions import asked, grid_of
from ..practice import Exercise, Pool, Recipe
from .events import FACES, READINGS, Event, events, uncertain_events, ways_to_each_result

T = TypeVar("T")

_SIDES = (6, 8, 10, 12, 20)
_TRIALS = (10, 100, 1_000)
_BUST = 1
_GAPS = (Fraction(1, 4), Fraction(1, 20))  # between two chances that are compared
_NEARLY_FAIR = range(1, 5)  # ways more for one player


def _pool(make: Callable[[T], Exercise], cases: Sequence[T]) -> Pool:
    return Pool(cases, make)


def _grid(reading: str, rng: random.Random) -> Exercise:
    grid = grid_of(ORDINARY_DIE, READINGS[reading])
    assert grid is not None
    return grid


def _likelihood() -> Recipe:
    every = [event for sides in _SIDES for event in events(1, sides)]
    simple = [one for one in every if 0 < one.chance < 1 and one.test in ("below", "above")]

    def called(word: str) -> Pool:
        return _pool(_how_likely, [one for one in every if one.likelihood == word])

    def pairs_within(gap: Fraction) -> Pool:
        pairs = [
            (one, other) for one, other in product(simple, repeat=2) if one.sides != other.sides
        ]
        return _pool(
            _likelier, [pair for pair in pairs if abs(pair[0].chance - pair[1].chance) <= gap]
        )

    pools = [called("unlikely"), called("likely"), *map(pairs_within, _GAPS), called("even")]
    return Recipe([*pools, called("impossible"), called("certain")], 12, lambda rng: [])


def _how_likely(event: Event) -> Exercise:
    parts = {"event": event.as_data(), "answer": event.likelihood}
    return asked("how_likely", event.case, event.effort, **parts)


def _likelier(pair: tuple[Event, Event]) -> Exercise:
    first, second = pair
    answer = "same" if first.chance == second.chance else "AB"[second.chance > first.chance]
    parts = {"events": [one.as_data() for one in pair], "answer": answer}
    return asked(
        "likelier", frozenset(one.case for one in pair), first.sides * second.sides, **parts
    )


def _two_dice() -> Recipe:
    sums = ways_to_each_result(2)
    most, fewest = max(sums, key=sums.__getitem__), min(sums, key=sums.__getitem__)
    ways = {"most": most, "most_ways": sums[most], "fewest": fewest, "fewest_ways": sums[fewest]}
    mistake = asked("not_equally_likely", None, sums=len(sums), answer=ways)
    pools = [
        _pool(_chance_of_a_sum, [one for one in uncertain_events(2) if one.test in tests])
        for tests in (["below"], ["above"], ["is", "odd", "even", "multiple", "not"])
    ]
    return Recipe(pools, 6, lambda rng: [mistake], partial(_grid, "sum"))


def _chance_of_a_sum(event: Event) -> Exercise:
    parts = {"event": event.as_data(), "answer": event.chance}
    sums_to_count = 2 if event.test == "not" else len(event.results)
    return asked("chance_of_a_sum", event.case, sums_to_count + event.ways / event.out_of, **parts)


def _experiment() -> Recipe:
    throws = list(product(uncertain_events(1) + uncertain_events(1, 10), (30, 60, 90, 120, 300)))
    games = [
        (wins, played, more)
        for played, more in product((10, 20, 25, 40, 50, 80, 200), (200, 400, 1_000))
        for wins in range(1, played)
        if 100 * wins % played == 0 and played != more
    ]
    pools = [_pool(_expected_count, throws), _pool(_estimate, games)]
    return Recipe(pools, 8, lambda rng: [_more_throws(rng)])


def _expected_count(case: tuple[Event, int]) -> Exercise:
    event, throws = case
    parts = {"event": event.as_data(), "throws": throws, "answer": event.chance * throws}
    return asked("expected_count", event.case, event.effort + throws / 30, **parts)


def _estimate(case: tuple[int, int, int]) -> Exercise:
    wins, played, more = case
    share = Fraction(wins, played)
    answer = {"share": share, "wins": share * more}
    parts = {"wins": wins, "played": played, "more": more, "answer": answer}
    return asked("estimate", share, played + share.denominator, **parts)


def _more_throws(rng: random.Random) -> Exercise:
    """Real trials, of which it takes the first that go as most do: each nearer than the last."""
    event = Event(1, len(FACES), "sum", "even", 0)
    while True:
        hits = [sum(face in event.results for face in rng.choices(FACES, k=n)) for n in _TRIALS]
        shares = list(map(Fraction, hits, _TRIALS))
        first, second, third = (abs(share - event.chance) for share in shares)
        if first > second > third > 0:
            parts = {"event": event.as_data(), "throws": _TRIALS, "hits": hits, "answer": shares}
            return asked("more_throws", None, **parts)


def _fairness() -> Recipe:
    pairs = [
        (first, second)
        for first, second in product(uncertain_events(2, reading="product"), repeat=2)
        if set(first.results).isdisjoint(second.results)
        and min(first.ways, second.ways) > 1
        and len(first.results + second.results) > 2
    ]
    pools = [
        _pool(_is_it_fair, [pair for pair in pairs if abs(pair[0].ways - pair[1].ways) in gaps])
        for gaps in (_NEARLY_FAIR, [0])
    ]
    return Recipe(pools, 4, lambda rng: [], partial(_grid, "product"))


def _is_it_fair(pair: tuple[Event, Event]) -> Exercise:
    first, second = pair
    answer = "fair" if first.ways == second.ways else "AB"[second.ways > first.ways]
    parts = {"events": [one.as_data() for one in pair], "answer": answer}
    return asked(
        "is_it_fair", frozenset(one.case for one in pair), first.ways + second.ways, **parts
    )


def _expected_value() -> Recipe:
    risks = [
        (event, prize, int(event.chance * prize) + more)
        for event in uncertain_events(1)
        if event.test in ("is", "below", "above", "even")
        for prize, more in product(range(6, 61, 6), (-2, -1, 1, 2))
        if event.chance * prize + more > 1 and event.chance * prize + more < prize
    ]
    turning_point = next(points for points in count(1) if _mean_after_a_throw(points) <= points)
    turning = {"total": sum(_after_a_throw(turning_point)), "answer": turning_point}
    halves = [one for one in range(2, 48) if (2 * _mean_after_a_throw(one)).denominator == 1]
    pools = [
        _pool(_keep_or_risk, [one for one in risks if side * (one[0].chance * one[1] - one[2]) > 0])
        for side in (-1, 1)
    ]
    pools += [
        _pool(_stop_or_throw, [one for one in halves if side * (one - turning_point) > 0])
        for side in (-1, 1)
    ]
    return Recipe(pools, 6, lambda rng: [asked("turning_point", None, **turning)])


def _keep_or_risk(risk: tuple[Event, int, int]) -> Exercise:
    event, prize, sure = risk
    worth = event.chance * prize
    parts = {"event": event.as_data(), "prize": prize, "sure": sure, "worth": worth}
    answer = "throw" if worth > sure else "bank"
    case = frozenset([event.case, (event.chance, prize)])
    return asked("keep_or_risk", case, prize * event.chance.numerator, **parts, answer=answer)


def _after_a_throw(points: int) -> list[int]:
    return [0 if face == _BUST else points + face for face in FACES]


def _mean_after_a_throw(points: int) -> Fraction:
    return Fraction(sum(_after_a_throw(points)), len(FACES))


def _stop_or_throw(points: int) -> Exercise:
    after, worth = _after_a_throw(points), _mean_after_a_throw(points)
    parts = {"points": points, "after": after, "total": sum(after), "worth": worth}
    answer = "throw" if worth > points else "bank"
    return asked("stop_or_throw", points, points * worth.denominator, **parts, answer=answer)


def _design() -> Recipe:
    uneven = [
        (event, points)
        for event in uncertain_events(2)
        for points in range(1, 11)
        if event.likelihood == "unlikely"
        and points != event.ways
        and points * (event.out_of - event.ways) % event.ways == 0
    ]
    pools = [_pool(_write_a_rule, range(2, 31)), _pool(_fair_prize, uneven)]
    return Recipe(pools, 8, lambda rng: [])


def _write_a_rule(ways: int) -> Exercise:
    sums = ways_to_each_result(2)
    choices = (some for size in range(1, len(sums)) for some in combinations(sums, size))
    example = next(some for some in choices if sum(map(sums.__getitem__, some)) == ways)
    chance = Fraction(ways, sum(sums.values()))
    parts = {"chance": chance, "ways": ways, "out_of": sum(sums.values()), "answer": example}
    return asked("write_a_rule", ways, ways, **parts)


def _fair_prize(case: tuple[Event, int]) -> Exercise:
    event, points = case
    other_ways = event.out_of - event.ways
    answer = points * other_ways // event.ways
    parts = {"event": event.as_data(), "other_ways": other_ways, "points": points, "answer": answer}
    return asked("fair_prize", event.ways, points * other_ways + len(event.results), **parts)


_RECIPES = {
    "likelihood": _likelihood,
    "two-dice": _two_dice,
    "experiment": _experiment,
    "fairness": _fairness,
    "expected-value": _expected_value,
    "design": _design,
}


@cache
def recipe_for(topic: str) -> Recipe:
    return _RECIPES[topic]()
