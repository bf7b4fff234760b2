import random
import statistics
from functools import cache

import pytest

from generator import InputError, load_game, odds
from generator.games.press_luck.referee import Referee
from generator.games.press_luck.scoring import scoring_table, throws
from generator.games.press_luck.strategy import solve
from generator.games.press_luck.turn_totals import turn_totals

BUSTS = ["2/3", "4/9", "5/18", "17/108", "25/324", "5/216"]


@pytest.mark.parametrize(
    ("game", "mean", "bank_from"),
    [
        ("ten-thousand", 277.5615, [200, 200, 350, 900, None]),
        ("farkle", 601.5587, [350, 300, 450, 1050, 3100, 18400]),
    ],
)
def test_reference_figures(game, mean, bank_from):
    found = odds(load_game(game))
    assert list(found["bust"].values()) == BUSTS[: len(bank_from)]
    assert round(found["mean_turn"], 4) == mean
    assert list(found["bank_from"].values()) == bank_from


def test_each_combinations_chance():
    # The ways, out of 7,776: 2 × 5!, 1, 6 × 10 × 25, 6 × 5 × 5 and 6.
    assert odds(load_game("ten-thousand"))["combinations"] == {
        "Straight": "5/162",
        "Five ones": "1/7776",
        "Three alike": "125/648",
        "Four alike": "25/1296",
        "Five alike": "1/1296",
    }


@pytest.mark.wide_except(2)
@pytest.mark.parametrize(
    "settings",
    [
        ["all_dice_scored=must_roll"],
        ["minimum_bank=350"],
        ["scoring.nothing=100"],
        ["scoring.nothing=100", "all_dice_scored=must_roll"],
        ["scoring.singles={1: 75, 5: 0, 6: 25}"],
        ["scoring.combinations=[{name: Run, dice: [2, 3], points: 150, effects: [ends_turn]}]"],
    ],
)
def test_the_solver_agrees_with_plain_recursion(write, settings):
    three_dice = write("three.yaml", "extends: farkle\ndice: 3\nscoring: {combinations: []}")
    rules = load_game(three_dice, settings=settings).rules
    keeps = scoring_table(rules).keeps

    @cache
    def throwing(total, dice):
        def after(keep):
            now, left = total + keep.points, dice - len(keep.dice)
            if keep.has("ends_turn") or now > 12_000:  # too rare to matter
                return now
            may_bank = now >= rules.minimum_bank and (left or rules.all_dice_scored == "may_roll")
            return max(now if may_bank else 0, throwing(now, left or 3))

        best = (ways * max(map(after, keeps(throw)), default=0) for throw, ways in throws(dice))
        return sum(best) / 6**dice

    for total in range(12_000, 0, -25):  # from the top, to keep the recursion shallow
        throwing(total, 3)
    assert solve(rules).mean_turn == pytest.approx(throwing(0, 3), abs=1e-4)


@pytest.mark.wide_except(1)
@pytest.mark.parametrize("game", ["ten-thousand", "farkle"])
def test_the_mean_agrees_with_seeded_play_through_the_engine(game):
    rules = load_game(game, settings=["target=1000000"]).rules
    referee, strategy, rng = Referee(rules), solve(rules), random.Random(1)

    def banks(total, dice):
        return total >= (strategy.bank_from[dice] or float("inf"))

    def worth(turn, keep):
        total, dice = turn.points + keep.points, turn.dice - len(keep.dice) or rules.dice
        return total if banks(total, dice) else strategy.worth_of_throwing(total, dice)

    def play_a_turn():
        state = referee.start({"A": 1, "B": 1})
        while state.turn.seat == 0 and state.winner is None:
            state = referee.throw(state, 0, rng.choices(range(1, 7), k=state.turn.dice))
            if not (keeps := referee.legal_keeps(state)):
                return 0
            state = referee.keep(state, max((worth(state.turn, k), k.dice) for k in keeps)[1])
            if state.turn.scored and banks(state.turn.points, state.turn.dice):
                state = referee.bank(state)
        return state.players[0].score - 1

    turns = [play_a_turn() for _ in range(6_000)]
    error = statistics.stdev(turns) / len(turns) ** 0.5
    assert abs(statistics.mean(turns) - strategy.mean_turn) < 3 * error
    charted = turn_totals(strategy)
    assert charted.bust == pytest.approx(turns.count(0) / len(turns), abs=0.02)
    charted_mean = sum(total * share for total, share in charted.banked.items())
    assert charted_mean == pytest.approx(strategy.mean_turn, abs=0.01)


@pytest.mark.parametrize(
    "settings",
    [
        ["scoring.singles={2: 50, 3: 50, 4: 50, 6: 50}"],
        # One die can bust here, but no player is ever left with one.
        [
            "dice=2",
            "scoring.combinations=[{name: Pair, groups: [2], points: 500},"
            " {name: Odd, groups: [1, 1], points: 500}]",
        ],
    ],
)
def test_a_turn_with_no_risk_gets_a_message(settings):
    with pytest.raises(InputError, match="no finite mean"):
        odds(load_game("farkle", settings=settings))
