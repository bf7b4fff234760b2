"""Which steps fit a lesson's minutes."""

import pytest

from generator import load_game
from generator.documents.lesson_plan import Planner
from generator.games.family import Pace

EVERY_STEP = ("seats", "opening", "feelings", "leaderboard", "dot-plot", "debrief", "log")
ROUNDS, OPEN_ENDED = Pace(3, 5, False), Pace(5, None, True)


def minutes_by_step(plan):
    return {step.name: step.minutes for step in plan.steps}


@pytest.mark.parametrize("pace", [ROUNDS, OPEN_ENDED, Pace(4, 15, False)])
@pytest.mark.parametrize("level", ["", "young", "probability"])
def test_a_plan_of_any_length_fits_and_teaches_plays_and_talks(pace, level):
    possible = [*EVERY_STEP, "rule-cards", *["practice"] * bool(level)]
    planner = Planner(pace, possible, games_on_a_sheet=3, practice_level=level)
    for minutes in range(planner.shortest, 121):
        plan = planner.plan(minutes)
        given = minutes_by_step(plan)
        assert [step.start for step in plan.steps] == [0, *(step.end for step in plan.steps[:-1])]
        assert sum(given.values()) <= minutes
        assert minutes > 45 or sum(given.values()) == minutes
        assert given["debrief"] >= 3
        assert given["teaching"] >= 2
        assert not given.keys() & plan.left_out.keys()
        if pace.game:
            assert given["play"] == plan.games * pace.game
            assert 1 <= plan.games <= 3 - ("log" in given)


def test_a_step_is_given_its_whole_time_or_none():
    planner = Planner(ROUNDS, EVERY_STEP, games_on_a_sheet=3)
    least = {"seats": 2, "leaderboard": 2, "dot-plot": 5, "log": 10}
    for minutes in range(10, 90):
        given = minutes_by_step(planner.plan(minutes))
        assert all(given[name] >= least[name] for name in least if name in given)
        assert given.get("feelings-before") == given.get("feelings-after")


def test_a_second_game_and_the_talk_come_before_the_extras():
    planner = Planner(ROUNDS, EVERY_STEP, games_on_a_sheet=3)
    assert minutes_by_step(planner.plan(25)) == {
        "seats": 2,
        "opening": 1,
        "teaching": 3,
        "play": 10,
        "leaderboard": 2,
        "debrief": 7,
    }


def test_what_she_asked_for_comes_first():
    with_practice = Planner(ROUNDS, [*EVERY_STEP, "practice"], 3, practice_level="young")
    assert list(minutes_by_step(with_practice.plan(20)))[-1] == "practice"
    assert with_practice.plan(19).left_out["practice"] == 10
    assert Planner(ROUNDS, EVERY_STEP, games_on_a_sheet=4, games_asked_for=4).plan(25).games == 4


@pytest.mark.parametrize(
    ("options", "minutes"),
    [
        ({}, 5),  # 18 rolls and 12 scores at 8 seconds each, and a minute to add up
        ({"die": "d20"}, 15),  # 60 rolls and 40 scores
        ({"variants": ["best-of-two"]}, 9),  # 36 rolls, 12 scores, and 12 choices of 5 seconds
    ],
)
def test_a_longer_game_takes_longer(options, minutes):
    game = load_game("on-par", **options)
    assert game.family.pace(game.rules).game == minutes
