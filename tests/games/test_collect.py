import json
from fractions import Fraction
from math import comb

import pytest

from generator import Source, load_game, make, odds, score

PARTS = ["body", "head", "tail", "leg", "feeler", "eye"]
FACES, COUNTS = [6, 5, 4, 3, 2, 1], [1, 1, 1, 6, 2, 2]


def test_the_reference_figure():
    found = odds("beetle")
    assert found["mean"] == "176184353/3981312"
    chances = {int(rolls): chance for rolls, chance in found["distribution"].items()}
    assert min(chances) == 13
    assert sum(chances.values()) == pytest.approx(1)
    mean = sum(rolls * chance for rolls, chance in chances.items())
    assert mean == pytest.approx(176184353 / 3981312)


def test_a_chain_of_parts_is_a_wait_for_three_lucky_rolls():
    text = b"extends: beetle\nparts: [{name: a, face: 1, count: 2}, {name: b, face: 2, after: A}]"
    found = odds(load_game(Source("chain.yaml", text)))
    assert found["mean"] == "18"
    for rolls in (3, 10, 40):
        chance = comb(rolls - 1, 2) * 5 ** (rolls - 3) / 6**rolls
        assert found["distribution"][str(rolls)] == pytest.approx(chance)


def test_score_says_what_each_roll_draws():
    moves = score("beetle", [5, 6, 6, 2, 5, 2, 2, 2])["moves"]
    assert moves == ["nothing", "body", "nothing", "nothing", "head", "feeler", "feeler", "nothing"]


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ("{name: hat, face: 5, after: bdy}", 'Did you mean "body"?'),
        ("{name: hat, face: 6}", '6 is the face for "body"'),
        ("{name: hat, face: 7}", "a d6 has no 7"),
        ("{name: Body, face: 5}", "already"),
        ("{name: hat, face: 5, after: hat}", "would wait for itself"),
    ],
)
def test_a_slip_gets_its_line(dicepress, write, second, message):
    write("my.yaml", f"extends: beetle\nparts:\n  - {{name: body, face: 6}}\n  - {second}")
    problem = dicepress.problem("check my.yaml")
    assert problem.startswith("my.yaml:4:")
    assert message in problem


def test_own_parts_print_as_words_even_when_they_are_too_many_to_solve(dicepress, write):
    parts = "".join(f"  - {{name: <part {n}>, face: {n}, count: 5}}\n" for n in range(1, 13))
    write("my.yaml", f"extends: beetle\ndie: d20\nparts:\n{parts}")
    assert "Use fewer parts" in dicepress.problem("odds my.yaml")
    pupils, teacher = dicepress.pack("my.yaml --players 5")
    assert pupils.text.count("<part 12>") >= 5
    assert "you draw nothing" in teacher.text


def test_each_child_has_half_a_side_and_sits_by_her_team(dicepress):
    names = "--name Ada --name Bo --name Cy --name Di --name Ed --name Flo --team-size 2"
    teams = json.loads(dicepress.output(f"teams {names} --json"))["teams"]
    pages = dicepress.pdf(f"worksheet beetle {names}").pages
    assert len(pages) == 3
    for team, page in zip(teams, pages, strict=True):
        assert all(name in page.split() for name in team)


def test_its_usual_questions_are_those_with_pictures(dicepress):
    text = dicepress.pdf("debrief beetle").text
    assert "Why do we take turns?" in text
    assert "Did the winner play better" not in text


def test_results_take_a_picture_that_was_very_slow(dicepress):
    assert make("results", "beetle", total=[13, 900]).data["totals"][1]["better_than"] == 0
    assert "the least is 13" in dicepress.problem("results beetle 12")


def may_draw(part, drawn):
    earlier = {"body": None, "feeler": 1, "eye": 1}.get(PARTS[part], 0)
    return drawn[part] < COUNTS[part] and (earlier is None or drawn[earlier])


@pytest.mark.parametrize("level", ["young", "middle", "probability"])
def test_the_answers_to_the_practice(level):
    questions = make("practice", "beetle", level=level).data["questions"]
    assert len(questions) > 3
    for one in questions:
        match one["kind"]:
            case "count_pips":
                assert one["answer"] == one["face"] == FACES[one["part"]]
            case "how_many_more":
                assert one["drawn"] + one["answer"] == COUNTS[one["part"]]
            case "follow":
                drawn = [0] * 6
                for part in map(FACES.index, one["rolls"]):
                    drawn[part] += bool(may_draw(part, drawn))
                assert one["answer"] == sum(drawn)
            case _:
                useful = sum(bool(may_draw(part, one["drawn"])) for part in range(6))
                assert Fraction(one["answer"]) == Fraction(useful, 6) == 1 / Fraction(one["wait"])
