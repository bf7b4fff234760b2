import re
from textwrap import indent

import pytest

from dicepress import Source, load_game
from generator.documents.question_choice import Choice, choose
from generator.documents.question_files import read_questions
from generator.games.rules import ACCENTS, PICTURE_NAMES
from generator.pages.figures.pictures import PICTURES
from generator.pages.text.colours import PALETTES
from tests.pages.test_tags import structure
from tests.pdfs import Pdf

GAMES = ["on-par", "ten-thousand", "farkle"]


def read(text):
    found = read_questions(Source("q.txt", text.encode()))
    questions = [(question.stage, question.question) for question, _ in found.questions]
    return questions, [note.place.line for note in found.notes]


@pytest.mark.parametrize(
    ("text", "questions", "noted"),
    [
        (
            "Our talk\n\nSo what?\n1. Who won when you\nplayed twice?\n\nNow what?\n2.What next?",
            [("so_what", "Who won when you played twice?"), ("now_what", "What next?")],
            [1, 4],
        ),
        (
            "So what? Why does it matter?\nWho?",
            [("so_what", "Why does it matter?"), ("what", "Who?")],
            [],
        ),
        (
            "NOW WHAT:\nWho?\nWhat: When?\nHow?",
            [("now_what", "Who?"), ("what", "When?"), ("now_what", "How?")],
            [],
        ),
        ("## Why does it matter?\nWho?", [("so_what", "Who?")], []),
        ("What next?\n- Who?\n- How?", [("now_what", "Who?"), ("now_what", "How?")], [1]),
        ("What happened?\nWhat next?", [("what", "What happened?"), ("what", "What next?")], []),
        (
            "Pick one:\n- go on\n- rest\nWhy?",
            [("what", "Pick one:\n- go on\n- rest"), ("what", "Why?")],
            [1],
        ),
        (
            "1. Which?\n   - red\n   - blue\n2. Why?",
            [("what", "Which?\n- red\n- blue"), ("what", "Why?")],
            [1],
        ),
        ("For Monday:\n• Who?\n• How?", [("what", "Who?"), ("what", "How?")], [1]),
        (
            "Draw your roll\nname a feeling",
            [("what", "Draw your roll"), ("what", "name a feeling")],
            [],
        ),
        (
            "1. Is it fair?\nWhy not?\n2. Who won?",
            [("what", "Is it fair?"), ("what", "Why not?"), ("what", "Who won?")],
            [2],
        ),
        ("2.5 is the mean. Why?", [("what", "2.5 is the mean. Why?")], []),
    ],
)
def test_a_file_of_questions_is_read_as_it_was_meant(text, questions, noted):
    assert read(text) == (questions, noted)


@pytest.mark.parametrize(
    "text",
    [
        "Who?\n Draw it\nWhy?",
        "Who?\n\tDraw it\n    Why?",
        "1. Who?\n- Draw it\n2. Why?",
        "Who?\n-Draw it\n  - Why?",
        "Who?\nDraw it\n- Why?",
        "**Who?**\n- Draw it\n**Why?**",
    ],
)
def test_a_stray_space_or_dash_neither_merges_nor_drops_a_question(text):
    assert read(text) == ([("what", "Who?"), ("what", "Draw it"), ("what", "Why?")], [])


@pytest.mark.parametrize(
    ("typed", "questions"),
    [
        ("1. What?\n2. Who?\nNow what?", ["What?", "Who?", "Now what?"]),
        ("What?\nSo what?\nNow what?", ["What?", "So what?", "Now what?"]),
        ("What:\nSo what:\nWho won?\nNow what:", ["Who won?"]),
    ],
)
def test_a_stages_name_is_a_question_where_it_heads_nothing(typed, questions):
    assert [text for _, text in read(typed)[0]] == questions


ANIMALS = ["ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen", "ibis", "jay", "kea"]
MINE = [f"Did the {animal} win?" for animal in ANIMALS]


@pytest.mark.wide_except(2)
@pytest.mark.parametrize(
    ("typed", "options"),
    [
        (5, "debrief --count 9"),
        (5, "debrief --sheet"),
        (8, "debrief --sheet"),
        (5, "debrief --stage so-what --count 7"),
        (5, "debrief --week 3"),
        (11, "debrief --week 2"),
        (5, "pack --count 9 --players 4"),
    ],
)
def test_her_questions_all_print_before_any_of_ours(dicepress, write, typed, options):
    write("mine.txt", "\n".join(MINE[:typed]))
    text = Pdf.open(dicepress.output(f"{options} on-par --questions mine.txt").split()[0]).text
    places = [text.index(question) for question in MINE[:typed]]
    ours = [text.find(question.question) for question in load_game("on-par").rules.debrief]
    assert places == sorted(places)
    assert [place for place in ours if 0 <= place < places[-1]] == []


def test_those_of_hers_that_are_left_out_are_named(dicepress, write):
    write("mine.txt", "\n".join(MINE[:5]))
    run = dicepress.run("debrief on-par --questions mine.txt --count 3")
    assert f'leaves out 2 of your questions: "{MINE[3]}" and "{MINE[4]}"' in run.stderr
    assert Pdf.open(run.stdout.strip()).text.count("Did the") == 3
    write("mine.txt", "Now what? Who next?\nWho won?")
    assert '"Who next?"' in dicepress.run("debrief on-par --questions mine.txt --stage what").stderr


def test_questions_that_are_not_in_unicode_show_a_line_and_take_an_encoding(dicepress, write):
    write("mine.txt", "Kas laimėjo?".encode("cp1257"))
    line = "debrief on-par --questions mine.txt --only-mine"
    assert "--encoding" in dicepress.run(line).stderr
    assert "Kas laimėjo?" in dicepress.pdf(f"{line} --encoding cp1257").text


def test_a_rule_files_question_keeps_its_lines_and_may_name_its_stage(dicepress, write):
    question = "So what? Pick one:\n- keep going\n- take a break\n"
    write("game.yaml", f"extends: on-par\ndebrief:\n  - question: |\n{indent(question, ' ' * 6)}")
    for options in ("--part questions", "--sheet"):
        page = dicepress.pdf(f"debrief game.yaml {options}").reader.pages[0].extract_text()
        assert "Why does it matter?\nPick one:\n• keep going\n• take a break\n" in page


def test_dice_and_smileys_are_drawn(dicepress, write):
    write("q.txt", "You rolled ⚀ and ⚄. 🙂 or 🙁 or ☺\ufe0f?")
    pdf = dicepress.pdf("debrief on-par --questions q.txt --only-mine --tagged")
    assert [one["/Alt"] for one in structure(pdf) if "/Alt" in one] == list("⚀⚄🙂🙁☺")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("ages", [(5, 7), (6, 6), (7, 7), (5, 40)])
def test_the_youngest_get_a_few_words_and_a_picture(game, ages):
    questions = choose(load_game(game), Choice(ages=ages), 1)
    assert [question.stage for question in questions] == [
        stage for stage in ("what", "so_what", "now_what") for _ in range(3)
    ]
    assert all(question.picture and len(question.question.split()) <= 9 for question in questions)


@pytest.mark.parametrize("ages", [None, (7, 9), (8, 8)])
def test_nobody_else_gets_those(ages):
    assert not any(
        question.picture for question in choose(load_game("on-par"), Choice(ages=ages), 1)
    )


def test_more_than_their_set_can_still_be_asked_for():
    assert len(choose(load_game("on-par"), Choice(ages=(6, 6), count=15), 1)) == 15


@pytest.mark.wide_except(1)
@pytest.mark.parametrize("game", GAMES)
def test_no_question_asks_for_a_trouble_and_the_guide_says_what_to_do(dicepress, game):
    rules = load_game(game).rules
    asked = " ".join(question.question for question in rules.debrief)
    assert re.findall(r"worry|your life|at home|blamed yourself|go wrong for you", asked) == []
    assert "If a child is upset" in dicepress.pdf(f"guide {game}").text


def test_spare_slots_hold_cards_to_write_on(dicepress):
    text = dicepress.pdf("debrief on-par --count 4").text
    assert (text.count("You may pass."), text.count("Our own question")) == (4, 5)


def test_the_feelings_slip_has_every_feeling_and_a_scale(dicepress):
    text = dicepress.pdf("debrief on-par --part feelings --copies 8").text
    assert [text.count(word) for word in ("angry", "disappointed", "How strongly?")] == [8, 8, 8]


def test_a_record_is_one_side_for_six_weeks(dicepress):
    pdf = dicepress.pdf("debrief ten-thousand --part record --copies 3 --paper letter")
    assert [re.findall(r"Week (\d)", page) for page in pdf.pages] == [list("123456")] * 3


def test_every_picture_and_accent_that_a_rule_file_may_name_can_be_drawn():
    assert set(PICTURE_NAMES) <= set(PICTURES)
    assert set(ACCENTS) == set(PALETTES)


def test_picked_questions_are_the_only_ones_printed(dicepress):
    text = dicepress.pdf('debrief on-par --pick "rain spoils" --pick "who was kind"').text
    assert text.count("You may pass") >= 2
    assert "Rain spoils a game" in text
    assert "Who was kind to you today?" in text
    assert "far from par" not in text


def test_a_pick_must_mean_one_question_that_fits_the_rules(dicepress):
    assert "Give more of one" in dicepress.problem("debrief on-par --pick roll")
    assert "no question has the words" in dicepress.problem("debrief on-par --pick zebra")
    result = dicepress.run('debrief on-par --pick "rain spoils" --pick "whether to roll again"')
    assert "is left out" in result.stderr


def test_a_question_may_start_with_its_cards_heading(dicepress, write):
    write("mine.txt", "What next: How will you help?")
    text = dicepress.pdf("debrief on-par --questions mine.txt --only-mine").text
    assert "3 What next? How will you help?" in text
