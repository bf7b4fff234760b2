"""Cards, practice, keys and guides say what the rules in force say."""

import json
import re

import pytest

from generator import load_game
from generator.documents.question_choice import Choice, choose

ODD_TEXTS = ["Q&A", "roll<par", "<name>", "{{ 7*7 }}", "Łucja", "<b>x</b> &amp; [red]"]
DOCUMENTS = ["worksheet", "rule-cards", "debrief", "practice", "answer-key", "guide"]


@pytest.mark.wide_except(3)
@pytest.mark.parametrize(
    ("options", "present", "absent"),
    [
        ("on-par", "has 12 rounds", "again"),
        ("on-par --die d8", "the 8-sided die", "12 rounds"),
        ("on-par --variant over-under", "give a minus score", "aim for"),
        ("on-par --variant second-chance", "The new roll counts", "minus"),
        ("ten-thousand", "three 1s are 300 and four are 400", "Mulligans"),
        ("ten-thousand --variant thousand-ones", "3 the same 1,000", "three 1s"),
        ("ten-thousand --variant exact", "exactly 10,000", "more than"),
        ("ten-thousand --variant sweets", "Eat it", "chip"),
        ("farkle", "3,100 or more", "Building"),
        ("farkle", "Always throw", "18,400"),
        ("farkle --set target=20000", "18,400 or more", "Always throw"),
    ],
)
def test_rule_cards_teach_the_game_in_force(dicepress, options, present, absent):
    text = dicepress.pdf(f"rule-cards {options}").text
    assert (present in text, absent in text) == (True, False)


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("document", [name for name in DOCUMENTS if name != "debrief"])
def test_every_page_follows_a_changed_score(dicepress, document):
    text = dicepress.pdf(f"{document} ten-thousand --set scoring.three_alike.6=650").text
    assert "2,600" in text
    assert "2,400" not in text


def test_nothing_about_betting_is_printed_without_the_pot(dicepress):
    betting = re.compile(r"\b(pot|bets?|stakes?|money)\b", re.IGNORECASE)
    printed = [*dicepress.pack("ten-thousand --players 4"), dicepress.pdf("debrief ten-thousand")]
    assert [betting.findall(pdf.text) for pdf in printed] == [[], [], []]
    assert (
        "the same again from the pot" in dicepress.pdf("rule-cards ten-thousand --variant pot").text
    )


def test_users_text_prints_as_typed(dicepress, write):
    write("q.txt", "\n".join(ODD_TEXTS))
    write(
        "game.yaml",
        json.dumps({"extends": "on-par", "title": " ".join(ODD_TEXTS), "debrief": ODD_TEXTS}),
    )
    for line in (
        "debrief on-par --questions q.txt --only-mine",
        "debrief game.yaml --sheet",
        "guide game.yaml",
        f"worksheet on-par {' '.join(f'--name {text!r}' for text in ODD_TEXTS)}",
    ):
        text = dicepress.pdf(line).text
        assert [odd for odd in ODD_TEXTS if odd not in text] == [], line


def test_the_whole_deck_has_the_leaders_cards(dicepress):
    text = dicepress.pdf("debrief on-par").text
    assert (text.count("Read aloud"), text.count("You may pass.")) == (3, 24)
    assert all(words in text for words in ("Skills", "Ways to feel calm", "Before After"))


def test_a_question_can_depend_on_the_rules(dicepress):
    asked = "What did your choices do to the score?"
    assert asked not in dicepress.pdf("debrief on-par").text
    assert asked in dicepress.pdf("debrief on-par --variant second-chance").text


@pytest.mark.parametrize("count", [3, 4, 10, 24])
def test_a_seeded_choice_has_no_repeats_and_covers_every_stage(count):
    game = load_game("on-par")
    draws = [choose(game, Choice(count=count), seed) for seed in range(30)]
    for drawn in draws:
        assert len({question.question for question in drawn}) == count
        assert {question.stage for question in drawn} == {"what", "so_what", "now_what"}
    assert (draws[0] == draws[1]) == (count == 24)


def test_questions_are_chosen_by_stage_theme_and_age(dicepress):
    text = dicepress.pdf("debrief on-par --stage so-what --theme chance --ages 7-8").text
    assert text.count("Why does it matter?") == 2
    assert "Can a die remember" not in text
    assert "only 24 questions" in dicepress.problem("debrief on-par --count 25")


def test_own_questions_join_the_bundled_ones_or_replace_them(dicepress, write):
    write("q.txt", "1. So what: Who was #1?\n\nWhat: was it?\n")
    added = dicepress.pdf("debrief on-par --questions q.txt").text
    alone = dicepress.pdf("debrief on-par --questions q.txt --only-mine").text
    assert all("Why does it matter? Who was #1?" in text for text in (added, alone))
    assert ("lucky habit" in added, "lucky habit" in alone) == (True, False)


@pytest.mark.wide_except(1)
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("game", ["on-par", "on-par --die d20", "ten-thousand", "farkle"])
def test_the_guide_is_two_pages_and_the_reflection_sheet_one(dicepress, game, paper):
    guide = dicepress.pdf(f"guide {game} --paper {paper}")
    assert len(guide) == 2
    guide.assert_printable(12.7)
    assert len(dicepress.pdf(f"debrief {game} --sheet --paper {paper}")) == 1


@pytest.mark.wide
def test_the_guide_claims_only_what_holds(dicepress):
    plain, other = (
        dicepress.pdf("guide on-par").text,
        dicepress.pdf("guide on-par --die d20 --set rerolls=1").text,
    )
    for words in ("No strategy can change the score", "2.OA.B.2", "1 in 141 billion", "22.3"):
        assert (words in plain, words in other) == (True, False)


def terms_sorted(text):
    """A key adds the dice as they lie, and the data has them lowest first."""
    sums = r"[\d,]+(?: \+ [\d,]+)+"
    return re.sub(sums, lambda found: " + ".join(sorted(found[0].split(" + "))), text)


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("level", ["young", "middle", "probability"])
@pytest.mark.parametrize("game", ["on-par", "ten-thousand"])
def test_the_key_is_the_sheet_with_its_working(dicepress, game, level):
    options = f"{game} --level {level} --seed 7"
    data = json.loads(dicepress.output(f"practice {options} --json"))
    sheet, key = dicepress.pdf(f"practice {options}"), dicepress.pdf(f"answer-key {options}")
    # A missing roll is found from par, so its key does not show the subtraction that checks it.
    worked = [one for one in data["questions"] if one["kind"] != "missing_roll"]
    workings = [one["working"] for one in worked if "=" in one.get("working", "")]
    workings += [
        f"{one['ways']}/{one['out_of']}" for one in data["questions"] if "chance" in one["kind"]
    ]
    assert workings
    assert all(terms_sorted(working) in terms_sorted(key.text) for working in workings)
    assert "=" not in sheet.text
    for page in range(len(sheet)):
        assert f"{data['code']} · page {page + 1} of {len(sheet)}" in sheet.pages[page]
        assert f"{data['code']} · page {page + 1} of {len(sheet)}" in key.pages[page]


def test_a_seed_gives_the_same_questions_on_any_page(dicepress):
    def questions(options):
        return json.loads(dicepress.output(f"practice on-par --json --out x.pdf {options}"))[
            "questions"
        ]

    assert questions("") == questions("--paper letter --text-size 24 --copies 3 --versions 2")
    assert questions("") != questions("--seed 2")


def test_versions_differ_but_have_the_same_make_up(dicepress):
    versions = json.loads(dicepress.output("practice farkle --level middle --versions 4 --json"))[
        "versions"
    ]
    assert len({tuple(one["kind"] for one in version["questions"]) for version in versions}) == 1
    assert (
        len({version["code"] for version in versions})
        == len({str(one["questions"]) for one in versions})
        == 4
    )


def test_the_key_has_the_worksheets_code_and_a_look_up_grid(dicepress):
    code = re.search(r"· (\w{4}) ·", dicepress.pdf("worksheet on-par").text)[1]
    key = dicepress.pdf("answer-key on-par").pages[-1]
    assert code in key
    assert "Par 1 2 3 4 5 6 1 0 1 2 3 4 5 2 1 0 1 2 3 4" in key
    assert code not in dicepress.pdf("worksheet on-par --variant over-under").text


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("document", DOCUMENTS)
@pytest.mark.parametrize("game", ["on-par", "farkle"])
def test_nothing_is_smaller_than_the_largest_print(dicepress, game, document):
    dicepress.pdf(f"{document} {game} --text-size 36 --paper letter").assert_printable(
        6, smallest=36
    )


@pytest.mark.wide_except(1)
@pytest.mark.parametrize("line", ["rule-cards", "guide", "answer-key --level probability"])
def test_pages_go_without_a_strategy_where_a_turn_has_no_finite_mean(dicepress, line):
    text = dicepress.pdf(
        f"{line} ten-thousand --set dice=3 --set scoring.combinations=[]",
        "--set",
        "scoring.singles={2: 50, 3: 50, 4: 50, 6: 50}",
    ).text
    assert "bust" in text
    assert not re.search("Bank from|Bank or throw", text)


@pytest.mark.wide_except(2)
@pytest.mark.parametrize(
    "line",
    [
        "answer-key on-par --die -1000,7,1000 --variant over-under --text-size 36 --paper letter",
        f"practice farkle --text-size 36 --paper letter --set 'title={'Room Four ' * 10}'",
        f"debrief on-par --card-size poker --text-size 14 --set 'title={'Room Four ' * 10}'",
        "debrief ten-thousand --card-size poker --text-size 14",
    ],
)
def test_pictures_give_way_to_wide_numbers_and_long_titles(dicepress, line):
    dicepress.pdf(line).assert_printable(6)
