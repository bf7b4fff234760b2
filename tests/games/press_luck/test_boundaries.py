"""Each rule that has a threshold, played just short of it and exactly on it."""

import json

import pytest

from generator import check

# Throws of five dice by the points that they bank, each with the dice to keep.
BANKS = {
    100: ([1, 2, 3, 4, 6], [1]),
    300: ([3, 3, 3, 2, 4], [3, 3, 3]),
    350: ([3, 3, 3, 5, 4], [3, 3, 3, 5]),
    450: ([4, 4, 4, 5, 2], [4, 4, 4, 5]),
    500: ([5, 5, 5, 2, 3], [5, 5, 5]),
    600: ([6, 6, 6, 2, 3], [6, 6, 6]),
}
EXACT = {"finish": "exact", "pass_by": 500}


def banks(player, points):
    roll, keep = BANKS[points]
    return {"player": player, "roll": roll, "keep": keep, "then": "bank"}


def busts(player, dice=5):
    return {"player": player, "roll": [2, 3, 4, 6, 6][:dice]}


def builds(player, dice):
    return busts(player, dice) | {"build": True}


@pytest.fixture
def problem(write):
    """What `check` says of an example of Ten Thousand under these rules: nothing if it is right."""

    def problem(rules, players, *throws, **ending):
        example = {"players": players, "throws": throws, **ending}
        game = {"extends": "ten-thousand", **rules, "examples": [example]}
        return " ".join(found.message for found in check(write("game.yaml", json.dumps(game))))

    return problem


@pytest.mark.parametrize(
    ("points", "dice_left", "needs", "builder", "other"),
    [
        pytest.param(450, 1, 100, "B", "C", id="worth less than pass_by"),
        pytest.param(500, 2, 100, "C", "B", id="worth exactly pass_by"),
        pytest.param(600, 2, 450, "C", "B", id="needs less than pass_by"),
        pytest.param(600, 2, 500, "B", "C", id="needs exactly pass_by"),
    ],
)
def test_whom_passed_dice_reach(problem, points, dice_left, needs, builder, other):
    players, bank = {"A": 1000, "B": 10_000 - needs, "C": 1000}, banks("A", points)
    assert problem(EXACT, players, bank, builds(builder, dice_left)) == ""
    assert f"passed to {builder}" in problem(EXACT, players, bank, builds(other, dice_left))


def test_dice_pass_nobody_by_unless_the_finish_is_exact(problem):
    players = {"A": 1000, "B": 9900, "C": 1000}
    assert problem({"finish": "reach"}, players, banks("A", 600), builds("B", 2)) == ""


def test_the_opening_score_is_enough_to_bank(problem):
    assert problem({}, {"A": 0}, banks("A", 500), scores={"A": 500}) == ""
    assert "opening score" in problem({}, {"A": 0}, banks("A", 450))


def test_the_minimum_bank_is_enough_to_bank(problem):
    rules = {"minimum_bank": 350}
    assert problem(rules, {"A": 500}, banks("A", 350), scores={"A": 850}) == ""
    assert "minimum bank" in problem(rules, {"A": 500}, banks("A", 300))


@pytest.mark.parametrize(
    ("finish", "ends_with", "winner"),
    [("over", 10_000, None), ("over", 10_001, "A"), ("reach", 9999, None), ("reach", 10_000, "A")],
)
def test_the_least_score_that_wins(problem, finish, ends_with, winner):
    players = {"A": ends_with - 100, "B": 500}
    assert problem({"finish": finish}, players, banks("A", 100), winner=winner) == ""


def test_an_exact_finish_counts_the_points_of_the_turn_so_far(problem):
    keeps_300 = banks("A", 300) | {"then": "roll"}
    a_one = {"player": "A", "roll": [1, 2]}
    assert problem(EXACT, {"A": 9600}, keeps_300, a_one, winner="A") == ""
    assert problem(EXACT, {"A": 9650}, keeps_300, a_one, scores={"A": 9650}, winner=None) == ""


@pytest.mark.parametrize(("in_a_row", "score"), [(2, 2000), (3, 1500), (5, 1500), (6, 1000)])
def test_each_third_bust_in_a_row_costs_the_penalty(problem, in_a_row, score):
    rules = {"bust_streak": {"busts": 3, "penalty": 500}}
    assert problem(rules, {"A": 2000}, *[busts("A")] * in_a_row, scores={"A": score}) == ""


@pytest.mark.parametrize(("second", "winner"), [(9500, "A"), (9501, "B")])
def test_the_final_round_takes_more_than_a_tie(problem, second, winner):
    rules, players = {"final_round": True}, {"A": 9500, "B": second}
    assert problem(rules, players, banks("A", 600), banks("B", 600), winner=winner) == ""


def test_a_tie_in_the_final_round_goes_to_the_first_home_from_any_seat(problem):
    throws = busts("A"), banks("B", 600), banks("A", 600)
    assert problem({"final_round": True}, {"A": 9500, "B": 9500}, *throws, winner="B") == ""


def test_bets_together_may_be_the_whole_pot_and_no_more(problem):
    rules, players = {"pot": {"bust_fee": 4}}, {"A": 500, "B": 500}
    one_left = busts("A"), banks("B", 350) | {"then": "roll"}

    def wins(bets):
        return {"player": "B", "roll": [1], "bets": bets}

    assert problem(rules, players, *one_left, wins({"A": 3, "B": 1}), pot=0) == ""
    assert "exceed the pot" in problem(rules, players, *one_left, wins({"A": 3, "B": 2}))


def test_a_one_die_mulligan_is_not_for_two_dice(problem):
    rules, child = {"mulligans": {"when": "one_die"}}, {"ages": {"A": 6}}

    def mulligan_after(points, dice_left):
        throws = banks("A", points) | {"then": "roll"}, busts("A", dice_left) | {"mulligan": True}
        return problem(rules, {"A": 500}, *throws, **child)

    assert mulligan_after(350, dice_left=1) == ""
    assert "throw of one die" in mulligan_after(300, dice_left=2)


def test_a_bank_with_no_dice_left_passes_nothing_on(problem):
    all_five = {"player": "A", "roll": [1, 1, 1, 5, 5], "then": "bank"}
    found = problem({"all_dice_scored": "may_roll"}, {"A": 500, "B": 500}, all_five, builds("B", 5))
    assert "nothing to build on" in found
