"""Both courses for a class of 27, read back from their PDFs."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import comb

import pytest
import yaml

import dicepress
from generator import bundled
from tests.documents.test_time_and_paper import CLASS
from tests.pdfs import Pdf

ROSTER = dicepress.Source("class.txt", "\n".join(CLASS).encode())
WEEKS = range(1, 7)
COURSES = ["bouncing-back", "chance"]


@cache
def printed(name, **options):
    made = dicepress.make("course", name, **{"roster": ROSTER, "paper": "a4", **options})
    return {path: Pdf(data) for path, data in made.files.items()}, made.data


def written(name):
    return yaml.safe_load(bundled.courses()[name].read_text(encoding="utf-8"))["weeks"]


def teams_on(lesson_page):
    listed = re.split(r"Team \d+ ", lesson_page.partition("Team Players")[2])[1:]
    return [set(re.findall(r"\w+", team)) & set(CLASS) for team in listed]


@pytest.mark.parametrize("name", COURSES)
def test_the_overview_is_one_page_that_agrees_with_the_weeks(name):
    files, _ = printed(name)
    readers = ("pupils", "teacher")
    assert list(files) == [
        "overview.pdf",
        *(f"week-{n}/{one}.pdf" for n in WEEKS for one in readers),
    ]
    (overview,) = files["overview.pdf"].pages
    sides = [len(files[f"week-{number}/pupils.pdf"]) for number in WEEKS]
    assert f"Total {sum(sides)}" in overview
    for number, week in zip(WEEKS, written(name), strict=True):
        lesson = files[f"week-{number}/teacher.pdf"].pages[0]
        assert week["aim"] in overview and week["aim"] in lesson
        assert f"pupils.pdf: {sides[number - 1]} sides" in lesson and "page 1 of 1" in lesson
        assert re.search(rf"{re.escape(week['aim'])}.*?\. {sides[number - 1]} ", overview)


@pytest.mark.parametrize(("name", "minutes"), [("bouncing-back", 30), ("chance", 45)])
def test_each_lesson_fills_its_minutes(name, minutes):
    _, data = printed(name)
    assert [sum(step["minutes"] for step in week["plan"]) for week in data["weeks"]] == [
        minutes
    ] * 6


@pytest.mark.parametrize("name", COURSES)
def test_no_question_comes_twice(name):
    files, _ = printed(name)
    pages = [files[f"week-{number}/teacher.pdf"].pages[0] for number in WEEKS]
    asked = Counter(one for page in pages for one in re.findall(r"• ([^•]*\?)", page))
    assert len(asked) >= 12 and set(asked.values()) == {1}


@pytest.mark.parametrize("name", COURSES)
def test_four_weeks_have_new_team_mates(name):
    files, _ = printed(name)
    weeks = [teams_on(files[f"week-{number}/teacher.pdf"].pages[0]) for number in range(1, 5)]
    assert all(sorted(name for team in week for name in team) == sorted(CLASS) for week in weeks)
    pairs = Counter(
        pair for week in weeks for team in week for pair in combinations(sorted(team), 2)
    )
    assert set(pairs.values()) == {1}


@pytest.mark.wide_except("a4")
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_bouncing_back_takes_ninety_sides_with_its_keepsakes(paper):
    files, data = printed("bouncing-back", **({} if paper == "a4" else {"paper": paper}))
    pupils = [files[f"week-{number}/pupils.pdf"] for number in WEEKS]
    assert sum(map(len, pupils)) <= 90
    assert len({week["game"] for week in data["weeks"]}) >= 4
    text = " ".join(pdf.text for pdf in pupils)
    for name in CLASS:
        for words in (f"My record · {name} ", f"To the family of {name} ", f"back! {name} "):
            assert text.count(words) == 1


def test_each_week_of_chance_predicts_plays_pools_practises_and_checks():
    files, data = printed("chance")
    for number, week in zip(WEEKS, data["weeks"], strict=True):
        steps = [step.get("name", step["step"]) for step in week["plan"]]
        wanted = ["Predict", "play", "Pool the results", "practice", "exit-ticket"]
        assert [step for step in steps if step in wanted] == wanted
        pupils, teacher = (files[f"week-{number}/{one}.pdf"] for one in ("pupils", "teacher"))
        assert "Class results" in teacher.text
        assert sum("· Practice ·" in page for page in pupils.pages) == 27
        for kind, key in (("Practice", "Answer key"), ("Exit ticket", "Exit ticket")):
            (code,) = set(re.findall(rf"· {kind} · (\w{{4}}) ·", pupils.text))
            assert f"· {key} · {code} ·" in teacher.text
        assert not re.search("Answer key|answers", pupils.text)


def test_the_figures_in_the_words_of_chance_are_true():
    """A course's words are not worked out, so each is set beside the engine or a formula here."""
    first, _, box, parity, pig, design = (str(week) for week in written("chance"))
    totals = dicepress.odds(dicepress.load_game("on-par", settings=["rounds=[1,2,3,4,5,6]"]))
    assert (totals["min"], totals["max"]) == (0, 24) and "Over 25 is impossible" in first
    shut = dicepress.odds("shut-the-box")["shut"]
    assert 0.095 < Fraction(shut) < 0.105 and "about 10 in 100" in box
    steps = dicepress.odds(dicepress.load_game("horse-race", variants=["odd-or-even"]))["step"]
    assert steps == {"Odd": "1/4", "Even": "3/4"} and "9 of the 36" in parity
    assert 8 < Fraction(dicepress.odds("pig")["mean_turn"]) < 8.5 and "mean is about 8" in pig
    assert 7.5 < 2**36 / comb(36, 18) < 8.5 and "one fair test in eight" in design


def test_a_week_made_again_is_the_same_but_for_who_is_away():
    files, _ = printed("bouncing-back")
    again, _ = printed("bouncing-back", week=5)
    assert {path: pdf.data for path, pdf in again.items()} == {
        path: pdf.data for path, pdf in files.items() if path.startswith("week-5/")
    }
    today, _ = printed("bouncing-back", week=5, absent=CLASS[3])
    before, after = (teams_on(one["week-5/teacher.pdf"].pages[0]) for one in (files, today))
    assert after == [team - {CLASS[3]} for team in before]


@pytest.mark.wide
@pytest.mark.parametrize("name", COURSES)
@pytest.mark.parametrize(
    "options",
    [
        {"language": "ar"},
        {"language": ("en", "es")},
        {"text_size": 24},
        {"two_sided": True, "for_": f"{CLASS[0]}:text-size=36,language=zh"},
        {"tagged": True, "colour": True, "difficulty": 1},
    ],
    ids=str,
)
def test_a_course_prints_in_any_way_that_a_pack_does(name, options):
    files, _ = printed.__wrapped__(name, **options)
    assert len(files) == 13
    files["overview.pdf"].assert_printable(12, options.get("text_size", 8))
