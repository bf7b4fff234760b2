"""The figures on the pages of Ten Thousand and Farkle, read back and worked out again."""

import re
from functools import cache
from itertools import combinations_with_replacement, product

import pytest

from tests.games.press_luck import naive
from tests.seeing import diagrams, readers
from tests.seeing.sight import between, dice, ringed_dice

FACES = range(1, 7)
SCORERS = {"ten-thousand": naive.ten_thousand, "farkle": naive.farkle}
DICE = {"ten-thousand": 5, "farkle": 6}
COMBINATIONS = {
    "ten-thousand": [450, 450, 10_000],
    "farkle": [1500, 1500, 1500, 2500],
}
# These two were computed apart from the product.
BANK_FROM = {
    "ten-thousand": [200, 200, 350, 900, None],
    "farkle": [350, 300, 450, 1050, 3100, 18400],
}
MEAN_TURN = {"ten-thousand": 277.5615, "farkle": 601.5587}
TARGET = 10_000

each_game = pytest.mark.parametrize("game", SCORERS)


def sets_of(game):
    counts = [1, *range(3, DICE[game] + 1)]
    return {(count, face): SCORERS[game]([face] * count) for count in counts for face in FACES}


def odds_of(game, places):
    scorer = cache(SCORERS[game])
    odds = {}
    for count, bank_from in enumerate(BANK_FROM[game], start=1):
        busts = sum(not scorer(tuple(sorted(throw))) for throw in product(FACES, repeat=count))
        is_in_reach = bank_from and bank_from < TARGET
        odds[count] = round(100 * busts / 6**count, places), bank_from if is_in_reach else None
    return odds


@pytest.mark.wide_except(2)
@each_game
@pytest.mark.parametrize("document", ["worksheet", "rule-cards", "practice", "guide"])
def test_the_scoring_table(read, game, document):
    text = read(f"{document} {game}")
    assert readers.scoring_sets(text) == sets_of(game)
    named = readers.combinations(text)
    assert [points for _, points in named] == COMBINATIONS[game]
    assert [SCORERS[game](shown) for shown, _ in named] == COMBINATIONS[game]


@pytest.mark.wide_except(1)
@each_game
def test_the_scoring_table_on_a_small_card(read, game):
    cards = read(f"rule-cards {game} --card-size poker --copies 1")
    assert readers.narrow_scoring_sets(cards) == sets_of(game)


@pytest.mark.wide_except(1)
@each_game
def test_the_key_lists_each_throw_in_which_every_die_scores(read, game):
    scorer = SCORERS[game]
    expected = [
        (throw, scorer(throw))
        for count in range(1, DICE[game] + 1)
        for throw in combinations_with_replacement(FACES, count)
        if all(scorer(throw[:at] + throw[at + 1 :]) < scorer(throw) for at in range(count))
    ]
    lines = readers.scoring_throws(read(f"answer-key {game}"))
    assert [(throw, points) for throw, _, points in lines] == expected
    sums = [(sum(parts), points) for _, parts, points in lines if parts]
    assert sums
    assert all(added == points for added, points in sums)


@pytest.mark.wide_except(1)
@each_game
def test_the_cards_example_rings_just_the_dice_that_score(look, game):
    page, scorer = look(f"rule-cards {game}")[0], SCORERS[game]
    thrown, kept = readers.turn_example(page.text)
    assert (sorted(dice(kept)), ringed_dice(thrown)) == (sorted(dice(thrown)), [])
    assert 0 < len(ringed_dice(kept)) < len(dice(kept)) == DICE[game]
    rings = diagrams.ringed_sets(page)
    assert [face for faces, _ in rings for face in faces] == ringed_dice(kept)
    assert sum(points for _, points in rings) == scorer(ringed_dice(kept)) == scorer(dice(thrown))


@pytest.mark.parametrize("options", ["ten-thousand --variant exact", "farkle"])
def test_each_ring_on_the_cards_has_the_points_of_its_dice(look, options):
    scorer = SCORERS[options.split()[0]]
    rings = [ring for page in look(f"rule-cards {options}") for ring in diagrams.ringed_sets(page)]
    assert rings
    for faces, points in rings:
        assert points == scorer(faces)
        assert all(scorer(faces[:at] + faces[at + 1 :]) < points for at in range(len(faces)))


@pytest.mark.wide_except(1)
@each_game
def test_the_key_rings_the_dice_that_score_where_they_lie(read, game):
    scorer, start = SCORERS[game], "Write 0 for a bust"
    sheet, key = (
        re.findall(rf"(?:\[\d\]°? ){{{DICE[game]}}}", between(read(line), start, "Finish this"))
        for line in (f"practice {game}", f"answer-key {game}")
    )
    assert len(key) == 12
    assert list(map(dice, key)) == list(map(dice, sheet))
    for throw in key:
        ringed = ringed_dice(throw)
        assert scorer(ringed) == scorer(dice(throw))
        assert all(
            scorer(ringed[:at] + ringed[at + 1 :]) < scorer(ringed) for at in range(len(ringed))
        )


def test_the_cards_example_of_a_bust_and_its_mulligan(read):
    bust, second_try = readers.mulligan_example(read("rule-cards ten-thousand --variant mulligans"))
    assert naive.ten_thousand([bust]) == 0 < naive.ten_thousand([second_try])


def test_the_cards_example_of_building(read):
    ann, bo = readers.building_example(read("rule-cards ten-thousand"))
    (first, under_the_first, ann_banks), (second, under_the_second, bo_banks) = ann, bo
    banked, added = (naive.ten_thousand(ringed_dice(throw)) for throw in (first, second))
    *under_the_rings, before, gain, after = under_the_second
    assert (sum(under_the_first), ann_banks) == (banked, banked)
    assert (sum(under_the_rings), bo_banks) == (added, banked + added)
    assert (before, gain, after) == (banked, added, banked + added)
    assert len(dice(second)) == 5 - len(ringed_dice(first))


@each_game
def test_bust_odds_and_bank_from_on_the_card(read, game):
    cards = read(f"rule-cards {game}")
    assert readers.odds_on_the_card(cards) == odds_of(game, places=0)


@each_game
def test_bust_odds_bank_from_and_the_mean_turn_in_the_guide(read, game):
    guide = read(f"guide {game}")
    assert readers.odds_in_the_guide(guide) == odds_of(game, places=1)
    assert readers.mean_turn(guide) == round(MEAN_TURN[game], 1)


def test_the_pad_gives_the_opening_score_in_force(read):
    pad = read("worksheet ten-thousand --set opening_score=750")
    assert readers.least_first_bank(pad) == 750


def test_mulligans_by_age_on_the_card(read):
    cards = read("rule-cards ten-thousand --variant mulligans")
    assert readers.mulligans_by_age(cards) == {6: 6, 7: 5, 8: 4, 9: 3, 10: 2, 11: 1, 12: 0}


@pytest.mark.parametrize(
    ("players", "rings"),
    [
        ("--name Al:4 --name Bo:7 --name Cy:11 --name Di:12 --name Mum", [6, 5, 1]),
        ("--players 3", [6, 6, 6]),
    ],
)
def test_each_player_on_the_pad_has_a_ring_for_each_mulligan(read, players, rings):
    pad = read(f"worksheet ten-thousand --variant mulligans {players}")
    assert readers.mulligan_rings(pad) == rings
