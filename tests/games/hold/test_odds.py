import json
import random
from fractions import Fraction

import pytest

from generator import load_game, odds
from tests.games.hold import naive


def figures(dicepress, line):
    return json.loads(dicepress.output(f"odds {line} --json"))


@pytest.mark.parametrize(
    ("line", "bust", "bank_from", "mean_turn"),
    [
        ("pig", "1/6", 20, "492303203/60466176"),
        ("pig --die d4", "1/4", 9, "3949/1024"),
        ("pig --variant two-dice", "11/36", 19, "30599639/3779136"),
        ("skunk", "11/36", 19, "30599639/3779136"),
    ],
)
def test_reference_figures(dicepress, line, bust, bank_from, mean_turn):
    found = figures(dicepress, line)
    assert (found["bust"], found["bank_from"], found["mean_turn"]) == (bust, bank_from, mean_turn)
    assert sum(map(Fraction, found["turn"].values())) == 1
    assert ("mean" in found) == (line == "skunk")


def test_a_d8(dicepress):
    found = figures(dicepress, "pig --die d8")
    assert found["bank_from"] == 35
    assert Fraction(found["mean_turn"]) == pytest.approx(13.9007871, abs=1e-7)


@pytest.mark.parametrize("options", ["", "--hold-at 20"])
def test_a_turn_is_as_neller_gives(dicepress, options):
    turn = {
        int(key): float(Fraction(value))
        for key, value in figures(dicepress, f"pig {options}")["turn"].items()
    }
    published = [0.624541, 0.099713, 0.094991, 0.074189, 0.054196, 0.035198, 0.017173]
    assert turn == pytest.approx(dict(zip([0, *range(20, 26)], published, strict=True)), abs=1e-6)


def test_skunks_best_mean_and_sitting_sooner():
    game = load_game("skunk")
    assert Fraction(odds(game)["mean"]) == pytest.approx(36.2915331, abs=1e-7)
    # In the last round, a throw adds 200/36 and risks 11/36 of the turn and 1/36 of the bank.
    last_round = {banked: row[-1] for banked, row in game.facts.bank_from_by_round().items()}
    assert last_round == {0: 19, 20: 17, 40: 15, 60: 13, 80: 11, 100: 10}


@pytest.mark.parametrize(
    ("first", "second", "wins"), [(20, 20, 0.5346983), (20, 10, 0.7270312), (10, 20, 0.3355957)]
)
def test_reference_duels(dicepress, first, second, wins):
    found = figures(dicepress, f"pig --hold-at {first} --hold-at {second}")
    assert found["first_wins"] == pytest.approx(wins, abs=1e-7)
    assert found["second_wins"] == pytest.approx(1 - wins, abs=1e-7)


@pytest.mark.wide_except(2)
@pytest.mark.parametrize(
    ("faces", "dice", "rounds", "wipe_out"),
    [
        ([1, 2, 3], 1, 4, True),
        ([1, 2, 3], 2, 4, True),
        ([1, 1, 2, 5], 2, 3, True),
        ([1, 2, 3, 4], 1, 3, False),
        ([1, 4], 3, 3, True),
    ],
)
def test_leaving_out_bold_throws_loses_nothing(faces, dice, rounds, wipe_out):
    settings = [f"dice={dice}", f"wipe_out={wipe_out}"]
    game = load_game("pig", die=",".join(map(str, faces)), rounds=rounds, settings=settings)
    assert Fraction(odds(game)["mean"]) == naive.best_mean(faces, dice, rounds, wipe_out, most=40)


def test_a_zero_is_as_if_the_die_had_not_been_thrown():
    with_zero, without = (odds(load_game("pig", die=die)) for die in ("d0-9", "d9"))
    assert (with_zero["turn"], with_zero["bust"]) == (without["turn"], "1/10")


@pytest.mark.wide_except(1)
@pytest.mark.parametrize("together", [True, False])
@pytest.mark.parametrize("numbers", [(8, 22), (22, 8)])
def test_a_skunk_duel_against_seeded_play(dicepress, numbers, together):
    line = "skunk --set together={} --hold-at {} --hold-at {}".format(together, *numbers)
    found, rng = figures(dicepress, line), random.Random(1)
    games = [naive.skunk_totals(numbers, rng, together) for _ in range(10_000)]
    assert found["first_wins"] == pytest.approx(sum(a > b for a, b in games) / 10_000, abs=0.015)
    assert found["tie"] == pytest.approx(sum(a == b for a, b in games) / 10_000, abs=0.01)
    assert Fraction(found["mean"]) == pytest.approx(sum(a for a, _ in games) / 10_000, abs=0.8)


def test_equal_numbers_with_the_same_throws_always_tie(dicepress):
    assert figures(dicepress, "skunk --hold-at 15 --hold-at 15")["tie"] == 1


def test_a_race_with_wipe_outs_against_seeded_play(dicepress):
    found = figures(dicepress, "pig --variant two-dice --hold-at 6 --hold-at 30")
    rng = random.Random(1)
    wins = sum(naive.first_wins_two_dice_pig((6, 30), rng, 100) for _ in range(6000))
    assert found["first_wins"] == pytest.approx(wins / 6000, abs=0.02)


@pytest.mark.wide_except(1)
@pytest.mark.parametrize(
    "rules",
    [
        "pig --die d100",
        "skunk --die d20",
        "skunk --rounds 200",
        "pig --die d30 --set dice=4 --rounds 50",
    ],
)
def test_what_is_too_big_is_refused_and_still_prints(dicepress, rules):
    assert "over the limit" in dicepress.problem(f"odds {rules}")
    for document in ("worksheet", "guide", "answer-key --level probability"):
        assert "bust" in dicepress.pdf(f"{document} {rules}").text.lower()


@pytest.mark.wide_except(2)
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("pig --hold-at 5000 --hold-at 9000 --set target=10000", "over the limit"),
        ("pig --hold-at 9 --hold-at 9 --set target=2000 --set wipe_out=yes", "over the limit"),
        ("pig --hold-at 1 --hold-at 2 --hold-at 3", "--hold-at: a duel has two players"),
        ("pig --hold-at 9 --against short", "Leave out --against"),
        ("on-par --hold-at 9", "--hold-at: this option does not apply to on-par"),
        ("pig --against skunk", "another kind of game"),
    ],
)
def test_odds_that_cannot_be_given(dicepress, line, message):
    assert message in dicepress.problem(f"odds {line}")
