"""A practice sheet shows its questions and no answers, and its key adds the answers.

The questions and answers come from --json, which tests/games/test_practice.py works out again.
"""

import json
import re
from collections import Counter
from fractions import Fraction

import pytest

from tests.games.press_luck import naive
from tests.seeing import diagrams, readers
from tests.seeing.sight import NUMBER, dice, pages_of, ringed_dice

SHEETS = {
    "on-par --level young": {"score", "finish_sheet"},
    "on-par --level middle": {"missing_roll", "find_mistake"},
    "on-par --level probability": {"sum_grid", "chance", "tally"},
    "ten-thousand --level young": {"score", "finish_pad"},
    "ten-thousand --level middle": {"best_keep", "missing_die", "find_mistake", "follow_turn"},
    "ten-thousand --level probability": {"bust_grid", "bust_chance", "bank_or_throw", "tally"},
}
CHOICES = ("bank", "throw")  # the answers that are words


def figures(*things):
    """The numbers, dice and choices in some texts, numbers and lists of them, in order."""
    found = []
    for thing in things:
        if isinstance(thing, list):
            found += figures(*thing)
        else:
            found += re.findall(rf"\[\d\]|{NUMBER}|\b(?:{'|'.join(CHOICES)})\b", str(thing))
    return [figure.replace(",", "") for figure in found]


def pips(faces):
    return [f"[{face}]" for face in faces]


def fraction(ways, out_of):
    lowest = Fraction(ways, out_of)
    return [ways, out_of, lowest if lowest.denominator != out_of else ""]


def tally(one):
    expected = zip(one["ways"], one["answer"], strict=True)
    return [one["trials"]], [[ways, one["out_of"], one["trials"], n] for ways, n in expected]


def adding(row):
    """The dice of a row and their sum, or its one die."""
    return [row["faces"], sum(row["faces"])] if len(row["faces"]) > 1 else row["faces"]


def par_question(one):
    """What is given, and what the key writes in."""
    answer, rounds = one["answer"], one.get("rounds")
    match one["kind"]:
        case "score":
            steps = [adding(one) * (one["par"] > 6), one["working"]]
            return [one["par"], pips(one["faces"])], steps
        case "finish_sheet":
            given = [[row["par"], pips(row["faces"])] for row in rounds]
            steps = [[adding(row), row["working"]] for row in rounds]
            return given, [steps, answer["scores"], answer["total"]]
        case "missing_roll":
            return [one["par"], one["score"]], [one["par"], one["score"], answer]
        case "find_mistake":
            given = [[row["par"], pips(row["faces"]), row["written"]] for row in rounds]
            (wrong,) = (row for row in rounds if row["round"] == answer["round"])
            return given, [adding(wrong) * (wrong["par"] > 6), wrong["par"], one["working"]]
        case "chance":
            given = sorted({one["rolls"][0], one["rolls"][-1]})
            return [one["dice"], given], fraction(one["ways"], one["out_of"])
        case "sum_grid":
            places = [[down, across] for down in range(6) for across in range(6)]
            given = [sum(place) + 2 for place in places if place in one["given"]]
            return given, [sum(place) + 2 for place in places if place not in one["given"]]
        case "tally":
            return [one["trials"]], answer


def as_a_child_adds(roll):
    """Any set or straight first, then each 1 and 5 from the left, and the sum of them."""
    points = naive.ten_thousand(roll)
    sets = [face for face in set(roll) if roll.count(face) >= (5 if face == 1 else 3)]
    added = [naive.ten_thousand([face] * roll.count(face)) for face in sets]
    added += [naive.ten_thousand([face]) for face in roll if face in (1, 5) and face not in sets]
    return [added, points] if len(added) > 1 and sum(added) == points else [points]


def press_luck_question(one):
    """What is given, and what the key writes in."""
    answer, throws = one["answer"], one.get("throws")
    match one["kind"]:
        case "score" | "best_keep":
            return pips(one["roll"]), as_a_child_adds(one["roll"])
        case "finish_pad":
            sums = [list(row) for row in zip(answer, one["turns"][1:], answer[1:], strict=False)]
            return [points for points in one["turns"] if points], [answer[0], sums]
        case "missing_die":
            whole = [*one["shown"], answer]
            working = [pips(whole), as_a_child_adds(whole), answer]
            return [pips(one["shown"]), one["points"]], working
        case "find_mistake":
            given = [[pips(throw["roll"]), throw["written"]] for throw in throws]
            return given, [answer["throw"], as_a_child_adds(throws[answer["throw"] - 1]["roll"])]
        case "follow_turn":
            sums = []
            for old, new, throw in zip([0, *answer], answer, throws, strict=False):
                added = [old] * bool(old) + throw["working"].split(" =")[0].split(" + ")
                sums.append([added, new] if new and len(added) > 1 else new)
            return [pips(throw["keep"]) for throw in throws], sums
        case "bust_chance":
            idle, together = one["idle_faces"] ** one["dice"], one["score_together"]
            product = [[one["idle_faces"]] * one["dice"], idle]
            product += [idle, together, one["ways"]] * bool(together)
            return [one["dice"]], [
                product * (one["dice"] > 1),
                fraction(one["ways"], one["out_of"]),
            ]
        case "bank_or_throw":
            odds = [one["scores"], one["mean_if_scoring"]]
            from_busts = [1, 1 - Fraction(one["scores"]), one["scores"]] * (one["dice"] <= 3)
            return [one["total"], one["dice"], odds[1]], [from_busts, odds, one["worth"], answer]
        case "bust_grid":
            return pips(range(1, 7)) * 2, [answer["points"], answer["busts"]]
        case "tally":
            return tally(one)


def first_missing(wanted, printed):
    """The wanted figures from the first that is not printed in its order."""
    rest = iter(printed)
    return next((wanted[at:] for at, figure in enumerate(wanted) if figure not in rest), [])


def sheet_and_key(dicepress, options):
    """The questions, the text of their sheet, and the text of the same pages of their key."""
    questions = json.loads(dicepress.output(f"practice {options} --json"))["questions"]
    sheet = pages_of(dicepress.pdf(f"practice {options}"))
    key = pages_of(dicepress.pdf(f"answer-key {options}"))[: len(sheet)]
    texts = (" ".join(readers.exercises(page.text) for page in pages) for pages in (sheet, key))
    return questions, *texts


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("options", SHEETS)
def test_the_key_and_only_the_key_has_each_answer(dicepress, options):
    questions, sheet, key = sheet_and_key(dicepress, options)
    assert {one["kind"] for one in questions} == SHEETS[options]
    parts = list(map(par_question if "on-par" in options else press_luck_question, questions))
    given, answers = (figures(*side) for side in zip(*parts, strict=True))
    on_the_sheet, on_the_key = figures(sheet), figures(key)

    assert first_missing(given, on_the_sheet) == []
    assert first_missing(answers, on_the_key) == []
    assert Counter(on_the_key) == Counter(on_the_sheet) + Counter(answers)


@pytest.mark.wide_except(1)
@pytest.mark.parametrize("game", ["on-par", "ten-thousand"])
def test_only_the_key_says_why_counts_differ_from_the_model(dicepress, game):
    _, sheet, key = sheet_and_key(dicepress, f"{game} --level probability")
    assert readers.explanation_of_the_tally(sheet) == ""
    assert readers.explanation_of_the_tally(key) != ""


def test_only_the_kept_dice_of_a_followed_turn_are_ringed(dicepress, look):
    questions, sheet, _ = sheet_and_key(dicepress, "ten-thousand --level middle")
    throws = [throw for one in questions if one["kind"] == "follow_turn" for throw in one["throws"]]
    assert ringed_dice(sheet) == [face for throw in throws for face in throw["keep"]]
    thrown = [face for throw in throws for face in throw["roll"]]
    assert sorted(dice(sheet)[-len(thrown) :]) == sorted(thrown)
    pages = look("practice ten-thousand --level middle")
    assert {points for page in pages for _, points in diagrams.ringed_sets(page)} == {None}


def test_a_chance_of_scoring_is_given_unless_it_answers_another_question(dicepress):
    met = set()
    for options in (f"{game} --level probability" for game in ("ten-thousand", "farkle")):
        questions, sheet, _ = sheet_and_key(dicepress, options)
        numbered = list(enumerate(questions, start=1))
        on_busts = {one["dice"]: at for at, one in numbered if one["kind"] == "bust_chance"}
        choices = [one for one in questions if one["kind"] == "bank_or_throw"]
        for one, printed in zip(choices, readers.bank_or_throw_questions(sheet), strict=True):
            hint = on_busts.get(one["dice"], one["scores"])
            assert figures(printed) == figures(
                one["total"], one["dice"], "throw", hint, one["mean_if_scoring"]
            )
            met.add(one["dice"] in on_busts)
    assert met == {True, False}


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("options", SHEETS)
def test_the_questions_are_numbered_from_one_without_a_break(dicepress, options):
    questions = json.loads(dicepress.output(f"practice {options} --json"))["questions"]
    pages = pages_of(dicepress.pdf(f"practice {options}"))
    printed = [found for page in pages for found in readers.question_numbers(page)]
    assert printed == list(range(1, len(questions) + 1))
