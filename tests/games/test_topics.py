"""Each topic's answers, worked out again by going through every throw."""

from fractions import Fraction
from itertools import product
from math import prod
from statistics import mean

import pytest

import dicepress
from generator.practice_levels import TOPICS

SUMS = [first + second for first, second in product(range(1, 7), repeat=2)]


def outcomes(event):
    """Whether it happens, for each throw."""
    number = event["number"]
    happens = {
        "is": lambda result: result == number,
        "not": lambda result: result != number,
        "below": lambda result: result < number,
        "above": lambda result: result > number,
        "odd": lambda result: result % 2 == 1,
        "even": lambda result: result % 2 == 0,
        "multiple": lambda result: result % number == 0,
    }[event["test"]]
    read = prod if event["reading"] == "product" else sum
    throws = product(range(1, event["sides"] + 1), repeat=event["dice"])
    return [happens(read(throw)) for throw in throws]


def chance(event):
    every = outcomes(event)
    assert (event["ways"], event["out_of"]) == (sum(every), len(every))
    return Fraction(sum(every), len(every))


def word_for(chance):
    exact = {0: "impossible", Fraction(1, 2): "even", 1: "certain"}
    return exact.get(chance, "likely" if chance > 0.5 else "unlikely")


def better(events, tie):
    first, second = map(chance, events)
    return "A" if first > second else "B" if second > first else tie


def is_right(kind, answer, **given):
    match kind, given:
        case "how_likely", {"event": event}:
            return answer == word_for(chance(event))
        case "likelier", {"events": events}:
            return answer == better(events, "same")
        case "is_it_fair", {"events": events}:
            never_both = not any(map(all, zip(*map(outcomes, events), strict=True)))
            return never_both and answer == better(events, "fair")
        case "chance_of_a_sum", {"event": event}:
            return answer == chance(event)
        case "grid", _:
            return answer[2] in ([4, 5, 6, 7, 8, 9], [3, 6, 9, 12, 15, 18])
        case "not_equally_likely", {"sums": 11}:
            return answer == {"most": 7, "most_ways": 6, "fewest": 2, "fewest_ways": 1}
        case "expected_count", {"event": event, "throws": throws}:
            return answer == chance(event) * throws == int(answer)
        case "estimate", {"wins": wins, "played": played, "more": more}:
            return answer == {"share": Fraction(wins, played), "wins": wins * more // played}
        case "more_throws", {"hits": hits, "throws": throws}:
            gaps = [abs(hit / count - 0.5) for hit, count in zip(hits, throws, strict=True)]
            return answer == list(map(Fraction, hits, throws)) and gaps == sorted(gaps)[::-1]
        case "keep_or_risk", {"event": event, "prize": prize, "sure": sure, "worth": worth}:
            is_mean = worth == mean(prize * wins for wins in outcomes(event)) != sure
            return is_mean and answer == ("throw" if worth > sure else "bank")
        case "stop_or_throw", {"points": points, "worth": worth}:
            is_mean = worth == Fraction(5 * points + 20, 6)
            return is_mean and answer == ("throw" if points < 20 else "bank")
        case "turning_point", _:
            return answer == 20
        case "write_a_rule", {"chance": wanted}:
            return Fraction(sum(total in answer for total in SUMS), 36) == wanted
        case "fair_prize", {"event": event, "points": points}:
            return chance(event) * answer == (1 - chance(event)) * points


@pytest.mark.parametrize("difficulty", [1, 2, 3])
@pytest.mark.parametrize("topic", TOPICS)
def test_every_answer_is_right(topic, difficulty):
    for ticket in (False, True):
        options = {"level": topic, "difficulty": difficulty, "exit_ticket": ticket, "versions": 3}
        made = dicepress.make("practice", "double-dice", **options)
        questions = [one for version in made.data["versions"] for one in version["questions"]]
        assert len(questions) >= 9
        assert [one for one in questions if not is_right(**one)] == []
        assert made.notes == []
