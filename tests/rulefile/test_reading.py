"""Files as people save and type them give the clean result."""

import pytest

from generator import InputError, check, load_game

CLEAN = """\
extends: on-par
title: Zoë’s Golf
die: d8
rounds:
  - {par: 3, dice: 1}
debrief:
  - {stage: so_what, question: What did you notice?}
"""


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace(" ", "\u00a0").encode(),
        CLEAN.replace("ë", "e\u0308").encode(),
        CLEAN.replace("Zoë’s Golf", "“Zoë’s Golf”").encode(),
        CLEAN.replace("Zoë’s Golf", "‘Zoë’s Golf’  # a comment").encode(),
        CLEAN.replace("What did you notice?", "“What did you notice?”").encode(),
        CLEAN.replace("die: d8", "Die: D8").replace("par:", "PAR:").encode(),
        CLEAN.replace("so_what", "So What").encode(),
        f"```yaml\n{CLEAN}```\n".encode(),
        f"---\n{CLEAN}---\n".encode(),
    ],
)
def test_however_it_was_saved(write, data):
    rules = load_game(write("game.yaml", data)).rules
    assert (rules.title, rules.die.sides, rules.rounds[0].par) == ("Zoë’s Golf", 8, 3)
    assert [(question.stage, question.question) for question in rules.debrief] == [
        ("so_what", "What did you notice?")
    ]


def test_a_file_that_is_not_in_unicode_shows_a_line_as_read(dicepress, write):
    said = dicepress.run("worksheet", write("old.yaml", CLEAN.encode("cp1252"))).stderr
    assert "not in Unicode" in said
    assert "Zoë’s Golf" in said
    assert "Unicode" not in dicepress.run("worksheet", write("new.yaml", CLEAN)).stderr


@pytest.mark.parametrize(
    ("line", "key", "expected"),
    [
        ("target: 10,000", "target", 10_000),
        ("target: 10 000", "target", 10_000),
        ("target: 010", "target", 10),
        ("Opening Score: '750'", "opening_score", 750),
        ("building: no", "building", False),
        ("final-round: Yes", "final_round", True),
        ("bust_streak: none", "bust_streak", None),
        ("title: No", "title", "No"),
        ("title: 10,000", "title", "10,000"),
        ("title: 1:30", "title", "1:30"),
        ("title: Golf # a comment", "title", "Golf"),
        ("title: “Think: who was #1?”", "title", "Think: who was #1?"),
        ("title: Say, “wow”, twice", "title", "Say, “wow”, twice"),
    ],
)
def test_the_model_decides_what_a_value_is(write, line, key, expected):
    rules = load_game(write("game.yaml", f"extends: ten-thousand\n{line}\n")).rules
    assert getattr(rules, key) == expected


def test_thousands_between_braces_are_one_number(write):
    path = write("game.yaml", "extends: farkle\nscoring:\n  three_alike: {1: 1,500, 2: 10,000}\n")
    assert list(load_game(path).rules.scoring.three_alike.values())[:3] == [1500, 10_000, 300]


def with_combination(write, keys):
    return write("game.yaml", f"extends: farkle\nscoring:\n  combinations:\n    - {{{keys}}}\n")


@pytest.mark.parametrize(
    "keys",
    [
        "name: Run, dice: [1, 2, 3], points: 1,750",
        "name: Run, points: 1,750, dice: [1,2,3]",
        "name: Run, dice: [1, 2, 3], points: 1,750, effects: [wins]",
        "name: Run, dice: [1, 2, 3],\n       points: 1,750  # a lot\n      ",
    ],
)
def test_thousands_after_any_key_between_braces_are_one_number(write, keys):
    (run,) = load_game(with_combination(write, keys)).rules.scoring.combinations
    assert (run.points, run.dice) == (1750, (1, 2, 3))


@pytest.mark.parametrize("points", ["1, 750", "1,75", "1,7500"])
def test_any_other_comma_in_a_number_gets_the_way_to_write_it(write, points):
    (problem,) = check(with_combination(write, f"name: Run, dice: [1, 2, 3], points: {points}"))
    assert "Write a number with no comma or space, like 1750" in problem.message


def test_a_number_cut_in_a_table_gets_it_too(write):
    (problem,) = check(write("game.yaml", "extends: farkle\nscoring: {singles: {1: 1, 750}}"))
    assert "like 1750" in problem.message


def test_faces_with_no_spaces_are_separate_numbers():
    assert load_game("on-par", die="[100,200,300]").rules.die.faces == (100, 200, 300)


def test_mappings_merge_lists_replace_and_examples_stay_behind(write):
    write("base.yaml", "extends: ten-thousand\nscoring: {singles: {5: 75}}\n")
    game = load_game(write("top.yaml", "extends: base\nscoring: {combinations: []}\n"))
    assert game.rules.scoring.singles == {1: 100, 5: 75}
    assert game.rules.scoring.combinations == ()
    assert game.examples_checked == 0


def test_options_are_laid_over_variants_which_are_laid_over_the_file():
    game = load_game("ten-thousand", variants=["short", "Exact"], settings=["target=3,000"])
    assert (game.rules.target, game.rules.finish, game.variants) == (
        3000,
        "exact",
        ("short", "exact"),
    )


@pytest.mark.parametrize("table", ["{4: 900}", "{flat: {4: 900}}"])
def test_either_form_of_a_flat_table_merges(table):
    scoring = load_game("farkle", settings=[f"scoring.more_alike={table}"]).rules.scoring
    assert scoring.more_alike == {4: 900, 5: 2000, 6: 3000}


def test_a_setting_is_text_to_its_end():
    assert load_game("on-par", settings=["title=Room #4: golf"]).rules.title == "Room #4: golf"


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("targt=5", 'set: targt: there is no such key. Did you mean "target"'),
        ("target=10.000", "set: target: .* can be read two ways"),
        ("target", "set: .* is not KEY=VALUE"),
        ("extends=on-par", "cannot be changed here"),
        ("scoring.singles={1: 5, 1: 6}", 'set: "1" is given twice'),
    ],
)
def test_a_bad_setting_is_named(setting, message):
    with pytest.raises(InputError, match=message):
        load_game("ten-thousand", settings=[setting])


def test_a_key_set_twice_is_named():
    with pytest.raises(InputError, match='set: "Target" is given twice'):
        load_game("ten-thousand", settings=["target=5000", "Target=6000"])
