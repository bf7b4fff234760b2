"""Each page of a pack is the right one for the team or the teacher who gets it."""

import pytest

from tests.seeing import readers
from tests.seeing.sight import seen

BARE = [f"--without={part}" for part in ("guide", "debrief", "rule-cards", "log", "feelings")]


def versions(pages):
    """The first page of each practice sheet or key, by its letter."""
    return {letter: page for page in pages if (letter := readers.practice_version(page))}


def test_each_teams_pages_are_all_for_its_own_die(dicepress):
    pupils, teacher = dicepress.pack(
        "on-par --players 8 --die d4 --die d8 --practice young --without debrief --without spare",
        *("--without=feelings", "--without=calming"),
    )
    pages = [readers.die_of(page) for page in pupils.pages]
    assert pages == sorted(pages)
    assert pages.count("d4") == pages.count("d8") >= 1 + 1 + 4  # a sheet, cards, and practice
    one_die_grids = readers.look_up_grids(seen(teacher))[::2]
    assert [max(roll for _, roll in grid) for grid in one_die_grids] == [4, 8]


def test_a_packs_practice_and_keys_are_those_of_the_same_seed(dicepress):
    options = "on-par --versions 2 --seed 5"
    pupils, teacher = dicepress.pack(f"{options} --players 4 --practice middle", *BARE)
    sheets = versions(dicepress.pdf(f"practice {options} --level middle").pages)
    keys = versions(dicepress.pdf(f"answer-key {options} --level middle").pages)
    assert list(sheets) == list(keys) == ["A", "B"]
    assert (versions(pupils.pages), versions(teacher.pages)) == (sheets, keys)


def test_neighbours_get_different_versions_from_team_to_team(dicepress):
    pupils, _ = dicepress.pack("on-par --players 10 --practice young --versions 2", *BARE)
    assert "".join(filter(None, map(readers.practice_version, pupils.pages))) == "AB" * 5


@pytest.mark.wide_except(2)
@pytest.mark.parametrize(
    ("options", "dice", "pencils"),
    [
        ("on-par", 3, 3),
        ("on-par --practice young", 3, 15),
        ("on-par --variant individual", 15, 15),
        ("ten-thousand", 15, 3),
        ("farkle", 18, 3),
    ],
)
def test_what_to_bring_for_three_teams_of_five(dicepress, options, dice, pencils):
    _, teacher = dicepress.pack(f"{options} --players 15 --without key", *BARE)
    lesson = teacher.pages[0]
    assert readers.number_to_bring(lesson, "dice") == dice
    assert readers.number_to_bring(lesson, "pencils") == pencils


def test_the_leaderboard_has_a_row_for_each_team(dicepress):
    _, teacher = dicepress.pack("on-par --players 15 --without key", *BARE)
    assert readers.teams_on_the_leaderboard(teacher.text) == [1, 2, 3]


def test_the_packs_questions_suit_the_ages_of_the_class(dicepress, write):
    write(
        "game.yaml",
        """extends: on-par
debrief:
  - {question: "For the young?", ages: 5-8}
  - {question: "For the old?", ages: 13-18}
""",
    )
    pupils, _ = dicepress.pack("game.yaml --name Al:6 --name Bo:7")
    assert ("For the young?" in pupils.text, "For the old?" in pupils.text) == (True, False)
