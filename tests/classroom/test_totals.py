"""Files of totals. A game of On Par has 12 rounds."""

import json

import pytest

from generator.classroom.read_report import ReadReport
from generator.classroom.totals.leaderboards import read_totals
from generator.problems import InputError
from generator.sources import Source
from tests.classroom.lists import workbook

OWLS_AND_BATS = [("Owls", 28), ("Owls", 35), ("Bats", 31), ("Bats", 22)]
ONE_GAME_EACH = [("Owls", 28), ("Bats", 35)]
NUMBERED = [("Team 1", 28), ("Team 1", 35), ("Team 2", 31), ("Team 2", 22)]
UNNAMED = [("", total) for _, total in NUMBERED]
OWLS = [3, 0, 2, 3, 1, 0, 2, 0, 6, 3, 1, 7]
BATS = [5, 4, 0, 2, 3, 5, 1, 2, 4, 4, 2, 3]


def by_rounds(header, with_total=True):
    rows = [
        ["Team", *(header.format(number) for number in range(1, 13)), "Total"],
        ["Owls", *OWLS, 28],
        ["Bats", *BATS, 35],
    ]
    return [row if with_total else row[:-1] for row in rows]


def as_csv(rows):
    return "\n".join(",".join(map(str, row)) for row in rows)


def read(text, encoding="utf-8"):
    """The teams with their totals, and the lines that are doubted."""
    report = ReadReport("board")
    totals = read_totals(Source("board", text.encode(encoding)), None, 12, report)
    return [(one.team, one.total) for one in totals], [one.place.line for one in report.doubts]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("28 35 31 22", UNNAMED),
        ("28, 35, 31, 22.", UNNAMED),
        ("Totals\n28\n35\n\n31\n22", UNNAMED),
        ("1. 28\n2. 35\n3. 31\n4. 22", UNNAMED),
        ("Owls: 28 35\nBats: 31, 22", OWLS_AND_BATS),
        ("Owls 28, 35\nBats 31, 22", OWLS_AND_BATS),
        ("Owls = 28 and 35\nBats - 31 and 22", OWLS_AND_BATS),
        ("Owls: 28 35 Bats: 31 22", OWLS_AND_BATS),
        ("Owls 28 35 Bats 31 22", OWLS_AND_BATS),
        ("Team 1: 28 35, Team 2: 31 22", NUMBERED),
        ("Our results\nOwls 28 35\nBats 31 22\nMean: 29", OWLS_AND_BATS),
        ("Team 1 28 35\nTeam 2: 31 22", NUMBERED),
        ("Team 1,28,35\nTeam 2,31,22", NUMBERED),
        ("Team,1,2\n1,28,35\n2,31,22", NUMBERED),
        (
            "Room 4, 2026\n\nTeam,Game 1,Game 2,Game 3,All games,Place\n"
            "Owls,28,35,,63,2\nBats,31,22,-,53,1\nAverage,29.5,28.5",
            OWLS_AND_BATS,
        ),
        ("Place;Team;Game 1;Game 2;Total\n2;Owls;28,0;35;63\n1;Bats;31;22;53", OWLS_AND_BATS),
        ("Team,Game,Total\nOwls,1,28\nOwls,2,35\nBats,1,31\nBats,2,22\nCats,1,ill", OWLS_AND_BATS),
        ("Equipo,Partida 1,Partida 2\nOwls,28,35\nBats,31,22", OWLS_AND_BATS),
        ("Team,1st game,2nd game\nOwls,28,35\nBats,31,22", OWLS_AND_BATS),
        ("Game,Owls,Bats\n1,28,31\n2,35,22\nTotal,63,53", OWLS_AND_BATS),
        (",Owls,Bats\nGame 1,28,31\nGame 2,35,22", OWLS_AND_BATS),
        (",Team 1,Team 2\nGame 1,28,31\nGame 2,35,22\nTotal,63,53", NUMBERED),
        (",Team 1,Team 2\n1,28,31\n2,35,22", NUMBERED),
        ("Team 1,Team 2\n28,31\n35,22", NUMBERED),
        ("Team 1  Team 2\n28  35\n31  22", UNNAMED),
        ("Team 1: game 1 28, game 2 35\nTeam 2 Game 1: 31 Game 2: 22", NUMBERED),
        ("Team 1 got 28 and 35 (total 63)\nTeam 2: 31 22 (did not finish game 3)", NUMBERED),
        (as_csv(by_rounds("R{}")), ONE_GAME_EACH),
        (as_csv(by_rounds("Hole {}")), ONE_GAME_EACH),
        (as_csv(by_rounds("{}")), ONE_GAME_EACH),
        (as_csv(zip(*by_rounds("Round {}"), strict=True)), ONE_GAME_EACH),
        (f"Owls: {' + '.join(map(str, OWLS))} = 28\nBats: 35", ONE_GAME_EACH),
    ],
)
def test_a_plain_leaderboard_is_read_with_no_doubt(text, expected):
    assert read(text) == read(text, "utf-16") == (expected, [])


@pytest.mark.parametrize(
    ("text", "expected", "doubted"),
    [
        ("Team,Monday,Tuesday\nOwls,28,35\nBats,31,22", OWLS_AND_BATS, [1]),
        ("Team,12/3,12/10\nOwls,28,35\nBats,31,22", OWLS_AND_BATS, [1]),
        ("Team,Round 1,Round 2\nOwls,28,35\nBats,31,22", OWLS_AND_BATS, [1]),
        ("Team,1,2,Total\nOwls,28,35,63\nBats,31,22,53", OWLS_AND_BATS, [1]),
        ("Team,Front,Back,Total\nOwls,20,8,28\nBats,5,30,35", ONE_GAME_EACH, [1]),
        ("Team,Size,Game 1\nOwls,4,28\nBats,5,35", ONE_GAME_EACH, [1]),
        ("Owls,20,22,42", [("Owls", 20), ("Owls", 22), ("Owls", 42)], [1]),
        ("Owls: 28+35=63\nBats: 31 + 22", OWLS_AND_BATS, [1, 2]),
        ("Period 3\nOwls 28 35\nBats 31 22", OWLS_AND_BATS, [1]),
        ("Scores 6 Oct\nTeam 1 - 28, 35\nTeam 2 - 31, 22", NUMBERED, [1]),
        ("Robins 26\nOwls 28 35\nBats 31 22", [("Robins", 26), *OWLS_AND_BATS], [1]),
        ("Robins 26\nOwls: 28 35\nBats: 31 22", OWLS_AND_BATS, [1]),
        ("1\t28\t35\n2\t31\t22", NUMBERED, [1]),
        ("Red 1 28\nBlue 1 35", [("Red 1", 28), ("Blue 1", 35)], [1]),
    ],
)
def test_a_guess_is_a_doubt(text, expected, doubted):
    assert read(text) == (expected, doubted)


@pytest.mark.parametrize(
    "text",
    [
        as_csv(by_rounds("Round {}", with_total=False)),
        as_csv(by_rounds("")[1:]),
        "Team,Round,Score\nOwls,1,3\nOwls,2,0",
    ],
)
def test_rounds_are_never_read_as_games(text):
    with pytest.raises(InputError, match=r"board:1: .*rounds of"):
        read(text)


def test_it_says_what_it_read_for_each_team_and_gives_its_doubts(dicepress, write):
    write("board.txt", "Room 14\nOwls: 28 35\nBats: 31 22")
    run = dicepress.run("results on-par --totals board.txt --json")
    assert 'Read 4 totals from board.txt. "Owls": 28, 35. "Bats": 31, 22.' in run.stderr
    assert [doubt["line"] for doubt in json.loads(run.stdout)["doubts"]] == [1]


def test_a_file_that_is_not_in_unicode_shows_a_line_and_takes_an_encoding(dicepress, write):
    write("board.txt", "Pelėdos: 28 35".encode("cp1257"))
    assert "--encoding" in dicepress.run("results on-par --totals board.txt --json").stderr
    found = json.loads(
        dicepress.output("results on-par --totals board.txt --json --encoding cp1257")
    )
    assert (found["totals"][0]["team"], found["doubts"]) == ("Pelėdos", [])


def test_totals_that_all_look_like_sums_of_games_get_a_note(dicepress):
    assert "sum of several games" in dicepress.run("results on-par 63 58 55 --json").stderr
    assert "sum of several games" not in dicepress.run("results on-par 63 28 55 --json").stderr


def test_a_workbook_is_read(dicepress, write):
    rows = [["Team", "Game 1", "Game 2", "All games"], ["Owls", 28, 35.0, "=B2+C2"]]
    write("board.xlsx", workbook(rows))
    found = json.loads(dicepress.output("results on-par --totals board.xlsx --json"))
    assert [(one["team"], one["total"]) for one in found["totals"]] == OWLS_AND_BATS[:2]
