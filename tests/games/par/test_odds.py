from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from generator import InputError, load_game, odds, score
from generator.games.par.odds import Odds


@pytest.mark.parametrize(
    ("changes", "mean", "lowest", "highest"),
    [
        ({}, "275/9", 0, 69),
        ({"variants": ["over-under"]}, "-15", -60, 30),
        ({"variants": ["second-chance"]}, "14443/648", 0, 69),
        ({"settings": ["rerolls=1"]}, "15373163965/544195584", 0, 69),
        ({"die": "d8"}, "889/16", 0, 128),
        ({"die": "d20"}, "14383/40", 0, 860),
        ({"die": "d20", "rounds": 12}, "5569/50", 0, 261),
    ],
)
def test_reference_figures(changes, mean, lowest, highest):
    found = odds(load_game("on-par", **changes))
    assert (found["mean"], found["min"], found["max"]) == (mean, lowest, highest)
    chances = {int(total): Fraction(chance) for total, chance in found["distribution"].items()}
    assert sum(chances.values()) == 1
    assert sum(total * chance for total, chance in chances.items()) == Fraction(mean)
    assert sum(Fraction(round_odds["mean"]) for round_odds in found["rounds"]) == Fraction(mean)


def test_every_par_hit():
    assert odds(load_game("on-par"))["perfect"] == "5/705277476864"
    assert odds(load_game("on-par", variants=["over-under"]))["perfect"] == "5/705277476864"


@pytest.mark.parametrize(("total", "share"), [(20, 96.5), (30, 53.3), (40, 5.7)])
def test_the_share_of_games_that_a_total_beats(total, share):
    totals = Odds(load_game("on-par").rules).totals
    assert round(float(totals.beats(total)) * 100, 1) == share
    points = next(points for up_to, points in totals.fair_points(5) if total <= up_to)
    assert points == 5 * round(share / 5)


def test_a_finished_game_is_ranked():
    twenty = [6, 6, 6, 1, 1, 5, 7, 8, 9, 10, 11, 12]
    assert round(float(Fraction(score(load_game("on-par"), twenty)["better_than"])), 3) == 0.965


@pytest.mark.parametrize("signed", [False, True])
@pytest.mark.parametrize("again", [False, True])
@pytest.mark.parametrize("faces", [[1, 2, 3, 4], [0, 1, 2, 3, 5, 8], [-1, 0, 0, 1], [2, 4, 64]])
def test_distributions_equal_icepools(faces, again, signed):
    table = [{"par": faces[1] * dice, "dice": dice} for dice in (1, 2, 3, 4, 1)]
    settings = [f"rounds={table}", f"scoring={'signed' if signed else 'distance'}"]
    settings.append(f"rerolls={'every_round' if again else 0}")
    total = icepool.Die([0])
    for line in table:
        points = line["dice"] @ icepool.Die(faces) - line["par"]
        points = points if signed else abs(points)
        if again:
            points = points.reroll([score for score in points if score > points.mean()], depth=1)
        total += points
    expected = dict(zip(map(str, total.outcomes()), map(str, total.probabilities()), strict=True))
    assert odds(load_game("on-par", die=str(faces), settings=settings))["distribution"] == expected


def test_one_reroll_is_played_as_well_as_the_best_of_all_policies():
    pars, faces = (1, 3, 4), range(1, 5)

    def totals(reroll_from):
        found = Counter()
        for *rolls, second in product(faces, repeat=4):
            scores = [abs(roll - par) for roll, par in zip(rolls, pars, strict=True)]
            if (at := next((n for n in range(3) if scores[n] >= reroll_from[n]), None)) is not None:
                scores[at] = abs(second - pars[at])
            found[sum(scores)] += Fraction(1, 4**4)
        return found

    def mean(policy):
        return sum(total * chance for total, chance in totals(policy).items())

    found = odds(load_game("on-par", die="d4", settings=[f"rounds={list(pars)}", "rerolls=1"]))
    advised = [round_odds["reroll_from"].get("1", 9) for round_odds in found["rounds"]]
    assert Fraction(found["mean"]) == min(map(mean, product(range(5), repeat=3))) == mean(advised)
    assert found["distribution"] == {str(total): str(p) for total, p in totals(advised).items()}


def test_odds_that_would_take_too_long_are_refused():
    with pytest.raises(InputError, match="over the limit"):
        odds(load_game("on-par", die="d100", settings=["rerolls=50"]))
