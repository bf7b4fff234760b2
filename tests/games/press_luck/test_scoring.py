from functools import partial
from itertools import product

import pytest

from generator import InputError, load_game, score
from generator.games.press_luck.scoring import scoring_table
from tests.games.press_luck import naive


def table(*settings, game="ten-thousand", on_board=True):
    return scoring_table(load_game(game, settings=settings).rules, on_board)


@pytest.mark.wide_except(1)
@pytest.mark.parametrize(
    ("game", "variants", "scorer"),
    [
        ("ten-thousand", [], naive.ten_thousand),
        ("ten-thousand", ["thousand-ones"], partial(naive.ten_thousand, three_ones=1000)),
        ("farkle", [], naive.farkle),
    ],
)
def test_every_throw_agrees_with_a_naive_scorer(game, variants, scorer):
    rules = load_game(game, variants=variants).rules
    keeps = scoring_table(rules).keeps
    for dice in range(1, rules.dice + 1):
        for throw in product(range(1, 7), repeat=dice):
            found = keeps(throw)
            assert (found[0].points if found else 0) == scorer(throw), throw


@pytest.mark.parametrize(
    ("throw", "legal"),
    [
        ([1, 5, 2, 3, 3], {(1,): 100, (5,): 50, (1, 5): 150}),
        ([2, 2, 2, 2, 3], {(2, 2, 2): 200, (2, 2, 2, 2): 400}),
        ([1, 5], {(1, 5): 150}),
        ([1, 2, 3, 4, 5], {(1, 2, 3, 4, 5): 450}),
        ([2, 2, 3, 4, 6], {}),
    ],
)
def test_legal_keeps(throw, legal):
    assert {keep.dice: keep.points for keep in table().keeps(throw)} == legal


def test_off_the_board_a_straight_is_only_its_one_and_five():
    assert [keep.points for keep in table(on_board=False).keeps([1, 2, 3, 4, 5])] == [150, 100, 50]


@pytest.mark.parametrize(
    ("how", "points"), [("double", 1600), ("add", 1200), ("none", 400), ("{flat: {5: 2500}}", 2500)]
)
def test_five_fours(how, points):
    assert table(f"scoring.more_alike={how}").keeps([4] * 5)[0].points == points


def test_groups_need_different_faces():
    house = table("scoring.combinations=[{name: Full house, groups: [3, 2], points: 5000}]")
    assert house.keeps([2, 2, 3, 3, 3])[0].points == 5000
    assert house.keeps([3] * 5)[0].points == 1200


def test_nothing_scores_only_with_all_the_dice():
    bonus = table("scoring.nothing=500")
    assert [(keep.dice, keep.points) for keep in bonus.keeps([2, 2, 3, 4, 6])] == [
        ((2, 2, 3, 4, 6), 500)
    ]
    assert bonus.keeps([2, 3, 4, 6]) == []


@pytest.mark.parametrize(
    ("throw", "message"), [([7], "cannot show 7"), ([1] * 6, "That is 6 dice")]
)
def test_throws_that_cannot_be(throw, message):
    with pytest.raises(InputError, match=message):
        score(load_game("ten-thousand"), throw)


def test_a_set_worth_less_than_its_dice_is_noted():
    assert "three 1s are worth 100 as a set but 300 singly" in str(
        load_game("ten-thousand").notes[0]
    )
    assert load_game("ten-thousand", variants=["thousand-ones"]).notes == ()
