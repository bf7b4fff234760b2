import re

import pytest

from generator import Source, load_game, make
from tests.pdfs import Pdf
from tests.seeing.sight import seen

OURS = [one.question for one in load_game("on-par").rules.questions()]


def asked_on(text):
    return [question for question in OURS if question in text]


def own(count):
    lines = [f"Is this my question number {number}?" for number in range(1, count + 1)]
    return Source("mine.txt", "\n".join(lines).encode())


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("die", "faces"), [("d4", 4), ("d6", 6), ("dF", 3), ("d20", 20)])
def test_a_chart_is_one_page_with_a_question_for_each_face(dicepress, paper, die, faces):
    chart = dicepress.pdf(f"debrief on-par --form chart --die {die} --paper {paper}")
    assert (len(chart), len(asked_on(chart.text))) == (1, faces)
    chart.assert_printable(12)


def test_the_faces_are_drawn_in_order(dicepress):
    chart = dicepress.pdf("debrief ten-thousand --form chart")
    assert re.findall(r"\[(\d)\]", seen(chart)) == list("123456")


def test_faces_share_a_question_if_there_are_too_few(dicepress):
    chart = dicepress.pdf("debrief on-par --form chart --die d20 --count 4")
    assert re.findall(r"\d+–\d+", chart.text) == ["1–5", "6–10", "11–15", "16–20"]


@pytest.mark.parametrize("form", ["chart", "cube"])
def test_each_week_has_new_questions(dicepress, form):
    weeks = [dicepress.pdf(f"debrief on-par --form {form} --ages 9 --week {n}") for n in (1, 2, 3)]
    assert len({question for week in weeks for question in asked_on(week.text)}) == 18


@pytest.mark.parametrize("form", ["chart", "cube"])
def test_her_questions_come_first_and_none_is_lost_in_silence(form):
    few = Pdf(*make("debrief", "on-par", form=form, questions=own(2)).files.values())
    assert (few.text.count("my question"), len(asked_on(few.text))) == (2, 4)
    many = make("debrief", "on-par", form=form, questions=own(7))
    assert "leaves out 1 of your questions" in many.notes[0]


def test_too_many_are_refused(dicepress):
    assert "room for 6 questions" in dicepress.problem("debrief on-par --form cube --count 9")


def test_large_print_that_no_cube_holds_is_a_chart():
    made = make("debrief", "on-par", form="cube", text_size=24, die="d4")
    chart = Pdf(*made.files.values())
    assert "this is a chart" in made.notes[0]
    assert len(asked_on(chart.text)) == 6
    chart.assert_printable(12, smallest=24)


@pytest.mark.parametrize("form", ["chart", "cube"])
def test_each_team_of_a_pack_has_one_in_place_of_cards(dicepress, form):
    pupils, teacher = dicepress.pack(f"on-par --players 15 --minutes 20 --form {form}")
    assert [len(asked_on(page)) for page in pupils.pages] == [0, 6] * 3
    assert "Roll and talk:" in teacher.text
    assert ("Scissors" in teacher.text) == (form == "cube")


def test_with_mixed_dice_each_chart_is_for_its_teams_die(dicepress):
    pupils, _ = dicepress.pack("on-par --players 8 --minutes 20 --form chart --die d4 --die d12")
    first, second = (page for page in pupils.pages if "Roll and talk" in page)
    assert asked_on(first) == asked_on(second)
    assert "4-sided" in first
    assert "10–12" in second
