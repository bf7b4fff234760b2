"""Nothing in a pupil's hands gives away an answer, over many seeds."""

import re
from collections import Counter

import pytest

from dicepress import load_game, make
from generator.documents.practice import versions
from generator.documents.views.practice import Practice
from tests.pdfs import Pdf

SEEDS = range(1, 151)
# What the sheets and cards work out as examples, read off the page.
D6_EXAMPLES = [(3, 5), (4, 1), (3, 3), (7, 9)]


def sheets(game, level):
    for seed in SEEDS:
        (version,) = versions(game, Practice(level), seed)
        yield version.code, [question.as_data() for question in version.questions]


def pars_and_rolls(questions):
    for question in questions:
        if "rounds" in question:
            yield from ((row["par"], row["roll"]) for row in question["rounds"])
        else:
            yield question["par"], question.get("roll", question["answer"])


def throws_in(question):
    if "shown" in question:
        return {tuple(sorted([*question["shown"], question["answer"]]))}
    rolls = [throw["roll"] for throw in question.get("throws", [question]) if "roll" in throw]
    return {tuple(sorted(roll)) for roll in rolls}


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("level", ["young", "middle"])
@pytest.mark.parametrize("die", ["d4", "d6", "d20"])
def test_no_par_and_roll_stands_twice_or_is_an_example(level, die):
    for _, questions in sheets(load_game("on-par", die=die), level):
        asked = [*pars_and_rolls(questions), *(D6_EXAMPLES if die == "d6" else [])]
        assert [case for case, times in Counter(asked).items() if times > 1] == []


@pytest.mark.wide_except(1)
@pytest.mark.parametrize("level", ["young", "middle"])
@pytest.mark.parametrize("game", ["ten-thousand", "farkle"])
def test_no_throw_is_in_two_questions(game, level):
    for _, questions in sheets(load_game(game), level):
        asked = [throw for question in questions for throw in throws_in(question)]
        assert len(set(asked)) == len(asked)


@pytest.mark.wide_except(9)
@pytest.mark.parametrize("seed", range(1, 13))
@pytest.mark.parametrize("game", ["ten-thousand", "farkle"])
def test_no_chance_of_a_bust_or_of_scoring_is_printed_where_it_is_asked(game, seed):
    (data,) = make("practice", game, level="probability", seed=seed).files.values()
    fractions = set(re.findall(r"\d+/\d+", Pdf(data).text))
    assert fractions.isdisjoint({"2/3", "1/3", "4/9", "5/9", "5/18", "13/18"})


@pytest.mark.wide_except(1)
@pytest.mark.parametrize(("level", "has_card"), [("probability", False), ("young", True)])
def test_the_card_of_odds_is_not_handed_out_with_questions_on_them(dicepress, level, has_card):
    pupils, teacher = dicepress.pack(f"ten-thousand --players 9 --practice {level}")
    assert ("Throw or bank?" in pupils.text, "67%" in pupils.text) == (has_card, has_card)
    assert "66.7%" in teacher.text


def test_nobody_is_asked_about_more_points_than_the_game_has():
    for _, questions in sheets(load_game("farkle"), "probability"):
        assert all(question.get("total", 0) < 10_000 for question in questions)


@pytest.mark.wide_except(1)
@pytest.mark.parametrize("die", ["d6", "d12", "d20", "d30"])
def test_every_chance_with_two_dice_can_be_counted_on_the_grid(die):
    for _, (grid, *questions) in sheets(load_game("on-par", die=die), "probability"):
        sums = [total for row in grid["answer"] for total in row]
        for question in questions:
            if question.get("dice") == 2:
                near = [
                    total for total in sums if abs(total - question["par"]) <= question["within"]
                ]
                assert len(near) == question["ways"]


def test_a_sheet_that_must_repeat_itself_says_so(dicepress):
    assert "may give away another" in dicepress.run("practice on-par --count 102").stderr
    assert dicepress.run("practice on-par --count 50 --out fewer.pdf").stderr == ""
