"""The pages follow the class's own rules."""

import json
import re

import pytest

from tests.released import cases

SAYS = {
    "best-of-two": "roll 2 times",
    "nudge": "3 nudges a game",
    "hole-in-one": "you score −2",
    "drop-worst": "cross out your worst round",
    "any-order": "any empty round",
}


@pytest.mark.wide_except(1)
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("variant", SAYS)
def test_sheet_card_and_guide_teach_it_and_the_sheet_is_one_side(dicepress, variant, paper):
    options = f"on-par --variant {variant} --paper {paper}"
    sheet = dicepress.pdf(f"worksheet {options} --players 6 --school Oakfield")
    card, guide = (
        dicepress.pdf(f"rule-cards {options} --copies 1"),
        dicepress.pdf(f"guide {options}"),
    )
    assert (len(sheet), len(card), len(guide)) == (1, 1, 2)
    for pdf in (sheet, card, guide):
        assert [
            name for name, words in SAYS.items() if words in pdf.text.partition("Variants")[0]
        ] == [variant]
    has_choices = variant in ("best-of-two", "nudge", "any-order")
    assert ("Best play" in guide.text, "No strategy" in guide.text) == (
        has_choices,
        not has_choices,
    )


def test_the_debrief_asks_about_the_choice_that_there_is(dicepress):
    text = dicepress.pack("on-par --variant nudge --players 4")[0].text
    assert "When did you use a nudge?" in text
    assert "whether to roll again" not in dicepress.pdf("debrief on-par --variant nudge").text


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("seed", range(1, 5))
def test_the_sample_game_adds_up(dicepress, seed):
    variants = "--variant drop-worst --variant hole-in-one --variant nudge"
    line = f"answer-key on-par {variants} --seed {seed}"
    sample = dicepress.pdf(line).text.partition("A sample game")[2].replace("−", "-")
    rounds, _, end = sample.partition("Add the subtotals")
    workings = re.findall(r"(?:(\d+) - (\d+) =|Hit par:) (-?\d+)", rounds)
    scores = [int(score) for *_, score in workings]
    assert scores == [int(first) - int(second) if first else -2 for first, second, _ in workings]
    assert len(scores) == 12
    assert 0 not in scores
    assert f"= {sum(scores)} Take off worst round {max(scores)} " in end
    assert f"Total {sum(scores)} - {max(scores)} = {sum(scores) - max(scores)} " in end


def test_practice_answers_follow(dicepress):
    line = "practice on-par --variant hole-in-one --variant drop-worst --count 30 --json"
    *short, sheet = json.loads(dicepress.output(line))["questions"]
    assert [one["answer"] for one in short] == [
        abs(one["roll"] - one["par"]) or -2 for one in short
    ]
    assert -2 in [one["answer"] for one in short]
    scores = sheet["answer"]["scores"]
    assert sheet["answer"]["total"] == sum(scores) - max(scores)


def test_rounds_with_their_own_dice_say_which_and_are_brought(dicepress, write):
    write(
        "mix.yaml",
        "extends: on-par\nrounds: [3, {par: 9, dice: [d6, d8]}, 4, {par: 15, dice: d20}]",
    )
    pupils, teacher = dicepress.pack("mix.yaml --players 8 --practice young")
    assert re.search(r"2 · d6 \+ d8 9.*4 · d20 15", pupils.pages[0])
    assert re.findall(r"(\d) dice with (\d+) sides", teacher.pages[0]) == [
        ("2", "6"),
        ("2", "20"),
        ("2", "8"),
    ]


@pytest.mark.wide_except(1)
@pytest.mark.parametrize("game", ["on-par", "farkle"])
def test_house_rules_are_printed_as_typed_and_left_out_of_the_figures(dicepress, write, game):
    write("mine.yaml", f"extends: {game}\nhouse_rules: [Cheer <b>loudly</b>.]")
    for document in ("worksheet", "rule-cards", "guide"):
        text = dicepress.pdf(f"{document} mine.yaml --house-rule 'Shake hands.'").text
        assert re.search(r"Cheer <b>loudly</b>\. Shake hands\.", text), document
    for line in ("guide mine.yaml", "answer-key mine.yaml", "odds mine.yaml --out odds.pdf"):
        assert "figures leave out the house rules" in dicepress.pdf(line).text, line
    assert "figures leave out the house rules" in dicepress.output("odds mine.yaml")


def test_templates_that_do_not_know_a_rule_get_a_note(dicepress):
    result = dicepress.run("worksheet on-par --variant nudge --templates", cases.HERE / "templates")
    assert "do not print this game's newer rules" in result.stderr


@pytest.mark.wide
def test_so_do_the_second_release_s_for_a_combination_that_busts(dicepress, write):
    twos = "{name: Toxic twos, dice: [2, 2, 2, 2], effects: [busts]}"
    write("ours.yaml", f"extends: ten-thousand\nscoring: {{more_combinations: [{twos}]}}")
    dicepress.output("templates today")
    for folder, is_old in ((cases.HERE / "release_85e0e10/templates", True), ("today", False)):
        result = dicepress.run("rule-cards ours.yaml --templates", folder)
        assert ("do not print this game's newer rules" in result.stderr) == is_old


class TestCombinations:
    FULL_HOUSE = "[{name: Full house, groups: [3, 2], points: 1500}]"

    def points(self, dicepress, line):
        return json.loads(dicepress.output(f"score {line} --json"))["points"]

    def test_more_are_added_through_every_file(self, dicepress, write):
        write("a.yaml", f"extends: ten-thousand\nscoring: {{more_combinations: {self.FULL_HOUSE}}}")
        write(
            "b.yaml",
            "extends: a\nscoring: {more_combinations: [{name: Pairs, groups: [2, 2], points: 75}]}",
        )
        throws = ("2 2 2 3 3", "2 3 4 5 6", "2 2 3 3 6")
        assert [self.points(dicepress, f"b.yaml {throw}") for throw in throws] == [1500, 450, 75]
        assert "drops" not in dicepress.run("check b.yaml farkle").stderr

    def test_check_notes_what_a_replaced_list_drops(self, dicepress, write):
        write("a.yaml", f"extends: ten-thousand\nscoring:\n  combinations: {self.FULL_HOUSE}")
        assert re.search(
            r'a.yaml:3: .*drops "Straight" and "Five ones".*more_combinations',
            dicepress.run("check a.yaml").stderr,
        )

    @pytest.mark.parametrize(("dice", "can_be_left"), [(5, False), (6, True)])
    def test_the_card_says_when_a_turn_ending_one_can_be_left(self, dicepress, dice, can_be_left):
        text = dicepress.pdf(f"rule-cards ten-thousand --set dice={dice}").text
        assert ("If you keep it, add it" in text) == can_be_left
