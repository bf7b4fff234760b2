"""Large print is never refused: a seeded sample of documents, and each last resort by itself."""

import random
from itertools import combinations

import pytest

from dicepress import make
from tests.conftest import LEVELS
from tests.pdfs import Pdf

LANGUAGES = ["en", "es", "fr", "ar", "zh"]
DICE = ["d4", "d6", "d8", "d10", "d12", "d20"]
PAR_VARIANTS = [
    "individual",
    "start-with-zero",
    "second-chance",
    "best-of-two",
    "nudge",
    "hole-in-one",
]
GAMES = [
    *(("on-par", {"die": die}) for die in DICE),
    *(("on-par", {"variant": name, "die": "d8"}) for name in PAR_VARIANTS),
    *(("on-par", {"variant": name}) for name in ("over-under", "nine-holes", "any-order")),
    ("on-par", {"variant": "drop-worst"}),
    *(("ten-thousand", {"variant": name}) for name in ("short", "exact", "mulligans", "pot")),
    ("ten-thousand", {"variant": "thousand-ones"}),
    *[("ten-thousand", {}), ("farkle", {})] * 3,
]
DOCUMENTS = [
    ("pack", {"players": 4}),
    ("worksheet", {}),
    ("worksheet", {"name": ["Ava", "Maximiliano", "José Ángel", "Dee", "Bo"]}),
    ("rule-cards", {}),
    ("rule-cards", {"backs": "fold"}),
    ("debrief", {"part": ["questions"], "backs": "long-edge"}),
    ("debrief", {"part": ["framing", "skills", "calming", "feelings"]}),
    ("debrief", {"part": ["record"]}),
    ("debrief", {"sheet": True}),
    *(("practice", {"level": level}) for level in LEVELS),
    *(("answer-key", {"level": level}) for level in LEVELS),
    ("guide", {}),
    ("odds", {}),
    ("results", {"total": [20, 25, 25, 28]}),
]


def sample():
    """Each document at 36 pt in two languages, and at two smaller sizes in one or two."""
    chance = random.Random(36)
    for command, options in DOCUMENTS:
        for sizes, counts in (([36], [2]), (range(24, 36), [1, 2]), (range(12, 24), [1, 2])):
            game, rules = chance.choice(GAMES[:4] if command == "results" else GAMES)
            page = {
                "text_size": chance.choice(sizes),
                "language": chance.sample(LANGUAGES, chance.choice(counts)),
                "paper": chance.choice(["a4", "letter"]),
            }
            name = " ".join(map(str, [command, game, *rules.values(), *page.values()]))
            yield pytest.param(command, game, {**options, **rules, **page}, id=name)


def overlapping(letters):
    """Latin letters and digits whose ink is mostly on another's."""
    cells = {}
    for letter, box, _ in letters:
        if letter.isascii() and letter.isalnum() and letter != "f":  # fi has one box for both
            cells.setdefault((box.middle[0] // 40, box.middle[1] // 40), []).append((letter, box))
    return [
        (first, second)
        for cell in cells.values()
        for (first, one), (second, other) in combinations(cell, 2)
        if min(one.right, other.right) - max(one.left, other.left)
        > 0.6 * min(one.right - one.left, other.right - other.left)
        and min(one.top, other.top) - max(one.bottom, other.bottom) > 3
    ]


@pytest.mark.wide_except(6)
@pytest.mark.parametrize(("command", "game", "options"), list(sample()))
def test_any_document_prints_with_nothing_smaller_clipped_or_overlapping(command, game, options):
    for data in make(command, game, **options).files.values():
        pdf = Pdf(data)
        pdf.assert_printable(5, smallest=options["text_size"])
        for page in range(len(pdf)):
            assert overlapping(pdf.letters(page)) == [], f"page {page + 1}"


WORDS = [f"w{number}" for number in range(150)]
TEXT = " ".join(WORDS)
ROW = "<row><td>1</td><td>2</td></row>"
HEADER = '<row header="yes"><th>A</th><th>B</th></row>'


def table(*rows):
    return f'<table columns="40 40">{"".join(rows)}</table>'


TOO_TALL = {
    "band": table(HEADER, f'<row band="yes"><td>{TEXT}</td></row>', ROW, ROW),
    "row": table(HEADER, f"<row><td>{TEXT}</td><td>1</td></row>", ROW),
    "header": table(f'<row header="yes"><th>{TEXT}</th><th>B</th></row>', ROW),
    "rows that stay": table(*(f'<row stay="yes"><td>{word}</td><td/></row>' for word in WORDS)),
    "columns": f'<columns least="1"><p>{TEXT}</p><p>x</p></columns>',
    "flow": f'<flow least="1"><box><p>{TEXT}</p></box><box><p>x</p></box></flow>',
    "speech": f"<speech><bubble>{TEXT}</bubble></speech>",
}


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("kind", TOO_TALL)
def test_a_block_taller_than_a_page_is_divided_and_loses_nothing(dicepress, write, kind):
    markup = f"<handout><heading>Top</heading>{TOO_TALL[kind]}<footer>Foot</footer></handout>"
    write("mine/par/worksheet.xml.j2", markup)
    pdf = dicepress.pdf("worksheet on-par --templates mine --text-size 36")
    assert [word for word in pdf.text.split() if word.startswith("w")] == WORDS
    assert "w0" in pdf.pages[0]  # the heading is not left alone
    pdf.assert_printable(12, smallest=36)
    for page in range(len(pdf)):
        assert overlapping(pdf.letters(page)) == []


def test_a_question_too_long_for_a_page_of_large_print_goes_on(dicepress, write):
    write("q.txt", f"{TEXT}?")
    pdf = dicepress.pdf("debrief on-par --questions q.txt --only-mine --text-size 36")
    assert [word.rstrip("?") for word in pdf.text.split() if word.startswith("w")] == WORDS
    assert f"1/{len(pdf)}" in pdf.pages[0]


def test_a_size_of_card_that_was_asked_for_is_kept_to(dicepress, write):
    write("q.txt", f"{TEXT}?")
    line = "debrief on-par --questions q.txt --only-mine --text-size 20 --card-size index"
    assert dicepress.problem(line).startswith('q.txt:1: "w0 w1')


@pytest.mark.parametrize(
    "markup",
    [
        '<columns least="1"><p>{0}</p><p>{0}</p><p>{0}</p></columns>',
        '<flow least="1"><box><p>{0}</p></box><box><p>{0}</p></box><box><p>{0}</p></box></flow>',
    ],
    ids=["columns", "flow"],
)
def test_fewer_things_stand_side_by_side_sooner_than_a_word_breaks(dicepress, write, markup):
    write("mine/par/worksheet.xml.j2", f"<handout>{markup.format('disappointed')}</handout>")
    pdf = dicepress.pdf("worksheet on-par --templates mine --text-size 36")
    assert pdf.text.split() == ["disappointed"] * 3


@pytest.mark.wide_except(5)
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("game", ["on-par", "ten-thousand"])
@pytest.mark.parametrize(
    ("options", "sides"),
    [
        ("--sheet --text-size 24", 2),
        ("--part record --text-size 20", 2),
        ("--part record --text-size 24", 3),
        ("--sheet --language en --language es", 1),
    ],
)
def test_pages_for_after_the_game_stay_short(dicepress, game, options, sides, paper):
    pdf = dicepress.pdf(f"debrief {game} {options} --paper {paper}")
    assert len(pdf) <= sides
    assert "Self-" not in pdf.text  # a skill is named for the teacher


def test_the_last_question_of_a_record_is_not_left_alone_on_a_side(dicepress):
    pdf = dicepress.pdf("debrief on-par --part record --text-size 36 --paper a4")
    assert "Week 6" in pdf.pages[-1]


def test_a_card_that_goes_on_does_not_repeat_a_tall_foot_or_aside(dicepress, write):
    top = '<top aside="Many more words than can stand beside it">Title</top>'
    card = f'<card continues="yes">{top}<p>{TEXT}</p><bottom><p>Foot<br/>2</p></bottom></card>'
    write("mine/par/rule-cards.xml.j2", f'<cards size="page">{card}</cards>')
    pdf = dicepress.pdf("rule-cards on-par --templates mine --text-size 36")
    assert all(page.startswith(f"Title {at}/{len(pdf)} w") for at, page in enumerate(pdf.pages, 1))
    assert pdf.text.count("Foot") == 1
