"""Each answer, worked out again from what its question gives."""

from fractions import Fraction
from itertools import product

import pytest

from generator import make
from tests.games.hold.naive import turn_points

GAMES = {
    "pig": ({}, range(1, 7), 1),
    "pig d12": ({"die": "d12"}, range(1, 13), 1),
    "pig d4": ({"die": "d4"}, range(1, 5), 1),
    "pig d0-9": ({"die": "d0-9"}, range(10), 1),
    "skunk": ({}, range(1, 7), 2),
    "skunk three": ({"set": "dice=3", "rounds": 2}, range(1, 7), 3),
}


def check(question, faces, dice):
    kind, answer = question["kind"], question["answer"]
    throws = list(product(faces, repeat=dice))
    turns = question.get("turns") or question.get("next_turns")
    points = [turn_points(turn["throws"]) for turn in turns or ()]
    if kind == "score":
        assert answer == turn_points(question["turn"]["throws"])
    elif kind == "missing_die":
        turn = question["turn"]
        assert answer == turn["throws"][question["hidden_in"]][-1]
        assert turn["points"] == turn_points(turn["throws"])
    elif kind == "what_next":
        assert answer == points
        assert all(turn["throws"][:-1] == question["turn"]["throws"] for turn in turns)
    elif kind == "follow_game":
        total = 0
        for turn, gained, written in zip(turns, points, answer, strict=True):
            total = 0 if dice > 1 and set(turn["throws"][-1]) == {1} else total + gained
            assert written == total
    elif kind == "find_mistake":
        wrong = [row + 1 for row, right in enumerate(points) if question["written"][row] != right]
        assert wrong == [answer]
    elif kind == "grid":
        assert answer == [[turn_points([[down, across]]) for across in faces] for down in faces]
    elif kind == "tally":
        safe = sum(1 not in throw for throw in throws)
        assert answer["bank"] == Fraction(safe * question["trials"], len(throws))
        assert sum(answer.values()) == question["trials"]
    else:
        after = [0 if 1 in throw else question["points"] + sum(throw) for throw in throws]
        if kind == "chance":
            assert answer == Fraction(sum(one >= question["wanted"] for one in after), len(after))
        else:
            worth = Fraction(sum(after), len(after))
            assert question["worth"] == worth
            assert (question["points"] + question["mean_gain"]) * question["safe"] == worth
            assert answer == ("throw" if worth > question["points"] else "bank")


def versions(name, level):
    options, _, _ = GAMES[name]
    return make("practice", name.split()[0], level=level, versions=3, **options).data["versions"]


@pytest.mark.wide_except(3)
@pytest.mark.parametrize("level", ["young", "middle", "probability"])
@pytest.mark.parametrize("name", GAMES)
def test_every_answer(name, level):
    for version in versions(name, level):
        assert len({question["kind"] for question in version["questions"]}) > 1
        for question in version["questions"]:
            check(question, *GAMES[name][1:])


@pytest.mark.parametrize(("name", "best"), [("pig", 20), ("skunk", 19)])
def test_bank_or_throw_has_both_answers_and_keeps_away_from_the_best_number(name, best):
    asked = [one for version in versions(name, "probability") for one in version["questions"]]
    asked = [one for one in asked if one["kind"] == "stop_or_go_on"]
    assert {one["answer"] for one in asked} == {"bank", "throw"}
    assert min(abs(one["points"] - best) for one in asked) >= 3


def test_nobody_is_asked_to_throw_on_who_has_won():
    data = make("practice", "pig", die="d20", level="probability", versions=5).data
    asked = [one for version in data["versions"] for one in version["questions"]]
    assert max(one["points"] for one in asked if one["kind"] == "stop_or_go_on") < 100
