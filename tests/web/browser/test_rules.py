"""Her own rules, as a form and as a file, and whether they helped."""

import json
import re
from fractions import Fraction

import pytest

from generator import bundled


def test_the_rule_editor_shows_problems_at_their_lines_and_saves(teacher, dicepress, write):
    teacher.press("Write your own rules")
    teacher.page.get_by_text("30.56").wait_for()
    teacher.write_rules("extends: on-par\ntitle: Mine\nscoring: distanse")
    teacher.page.get_by_text('Did you mean "distance"?').first.wait_for()
    assert teacher.page.locator("#line-numbers .is-faulty").all_text_contents() == ["3"]
    assert teacher.page.get_by_role("button", name="Use these rules").is_disabled()
    teacher.type("my-game.yaml", "extends: on-par\ntitle: Mine\nrounds: [1]")
    teacher.page.get_by_text("2.50").wait_for()
    write(*teacher.save("Save as a file"))
    teacher.press("Use these rules")
    teacher.page.reload()
    assert teacher.download()[1].pages == dicepress.pdf("worksheet my-game.yaml").pages


def test_the_mean_follows_the_switches(teacher):
    teacher.unfold("Other ways to play")
    teacher.page.get_by_text("Mean total: 30.6").wait_for()
    teacher.tick("Best of two")
    teacher.page.get_by_text("Mean total: 19.5").wait_for()
    teacher.type("Any other rule", "Cheer for every par.")
    assert re.search("2 times.*Cheer for every par", teacher.sheet)
    teacher.choose("Odds: did it help?")
    assert "Did the new rule help?" in teacher.sheet
    teacher.page.get_by_label("Compare with").select_option(label="Nothing")
    assert "What are the odds?" in teacher.sheet


def edit(teacher, game):
    teacher.choose(game)
    teacher.press("Write your own rules")
    teacher.page.locator("#rule-title").wait_for()


def points(dicepress, dice):
    return json.loads(dicepress.output(f"score mine.yaml {dice} --json"))["points"]


def file_text(teacher):
    return teacher.save("Save as a file")[1].decode()


def test_a_parent_sets_her_house_rules_with_no_yaml(teacher, dicepress, write):
    edit(teacher, "Ten Thousand")
    teacher.type("Three the same: 1", "1,000")
    teacher.press("Add a combination")
    teacher.press("Points, Combinations, row 4, Name")  # the problem, which leads to its box
    teacher.page.keyboard.type("Four twos")
    row = teacher.page.get_by_role("group", name="combination 4")
    row.get_by_label("Exact dice").press_sequentially("2 2 2 2")
    row.get_by_label("Wipes out").check()
    teacher.page.get_by_text("These rules can be played").wait_for()
    write("mine.yaml", file_text(teacher))
    assert points(dicepress, "1 1 1 3 4") == 1000
    assert points(dicepress, "2 2 2 2 1") == 0
    teacher.press("Use these rules")
    teacher.choose("Rule cards")
    assert teacher.download()[1].pages == dicepress.pdf("rule-cards mine.yaml").pages


def test_the_form_and_the_file_agree(teacher):
    edit(teacher, "Horse Race")
    lanes = "lanes:\n  - {name: Hare, moves_on: odd}\n  - {name: Snail, moves_on: even}"
    teacher.write_rules(f"extends: horse-race\nsteps: 7  # for Room 4\n{lanes}")
    teacher.choose("As a form")
    assert teacher.page.get_by_role("textbox", name="Steps to win").input_value() == "7"
    teacher.type("Steps to win", "4")
    teacher.page.get_by_role("group", name="lane 2").get_by_label("Name").fill("Yes: no #1")
    assert file_text(teacher).splitlines()[1:] == [
        "steps: 4  # for Room 4",
        "lanes:",
        "  - {name: Hare, moves_on: odd}",
        '  - {name: "Yes: no #1", moves_on: even}',
    ]
    teacher.press("Remove lane 1")
    assert "Hare" not in file_text(teacher)


def test_every_game_opens_as_a_sound_form_with_no_long_fraction(teacher):
    edit(teacher, "On Par")
    for game in bundled.games():
        teacher.write_rules(f"extends: {game}")
        assert teacher.page.locator("#rule-remarks .fine").count() == 1
        assert teacher.page.locator("#rule-form input").count() > 3
        assert not re.search(r"\d/\d{3}", teacher.page.locator("#odds").text_content())


def test_a_missing_closing_quote_is_found_on_its_own_line(teacher):
    edit(teacher, "On Par")
    teacher.write_rules(file_text(teacher).replace('"My game"', '"My game'))
    assert teacher.page.locator(".is-faulty").all_text_contents() == ["6"]
    assert "never closed" in teacher.read("#rule-remarks")


def test_the_starters_pars_follow_its_die_and_its_examples_can_be_used(teacher):
    edit(teacher, "On Par")
    teacher.type("Die", "d20")
    teacher.write_rules(re.sub("(?m)^#", "", file_text(teacher)))
    teacher.press("Use these rules")
    assert "d20, 40 rounds" in teacher.sheet
    teacher.choose("Debrief cards")
    assert "What will you try next time?" in teacher.read(".questions")


def test_a_deleted_score_is_gone_and_thousands_may_have_a_comma(teacher, dicepress, write):
    edit(teacher, "Ten Thousand")
    text = file_text(teacher).replace(", 5: 50}", "}").replace("points: 450", "points: 1,750")
    teacher.write_rules(text)
    teacher.choose("As a form")
    assert teacher.page.get_by_label("One die: 5").input_value() == ""
    write("mine.yaml", file_text(teacher))
    assert points(dicepress, "5 2 3 3 6") == 0
    assert points(dicepress, "1 2 3 4 5") == 1750


def test_she_is_told_that_safari_forgets_and_is_offered_the_file(teacher):
    edit(teacher, "Pig")
    assert "Safari clears them after seven days" in teacher.read(".editor-foot")
    name, data = teacher.save("Keep a copy")
    assert (name, b"extends: pig" in data) == ("my-game.yaml", True)


@pytest.mark.parametrize("is_her_own_file", [False, True])
def test_did_it_help_compares_games_that_differ_only_in_the_invention(
    teacher, dicepress, is_her_own_file
):
    teacher.choose("Odds")
    teacher.choose("d8")
    teacher.unfold("Other ways to play")
    teacher.tick("Nudge")
    if is_her_own_file:
        teacher.press("Write your own rules")
        teacher.wait_for_the_rules()
        teacher.press("Use these rules")
    plain = json.loads(dicepress.output("odds on-par --die d8 --rounds 12 --json"))["mean"]
    assert f"{float(Fraction(plain)):.1f}" in teacher.sheet
    assert "our own rules" not in teacher.sheet
    assert "30.6" not in teacher.sheet  # the mean with a d6


def test_rules_for_a_second_game_start_from_that_game(teacher):
    edit(teacher, "Ten Thousand")
    teacher.press("Use these rules")
    teacher.choose("Pig")
    teacher.press("Write your own rules")  # and she agrees to replace the first
    teacher.page.get_by_label("Faces that bust").wait_for()
    assert "extends: pig" in file_text(teacher)
