import json

import pytest

from generator import load_game, score


@pytest.mark.parametrize(
    ("game", "faces", "points", "bust"),
    [
        ("pig", [4, 6, 3], 13, False),
        ("pig", [6] * 30, 180, False),
        ("pig", [5, 2, 1], 0, True),
        ("skunk", [3, 4, 6, 2], 15, False),
        ("skunk", [3, 4, 1, 6], 0, True),
        ("skunk", [1, 1], 0, True),
    ],
)
def test_the_score_of_a_turn(game, faces, points, bust):
    found = score(load_game(game), faces)
    assert (found["points"], found["bust"]) == (points, bust)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("pig 4 1 3", 'play is over after "bust" at throw 2'),
        ("pig 7", "a d6 cannot show 7"),
        ("skunk 3 4 2", "a throw has 2 dice"),
    ],
)
def test_a_turn_that_cannot_be(dicepress, line, message):
    assert message in dicepress.problem(f"score {line}")


@pytest.mark.parametrize(
    ("game", "line", "message"),
    [
        ("pig", "bust_on: [7]", "bust_on: the die has no 7"),
        ("pig", "bust_on: []", "bust_on: the die has no bust face"),
        ("pig", "die: [2, 3, 4]", "die: the die has no 1"),
        ("pig", "bust_on: [1, 2, 3, 4, 5, 6]", "bust_on: every face is a bust"),
        ("pig", "die: dF", "die: faces that do not bust must add points"),
        ("pig", "die: [0, 1]", "die: faces that do not bust must add points"),
        ("pig", "dice: d8", 'Name the die in "die: d8"'),
        ("pig", "die: 3d6", "Name just the d6 here"),
        ("pig", "target: none", "target: the game would never end"),
        ("pig", "together: yes", "together: a class that plays together plays rounds"),
        ("skunk", "target: 50", "target: a game has a target or rounds, not both"),
        ("skunk", "word: none", "word: a class that plays together plays rounds"),
        ("pig", "examples: [{play: [4, 6], points: 11}]", "this play makes 10, not 11"),
        ("pig", "examples: [{play: [4, stop], points: 4}]", 'Write "bank" or "throw"'),
        ("pig", "examples: [{play: [1, bank], points: 0}]", 'Write "bust"'),
    ],
)
def test_a_fault_is_given_at_its_line(dicepress, write, game, line, message):
    write("ours.yaml", f"extends: {game}\ntitle: Ours\n{line}\n")
    problem = dicepress.problem("check ours.yaml")
    assert problem.startswith("ours.yaml:3: ")
    assert message in problem


@pytest.mark.parametrize(
    ("game", "changes", "target", "rounds"),
    [
        ("pig", {}, 100, ""),
        ("pig", {"variants": ["short"]}, 50, ""),
        ("pig", {"rounds": 3}, None, "123"),
        ("pig", {"variants": ["short"], "rounds": 3}, None, "123"),
        ("skunk", {}, None, "SKUNK"),
        ("skunk", {"rounds": 5}, None, "SKUNK"),
        ("skunk", {"rounds": 3}, None, "123"),
        ("skunk", {"settings": ["word=St Mary’s"]}, None, "StMarys"),
        ("skunk", {"settings": ["word=नदी"]}, None, ["न", "दी"]),
    ],
)
def test_how_a_game_ends(game, changes, target, rounds):
    rules = load_game(game, **changes).rules
    assert (rules.target, rules.round_names) == (target, list(rounds))


@pytest.mark.parametrize("typed", ["[1, 2]", "1, 2", "1 or 2", "1 2", "[2, 1, 1]"])
def test_bust_faces_as_they_are_typed(typed):
    assert load_game("pig", settings=[f"bust_on={typed}"]).rules.safe_faces == (3, 4, 5, 6)


@pytest.mark.wide_except(1)
@pytest.mark.parametrize("source", ["pig", "skunk", "pig --variant two-dice --die 1,2,2,5"])
def test_a_new_file_plays_as_its_source_does(dicepress, source):
    dicepress.output(f"new ours.yaml --from {source}")
    assert "OK" in dicepress.output("check ours.yaml")
    ours, theirs = (dicepress.output(f"odds {game} --json") for game in ("ours.yaml", source))
    assert json.loads(ours) == json.loads(theirs)
