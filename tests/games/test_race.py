import re
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from generator import Source, load_game, make, odds, score
from tests.pdfs import Pdf

THROWS = list(product(range(1, 7), repeat=2))
MENDED = """extends: horse-race
lanes:
  - {name: Red Team, moves_on: [5, 6, 7, 10]}
  - {name: Red, moves_on: "2-4, 8 to 9, 11 or 12"}
"""


def figures(*settings, **more):
    return odds(load_game("horse-race", settings=settings, **more))


@pytest.mark.parametrize(
    ("steps", "expected"),
    [(5, [0.0005106, 0.1929790, 0.3197621]), (10, [0.0000060, 0.2017347, 0.4146772])],
)
def test_the_reference_figures(steps, expected):
    found = figures(f"steps={steps}")
    wins = {lane: Fraction(chance) for lane, chance in found["wins"].items()}
    assert list(wins) == [str(lane) for lane in range(1, 13)]
    assert [float(wins[lane]) for lane in "267"] == pytest.approx(expected, abs=1e-7)
    assert (sum(wins.values()), wins["1"]) == (1, 0)
    assert (found["step"]["7"], found["step"]["2"], found["fair"]) == ("1/6", "1/36", False)


def test_the_reference_figures_for_two_lanes():
    assert figures(variants=["odd-or-even"])["wins"]["Odd"] == "611828695/68719476736"
    assert figures(variants=["low-or-high"])["wins"]["Low"] == "1086986240/1162261467"


def test_the_formula_agrees_with_following_every_race():
    @cache
    def wins(lane, taken):
        if 3 in taken:
            return Fraction(taken[lane] == 3)
        after = [
            tuple(steps + (max(throw) == one) for one, steps in enumerate(taken))
            for throw in product(range(4), repeat=2)
        ]
        return sum(wins(lane, board) for board in after) / 16

    found = figures("die=d4", "read=highest", "steps=3")["wins"]
    assert list(map(Fraction, found.values())) == [wins(lane, (0,) * 4) for lane in range(4)]


def test_the_mend_that_odds_offers_is_fair(dicepress):
    for read, reading in {"sum": sum, "highest": max, "product": lambda d: d[0] * d[1]}.items():
        closing = dicepress.output(f"odds horse-race --set read={read}").splitlines()[-1]
        first = list(map(int, re.findall(r"\d+", closing.partition("and one for")[0])))
        assert sum(reading(throw) in first for throw in THROWS) == 18


def test_a_class_can_play_its_own_mend(dicepress, write):
    write("ours.yaml", MENDED)
    assert "The race is fair." in dicepress.output("odds ours.yaml")
    assert "Red Team: 5, 6, 7 or 10." in dicepress.pdf("worksheet ours.yaml").text


@pytest.mark.parametrize(
    ("lanes", "line", "message"),
    [
        (["2", "3"], 2, "no lane moves on"),
        (
            ["{name: A, moves_on: odd}", "{name: B, moves_on: even}", "7"],
            5,
            "earlier lane moves on 7",
        ),
        (["{name: A, moves_on: odd}", "{name: a, moves_on: even}"], 4, 'a lane "a" already'),
        (["{name: A, moves_on: odds}"], 3, '"odds" is not a whole number'),
        (["{name: A, moves_on: 2, 3, 4}"], 3, "square brackets"),
        ([f"{{name: A, moves_on: {list(range(2, 13))}}}"], 2, "two lanes or more"),
    ],
)
def test_a_slip_gets_its_line(dicepress, write, lanes, line, message):
    write("my.yaml", "extends: horse-race\nlanes:\n" + "".join(f"  - {one}\n" for one in lanes))
    problem = dicepress.problem("check my.yaml")
    assert problem.startswith(f"my.yaml:{line}:")
    assert message in problem


def test_the_lanes_follow_the_die():
    assert list(figures("die=d8")["step"]) == [str(lane) for lane in range(1, 17)]
    assert list(figures("read=difference")["step"]) == list("012345")


def test_a_race_that_is_too_big_to_solve_still_prints(dicepress):
    rules = "horse-race --die d50 --set steps=30"
    assert "Use fewer steps" in dicepress.problem(f"odds {rules}")
    assert "the likeliest lane is 51" in dicepress.pdf(f"guide {rules}").text


def test_score_runs_the_race():
    found = score(load_game("horse-race", settings=["steps=2"]), [1, 3, 6, 6, 2, 2])
    assert (found["winner"], found["steps"]["4"], found["steps"]["12"]) == ("4", 2, 1)


def test_only_the_leader_is_told_about_the_lanes(dicepress):
    pupils, teacher = dicepress.pack("horse-race --players 10 --minutes 35")
    for secret in ("likeliest lane is 7", "Lane 1 can never move", "One fair way"):
        assert secret in teacher.text
        assert secret not in pupils.text
    assert "Lane 7" not in pupils.text
    assert "%" not in pupils.text


def test_even_a_short_lesson_pools_the_winners():
    plan = make("pack", "horse-race", players=27, minutes=20).data["plan"]
    assert "dot-plot" in [step["step"] for step in plan]


def test_results_set_the_winners_beside_the_theory():
    result = make("results", "horse-race", total=[7, 6, "7,8", 7])
    counts = {lane: count for lane, count in result.data["winners"].items() if count}
    assert counts == {"6": 1, "7": 3, "8": 1}
    assert float(Fraction(result.data["expected"]["7"])) == pytest.approx(5 * 0.4146772)
    pupils, key = Pdf(*result.files.values()).pages
    assert "Our wins 0 0 0 0 0 1 3 1 0 0 0 0" in pupils
    assert "Chance of a step 0% 3% 6% 8% 11% 14% 17% 14%" in pupils
    assert "In theory: 7, with a chance of 41%" in key
    assert "In theory" not in pupils


@pytest.mark.parametrize(
    "text",
    [
        "red team, RED, Red Team",
        "Our winners\nOwls: Red Team, Red\nTeam 2: red team",
        "Team,Race 1,Race 2\nOwls,Red Team,Red\nBats,Red Team,",
        "Red Team,2\nRed,1",
    ],
)
def test_winners_are_read_as_people_write_them(text):
    game, winners = Source("ours.yaml", MENDED.encode()), Source("wins.csv", text.encode())
    assert make("results", game, totals=winners).data["winners"] == {"Red Team": 2, "Red": 1}


@pytest.mark.parametrize(
    "text",
    [
        "7, 7, 6, 8",
        "Horse race 7B\nOwls 7 and 6\nTeam 2 8 7",
        "Class 9\nTable 1: race 1: 7\nTable 2: lane 7\nTable 3: 6, 8",
        "Team,Race 1,Race 2\n1,7,6\n2,7,\n3,8,",
        "Lane,Wins\n1,0\n5,\n6,1\n7,2\n8,1\nTotal,4",
        "Lane;6;7;8\nWins;1;2;1",
        "Our class\nLane 6: 1\nLane 7: 2\nLane 8: 1",
    ],
)
def test_numbered_winners_are_read_from_a_list_or_a_tally(text):
    winners = make("results", "horse-race", totals=Source("wins.csv", text.encode())).data[
        "winners"
    ]
    assert {lane: wins for lane, wins in winners.items() if wins} == {"6": 1, "7": 2, "8": 1}


@pytest.mark.parametrize(
    ("winners", "message"),
    [
        ("7 1", "no throw moves lane 1"),
        ("13", 'there is no lane "13"'),
        ("--variant odd-or-even evn", 'Did you mean "Even"?'),
        ("--variant odd-or-even --totals wins.txt", 'wins.txt:2: there is no lane "od"'),
        ("--totals tally.csv", 'Head the columns "Lane, Wins"'),
        ("wins.txt", "For a file of winners, use --totals"),
        ("", "there are no winners yet"),
    ],
)
def test_a_winner_that_cannot_be_is_refused(dicepress, write, winners, message):
    write("wins.txt", "Owls: even\nBats: od")
    write("tally.csv", "6,3\n7,5\n8,4")
    assert message in dicepress.problem(f"results horse-race {winners}")


@pytest.mark.parametrize("level", ["young", "middle", "probability"])
def test_the_answers_to_the_practice(level):
    questions = make("practice", "horse-race", level=level).data["questions"]
    assert len(questions) > 5
    for one in questions:
        match one["kind"]:
            case "which_lane":
                assert one["answer"] == str(sum(one["dice"]))
            case "list_throws":
                throws = [throw for throw in THROWS if sum(throw) == one["reading"]]
                assert list(map(tuple, one["answer"])) == throws
            case "chance":
                ways = sum(str(sum(throw)) == one["lane"] for throw in THROWS)
                assert Fraction(one["answer"]) == Fraction(ways, 36)
                assert one["steps"] == one["throws"] * Fraction(ways, 36)
            case "chart":
                steps = one["steps"].values()
                assert one["steps"][one["answer"]["first"]] == max(steps)
                assert one["answer"]["gap"] == max(steps) - one["steps"][one["last"]]
                assert one["answer"]["throws"] == sum(steps)
            case "mend":
                assert [sum(sum(throw) in lane for throw in THROWS) for lane in one["answer"]] == [
                    18,
                    18,
                ]
            case _:
                assert [total for row in one["answer"] for total in row] == list(map(sum, THROWS))


def test_a_board_with_long_names_is_not_cut_in_two(dicepress, write):
    lanes = "[{name: Princess Sparklehoof, moves_on: odd}, {name: Nag, moves_on: even}]"
    write("long.yaml", f"extends: horse-race\nlanes: {lanes}")
    assert (
        dicepress.pdf("worksheet long.yaml").text.count("Race 1") == 2
    )  # and once among the picks
