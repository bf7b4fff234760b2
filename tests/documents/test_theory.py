"""Odds as a page, and a class's results beside them."""

import json
import re
from fractions import Fraction
from itertools import product

import icepool
import pytest

import dicepress as api
from generator.games import outcome_statistics
from tests.pdfs import Pdf

TOTAL = sum(
    (abs((1 if par <= 6 else 2) @ icepool.d6 - par) for par in range(1, 13)), icepool.Die([0])
)


def results(dicepress, line):
    return json.loads(dicepress.output(f"results {line} --json"))


def test_the_figures_are_those_of_another_library(dicepress):
    found = results(dicepress, "on-par 20 30 40 26")
    assert (found["games"], found["mean"], found["expected"]) == (4, "29", "275/9")
    shares = [round(float(Fraction(one["better_than"])) * 100, 1) for one in found["totals"]]
    assert shares[:3] == [96.5, 53.3, 5.7]
    gap = abs(116 - 4 * TOTAL.mean())
    far = (4 @ TOTAL).map(lambda total: abs(total - 4 * TOTAL.mean()) >= gap).probability(True)
    assert found["chance_of_this_gap"] == pytest.approx(float(far), abs=1e-6)


def test_the_normal_curve_takes_over_where_it_agrees(dicepress, monkeypatch):
    line = "on-par " + "28 30 " * 12
    exact = results(dicepress, line)["chance_of_this_gap"]
    monkeypatch.setattr(outcome_statistics, "_MOST_STEPS", 0)
    assert 0 < abs(results(dicepress, line)["chance_of_this_gap"] - exact) < 0.002


@pytest.mark.parametrize(
    ("totals", "verdict"),
    [("28 35 22 31", "can easily happen"), ("15 18 20 17", "hardly ever happens")],
)
def test_the_page_has_the_verdict_and_the_answers_are_apart(dicepress, totals, verdict):
    page, answers = dicepress.pdf(f"results on-par {totals}").pages
    assert f"That {verdict} by luck." in page
    assert "The theory’s mean 30.6" in page
    assert ("no choice can change" in page, "no choice can change" in answers) == (False, True)


def test_totals_may_be_below_zero_and_make_takes_a_list(dicepress):
    assert results(dicepress, "on-par --variant over-under -20 -9")["mean"] == "-29/2"
    (data,) = api.make("results", "on-par", totals=[28, 30]).files.values()
    assert "Our mean 29.0" in Pdf(data).text


def test_what_cannot_be_a_result_is_named(dicepress, write):
    assert "70 (number 2) is not a total" in dicepress.problem("results on-par 28 70")
    assert "9 (number 1) is not a total" in dicepress.problem("results on-par --die 2,4 9")
    write("board.csv", "Team,Game 1,Game 2\nOwls,28,30\nBats,25,310")
    assert 'board.csv:3: 310 ("Bats", "Game 2")' in dicepress.problem(
        "results on-par --totals board.csv"
    )
    write("board.csv", "Team,Game 1,Game 2\nOwls,2B,30.5")
    assert dicepress.problem("results on-par --totals board.csv").count("not a whole number") == 2
    assert "no totals yet" in dicepress.problem("results on-par")
    assert "Farkle has no game totals" in dicepress.problem("results farkle 10000")


def test_two_games_side_by_side(dicepress):
    line = "odds on-par --set rounds=[1] --against best-of-two --out odds.pdf"
    (page,) = dicepress.pdf(line).pages
    cases = [(plain, min(first, second)) for plain, first, second in product(range(6), repeat=3)]
    shares = [
        sum(test(*case) for case in cases) / 216 for test in (int.__lt__, int.__eq__, int.__gt__)
    ]
    printed = re.search(r"A wins (\d+)% It is a tie (\d+)% B wins (\d+)%", page).groups()
    assert list(map(int, printed)) == [round(100 * share) for share in shares]
    assert re.findall(r"The mean is ([\d.]+\d)", page) == ["2.5", "1.5"]  # 5/2 and 55/36


def test_a_higher_turn_wins_in_the_other_family(dicepress):
    (page,) = dicepress.pdf("odds ten-thousand --against farkle --out odds.pdf").pages
    assert re.findall(r"The mean is ([\d.]+\d)", page) == ["277.6", "601.6"]
    first, second = map(int, re.search(r"A wins (\d+)%.*B wins (\d+)%", page).groups())
    assert first < second
