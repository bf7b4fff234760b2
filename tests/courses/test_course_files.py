"""A teacher's own course: its options, its slips, and the ways to print it."""

import re

import pytest

from tests.documents.test_time_and_paper import CLASS
from tests.pdfs import Pdf

CLUB = """\
format: 1
title: Our Friday club
weeks:
  - {game: on-par, aim: Notice how bad luck feels., minutes: 30}
  - {game: pig, variant: short, aim: Know when to stop., minutes: 30}
"""


@pytest.fixture
def course(dicepress, write):
    write("class.txt", "\n".join(CLASS))

    def course(text, options="--roster class.txt"):
        paths = dicepress.output(f"course {write('club.yaml', text).name} {options}").splitlines()
        return {path.removeprefix("output/club-course/"): Pdf.open(path) for path in paths}

    return course


def test_the_shortest_course(course):
    files = course(CLUB)
    assert len(files) == 5
    assert "Our Friday club" in files["overview.pdf"].text
    assert "Aim: Know when to stop." in files["week-2/teacher.pdf"].text
    assert "a total of 50 or more" in files["week-2/pupils.pdf"].text


def test_it_shows_a_bar(dicepress, write):
    said = dicepress.run("course", write("club.yaml", CLUB)).stderr
    assert re.search(r"\[█{18} {18}\] Our Friday club: 1 of 2 weeks", said)


def test_one_game_each_week_has_new_questions_openings_and_practice(course):
    weeks = "".join(
        f"  - {{game: on-par, aim: Aim {week}, minutes: {40 + 10 * week}}}\n" for week in range(3)
    )
    files = course(f"title: Golf\nevery_week: {{practice: young}}\nweeks:\n{weeks}", "--players 12")
    pages = [files[f"week-{week}/teacher.pdf"].text for week in (1, 2, 3)]
    questions = [one for page in pages for one in re.findall(r"• ([^•]*?\?)", page)]
    assert len(set(questions)) == len(questions) >= 9
    for pattern in ("to read aloud (.{30})", "Score these rolls (.{60})"):
        assert len({re.search(pattern, page)[1] for page in pages}) == 3


def test_the_lists_own_teams_are_kept(course, write):
    write(
        "own.csv",
        "Name,Team\n" + "".join(f"{name},{'OB'[at % 2]}ats\n" for at, name in enumerate(CLASS[:8])),
    )
    files = course(CLUB, "--roster own.csv")
    for week in (1, 2):
        assert f"Oats {', '.join(CLASS[:8:2])}" in files[f"week-{week}/teacher.pdf"].text


def test_the_commands_options_take_the_place_of_the_files(course):
    files = course(
        CLUB.replace("minutes: 30", "team_size: 3, minutes: 30"),
        "--players 12 --team-count 2 --minutes 20",
    )
    for words in ("12 players · 2 teams", "in about 20 minutes"):
        assert words in files["week-1/teacher.pdf"].text


def test_each_class_and_its_masters(course, write):
    write(
        "two.csv",
        "Name,Class\n" + "".join(f"{name},3{'AB'[at % 2]}\n" for at, name in enumerate(CLASS)),
    )
    files = course(CLUB, "--roster two.csv --each-class")
    assert {"3A/overview.pdf", "3B/week-2/pupils.pdf"} < files.keys() and len(files) == 10
    assert (
        "3B" in files["3B/overview.pdf"].text
        and CLASS[1] not in files["3A/week-1/pupils.pdf"].text.split()
    )

    masters = course(CLUB, "--roster two.csv --each-class --masters")
    assert len(masters) == 5
    assert set(CLASS).isdisjoint(re.findall(r"\w+", " ".join(pdf.text for pdf in masters.values())))
    copies = [
        re.search(r"below: (\d+) sides", masters[f"week-{n}/teacher.pdf"].text) for n in (1, 2)
    ]
    assert f"Total {sum(int(found[1]) for found in copies)}" in masters["overview.pdf"].text


def test_a_week_may_play_a_rule_file_beside_the_course(course, write):
    write("golf.yaml", "extends: on-par\ntitle: Room 4 Golf\n")
    assert "Room 4 Golf" in course(CLUB.replace("on-par", "golf"))["week-1/pupils.pdf"].text


def test_her_words_stay_text(course):
    files = course(CLUB.replace("Our Friday club", "'<b>{{ 6 * 7 }} & co'"))
    for path in ("overview.pdf", "week-1/teacher.pdf"):
        assert "<b>{{ 6 * 7 }} & co" in files[path].text


@pytest.mark.parametrize("name", ["bouncing-back", "chance"])
def test_a_bundled_course_is_copied_with_its_comments(dicepress, tmp_path, name):
    dicepress.output(f"new mine.yaml --from {name}")
    assert "# A week needs only a game and an aim" in (tmp_path / "mine.yaml").read_text("utf-8")
    assert dicepress.output("check mine.yaml") == "mine.yaml: OK. Its 6 weeks can be printed.\n"


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        (
            "game: pig",
            "game: pigg",
            '5: game: "pigg" is not a bundled game or a file beside this one. Did you mean "pig"?',
        ),
        ("game: pig", "game: ../pig.yaml", '5: game: "../pig.yaml" is not a bundled game'),
        ("game: pig, ", "", "5: weeks, item 2, game: this key is missing."),
        (
            "variant: short",
            "variant: shrot",
            '5: variant: pig has no variant called "shrot". Did you mean "short"?',
        ),
        (
            "variant: short",
            "varient: short",
            '5: varient: there is no such key. Did you mean "variant"?',
        ),
        (
            "variant: short",
            "absent: Ben",
            "5: absent: a course names no pupil, class or file. Give --absent",
        ),
        (
            "variant: short",
            "without: [debreif]",
            '5: without: "debreif" is unknown. Did you mean "debrief"?',
        ),
        ("variant: short", "exit_ticket: maybe", '5: exit_ticket: "maybe" is not yes or no.'),
        ("variant: short", "set: target=x", '5: set: target: "x" is not a whole number'),
        (
            "variant: short",
            "questions: mine.txt",
            "5: weeks, item 2, questions: this needs a list.",
        ),
        ("variant: short", "pick: zebra", '5: pick: no question has the words "zebra"'),
        (
            "stop., minutes: 30",
            "stop., minutes: thirty",
            '5: minutes: "thirty" is not a whole number.',
        ),
        (
            "stop., minutes: 30",
            "stop., minutes: 3",
            "5: minutes: teaching, one game and the debrief take 10 minutes at least.",
        ),
        (
            "when to stop.",
            "when, and why",
            "5: and why: there is no such key. Put a space after a colon. Between braces",
        ),
        ("weeks:", "week:", '3: week: there is no such key. Did you mean "weeks"?'),
        ("format: 1", "format: 2", "1: format: this file is in format 2"),
    ],
)
def test_a_slip_gets_its_line(dicepress, write, right, wrong, message):
    write("club.yaml", CLUB.replace(right, wrong))
    for command in ("check", "course"):
        assert f"club.yaml:{message}" in dicepress.problem(f"{command} club.yaml")


def test_a_missing_dash_is_named(dicepress, write):
    write("club.yaml", "title: Club\nweeks:\n  - game: pig\n    aim: Stop.\n    game: skunk\n")
    assert dicepress.problem("check club.yaml").startswith(
        "club.yaml:5: each week starts with a dash"
    )


def test_too_few_minutes_for_every_week_name_the_week(dicepress, write):
    steps = "before: [{name: Sing, minutes: 40, text: Sing.}]"
    write(
        "club.yaml",
        f"title: Club\nevery_week: {{minutes: 30}}\nweeks:\n- {{game: pig, aim: Stop., {steps}}}",
    )
    assert dicepress.problem("check club.yaml").startswith("club.yaml:4: in this week, minutes: ")


def test_a_steps_page_is_printed_even_if_it_is_left_out(course):
    step = "after: [{name: Invent, minutes: 10, text: Go on., page: log}]"
    files = course(CLUB.replace("feels.,", f"feels., without: log, {step},"))
    assert "Invented by" in files["week-1/teacher.pdf"].text


def test_check_gives_the_slips_of_every_week(dicepress, write):
    write("club.yaml", CLUB.replace("minutes: 30", "minutes: 2"))
    assert re.findall(r"club.yaml:(\d)", dicepress.problem("check club.yaml")) == ["4", "5"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("course chanse", 'There is no course called "chanse". Did you mean "chance"?'),
        ("course chance --week 7", "--week: this course has 6 weeks."),
        ("pack chance", 'Print it with "dicepress course chance".'),
        ("pack club.yaml", 'this is a course. Print it with "dicepress course".'),
        ("course golf.yaml", 'this is not a course, which has "title:" and "weeks:".'),
        (
            "course club.yaml --players 5000 --team-size 5 --absent Ben",
            "--absent: this needs names.",
        ),
    ],
)
def test_the_wrong_thing_is_named(dicepress, write, line, message):
    write("club.yaml", CLUB)
    write("golf.yaml", "extends: on-par")
    assert message in dicepress.problem(line)
