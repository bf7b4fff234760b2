import json
import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from generator import InputError, Source, check, load_game, odds, score
from generator.games.par.odds import Odds
from generator.games.par.sample_game import sample_game
from tests.games.par.naive import best_mean

D3, D4 = (1, 2, 3), (1, 2, 3, 4)
TABLES = {
    "[1, 3, 2, {par: 5, dice: 2}]": [(1, (D3,)), (3, (D3,)), (2, (D3,)), (5, (D3, D3))],
    "[{par: 7, dice: [d3, d4]}, 1, {par: 3, dice: [d4, d3]}, 3]": [
        (7, (D3, D4)),
        (1, (D3,)),
        (3, (D3, D4)),
        (3, (D3,)),
    ],
}
RULES = {
    "signed": True,
    "rerolls": 1,
    "best_of": 2,
    "nudges": 2,
    "par_bonus": 3,
    "drop_worst": 2,
    "any_order": True,
}
MIXES = [(), *combinations(RULES, 1), *combinations(RULES, 2), tuple(RULES)]


def settings_for(names):
    return ["scoring=signed" if name == "signed" else f"{name}={RULES[name]}" for name in names]


@pytest.mark.parametrize(
    ("changes", "mean"),
    [
        ({"variants": ["best-of-two"]}, "1580/81"),
        ({"variants": ["nudge"]}, "539842020101/19591041024"),
        ({"variants": ["hole-in-one"]}, "493/18"),
        ({"variants": ["drop-worst"]}, "17003754220685/705277476864"),
        ({"variants": ["any-order"]}, "1775248271/90699264"),
        ({"settings": ["nudges=2", "par_bonus=2"]}, "15048887195/688747536"),
        ({"settings": ["any_order=yes", "rerolls=1"]}, "332587375843/19591041024"),
    ],
)
def test_reference_figures(changes, mean):
    assert odds(load_game("on-par", **changes))["mean"] == mean


@pytest.mark.wide_except(10)
@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("names", MIXES, ids="+".join)
def test_the_solver_agrees_with_a_naive_search(table, names):
    found = odds(load_game("on-par", die="d3", settings=[f"rounds={table}", *settings_for(names)]))
    expected = best_mean(TABLES[table], **{name: RULES[name] for name in names})
    chances = {int(total): Fraction(chance) for total, chance in found["distribution"].items()}
    assert Fraction(found["mean"]) == expected
    assert sum(chances.values()) == 1
    assert sum(total * chance for total, chance in chances.items()) == expected


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("names", [*combinations(RULES, 1), tuple(RULES)[1:]], ids="+".join)
def test_seeded_play_through_the_engine_agrees_with_the_solver(names):
    solved = Odds(load_game("on-par", die="d4", rounds=6, settings=settings_for(names)).rules)
    rng, games = random.Random(1), 1500
    played = Counter(sample_game(solved, rng).card.total for _ in range(games))
    assert set(played) <= set(solved.totals.ways)
    lowest = min(solved.totals.ways)
    for total in solved.totals.ways:  # the Kolmogorov-Smirnov bound at 1 in 1,000
        share = sum(count for other, count in played.items() if other <= total) / games
        assert abs(share - solved.totals.chance(lowest, total)) < 1.95 / games**0.5


def test_poor_play_can_make_totals_that_best_play_never_does():
    solved = Odds(load_game("on-par", settings=["rounds=[1]", "nudges=1"]).rules)
    assert (set(solved.totals.ways), solved.possible_totals) == (set(range(5)), set(range(7)))


@pytest.mark.wide
def test_a_game_that_is_too_big_is_refused_unsolved_and_still_prints(dicepress, monkeypatch):
    game = "on-par --die d20 --variant any-order --variant nudge"
    with monkeypatch.context() as patched:
        patched.setattr("generator.games.par.odds.Solver", None)
        assert "over the limit" in dicepress.problem(f"odds {game}")
    pupils, teacher = dicepress.pack(f"{game} --players 8")
    assert "any empty round" in pupils.text
    assert "A sample game" in teacher.text
    assert "The mean total" not in teacher.text


def test_a_roll_column_is_scored_under_the_new_rules():
    column = [4, 2, 5, 1, 4, 6, 9, 8, 3, 7, 12, 5]  # 28, with three hits and a worst score of 7
    assert score(load_game("on-par", variants=["hole-in-one"]), column)["total"] == 22
    dropped = score(load_game("on-par", variants=["drop-worst"]), column)
    assert (dropped["total"], dropped["crossed_out"]) == (21, [12])
    assert score(load_game("on-par", variants=["nudge"]), [0, 7])["total"] == 6
    with pytest.raises(InputError, match="allow 3 nudges in a game, not 4"):
        score(load_game("on-par", variants=["nudge"]), [0, 7, 0, 7])


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("examples: [{round: 3, roll: 4, nudge: -1, score: 0}]", "allow no nudges"),
        (
            "best_of: 2\nexamples: [{round: 3, tries: [6, 5], roll: 4, score: 1}]",
            "keep one of them",
        ),
        ("examples: [{rolls: [5], order: [5], total: 0}]", "only be written in round 1"),
        (
            "any_order: yes\nexamples: [{rolls: [5], order: [7], total: 2}]",
            "round 1, 2, 3, 4, 5 or 6",
        ),
        ("drop_worst: 12", "crosses out all 12"),
        ("rounds: [{par: 15, dice: [d6, d8]}]", "one six-sided die and one eight-sided die cannot"),
        ("rounds: [{par: 5, dice: [d6, d6, d6, d6, d6]}]", "1 to 4 dice"),
    ],
)
def test_check_finds_what_cannot_be_played(lines, message):
    (problem,) = check(Source("mine.yaml", f"extends: on-par\n{lines}".encode()))
    assert message in problem.message


def test_a_users_variant_does_not_gain_the_keys_of_ours():
    mine = Source("mine.yaml", b"extends: on-par\nvariants: {nudge: {rerolls: 1}}")
    rules = load_game(mine, variants=["nudge"]).rules
    assert (rules.rerolls, rules.nudges) == (1, 0)


def test_a_new_file_keeps_every_invention(dicepress):
    options = "--set 'rounds=[3, {par: 9, dice: [d6, d8]}]' --house-rule Cheer."
    options += " --variant nudge --variant drop-worst"
    dicepress.output(f"new mine.yaml {options}")
    made, asked = (
        json.loads(dicepress.output(f"odds {game} --json"))
        for game in ("mine.yaml", f"on-par {options}")
    )
    assert made == asked
    assert made["leaves_out_house_rules"]
