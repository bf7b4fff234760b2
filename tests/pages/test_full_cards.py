"""A deck fills its sheets, and a card fills its side."""

import pytest

from tests.pdfs import MM

BLANK = '<card spare="yes"><top>Blank</top><lines count="1"/></card>'


def share_with_words(pdf, page):
    """Of the page's height, counting the gap between two lines as part of them."""
    rows = {
        row
        for _, box, size in pdf.letters(page)
        for row in range(int(box.bottom - size / 2), int(box.top + size / 2))
    }
    return len(rows) / pdf.size(page)[1]


@pytest.mark.wide_except(3)
@pytest.mark.parametrize(
    "options",
    [
        "",
        "--copies 2",
        "--backs long-edge",
        "--backs fold --copies 3",
        "--card-size half --backs short-edge",
        "--card-size page",
        "--text-size 24",
        "--text-size 36 --copies 2",
    ],
)
@pytest.mark.parametrize("count", [1, 2, 9])
def test_a_blank_card_adds_no_sheet(dicepress, write, count, options):
    def pages(blank):
        write(
            "mine/par/rule-cards.xml.j2", f"<cards>{'<card><p>A</p></card>' * count}{blank}</cards>"
        )
        return len(dicepress.pdf(f"rule-cards on-par --templates mine {options}"))

    assert pages(BLANK) == pages("")


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    "command",
    [
        "rule-cards ten-thousand",
        "rule-cards ten-thousand --variant mulligans --variant exact",
        "rule-cards farkle",
        "rule-cards on-par",
        "debrief on-par",
    ],
)
def test_no_page_sized_card_is_two_thirds_empty(dicepress, command, paper):
    pdf = dicepress.pdf(f"{command} --card-size page --paper {paper}")
    assert min(share_with_words(pdf, page) for page in range(len(pdf))) > 1 / 3
    pdf.assert_printable(6)


def test_cards_that_continue_share_a_page_in_their_order(dicepress, write):
    cards = "".join(
        f'<card continues="yes"><top>Title{number}</top><p>Body{number}</p></card>'
        for number in range(3)
    )
    write("mine/par/rule-cards.xml.j2", f'<cards one-size="yes">{cards}</cards>')
    pdf = dicepress.pdf("rule-cards on-par --templates mine --card-size page")
    assert pdf.pages == ["Title0 Body0 Title1 Body1 Title2 Body2"]
    assert pdf.find(0, "Title0")[0].bottom - pdf.find(0, "Body0")[0].top < 25 * MM


def test_a_question_on_a_page_is_a_poster(dicepress, write):
    write("q.txt", "Quick, what now?")
    pdf = dicepress.pdf("debrief on-par --questions q.txt --only-mine --card-size page")
    (capital,) = pdf.find(0, "Q")
    assert capital.top - capital.bottom > 14 * MM  # it can be read across a classroom


@pytest.mark.wide
@pytest.mark.parametrize("options", ["--language es", "--language es --text-size 20"])
def test_a_large_feelings_slip_does_not_make_every_question_large(dicepress, options):
    def sides(parts):
        line = f"debrief on-par --language en {options} --copies 1"
        return len(dicepress.pdf(line, *(f"--part={part}" for part in parts)))

    assert sides(["questions", "feelings"]) == sides(["questions"]) + sides(["feelings"])
