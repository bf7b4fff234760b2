import json
import re
from fractions import Fraction
from pathlib import Path

import pytest

NAMES = [f"{first}{last}" for first in ("Al", "Bel", "Cam") for last in "aeiouyns"] + [
    "Zed",
    "Yan",
    "Xi",
]


@pytest.fixture
def roster(write):
    return write("class.txt", "\n".join(NAMES))


@pytest.mark.wide_except(1)
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_class_plays_pig_in_fours_with_a_side_each(dicepress, roster, paper):
    pads = dicepress.pdf(f"worksheet pig --paper {paper} --roster", roster).pages
    tables = [[name for name in NAMES if name in pad.split()] for pad in pads]
    assert list(map(len, tables)) == [4] * 6 + [3]
    assert all("10 11 12 13 14" in pad for pad in pads)


def test_five_play_pig_at_two_tables_unless_she_says_otherwise(dicepress):
    assert len(dicepress.pdf("worksheet pig --players 5")) == 2
    assert len(dicepress.pdf("worksheet pig --players 5 --team-size 5")) == 1


@pytest.mark.wide_except(1)
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_skunk_has_four_slips_a_side_in_the_lists_order(dicepress, roster, paper):
    slips = dicepress.pdf(f"worksheet skunk --paper {paper} --roster", roster)
    assert [page.count("S K U N K") for page in slips.pages] == [4] * 7
    assert [word for word in slips.text.split() if word in NAMES] == NAMES
    assert slips.pages[-1].count("Name") == 1


@pytest.mark.wide_except(1)
@pytest.mark.parametrize("game", ["pig", "skunk"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_twenty_minutes_take_twelve_sides(dicepress, roster, game, paper):
    line = f"pack {game} --minutes 20 --paper {paper} --json --roster"
    assert sum(json.loads(dicepress.output(line, roster))["sides"].values()) <= 12


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("language", ["ar", "es", "fr", "zh"])
def test_another_language_takes_no_more_paper(dicepress, language):
    for game, players in (("skunk", 4), ("pig", 4)):
        line = f"worksheet {game} --players {players} --language {language} --paper letter"
        assert len(dicepress.pdf(line)) == 1


def test_masters_of_slips(dicepress):
    found = json.loads(dicepress.output("pack skunk --players 27 --minutes 20 --masters --json"))
    assert (found["masters"][0]["parts"], found["masters"][0]["copies"]) == (["sheets"], 7)


@pytest.mark.wide_except(1)
@pytest.mark.parametrize(("game", "sides"), [("pig", 2), ("skunk", 1)])
def test_a_pupil_in_large_print_gets_her_rules_once(dicepress, game, sides):
    line = f"{game} --name Ava --name Ben --without debrief --for Ben:text-size=24"
    pupils, _ = dicepress.pack(line)
    assert len(pupils) == 1 + sides
    assert ("Ben" in pupils.pages[0]) == (game == "pig")


@pytest.mark.parametrize(
    ("options", "after_a_bust"),
    [
        ("", "Write 0, and the same total again."),
        ("--text-size 24 --players 4", "points. Write the same total again."),
        ("--set wipe_out=yes", "Your total goes back to 0 too. 0, a wipe-out"),
    ],
)
def test_a_pad_says_what_to_write_in_the_boxes_that_it_has(dicepress, options, after_a_bust):
    assert after_a_bust in dicepress.pdf(f"worksheet pig {options}").text


@pytest.mark.wide_except(1)
@pytest.mark.parametrize("options", ["", "--minutes 20", "--two-sided"])
def test_the_leader_alone_has_the_script(dicepress, options):
    pupils, teacher = dicepress.pack(f"skunk --players 9 {options}")
    assert "Round S. Everyone stand up." in teacher.text
    assert "Everyone stand up" not in pupils.text
    assert re.search(r"• 2 dice with 6 sides", teacher.text)


def test_a_class_with_one_leader_has_one_die(dicepress):
    assert "Give one die" in dicepress.problem("pack skunk --die d6 --die d8")


@pytest.mark.wide_except(4)
@pytest.mark.parametrize(
    ("options", "there", "gone"),
    [
        ("pig", "total of 100 or more", "Wipe-out"),
        ("pig --variant short", "total of 50 or more", "total of 100"),
        ("pig --variant two-dice", "Your total goes back to 0", "Throw the die"),
        ("pig --die d12", "Use the 12-sided die", "d6"),
        ("pig --die d10", "0 means 10", "d6"),
        ("pig --set bust_on=[2,5]", "Any 2 or 5?", "Any 1"),
        ("pig --rounds 4", "The highest total wins", "or more wins"),
        ("skunk --variant gentle", "write 0", "Wipe-out"),
        ("skunk --rounds 3", "Stand up", "letter"),
        ("skunk --house-rule 'No peeking.'", "House rule: No peeking.", "Throw the die"),
    ],
)
@pytest.mark.parametrize("document", ["worksheet", "rule-cards"])
def test_sheet_and_cards_follow_the_rules(dicepress, document, options, there, gone):
    text = dicepress.pdf(f"{document} {options}").text
    assert there in text
    assert gone not in text


@pytest.mark.wide_except(1)
@pytest.mark.parametrize(("die", "best"), [("d6", 20), ("d8", 35)])
def test_only_the_teachers_pages_give_the_best_number(dicepress, die, best):
    gives_it = re.compile(rf"(?i)(from|at) {best}\b|Bust {best}\b|best play")
    line = f"pig --die {die}"
    pupils, teacher = dicepress.pack(f"{line} --players 8 --practice probability")
    odds = [
        dicepress.pdf(f"odds {line} {options} --out odds.pdf")
        for options in ("", "--hold-at 15 --hold-at 25", "--against two-dice")
    ]
    assert [gives_it.findall(pdf.text) for pdf in (pupils, *odds)] == [[]] * 4
    assert f"From {best} points" in teacher.text


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_duel_as_a_page(dicepress, paper):
    (page,) = dicepress.pdf(f"odds pig --hold-at 20 --hold-at 10 --paper {paper} --out a.pdf").pages
    assert "A wins 73% of the time, and B wins 27%" in page
    assert "The mean is 8.1, and 62% of turns bust." in page
    assert "Which number seems best?" in page


@pytest.mark.wide_except(1)
@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ("pig", "next number up is just as good"),  # 20 × 1/6 is exactly the 20/6 that a throw adds
        ("pig --die d20", "throw until you win"),
        ("skunk", "bank at is 19."),
    ],
)
def test_the_key_says_how_best_to_play(dicepress, options, advice):
    assert advice in dicepress.pdf(f"answer-key {options}").pages[-1]


def test_skunks_results_put_the_highest_first(dicepress, write):
    totals = write("totals.txt", "Ava 12\nBen 60\nCy 35\n")
    assert "Our best total is 60." in dicepress.pdf("results skunk --totals", totals).text
    assert re.search("Ben Winner", dicepress.pdf("results skunk --slide --totals", totals).text)
    found = json.loads(dicepress.output("results skunk 12 60 --json"))["totals"]
    low, high = (Fraction(one["better_than"]) for one in found)
    assert low < 0.5 < high


def test_a_class_that_shares_its_throws_is_judged_as_one_game(dicepress):
    """One wipe-out in the last round can leave everybody with nothing."""
    one, class_ = (
        json.loads(dicepress.output(f"results skunk {'0 ' * count} --json")) for count in (1, 27)
    )
    assert class_["usual"]
    assert class_["chance_of_this_gap"] == one["chance_of_this_gap"]


@pytest.mark.wide_except(2)
@pytest.mark.parametrize(("total", "can_be"), [(3, False), (4, True), (300, True), (-4, False)])
def test_which_totals_skunk_can_make(dicepress, total, can_be):
    assert (dicepress.run(f"results skunk --json -- {total}").exit_code == 0) == can_be


@pytest.mark.wide
@pytest.mark.parametrize("game", ["pig", "skunk"])
def test_a_copy_of_the_last_releases_templates_prints_the_new_games(dicepress, game):
    templates = Path(__file__).parents[1] / "released/release_85e0e10/templates"
    pupils, teacher = dicepress.pack(f"{game} --players 8 --practice young --templates", templates)
    assert "Keep the score for this player" in pupils.text
    assert "Best play" in teacher.text
