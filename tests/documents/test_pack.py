import json
import re
from collections import Counter

import pytest

from tests.classroom.test_roster import EXPECTED, SAMPLES

CLASS = SAMPLES / "pasted_list_27.txt"


def bookmarks(pdf):
    return {one.title: pdf.reader.get_destination_page_number(one) for one in pdf.reader.outline}


def test_twenty_seven_third_graders(dicepress):
    pupils, teacher = dicepress.pack("on-par --roster", CLASS)
    teams = json.loads(dicepress.output("teams --json --roster", CLASS))["teams"]
    assert sorted(name for team in teams for name in team) == sorted(EXPECTED[CLASS.name])
    for_the_class = {"Rule cards": 12, "Feelings slips": 15, "Calming cards": 18, "Spare": 19}
    assert bookmarks(pupils) == {**{f"Team {n + 1}": 2 * n for n in range(6)}, **for_the_class}
    for number, team in enumerate(teams):
        for name in team:
            words = name.split()  # those of an Arabic name are extracted from left to right
            pages = [at for at, page in enumerate(pupils.pages) if all(x in page for x in words)]
            assert pages == [2 * number], name
            assert name.split()[-1] in teacher.pages[0]
    assert "Key to" not in pupils.text
    assert list(bookmarks(teacher))[1:] == ["Guide", "Answer key", "Results", "Invented rules"]


def test_no_other_column_reaches_a_page_or_a_message(dicepress, write):
    write(
        "class.csv",
        "First,Last,Email,Notes,Role\nAl,Ash,secret@x.example,secret,student\nBo,Bay,,secret,teacher",
    )
    result = dicepress.run("pack on-par --roster class.csv")
    assert "class.csv:3: skipped" in result.stderr
    printed = [result.output, *(pdf.text for pdf in dicepress.pack("on-par --roster class.csv"))]
    assert "secret" not in " ".join(printed)


@pytest.mark.wide
def test_campers_with_five_kinds_of_dice(dicepress):
    dice = ["d4", "d6", "d8", "d12", "d20"]
    pupils, teacher = dicepress.pack(
        "on-par --players 120 --without debrief --without rule-cards --without key",
        *("--without=feelings", "--without=calming"),
        *(f"--die={die}" for die in dice),
    )
    footers = [re.search(r"· (d\d+), (\d+) rounds", page).groups() for page in pupils.pages]
    assert footers == [(dice[team % 5], "12") for team in range(24)] + [(die, "12") for die in dice]
    ranges, points = re.search(r"Total ([\d– ]+) Fair points ([\d ]+)", pupils.pages[1]).groups()
    strip = dict(zip(ranges.split(), map(int, points.split()), strict=True))
    assert [strip[box] for box in ("20–22", "30", "40–42")] == [95, 55, 5]
    assert "The most fair points win" in teacher.text
    assert "4 dice with 20 sides" in teacher.text


@pytest.mark.wide
def test_a_probability_lesson_with_five_versions(dicepress):
    pupils, teacher = dicepress.pack("on-par --players 10 --practice probability --versions 5")
    sheets = re.findall(r"Practice, version (\w) · \w+ · page 1 of", pupils.text)
    assert Counter(sheets) == dict.fromkeys("ABCDE", 2)
    assert re.findall(r"Answer key, version (\w) · \w+ · page 1 of", teacher.text) == list("ABCDE")
    assert "6/36" not in pupils.text


def test_a_family_of_five_with_ages(dicepress):
    family = "--name Mia:7 --name Leo:10 --name Mum --name Dad --name Gran:71"
    pupils, teacher = dicepress.pack(f"ten-thousand --variant mulligans {family}")
    assert "Mia Leo Mum Dad Gran" in pupils.pages[0]
    assert pupils.text.count("Mulligans to cross off") == 2  # Mia's and Leo's
    assert "5 ordinary dice" in teacher.text


def test_a_whole_pack_in_large_print(dicepress):
    for pdf in dicepress.pack("on-par --players 4 --text-size 24 --practice young"):
        pdf.assert_printable(6, smallest=24)


def test_individual_play_gives_a_sheet_a_person(dicepress):
    pupils, _ = dicepress.pack("on-par --variant individual --name Al --name Bo --without spare")
    assert re.findall(r"Score sheet (\w+) Date", pupils.text) == ["Al", "Bo"]


def test_two_sided_no_handout_starts_on_a_back(dicepress):
    for pdf in dicepress.pack(
        "farkle --players 9 --variant mulligans --practice young --two-sided"
    ):
        starts = [at for at, page in enumerate(pdf.pages) if re.search("page 1 of", page)]
        assert len(starts) > 3
        assert [at for at in starts if at % 2] == []


def test_a_failure_in_the_second_file_writes_neither(dicepress, write, tmp_path):
    write("my.yaml", "extends: on-par\ncredit: Ours 🎲\n")  # only teacher.pdf has the credit
    message = dicepress.problem("pack my.yaml --players 12")
    assert 'my.yaml:2: no font has "🎲" (U+1F3B2, game die)' in message
    assert not (tmp_path / "output").exists()
