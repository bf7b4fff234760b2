"""The file that `new` writes, changed as a teacher would change it."""

import re

import pytest

from generator import InputError, bundled, check, load_game
from generator.games.new_file import new_rule_file
from generator.games.par.rounds import par_table

GAMES = list(bundled.games())
RULE_SETS = [
    pytest.param(name, variants, id="-".join([name, *variants]))
    for name in GAMES
    for variants in [[], *([key] for key, one in load_game(name).rules.variants.items() if one)]
]
EXAMPLE = re.compile(r" *#(?!#)")


@pytest.fixture
def starter(tmp_path):
    return lambda game, **options: new_rule_file(load_game(game, **options), tmp_path / "mine.yaml")


@pytest.fixture
def saved(write):
    return lambda text: write("mine.yaml", text)


def changed(text, pattern, replacement=""):
    text, count = re.subn(pattern, replacement, text, count=1, flags=re.MULTILINE)
    assert count, pattern
    return text


def play_or_refusal(game, **options):
    try:
        return load_game(game, **options).rules.play()
    except InputError as error:
        return [problem.message.removeprefix("die: ") for problem in error.problems]


@pytest.mark.parametrize(("name", "variants"), RULE_SETS)
def test_it_starts_as_the_same_game(starter, saved, name, variants):
    mine = load_game(saved(starter(name, variants=variants)))
    theirs = load_game(name, variants=variants)
    assert (mine.rules.play(), mine.code(1)) == (theirs.rules.play(), theirs.code(1))
    assert [note.message for note in mine.notes] == [note.message for note in theirs.notes]


@pytest.mark.parametrize(("name", "variants"), RULE_SETS)
@pytest.mark.parametrize("mark", ["#", "# ?"], ids=["hash", "hash-and-space"])
def test_each_example_can_be_used_and_so_can_all(starter, saved, name, variants, mark):
    lines = starter(name, variants=variants).split("\n")
    used = [re.sub(rf"^( *){mark}", r"\1", line) for line in lines]  # notes lose one # too
    examples = [index for index, line in enumerate(lines) if EXAMPLE.match(line)]
    assert examples
    for index in examples:
        assert not check(saved("\n".join([*lines[:index], used[index], *lines[index + 1 :]])))
    questions = load_game(saved("\n".join(used))).rules.more_debrief
    assert [question.stage for question in questions] == ["what", "now_what"]


def test_questions_that_the_game_already_adds_are_kept(starter, saved, write):
    parent = write("ours.yaml", "extends: pig\nmore_debrief: [Why?]")
    for text in (starter(parent), starter("pig", settings=["more_debrief=[Why?]"])):
        rules = load_game(saved(re.sub(r"(?m)^#", "", text))).rules
        assert [one.question for one in rules.more_debrief] == ["Why?"]


@pytest.mark.parametrize("above", ["die: d8", "rounds:\n  - {par: 3}", 'title: "Golf"'])
@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (" more_debrief:\n   - stage: what", "this line starts with a space."),
        ("# more_debrief:\n   - stage: what", "is still a comment."),
    ],
)
def test_a_half_used_example_in_an_older_file_is_explained(saved, above, lines, cause):
    (problem,) = check(saved(f"extends: on-par\n{above}\n\n# Your own questions.\n{lines}\n"))
    assert cause in problem.message


@pytest.mark.parametrize(("name", "variants"), RULE_SETS)
def test_any_closing_quote_is_missed_on_its_own_line(starter, saved, name, variants):
    text = re.sub(r"(?m)^#(?!#)", "", starter(name, variants=variants))
    for found in re.finditer(r'#.*|"[^"\n]*(")', text):
        if found[1]:
            (problem,) = check(saved(text[: found.start(1)] + text[found.end(1) :]))
            assert problem.place.line == text.count("\n", 0, found.start()) + 1, found[0]
            assert "never closed" in problem.message, found[0]


@pytest.mark.parametrize(("name", "variants"), RULE_SETS)
@pytest.mark.parametrize("die", ["d8", "d20"])
def test_another_die_does_what_it_does_to_the_game(starter, saved, name, variants, die):
    text = starter(name, variants=variants)
    if load_game(name).family.name != "press_luck":  # which has no die to change
        expected = play_or_refusal(name, variants=variants, die=die)
        assert play_or_refusal(saved(text), die=die) == expected
        assert play_or_refusal(saved(changed(text, "^die: .*", f"die: {die}"))) == expected


@pytest.mark.parametrize(
    ("options", "pars"), [({}, list(range(1, 41))), ({"rounds": 4}, [1, 20, 21, 40])]
)
def test_the_pars_follow_the_die(starter, saved, options, pars):
    rules = load_game(saved(changed(starter("on-par", **options), "^die: d6", "die: d20"))).rules
    assert [round.par for round in par_table(rules)] == pars


def test_a_round_keeps_the_dice_that_it_names(starter, saved):
    text = starter("on-par", rounds="[{par: 3, dice: [d6]}, {par: 3}]")
    rounds = par_table(load_game(saved(text), die="d20").rules)
    assert [round.thrown.each[0].sides for round in rounds] == [6, 20]


@pytest.mark.parametrize("die", ["d6", "dF", "d%", "[0, 1]"])
def test_the_list_of_rounds_in_the_note_can_be_played(starter, saved, die):
    text = starter("on-par", die=die, rounds=4)
    listed = re.search(r"like (\[\{par.*\])", text)[1]
    assert load_game(saved(changed(text, "^rounds: 4", f"rounds: {listed}"))).length == 2


@pytest.mark.parametrize(
    ("name", "deleted", "throw", "points"),
    [
        ("ten-thousand", ", 5: 50", "1 5 2 3 3", 100),
        ("ten-thousand", "^  singles: .*", "2 2 2 1 5", 200),
        ("ten-thousand", " 4: 400,", "4 4 4 1 2", 100),
        ("ten-thousand", "^  three_alike: .*", "6 6 6 5 2", 50),
        ("ten-thousand", "^  more_alike: .*", "2 2 2 2 3", 200),
        ("ten-thousand", r"^.*\[2, 3, 4, 5, 6\].*", "2 3 4 5 6", 50),
        ("ten-thousand", "^  combinations:(\n    - .*)+", "1 2 3 4 5", 150),
        ("farkle", "(?<=more_alike: {)4: 1000, ", "2 2 2 2 3 4", 200),
        ("farkle", "^.*Three pairs.*", "1 1 3 3 4 4", 200),
        ("farkle", "(\n    - .*)+", "1 2 3 4 5 6", 150),
    ],
)
def test_a_deleted_score_is_gone(dicepress, starter, saved, name, deleted, throw, points):
    path = saved(changed(starter(name), deleted))
    assert dicepress.output(f"score {path} {throw}").startswith(f"{points} points")
    assert not any("inherited" in note.message for note in load_game(path).notes)


def test_a_deleted_opening_score_is_gone(starter, saved):
    path = saved(changed(starter("ten-thousand"), "^opening_score: .*"))
    assert load_game(path).rules.opening_score == 0


def test_a_deleted_combination_is_gone_though_the_parent_added_it(starter, saved, write):
    added = "{name: Full house, groups: [3, 2], points: 900}"
    parent = write("ours.yaml", f"extends: ten-thousand\nscoring:\n  more_combinations: [{added}]")
    scoring = load_game(saved(changed(starter(parent), "^.*Full house.*900.*"))).rules.scoring
    assert [one.name for one in scoring.all_combinations] == ["Straight", "Straight", "Five ones"]
