import re

import pytest

BOSTON = """family: words
title: Going to Boston
steps:
  - Throw <three> dice & keep the highest.
  - {en: Add them up., es: Súmalos.}
materials: Three dice for each team.
"""


@pytest.mark.parametrize(
    "line",
    [
        "odds double-dice",
        "score double-dice 3 3",
        "results double-dice",
        "practice double-dice",
        "answer-key double-dice",
        "pack double-dice --practice young",
    ],
)
def test_a_command_for_figures_says_that_there_are_none(dicepress, line):
    assert "Double Dice is only described in words, so it has no figures" in dicepress.problem(line)


@pytest.mark.parametrize("sheet", ["lines", "grid", "numbers"])
def test_any_game_gets_a_whole_lesson_with_no_figure(dicepress, write, sheet):
    write("boston.yaml", f"{BOSTON}sheet: {sheet}\nrounds: 5\ncount: 25\nhouse_rules: Be kind.")
    pupils, teacher = dicepress.pack("boston.yaml --players 9")
    for file in (pupils, teacher):
        assert "Throw <three> dice & keep the highest." in file.text
        assert "What makes someone good to play with?" in file.text
        assert not re.search(r"%|\b(mean|odds|figures|dot plot)\b", file.text, re.IGNORECASE)
    assert "Take three slow breaths." in pupils.text
    assert teacher.text.count("Three dice for each team.") == 2
    assert ("for 1 to 25" in pupils.text) == (sheet == "numbers")
    assert ("1 2 3 4 5 Total" in pupils.text) == (sheet == "grid")


def test_her_own_questions_and_translations_take_the_place_of_ours(dicepress, write):
    write("boston.yaml", f"{BOSTON}Debrief: [Who won?]")
    assert "good to play with" not in dicepress.pdf("debrief boston.yaml").text
    assert "Súmalos." in dicepress.pdf("rule-cards boston.yaml --language es").text


def test_a_new_game_does_not_get_the_lesson_about_the_pen(dicepress):
    dicepress.output("new mud.yaml --from double-dice")
    text = dicepress.pdf("debrief mud.yaml").text
    assert "Playing well together" in text
    assert "the pen" not in text


def test_a_game_needs_its_steps(dicepress, write):
    write("empty.yaml", "family: words\ntitle: Empty")
    assert 'Write "steps:"' in dicepress.problem("check empty.yaml")


def test_the_guide_gives_credit(dicepress):
    assert "playmeo, who credit Jim Cain" in dicepress.pdf("guide double-dice").text
