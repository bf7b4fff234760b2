from fractions import Fraction
from itertools import permutations

import pytest

from generator import load_game, make, odds, score
from generator.pages.figures.scorecard import EntryBox
from generator.pages.surfaces.svg import SvgSurface
from generator.pages.text.fonts import open_fonts
from generator.pages.text.style import Style


@pytest.mark.parametrize(
    ("changes", "mean"),
    [
        ({}, "504"),
        ({"variants": ["thousands"]}, "5374"),
        ({"die": "d0-9"}, "692.55"),
        ({"variants": ["one-bin"]}, "19339/36"),
        ({"variants": ["nearest-100"]}, "19261/1296"),
        ({"settings": ["goal=smallest"]}, "273"),  # each face's opposite makes 777 - 504
    ],
)
def test_the_reference_figures(changes, mean):
    found = odds(load_game("place-value", **changes))
    chances = {int(total): Fraction(chance) for total, chance in found["distribution"].items()}
    assert Fraction(found["mean"]) == Fraction(mean)
    assert sum(total * chance for total, chance in chances.items()) == Fraction(mean)


def test_score_places_the_throws_as_best_play_does():
    assert score("place-value", [1, 6, 3]) == {
        "points": 631,
        "over": True,
        "moves": ["ones", "hundreds", "tens"],
    }


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--die d10", "Write d0-9"),
        ("--die d12", "a box holds one digit"),
        ("--set goal=nearest", "nearest to what?"),
        ("--set target=50", 'a target needs "goal: nearest"'),
        ("--set digits=1", "nothing to choose"),
        ("--set digits=[5,5]", "over the limit of 9 boxes"),
    ],
)
def test_a_slip_gets_its_fix(dicepress, options, message):
    assert message in dicepress.problem(f"worksheet place-value {options}")


def test_results_take_any_number_that_the_dice_can_make(dicepress):
    assert dicepress.output("results place-value 116 642")
    assert "not a total that this game can make" in dicepress.problem("results place-value 170")


def test_the_slip_follows_the_rules(dicepress):
    text = dicepress.pdf("worksheet place-value --variant thousands --variant one-bin").text
    assert "Thousands Hundreds Tens Ones Bin" in text
    text = dicepress.pdf("worksheet place-value --variant nearest-100 --set target=75").text
    assert "Write how far it is from 75" in text
    assert "Tens Ones Tens Ones Total How far?" in text


def test_a_game_that_is_too_big_to_solve_still_prints(dicepress):
    rules = "place-value --die d0-9 --variant nearest-100 --set digits=[6,3] --set discards=5"
    assert "Use fewer digits" in dicepress.problem(f"odds {rules}")
    assert "There will be 14 throws" in dicepress.pdf(f"guide {rules}").text


@pytest.mark.parametrize("level", ["young", "middle", "probability"])
@pytest.mark.parametrize("variants", [[], ["nearest-100"]])
def test_the_answers_to_the_practice(level, variants):
    game = load_game("place-value", variants=variants)
    questions = make("practice", game, level=level).data["questions"]
    assert len(questions) > 5
    for one in questions:
        match one["kind"]:
            case "expand":
                assert sum(one["answer"]) == one["number"]
                assert all(len(str(worth).strip("0")) == 1 for worth in one["answer"])
            case "compare":
                first, second = one["numbers"]
                assert one["answer"] == "=><"[(first > second) - (first < second)]
            case "worth":
                after = len(str(one["number"]).partition(str(one["digit"]))[2])
                assert one["answer"] == one["digit"] * 10**after
            case "gap":
                assert one["answer"] == one["numbers"][0] - one["numbers"][1] >= 0
            case "arrange" if variants:
                sums = [10 * (a + c) + b + d for a, b, c, d in permutations(one["thrown"])]
                assert one["answer"]["distance"] == min(abs(100 - total) for total in sums)
                assert sorted(one["answer"]["digits"]) == sorted(one["thrown"])
            case "arrange":
                digits = sorted(map(str, one["thrown"]), reverse=True)
                assert one["answer"]["total"] == int("".join(digits))
            case "chance":
                assert Fraction(one["answer"]) == Fraction(6 - one["digit"], 6)
            case _:
                assert Fraction(one["answer"]["tens"]) == 10 * one["digit"] + 3.5
                assert Fraction(one["answer"]["ones"]) == 35 + one["digit"]


def test_a_sign_points_the_same_way_on_a_page_that_is_read_from_the_right():
    def glyphs(sign, is_right_to_left):
        box = EntryBox(9, "", sign, False, Style(open_fonts(), is_right_to_left=is_right_to_left))
        surface = SvgSurface(50, 50)
        box.draw(surface, 10, 20, 0)
        return surface.finish()

    assert glyphs("<", True) == glyphs("<", False) != glyphs(">", False)
