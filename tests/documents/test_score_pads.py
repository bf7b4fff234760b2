"""What the press-your-luck pad and cards say, and the paper that they take."""

import re

import pytest

from generator import load_game, make
from generator.games.press_luck.facts import PressLuckFacts
from tests.pdfs import Pdf

NAMES = [
    "Alexandria",
    "Christopher",
    "Mia",
    "Bo",
    "Maximilian",
    "Zoe",
    "Guadalupe",
    "Sam",
    "Konstantinos",
]
GAMES = [
    (game, variant)
    for game in ("ten-thousand", "farkle")
    for variant in [None, *load_game(game).rules.variants]
    if (game, variant) not in [("farkle", "thousand-ones"), ("farkle", "gentle")]  # taken out
]


def printed(command, game="ten-thousand", variant=None, players=0, **options):
    if players:
        names = [f"{name}:{age}" for age, name in enumerate(NAMES[:players], start=7)]
        options |= {"name": names, "team_size": players}
    files = make(command, game, variant=variant or [], **{"paper": "letter", **options}).files
    return Pdf(next(iter(files.values())))


def timed_pad(minutes, players, variant=None):
    """The pad of a lesson that has so many minutes of play, and no rule cards."""
    with pytest.MonkeyPatch.context() as patch:
        view = "generator.documents.views.press_luck.sheet.PressLuckWorksheet.minutes"
        patch.setattr(view, property(lambda _: minutes, lambda *_: None))
        return printed(
            "pack", variant=variant, players=players, without=["rule-cards", "debrief"], team="1"
        )


def teaching(document, **options):
    """The cards, or the pad of a table that has none."""
    if document == "rule-cards":
        return printed(document, **options).text
    return printed("pack", players=3, without=["rule-cards", "debrief"], **options).text


@pytest.mark.wide_except(2)
@pytest.mark.parametrize(("game", "variant"), GAMES)
@pytest.mark.parametrize(("options", "sides"), [({}, 4), ({"text_size": 24}, 5)])
def test_a_family_needs_few_sides(game, variant, options, sides):
    pad = printed("worksheet", game, variant, 3, **options)
    cards = printed("rule-cards", game, variant, **options)
    assert len(pad) + len(cards) <= sides
    assert not re.search(r"Our own rule|token|\bnone\b(?! scores)", pad.text + cards.text)


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("language", ["ar", "es", "fr", "zh", ["en", "es"]])
def test_other_languages_need_no_more_sides(language):
    assert len(printed("worksheet", players=3, language=language)) == 2
    assert len(printed("rule-cards", language=language)) == 2


def test_page_sized_cards_are_filled():
    assert len(printed("rule-cards", card_size="page")) <= 2


@pytest.mark.wide_except(4)
@pytest.mark.parametrize("variant", [None, "exact", "mulligans"])
@pytest.mark.parametrize(("players", "turns"), [(2, 18), (3, 12), (4, 9), (7, 5), (9, 4)])
def test_25_minutes_take_one_side(players, turns, variant):
    pad = timed_pad(25, players, variant)
    rows = re.search(r"((?:\d+ )+)Ten Thousand ·", pad.text)[1]
    assert (len(pad), sorted(map(int, rows.split()))) == (1, list(range(1, turns + 1)))
    assert "same number of turns. The highest total wins." in pad.text
    pad.assert_printable(12.7)


@pytest.mark.wide_except(1)
@pytest.mark.parametrize("language", ["en", "fr", "ar"])
def test_a_short_game_still_fills_its_side(language):
    files = make(
        "pack", "ten-thousand", players=10, minutes=30, language=language, paper="letter"
    ).files
    assert sum("7 8 9" in page for page in Pdf(files["pupils.pdf"]).pages) == 2


@pytest.mark.parametrize("document", ["worksheet", "rule-cards"])
def test_each_teaches_a_whole_turn(document):
    text = teaching(document)
    for words in (
        "Start a turn with all 5 dice",
        "You lose this turn’s points",
        "first bank must be 500",
        "Add them all to this turn’s points. Then you must throw all 5 again",
        "bank at once",
        "the next name on the pad plays",
        "start from the same points",
        "Only dice from the same throw",
    ):
        assert words in text


@pytest.mark.wide_except(2)
@pytest.mark.parametrize(
    ("variant", "said", "not_said"),
    [
        ("strict", "3 turns in a row, take 500 off your total", "Your total is safe"),
        ("exact", "You win at once, even if you go past 10,000", "more than 10,000"),
        ("gentle", "that is not a bust", "must be on the board to build"),
    ],
)
@pytest.mark.parametrize("document", ["worksheet", "rule-cards"])
def test_they_follow_the_rules_in_force(document, variant, said, not_said):
    text = teaching(document, variant=variant)
    assert (said in text, not_said in text) == (True, False)


@pytest.mark.parametrize("document", ["worksheet", "rule-cards"])
def test_a_house_rule_has_the_last_word(document):
    text = printed(document, set="house_rules=[The youngest starts.]").text
    assert "follow the house rule" in text
    assert not re.search("first name on the pad starts|total is safe", text)


def test_a_pad_that_has_cards_beside_it_still_explains_a_bust_and_its_penalty():
    text = printed("worksheet", variant="strict").text
    assert "That is a bust. You lose this turn’s points." in text
    assert "3 turns in a row, take 500 off your total" in text
    assert "You may build" not in text


def test_the_example_of_building_says_why_so_little_may_be_banked():
    assert "already on the board, so they do not need 500" in printed("rule-cards").text


@pytest.mark.wide_except(3)
@pytest.mark.parametrize("players", [7, 8, 9])
@pytest.mark.parametrize("options", [{}, {"paper": "a4"}, {"text_size": 24}])
def test_a_large_table_has_every_name_whole_on_each_side(players, options):
    pad = printed("worksheet", players=players, **options)
    assert len(pad) <= 3 if options.get("text_size") else len(pad) == 2
    assert all(name in page for name in NAMES[:players] for page in pad.pages)


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("size", [18, 36])
@pytest.mark.parametrize("document", ["worksheet", "rule-cards"])
def test_large_print_has_nothing_smaller(document, size):
    pdf = printed(document, variant=["exact", "mulligans"], text_size=size)
    pdf.assert_printable(6, smallest=size)
    assert "advice" not in pdf.text


@pytest.mark.parametrize(
    ("throw", "added", "ringed"),
    [
        ([5, 2, 1, 3, 5], [50, 100, 50], [[5], [1], [5]]),
        ([1, 4, 4, 2, 4], [400, 100], [[1], [4, 4], [4]]),
        ([2, 3, 3, 4, 6], [], []),
    ],
)
def test_a_key_adds_the_set_first_and_then_the_dice_as_they_lie(throw, added, ringed):
    working = PressLuckFacts(load_game("ten-thousand").rules).working(throw)
    assert working.added == added
    assert [run.faces for run in working.runs if run.scores] == ringed
    assert [face for run in working.runs for face in run.faces] == throw
