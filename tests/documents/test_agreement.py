"""No two pages disagree, and no footer says what is not so."""

import re
from itertools import combinations

import pytest

from dicepress import load_game, make
from tests.pdfs import Pdf

# A pack for first-steps has no leaderboard. It has a test of its own.
PAR_VARIANTS = [name for name in load_game("on-par").rules.variants if name != "first-steps"]
PRESS_LUCK_VARIANTS = list(load_game("ten-thousand").rules.variants)
ONLY_THE_RULES = ["debrief", "key", "spare", "log", "dot-plot"]


def pages_of_a_pack(game, **options):
    files = make("pack", game, players=8, team_size=4, paper="a4", **options).files
    return [page for data in files.values() for page in Pdf(data).pages]


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("variants", list(combinations(PAR_VARIANTS, 2)), ids="+".join)
@pytest.mark.parametrize(
    ("dice", "right", "wrong"),
    [
        (["d6"], "The lowest total wins.", "fair points"),
        (["d6", "d8"], "The most fair points win.", "lowest total"),
    ],
    ids=["one die", "mixed dice"],
)
def test_every_on_par_page_names_the_same_winner(variants, dice, right, wrong):
    pages = pages_of_a_pack("on-par", variant=variants, die=dice, rounds=4, without=ONLY_THE_RULES)
    for kind in ("core sheet", "How to play", "What to say to teach it", "Today’s", "Leaderboard"):
        of_kind = " ".join(page for page in pages if kind in page)
        assert right in of_kind, kind
    assert wrong not in " ".join(pages)


@pytest.mark.parametrize(("dice", "has_balls"), [(["d6"], True), (["d6", "d8"], False)])
def test_the_rules_of_first_steps_are_those_of_its_sheet(dice, has_balls):
    text = " ".join(pages_of_a_pack("on-par", variant="first-steps", die=dice))
    assert ("Fewest wins." in text, "balls" in text) == (has_balls, has_balls)
    assert ("fair points" in text) != has_balls


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("variants", list(combinations(PRESS_LUCK_VARIANTS, 2)), ids="+".join)
def test_pad_and_card_name_the_same_winner(variants):
    target = "5,000" if "short" in variants else "10,000"
    goal = "exactly" if "exact" in variants else "more than"
    for command in ("worksheet", "rule-cards"):
        (data,) = make(command, "ten-thousand", variant=variants).files.values()
        winners = re.findall(r"The first player with (.*?) points wins", Pdf(data).text)
        assert winners == [f"{goal} {target}"]


@pytest.mark.parametrize(
    ("setting", "is_house_rule"),
    [("title=Golf", False), ("minutes=5", False), ("rerolls=0", False), ("rerolls=1", True)],
)
def test_a_footer_says_house_rules_only_when_play_has_changed(dicepress, setting, is_house_rule):
    assert (
        "house rules" in dicepress.pdf(f"worksheet on-par --set {setting}").text
    ) == is_house_rule


def test_pages_for_every_team_name_no_one_die():
    pages = pages_of_a_pack("on-par", die=["d8", "d20"], without=["key"])
    for kind in ("Debrief cards", "Leader’s guide", "Lesson", "Results"):
        footers = [re.search(f"On Par · ([^·]*) · {kind}", page) for page in pages]
        assert {footer[1] for footer in footers if footer} == {"mixed dice"}


@pytest.mark.wide_except(2)
@pytest.mark.parametrize(
    ("options", "is_claimed"),
    [("", True), ("--die d0-9", True), ("--variant over-under", False), ("--die dF", False)],
)
def test_a_second_grade_standard_is_claimed_only_for_a_line_from_zero(
    dicepress, options, is_claimed
):
    text = dicepress.pdf(f"guide on-par {options}").text
    assert ("2.MD.B.6" in text, "Common Core" in text) == (is_claimed, True)


def test_the_key_lists_throws_in_the_order_that_it_says():
    game = load_game("farkle")
    throws = [keep.dice for keep in game.facts.scoring_throws if len(keep.dice) == 3]
    assert throws[:5] == [(1, 1, 1), (1, 1, 5), (1, 5, 5), (2, 2, 2), (3, 3, 3)]
