"""Combinations that bust, and those that score their three alike and more."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

import pytest

from generator import InputError, Source, check, load_game, odds, score
from generator.games.press_luck.exercise_kinds import BustChance
from generator.games.press_luck.exercises import recipe
from generator.games.press_luck.scoring import scoring_table
from tests.games.press_luck import naive

TOXIC = "{name: Toxic twos, dice: [2, 2, 2, 2], effects: [busts]}"
FULL_HOUSE = "{name: Full house, groups: [3, 2], triple_plus: 250}"
FACES = range(1, 7)


def text_with(*lines, more=""):
    listed = ", ".join(lines)
    return f"format: 1\nextends: ten-thousand\nscoring:\n  more_combinations: [{listed}]\n{more}"


def file_with(*lines, more=""):
    return Source("ours.yaml", text_with(*lines, more=more).encode())


@cache
def naive_points(throw):
    counts = Counter(throw)
    if counts[2] >= 4:
        return 0
    points = naive.ten_thousand(throw)
    if sorted(counts.values()) == [2, 3]:
        triple = counts.most_common(1)[0][0]
        return max(points, naive.ten_thousand([triple] * 3) + 250)
    return points


def test_every_throw_agrees_with_a_naive_scorer():
    table = scoring_table(load_game(file_with(TOXIC, FULL_HOUSE)).rules)
    for count in range(1, 6):
        for throw in product(FACES, repeat=count):
            assert table.points(throw) == naive_points(throw), throw


def test_reference_figures():
    game = load_game(file_with(TOXIC, FULL_HOUSE))
    busts = odds(game)["bust"]
    assert (busts["5"], busts["4"], busts["3"]) == ("313/3888", "205/1296", "5/18")
    assert score(game, [3, 3, 3, 4, 4])["points"] == 550
    assert score(game, [1, 1, 1, 4, 4])["points"] == 550  # three 1s are 300, as singles
    assert score(game, [2, 2, 2, 2, 1]) == {"points": 0, "keep": (), "bust": True, "keeps": []}


def test_the_solver_agrees_with_a_search_of_every_turn():
    @cache
    def keeps(throw):
        """The points and the dice left, for each choice of dice that all score."""
        if not naive_points(throw):
            return set()
        choices = {kept for size in range(1, 6) for kept in combinations(throw, size)}
        legal = {
            kept: naive_points(kept)
            for kept in choices
            if all(
                naive_points(kept[:at] + kept[at + 1 :]) < naive_points(kept)
                for at in range(len(kept))
            )
        }
        if throw in legal:
            legal = {throw: legal[throw]}
        return {(points, len(throw) - len(kept)) for kept, points in legal.items()}

    @cache
    def falls(count):
        return Counter(tuple(sorted(throw)) for throw in product(FACES, repeat=count))

    def after(total, left, throw):
        if (len(set(throw)) == 5 and not left) or throw == (1,) * 5 or total > 9000:
            return total  # a straight or five 1s; or so rare a total that it may be cut off
        return max(total, throwing(total, left)) if left else throwing(total, 5)

    @cache
    def throwing(total, count):
        worths = (
            ways * max((after(total + got, left, throw) for got, left in keeps(throw)), default=0)
            for throw, ways in falls(count).items()
        )
        return sum(worths) / 6**count

    found = odds(load_game(file_with(TOXIC, FULL_HOUSE)))
    assert found["mean_turn"] == pytest.approx(throwing(0, 5), abs=0.001)
    for count in range(1, 5):
        least = next(total for total in range(50, 3000, 50) if total >= throwing(total, count))
        assert found["bank_from"][str(count)] == least


def test_a_bust_beats_the_points_for_nothing():
    pairs = "{name: Two pairs, dice: [3, 3, 4, 4], effects: [busts]}"
    game = load_game(file_with(pairs), variants=["gentle"])
    assert score(game, [3, 3, 4, 4, 6])["bust"]
    assert score(game, [2, 2, 4, 4, 6])["points"] == 500


def test_the_referee_takes_the_turn_and_names_the_combination():
    def problems(last_throw):
        example = (
            "examples:\n- players: {A: 500, B: 0}\n  scores: {A: 500}\n  throws:\n"
            "  - {player: A, roll: [1, 3, 3, 4, 6], keep: [1], then: roll}\n"
            f"  - {{player: A, roll: [2, 2, 2, 2]{last_throw}}}\n"
            "  - {player: B, roll: [2, 3, 3, 4, 6]}\n"
        )
        return " ".join(problem.message for problem in check(file_with(TOXIC, more=example)))

    assert "throw" not in problems("")
    assert '"Toxic twos" makes this throw a bust' in problems(", keep: [2, 2, 2]")


def test_the_working_for_a_bust_counts_throws_that_would_have_scored():
    rules = load_game(file_with("{name: Snake eyes, dice: [1, 1], effects: [busts]}")).rules
    pool = recipe(rules, "probability").pools[0]
    _, two, three = (pool.make(case) for case in pool.cases)
    assert isinstance(three, BustChance)
    assert (two.idle_throws, two.score_together, two.bust_anyway) == (16, 0, 1)
    assert (three.idle_throws, three.score_together, three.bust_anyway) == (64, 4, 16)
    assert three.answer == Fraction(64 - 4 + 16, 216)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{name: X, groups: [3, 2]}", "say what it scores"),
        ("{name: X, groups: [3, 2], points: 0}", "say what it scores"),
        ("{name: X, groups: [3, 2], points: 500, triple_plus: 50}", "not both"),
        ("{name: X, groups: [2, 2], triple_plus: 50}", "just one set of three alike"),
        ("{name: X, dice: [4, 4, 4, 4], triple_plus: 50}", "just one set of three alike"),
        ("{name: X, dice: [2, 2], effects: [busts, wins]}", "a bust can do nothing else"),
        ("{name: X, groups: [1], effects: [busts]}", "every first throw would be a bust"),
    ],
)
def test_a_combination_that_cannot_work_is_refused(line, message):
    with pytest.raises(InputError, match=message):
        load_game(file_with(line))


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("{name: X, dice: [2, 2], points: 50, effects: [busts]}", "points are never scored"),
        ("{name: X, dice: [1, 1], effects: [busts]}", '"Five ones" never scores'),
        ("{name: X, groups: [3, 2], triple_plus: 50}", "score more in another way"),
    ],
)
def test_a_surprise_is_noted(dicepress, write, line, note):
    write("ours.yaml", text_with(line))
    result = dicepress.run("check ours.yaml")
    assert (result.exit_code, note in " ".join(result.output.split())) == (0, True)


def test_each_key_has_its_own_code():
    lines = [FULL_HOUSE, FULL_HOUSE.replace("250", "300"), TOXIC]
    games = [load_game("ten-thousand"), *(load_game(file_with(line)) for line in lines)]
    assert len({game.code(1) for game in games}) == 4


def test_a_new_file_keeps_both(dicepress, write):
    write("ours.yaml", text_with(TOXIC, FULL_HOUSE))
    dicepress.output("new copy.yaml --from ours.yaml")
    assert "Toxic twos: a bust" in dicepress.output("score copy.yaml 2 2 2 2 1")
    assert "550 points" in dicepress.output("score copy.yaml 3 3 3 4 4")


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("document", ["worksheet", "rule-cards", "practice", "answer-key"])
def test_both_are_taught(dicepress, write, document):
    write("ours.yaml", text_with(TOXIC, FULL_HOUSE))
    text = dicepress.pdf(f"{document} ours.yaml").text
    assert "Toxic twos: A throw with these dice in it is a bust" in text
    assert "Full house: Score its 3 the same as usual. Its other dice add 250 in all." in text
    assert "4 the same 400 Bust 600" in text
