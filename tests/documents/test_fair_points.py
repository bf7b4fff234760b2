"""The results of teams that had different dice."""

import json
from fractions import Fraction
from math import floor

import icepool
import pytest

DICE = "on-par --die d6 --die d8 --die d20"
PARS = {
    "d6": range(1, 13),
    "d8": (1, 2, 4, 5, 7, 8, 9, 10, 12, 13, 15, 16),
    "d20": (1, 5, 9, 12, 16, 20, 21, 25, 29, 32, 36, 40),
}


def game_total(die):
    thrown = [(1 if index < 6 else 2) @ icepool.d(int(die[1:])) for index in range(12)]
    scores = (abs(roll - par) for roll, par in zip(thrown, PARS[die], strict=True))
    return sum(scores, icepool.Die([0]))


TOTALS = {die: game_total(die) for die in PARS}


def fair(die, total):
    beaten = TOTALS[die].probability(">", total) + TOTALS[die].probability(total) / 2
    return 5 * floor(20 * beaten + Fraction(1, 2))


def mean_fair(die):
    return sum(fair(die, total) * TOTALS[die].probability(total) for total in TOTALS[die])


@pytest.fixture
def read(dicepress, write):
    def read(text, game=DICE):
        write("board.csv", text)
        return json.loads(dicepress.output(f"results {game} --totals board.csv --json"))

    return read


def test_typed_numbers_are_fair_points(dicepress):
    found = json.loads(dicepress.output(f"results {DICE} 55 80 35 --json"))
    assert (found["fair_points"], found["mean"]) == (True, "170/3")
    assert found["totals"] == [{"fair_points": points} for points in (55, 80, 35)]
    assert Fraction(found["expected"]) == sum(map(mean_fair, PARS)) / 3


@pytest.mark.parametrize("game", [DICE, "on-par"])
def test_totals_beside_their_dice_are_turned_into_fair_points(read, game):
    found = read("Team,Die,Game 1,Game 2\nOwls,d6,28,36\nBats,D8,41,\nFoxes,d20,99,130", game)
    games = [("Owls", "d6", 28), ("Owls", "d6", 36), ("Bats", "d8", 41)]
    games += [("Foxes", "d20", 99), ("Foxes", "d20", 130)]
    assert found["totals"] == [
        {"team": team, "die": die, "total": total, "fair_points": fair(die, total)}
        for team, die, total in games
    ]
    assert Fraction(found["expected"]) == sum(mean_fair(die) for _, die, _ in games) / 5
    assert found["doubts"] == []


@pytest.mark.parametrize(
    ("board", "points", "doubts"),
    [
        ("Team,Die,Game 1,All games\nOwls,d6,30,30\nBats,d8,40,40", [30, 40], 1),
        ("Team,Die,Fair points 1\nOwls,d6,30\nBats,d8,40", [30, 40], 0),
        ("Team,Die,Total 1\nOwls,d6,30\nBats,d8,40", [fair("d6", 30), fair("d8", 40)], 0),
        ("Team,Total,Fair points\nOwls,28,65\nBats,41,60", [65, 60], 0),
        ("Owls: 65\nBats: 60", [65, 60], 0),
    ],
)
def test_a_header_settles_what_the_numbers_are(read, board, points, doubts):
    found = read(board)
    assert [one["fair_points"] for one in found["totals"]] == points
    assert len(found["doubts"]) == doubts


def test_one_odd_number_among_fair_points_raises_a_doubt(read):
    (doubt,) = read("Team,Die,Game 1,Game 2\nOwls,d6,30,45\nBats,d8,40,52")["doubts"]
    assert doubt["line"] == 3


def test_one_die_in_the_column_leaves_totals_as_they_are(read):
    found = read("Team,Die,Total\nOwls,d6,30\nBats,d6,40", "on-par")
    assert ("fair_points" in found, found["mean"]) == (False, "35")


@pytest.mark.parametrize(
    ("game", "board", "words"),
    [
        (DICE, "Owls: 28", '28 ("Owls") cannot be fair points'),
        (DICE, "Team,Die,Total\nA,d6,28\nB,d9,41", "board.csv:3: d9 is not one of the dice"),
        (DICE, "Team,Die,Total\nA,d6,28\nB,red,41", 'board.csv:3: "red" is not a die'),
        (DICE, "Team,Die,Total\nA,d6,28\nB,,41", "has no die"),
        (DICE, "Team,Die,Total\nA,d6,99\nB,d20,99", "a game with a d6 can make"),
        ("on-par", "Team,Fair points\nA,30", "Give each of the dice, with --die"),
    ],
)
def test_what_cannot_be_read_is_named(dicepress, write, game, board, words):
    write("board.csv", board)
    assert words in dicepress.problem(f"results {game} --totals board.csv")


def test_the_page_puts_the_most_fair_points_first(dicepress, write):
    write("board.csv", "Team,Die,Total\nOwls,d6,36\nFoxes,d20,99")
    page, answers = dicepress.pdf("results on-par --totals board.csv").pages
    best = fair("d20", 99)
    assert page.index(f"{best} Foxes d20 99") < page.index(f"{fair('d6', 36)} Owls d6 36")
    assert f"Our best game has {best} fair points" in page
    one_game = sum(
        TOTALS[die].probability(total) / 2
        for die in ("d6", "d20")
        for total in TOTALS[die]
        if fair(die, total) >= best
    )
    assert f"fair points, or more, {round(100 * (1 - (1 - one_game) ** 2))}% of the time" in answers
    assert "mixed dice" in page


def test_the_slide_has_fair_points(dicepress):
    (page,) = dicepress.pdf(f"results {DICE} 55 80 --slide").pages
    assert "Fair points for our last game: 80." in page
