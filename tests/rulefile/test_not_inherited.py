"""`not_inherited` keeps a file's or a variant's keys from being merged with those under it."""

import json

import jsonschema
import pytest

from generator import InputError, check, load_game

ONES = "extends: ten-thousand\nnot_inherited: [scoring]\nscoring: {singles: {1: 100}}\n"


def test_the_key_is_only_what_the_file_writes(write):
    rules = load_game(write("ones.yaml", ONES)).rules
    assert (rules.scoring.singles, rules.scoring.three_alike) == ({1: 100}, {})
    assert (rules.scoring.combinations, rules.opening_score) == ((), 500)


@pytest.mark.parametrize("typed", ["[opening_score]", "Opening Score"])
def test_a_key_that_is_not_written_has_its_default(write, typed):
    path = write("game.yaml", f"extends: ten-thousand\nnot_inherited: {typed}")
    assert load_game(path).rules.opening_score == 0


def test_a_child_file_a_variant_and_a_setting_still_merge_over_it(write):
    write("ones.yaml", ONES)
    child = write("child.yaml", "extends: ones\nscoring: {singles: {2: 20}}")
    scoring = load_game(child, variants=["gentle"], settings=["scoring.singles.3=30"]).rules.scoring
    assert (scoring.singles, scoring.nothing) == ({1: 100, 2: 20, 3: 30}, 500)


def test_a_variant_can_have_it(write):
    variant = "{not_inherited: [scoring], scoring: {singles: {2: 20}}}"
    path = write("game.yaml", f"extends: ten-thousand\nvariants:\n  twos: {variant}")
    assert load_game(path, variants=["twos"]).rules.scoring.singles == {2: 20}
    assert load_game(path).rules.scoring.singles == {1: 100, 5: 50}


def test_it_changes_no_footer_code(write):
    path = write("game.yaml", "extends: on-par\nnot_inherited: [rerolls]")
    assert load_game(path).code(1) == load_game("on-par").code(1)


@pytest.mark.parametrize(
    ("key", "words"), [("scorng", 'Did you mean "scoring"?'), ("family", "not a key to list here")]
)
def test_a_wrong_key_is_named(write, key, words):
    (problem,) = check(write("game.yaml", f"extends: farkle\nnot_inherited: [{key}]"))
    assert (problem.place.line, words in problem.message) == (2, True)


def test_it_is_not_a_setting():
    with pytest.raises(InputError, match="Write it in a rule file"):
        load_game("farkle", settings=["not_inherited=[scoring]"])


def test_the_schema_has_it(dicepress):
    schema = json.loads(dicepress.output("schema"))
    jsonschema.validate({"extends": "farkle", "not_inherited": ["scoring"]}, schema)
