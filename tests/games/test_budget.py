"""One run has one budget for all its solving, and pays before it starts."""

import json
import tracemalloc
from fractions import Fraction

import pytest

from dicepress import load_game
from generator import limits
from generator.games.par import odds
from generator.games.par.course import Course
from generator.games.par.solver import Solver
from generator.games.par.solver_cost import cost_of_best_play, cost_of_totals

LEFT_OUT = "odds are too big to work out in one run"


def course_of(**changes):
    return Course(load_game("on-par", **changes).rules)


@pytest.fixture
def room_for_one_game(monkeypatch):
    """Enough for the game with a d12, and not for another as large."""
    course = course_of(die="d12")
    steps = cost_of_best_play(course).steps + cost_of_totals(course).steps
    monkeypatch.setattr(limits, "ODDS_STEPS", steps * 3 // 2)


@pytest.fixture
def solved(monkeypatch):
    """Each game that is solved from now on."""
    courses = []
    monkeypatch.setattr(odds, "Solver", lambda course: courses.append(course) or Solver(course))
    monkeypatch.setattr(odds, "_small_solver", odds.Solver)
    return courses


def test_large_numbers_count_against_the_budget(dicepress, solved):
    game = "on-par --die d100 --set best_of=4 --set rerolls=20"
    assert "over the limit" in dicepress.problem(f"odds {game}")
    assert "over the limit" in dicepress.problem(f"results {game} 900")
    assert solved == []
    assert LEFT_OUT in dicepress.run(f"guide {game}").stderr
    assert course_of(die="d100", settings=["best_of=4", "rerolls=20"]) not in solved


@pytest.mark.parametrize(
    "line",
    [
        "odds on-par --die d12 --against hole-in-one",
        "results on-par --rounds 24 --die d12 --die d13 50",
    ],
)
def test_games_that_fit_alone_are_refused_together_and_unsolved(
    dicepress, room_for_one_game, solved, line
):
    assert "for all the games of one run" in dicepress.problem(line)
    assert solved == []
    assert "Mean total" in dicepress.output("odds on-par --die d12 --variant hole-in-one")


def test_what_is_cached_is_paid_for_all_the_same(dicepress, room_for_one_game):
    for die in ("d12", "d11"):
        assert "The mean total is" in dicepress.pdf(f"guide on-par --die {die}").text
    both = dicepress.pdf("guide on-par --die d12 --die d11").text
    assert (both.count("The mean total is"), both.count("too many ways to go")) == (1, 1)


@pytest.mark.wide
def test_the_classes_of_a_pack_share_their_games(dicepress, write, solved):
    rows = [f"{name}ee {room}ble,{room}" for room in "ABC" for name in "DEFGHIJKLM"]
    write("year.csv", "\n".join(["Name,Class", *rows]))
    dicepress.output("pack on-par --roster year.csv --each-class")
    assert len(solved) == len(set(solved)) > 1


@pytest.mark.wide_except(1)
@pytest.mark.parametrize(
    "settings", [[], ["best_of=4", "rerolls=3"], ["drop_worst=1"], ["nudges=2", "rerolls=2"]]
)
def test_the_estimate_of_memory_is_enough_and_not_wild(settings):
    course = course_of(die="d16", settings=settings)
    tracemalloc.start()
    try:
        Solver(course).mean()
        _, used = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert used < cost_of_best_play(course).memory < 4 * used


@pytest.mark.wide
def test_odds_of_over_4300_digits_are_given_as_decimals(dicepress):
    """A round is counted over eight throws of four dice, so 180 have 6 ** 5760 cases."""
    rounds = ",".join(["{par: 4, dice: 4}"] * 180)
    game = "on-par --die 1,1,1,1,1,2 --set best_of=4 --set rerolls=every_round"
    found = json.loads(dicepress.output(f"odds {game} --json --set", f"rounds=[{rounds}]"))
    hit = 1 - (1 - Fraction(5, 6) ** 4) ** 8  # any miss is thrown again
    assert "/" not in found["perfect"]
    assert abs(Fraction(found["perfect"]) - hit**180) < Fraction(1, 10**29)
    for line in (f"results {game} 1 0", f"score {game} {'4 ' * 180}"):
        assert "better_than" in dicepress.output(f"{line} --json --set", f"rounds=[{rounds}]")
