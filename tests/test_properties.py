"""Any valid rule set prints, and any damaged input gives a result or a problem."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from generator import InputError, bundled, check, load_game, make_pdf
from tests.classroom.lists import read_roster, workbook
from tests.classroom.test_roster import CSV, SAMPLES
from tests.conftest import LEVELS

DOCUMENTS = ["worksheet", "rule-cards", "debrief", "practice", "answer-key", "guide"]
points = st.integers(0, 20).map(lambda fifties: fifties * 50)
face = st.integers(1, 6)


@st.composite
def par_rules(draw):
    faces = draw(st.lists(st.integers(-9, 30), min_size=2, max_size=8, unique=True))
    rolls = st.lists(st.sampled_from(faces), min_size=1, max_size=4)
    table = st.lists(
        rolls.map(lambda dice: {"par": sum(dice), "dice": len(dice)}), min_size=1, max_size=8
    )
    return {
        "extends": "on-par",
        "die": faces,
        "rounds": draw(table | st.integers(1, 14)),
        "scoring": draw(st.sampled_from(["distance", "signed"])),
        "rerolls": draw(st.sampled_from([0, 1, 3, "every_round"])),
        "starting_roll": draw(st.sampled_from(["none", faces[0]])),
        "individual": draw(st.booleans()),
    }


@st.composite
def press_luck_rules(draw):
    dice = draw(st.integers(2, 5))
    effects = st.lists(
        st.sampled_from(["ends_turn", "passes_on", "not_for_opening", "wins"]), unique=True
    )
    combination = st.fixed_dictionaries(
        {
            "name": st.just("Run"),
            "dice": st.lists(face, min_size=1, max_size=dice),
            "points": points.map(lambda p: p + 50),
            "effects": effects,
        }
    )
    return {
        "family": "press_luck",
        "dice": dice,
        "debrief": ["Why?"],
        "scoring": {
            "singles": draw(st.dictionaries(face, points)),
            "three_alike": draw(st.dictionaries(face, points)),
            "more_alike": draw(st.sampled_from(["double", "add", "none", {"flat": {4: 1000}}])),
            "combinations": draw(st.lists(combination, max_size=2)),
            "nothing": draw(st.sampled_from([0, 500])),
        },
        "all_dice_scored": draw(st.sampled_from(["must_roll", "may_roll"])),
        "finish": draw(st.sampled_from(["over", "reach", "exact"])),
        **{key: draw(points) for key in ("opening_score", "minimum_bank")},
        **{key: draw(st.booleans()) for key in ("building", "final_round", "mulligans", "pot")},
    }


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("properties") / "input"


@pytest.mark.wide
@pytest.mark.parametrize("rule_sets", [par_rules(), press_luck_rules()], ids=["par", "press_luck"])
@settings(max_examples=8)
@given(data=st.data(), level=st.sampled_from(LEVELS), size=st.sampled_from([None, 18, 36]))
def test_any_valid_rule_set_prints_every_document(scratch, rule_sets, data, level, size):
    scratch.write_text(json.dumps(data.draw(rule_sets)))
    assume(not check(scratch))
    game = load_game(scratch)
    for document in DOCUMENTS:
        options = {"level": level} if document in ("practice", "answer-key") else {}
        assert make_pdf(game, document, text_size=size, **options).startswith(b"%PDF")


PUNCTUATION = [bytes([byte]) for byte in b"\0\t\n \"#&'*,-:;?[]{|}\xff"] + [
    b"",
    b"999999999",
    "“".encode(),
]


@st.composite
def damaged(draw, originals):
    data = draw(st.sampled_from(originals))
    rng = draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(1, 4))):
        at = rng.randrange(min(len(data), 5_000) + 1)
        data = data[:at] + rng.choice(PUNCTUATION) + data[at + rng.choice([0, 1, 3, 40]) :]
    return data


@settings(max_examples=150)
@given(damaged([path.read_bytes() for path in bundled.games().values()]))
def test_a_damaged_rule_file_gives_problems_with_places(scratch, data):
    scratch.write_bytes(data)
    assert all(problem.place for problem in check(scratch))


ROSTERS = [Path(path).read_bytes() for path in sorted(SAMPLES.iterdir())]


@pytest.mark.wide
@settings(max_examples=300)
@given(damaged([*ROSTERS, workbook([row.split(",") for row in CSV.splitlines()])]))
def test_a_damaged_roster_gives_names_or_a_problem(scratch, data):
    scratch.write_bytes(data)
    with suppress(InputError):
        assert all(pupil.name for pupil in read_roster(scratch).pupils)
