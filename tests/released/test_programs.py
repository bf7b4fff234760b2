"""The first promise: a program written against the release keeps working."""

import json
from pathlib import Path

import pytest

import generator
from tests.pdfs import Pdf
from tests.released import cases
from tests.released.record import digest

RECORDED = json.loads((cases.HERE / "recorded.json").read_text())


@pytest.fixture(autouse=True)
def inputs(dicepress, tmp_path):
    cases.copy_inputs(tmp_path)


def only_keys_of(released, now):
    """`now` without the keys that later releases have added, at any depth."""
    if isinstance(released, dict) and isinstance(now, dict):
        return {key: only_keys_of(released[key], now[key]) for key in released if key in now}
    if isinstance(released, list) and isinstance(now, list) and len(released) == len(now):
        return list(map(only_keys_of, released, now))
    return now


@pytest.mark.parametrize("command", RECORDED["flags"])
def test_every_flag_takes_all_that_it_took(command):
    released, now = RECORDED["flags"][command], cases.flags()[command]
    assert now["arguments"] == released["arguments"]
    for flag, took in released["flags"].items():
        takes = now["flags"][flag]
        assert takes["is_flag"] == took["is_flag"], flag
        assert takes["repeats"] >= took["repeats"], flag
        assert set(takes["choices"]) >= set(took["choices"]), flag
        assert takes["least"] is None or takes["least"] <= took["least"], flag
        assert takes["most"] is None or takes["most"] >= took["most"], flag


@pytest.mark.parametrize("line", cases.JSON_COMMANDS)
def test_json_and_the_teams_for_a_seed(line):
    released = RECORDED["json"][line]
    assert only_keys_of(released, cases.json_of(line)) == released


@pytest.mark.parametrize("line", cases.PRINTING_COMMANDS)
def test_default_file_names_and_footer_codes(line):
    outcome = cases.files_of(line)
    assert outcome == RECORDED["printed"][line]["outcome"]
    assert cases.codes_in(outcome["files"]) == RECORDED["printed"][line]["codes"]


@pytest.mark.parametrize("line", cases.OTHER_COMMANDS)
def test_exit_status_and_files(line):
    assert cases.files_of(line) == RECORDED["outcomes"][line]


@pytest.mark.parametrize("line", cases.PRACTICE_COMMANDS)
def test_a_code_on_paper_still_stands_for_the_same_questions(line):
    """New questions need a new code, and the old questions keep theirs."""
    sheet = cases.json_of(line)
    assert set(sheet) >= {"code", "level", "questions", "versions"}
    for version in sheet["versions"]:
        questions = digest(version["questions"])
        is_released = questions in RECORDED["questions"].values()
        assert RECORDED["questions"].get(version["code"]) == (questions if is_released else None)
        for one in version["questions"]:
            keys = RECORDED["question_keys"].get(f"{line.split()[1]} {one['kind']}", ())
            assert set(one) >= set(keys)


@pytest.mark.parametrize("name", cases.RULE_FILES)
def test_a_rule_file_opens_whole(name):
    released = RECORDED["rules"][name]
    assert only_keys_of(released, cases.rules_of(name)) == released


@pytest.mark.parametrize("name", RECORDED["functions"])
def test_public_functions_keep_their_parameters(name):
    released, now = RECORDED["functions"][name], cases.functions()[name]
    assert now[: len(released)] == released
    assert all("empty" not in default for _, _, default in now[len(released) :])


def test_the_python_api_gives_what_the_commands_gave():
    game = generator.load_game("on-par", die="d4")
    released = RECORDED["json"]["odds on-par --die d4"]
    assert only_keys_of(released, generator.odds(game)) == released
    assert generator.score(generator.load_game("ten-thousand"), [1, 1, 1, 5, 3])["points"] == 350
    game = generator.load_game(
        Path("copy-of-on-par.yaml"), variants=["over-under"], rounds=4, settings=["title=Golf"]
    )
    assert (game.rules.title, game.rules.scoring, game.rules.rounds) == ("Golf", "signed", 4)


def test_make_pdf_takes_all_that_it_took():
    data = generator.make_pdf(
        generator.load_game("on-par"),
        "worksheet",
        names=("Ava:7", "Ben"),
        level="young",
        seed=2,
        paper="letter",
        text_size=14.5,
        fonts=[],
        templates=cases.HERE / "templates",
        tagged=True,
    )
    pdf = Pdf(data)
    (code,) = RECORDED["printed"]["worksheet on-par --seed 2"]["codes"]
    assert pdf.size() == (612, 792)
    assert "A Ava B Ben" in pdf.text
    assert code in pdf.text


def test_problems_keep_their_message_and_place(write):
    (problem,) = generator.check(write("mine.yaml", "extends: on-par\ndie: d1\n"))
    assert (Path(problem.place.source).name, problem.place.line) == ("mine.yaml", 2)
    assert str(problem) == f"{problem.place}: {problem.message}"
    assert problem == generator.Problem(problem.message, generator.Place(problem.place.source, 2))
    with pytest.raises(generator.InputError) as raised:
        generator.load_game("on-par", die="d1")
    assert "die" in raised.value.problems[0].place.source
