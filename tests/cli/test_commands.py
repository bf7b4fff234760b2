import json
import os
import subprocess
import sys

import jsonschema
import pytest
import yaml

from generator import bundled, load_game
from tests.pdfs import Pdf


def process(line, cwd, **environment):
    command = [sys.executable, "-m", "generator", *line.split()]
    return subprocess.run(
        command,
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        text=True,
        encoding="utf-8",
    )


def test_list_has_a_line_for_each_game_and_variant(dicepress):
    lines = [
        line.replace("--variant", "").split()[0] for line in dicepress.output("list").splitlines()
    ]
    assert {"on-par", "ten-thousand", "farkle", "nine-holes", "thousand-ones", "pot"} <= set(lines)


def test_score_shows_its_working(dicepress):
    assert "4 − 1 = 3" in dicepress.output("score on-par 4")
    assert "100 + 100 + 100 + 50 = 350" in dicepress.output("score ten-thousand 1 1 1 5 3")
    assert "Total after 1 of 4 rounds: 0" in dicepress.output("score on-par --die -1,0,1 -1")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("on-par 4", {"rounds": [{"round": 1, "par": 1, "roll": 4, "score": 3}], "total": 3}),
        ("ten-thousand 2 2 2 2 3", {"points": 400, "keep": [2, 2, 2, 2], "bust": False}),
        ("ten-thousand 2 3", {"points": 0, "keep": [], "bust": True}),
    ],
)
def test_score_as_json(dicepress, line, expected):
    assert expected.items() <= json.loads(dicepress.output(f"score {line} --json")).items()


def test_odds_have_a_chart_and_compare(dicepress):
    assert "███" in dicepress.output("odds on-par")
    lines = dicepress.output("odds on-par --against second-chance").splitlines()
    assert any("275/9" in line and "14443/648" in line for line in lines)
    assert (
        json.loads(dicepress.output("odds ten-thousand --against farkle --json"))["against"][
            "bank_from"
        ]["6"]
        == 18400
    )


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("worksheet onpar", 'Did you mean "on-par"?'),
        ("worksheet missing.yaml", "missing.yaml: there is no such file"),
        ("worksheet on-par --variant overunder", 'Did you mean "over-under"?'),
        ("worksheet on-par --die d4 --variant nine-holes", "cannot reach par 5"),
        ("worksheet on-par --die 2,4 --variant start-with-zero", "the die has no 1"),
        ("worksheet on-par --die banana", "--die: "),
        ("worksheet wrong.yaml", "wrong.yaml:2: examples, item 1"),
        ("worksheet ten-thousand --die d8", "--die: this option does not apply"),
        ("worksheet ten-thousand --rounds 8", "--rounds: this option does not apply"),
        ("worksheet ten-thousand --games 2", "--games: this option does not apply"),
        ("worksheet ten-thousand --players 1", "needs 2 players"),
        ("worksheet on-par --out wrong.yaml/sheet.pdf", "cannot write this file"),
        ("worksheet on-par --out wrong.yaml", "could overwrite an input"),
        ("worksheet on-par --out .", "this is a folder"),
        ("worksheet on-par --font wrong.yaml", "not a font"),
        ("worksheet on-par --set title=🎲", '--set: no font has "🎲"'),
        ("worksheet on-par --name Mia:seven.5: --name Bo", "--name: "),
        ("worksheet on-par --copies 3000 --tagged", "over the limit of 2,000 pages"),
        ("pack on-par --roster wrong.yaml", "wrong.yaml"),
        ("pack on-par --players 9000", "over the limit of 1,000"),
        ("debrief on-par --theme chanse", 'Did you mean "chance"?'),
        ("debrief on-par --nudge 1,1", "--backs long-edge"),
        ("score on-par 9", "cannot make 9"),
        ("new wrong.yaml", "exists already"),
        ("check on-par[/b]\x1b[2J", "on-par[/b]?[2J"),
    ],
)
def test_a_problem_is_plain_and_writes_nothing(dicepress, write, tmp_path, line, message):
    wrong = write("wrong.yaml", "extends: on-par\nexamples: [{round: 1, roll: 4, score: 4}]\n")
    assert message in dicepress.problem(line)
    assert list(tmp_path.iterdir()) == [wrong]
    assert wrong.read_text().startswith("extends")


@pytest.mark.parametrize(
    "line",
    [
        "worksheet",
        "worksheet on-par --paper a5",
        "guide on-par --text-size 37",
        "teams",
        "teams --players 3 --name Al",
    ],
)
def test_wrong_usage_exits_with_2(dicepress, line):
    assert dicepress.run(line).exit_code == 2


@pytest.mark.parametrize(
    ("locale", "width"), [("en_US.UTF-8", 612), ("en_GB.UTF-8", 595), ("fr_CA", 612)]
)
def test_the_paper_follows_the_locale(dicepress, monkeypatch, locale, width):
    monkeypatch.setenv("LC_ALL", locale)
    assert round(dicepress.pdf("worksheet on-par").size()[0]) == width


def test_a_long_run_shows_progress(dicepress):
    assert "300 of 300" in dicepress.run("worksheet on-par --copies 300").stderr


def test_the_same_command_gives_the_same_bytes_in_any_process(dicepress, write, tmp_path):
    write("class.txt", "ليلى\nकिशोर\n林雨桐\nZoë\n")
    line = "worksheet on-par --roster class.txt --paper a4 --tagged --out"
    dicepress.pdf("guide farkle --set title=किरण")  # nothing may stay behind from another document
    assert (
        process(f"{line} other.pdf", tmp_path, PYTHONHASHSEED="7", LC_ALL="tr_TR").returncode == 0
    )
    assert dicepress.pdf(f"{line} here.pdf").data == Pdf.open("other.pdf").data


def test_a_terminal_without_unicode_gets_plain_signs(tmp_path):
    result = process("score on-par 4", tmp_path, PYTHONIOENCODING="ascii")
    assert "4 - 1 = 3" in result.stdout


def test_the_shell_completes_games(tmp_path):
    words = {"COMP_WORDS": "dicepress worksheet te", "COMP_CWORD": "2"}
    result = process("", tmp_path, _DICEPRESS_COMPLETE="complete_bash", **words)
    assert result.stdout.split() == ["ten-thousand"]


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("on-par", {"die": "d8", "rounds": 12}),
        (
            "on-par",
            {"die": "0,1,5", "variants": ["start-with-zero", "second-chance", "individual"]},
        ),
        ("farkle", {}),
        ("ten-thousand", {"variants": ["exact", "sweets", "strict", "gentle", "pot"]}),
    ],
)
def test_a_new_file_plays_as_its_options_did(dicepress, game, options):
    flags = [f"--{key}={options[key]}" for key in ("die", "rounds") if key in options]
    flags += [f"--variant={name}" for name in options.get("variants", ())]
    dicepress.output(f"new mine.yaml --from {game}", *flags)
    assert "OK" in dicepress.output("check mine.yaml")
    mine, original = load_game("mine.yaml"), load_game(game, **options)
    assert mine.rules.play() | {"rounds": 0} == original.rules.play() | {"rounds": 0}
    assert mine.family.odds(mine.rules).data == original.family.odds(original.rules).data


def test_the_schema_takes_the_bundled_games_and_refuses_slips(dicepress):
    schema = json.loads(dicepress.output("schema"))
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    for path in bundled.games().values():
        validator.validate(json.loads(json.dumps(yaml.safe_load(path.read_bytes()))))
    assert validator.is_valid(
        {"extends": "on-par", "rounds": [3, {"par": 7, "dice": 2}], "debrief": ["Why?"]}
    )
    for slip in ({"dei": "d8"}, {"dice": 9}, {"variants": {"mine": {"finish": "soon"}}}):
        assert not validator.is_valid({"extends": "on-par", **slip})
    assert "The die" in schema["$defs"]["ParRules"]["properties"]["die"]["description"]


def test_a_reroll_for_each_round_gets_the_advice_of_every_round(dicepress):
    counted = dicepress.output("odds on-par --set rerolls=12")
    assert counted == dicepress.output("odds on-par --variant second-chance")
    assert "3 or more" in counted
