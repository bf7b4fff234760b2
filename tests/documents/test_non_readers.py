import re

import pytest

from generator import load_game, make, odds
from tests.pages.test_tags import structure
from tests.pdfs import Pdf

CLASS = "--name Mia --name Leo --name Ava --name Ben --name Eli --name Gus --team-size 6"


def test_first_steps_has_six_rounds_of_one_die():
    figures = odds(load_game("on-par", variants=["first-steps"]))
    assert [(one["par"], one["dice"]) for one in figures["rounds"]] == [(n, 1) for n in range(1, 7)]
    assert figures["mean"] == "35/3"  # twice 15 + 11 + 9, in sixths


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_its_side_has_45_words_at_most_and_a_line_of_pips_in_each_row(dicepress, paper):
    sheet = dicepress.pdf(f"worksheet on-par --variant first-steps {CLASS} --paper {paper}")
    assert len(sheet) == 1
    assert len(sheet.text.split()) <= 45
    tagged = make("worksheet", "on-par", variant="first-steps", paper=paper, tagged=True)
    figures = [one for one in structure(Pdf(*tagged.files.values())) if one["/S"] == "/Figure"]
    flags = re.findall(r"line of dice, with a flag at (\d)", " ".join(f["/Alt"] for f in figures))
    assert flags == list("123456" * 2)


@pytest.mark.parametrize("size", [14, 24, 36])
def test_it_comes_in_large_print(dicepress, size):
    sheet = dicepress.pdf(f"worksheet on-par --variant first-steps {CLASS} --text-size {size}")
    assert len(sheet) <= 2
    sheet.assert_printable(12, smallest=size)


def test_a_rule_that_pictures_cannot_show_gets_the_sheet_in_words():
    made = make("worksheet", "on-par", variant=["first-steps", "nudge"])
    assert "the sheet is in words" in " ".join(made.notes)
    assert "nudges" in Pdf(*made.files.values()).text


@pytest.mark.parametrize("more", ["--players 8", "--players 8 --minutes 15", "--players 4"])
def test_a_pack_for_fives_has_pictures_and_the_leader_has_the_questions(dicepress, more):
    pupils, teacher = dicepress.pack(f"on-par --ages 5-6 {more}")
    sheet, pictures = pupils.pages[:2]
    assert "Hop from the flag." in sheet
    assert "happy sad angry worried" in pictures
    assert "Breathe in" in pictures
    assert "?" not in pupils.text
    assert "How did you feel when you missed?" in teacher.pages[0]


@pytest.mark.parametrize("own", ["--ages 5-7", "--ages 5 --die d8", "--ages 5 --rounds 4"])
def test_older_ages_and_her_own_rules_keep_the_usual_sheet(dicepress, own):
    pupils, _ = dicepress.pack(f"on-par --players 4 {own}")
    assert "First steps" not in pupils.text


@pytest.mark.parametrize("own", ["die: d8", "rounds: [2, 4]"])
def test_so_does_her_own_file(dicepress, write, own):
    write("mine.yaml", f"extends: on-par\n{own}")
    assert "First steps" not in dicepress.pack("mine.yaml --players 4 --ages 5-6")[0].text


@pytest.mark.parametrize("cards", ["--card-size poker", "--card-size page", "--backs fold"])
def test_the_pictures_fit_any_card(dicepress, cards):
    pdf = dicepress.pdf(f"debrief pig --ages 5-6 --part feelings --part calming {cards}")
    assert "Ask for help" in pdf.text
    pdf.assert_printable(5)


def test_its_guide_claims_no_standard_and_pushes_no_variant_out_of_the_usual_one(dicepress):
    assert "Common Core" not in dicepress.pdf("guide on-par --variant first-steps").text
    usual = dicepress.pdf("guide on-par")
    assert "First steps" in usual.text
    assert "Any order" in usual.text
    assert len(usual) == 2
