"""How two languages share a page."""

from itertools import groupby

import pytest

from generator.pages.markup.bilingual import merge_languages
from generator.pages.options import Document, Handout, PageOptions
from generator.pages.render import render
from tests.pdfs import Pdf

PAIRS = [("en", "es"), ("en", "ar"), ("ar", "en"), ("zh", "en"), ("fr", "es")]
FACE = '<picture name="happy" alt="face"/>&#160;'
IF_ROOM = f'<if-room><lines count="3"/><p>{FACE}Picture</p></if-room>'


def printed(template, first, second):
    """The template, filled with the first texts and then with the second, as one document."""
    markup = merge_languages(template.format(*first), template.format(*second), "es")
    return Pdf(render(Document("", [Handout(markup)]), PageOptions("a4")))


def place(pdf, words):
    (box,) = pdf.find(0, words)
    return box


def is_under(pdf, lower, upper):
    return place(pdf, lower).top < place(pdf, upper).bottom


def lone_slashes(pdf):
    """Those with no letter close by on each side."""
    for page in range(len(pdf)):
        letters = pdf.letters(page)
        for slash, size in ((box, size) for letter, box, size in letters if letter == "/"):
            x, y = slash.middle
            level = [box for _, box, _ in letters if abs(box.middle[1] - y) < size * 0.7]
            is_after = any(0 < x - box.right < size * 1.5 for box in level)
            is_before = any(0 < box.left - x < size * 1.5 for box in level)
            if not (is_after and is_before):
                yield page + 1, round(x), round(y)


@pytest.mark.wide_except(4)
@pytest.mark.parametrize("languages", PAIRS, ids="+".join)
@pytest.mark.parametrize(
    "command",
    [
        "worksheet on-par --players 5",
        "worksheet on-par --text-size 30",
        "worksheet ten-thousand --players 4",
        "rule-cards ten-thousand",
        "debrief on-par --part feelings",
        "debrief on-par --part record",
        "debrief on-par --sheet --text-size 20",
        "practice on-par",
    ],
)
def test_no_line_starts_or_ends_with_a_slash(dicepress, command, languages):
    first, second = languages
    pdf = dicepress.pdf(f"{command} --language {first} --language {second}")
    assert list(lone_slashes(pdf)) == []


def test_a_slash_is_printed_only_between_two_languages_on_one_line():
    stacked = []
    for width in range(25, 70, 3):
        cell = f'<columns shares="{width} {180 - width}" least="1"><p>{{}} <blank/></p></columns>'
        pdf = printed(f"<handout>{cell}</handout>", ["Last total"], ["Suma final"])
        stacked.append(is_under(pdf, "Suma", "Last"))
        assert ("/" in pdf.text) != stacked[-1]
    assert [one for one, _ in groupby(stacked)] == [True, False]


def test_a_slash_that_a_teacher_typed_is_never_dropped():
    for width in range(12, 30, 2):
        cell = f'<columns shares="{width} {180 - width}" least="1"><p>{{}}</p></columns>'
        assert "/" in printed(f"<handout>{cell}</handout>", *[["maybe / never"]] * 2).text


@pytest.mark.parametrize(("width", "is_stacked"), [(40, True), (120, False)])
def test_a_column_has_its_second_language_in_one_place(width, is_stacked):
    rows = f'<row><td align="left">{FACE}{{}}</td><td/></row>' * 2
    pdf = printed(
        f'<handout><table columns="{width} {180 - width}">{rows}</table></handout>',
        ["Sad", "Disappointed"],
        ["Mal", "Contrariado"],
    )
    assert is_under(pdf, "Mal", "Sad") == is_under(pdf, "Contrariado", "Disappointed") == is_stacked
    if is_stacked:  # under the word, not under its picture
        assert place(pdf, "Mal").left == pytest.approx(place(pdf, "Sad").left, abs=1.5)


def test_a_column_of_labels_has_no_marks_on_its_longer_ones():
    rows = "<row><td>{}</td></row>" * 2
    template = f'<handout><table columns="90">{rows}</table></handout>'
    pdf = printed(template, ["Add", "Add up all of the first six rounds."], ["Suma", "Suma seis."])
    assert "›" not in pdf.text


def test_one_picture_serves_both_languages():
    sentence = f"<p>{FACE}<b>{{}}</b> {{}}</p>"
    merged = merge_languages(
        sentence.format("Bust!", "You lose."), sentence.format("¡Fallo!", "Pierdes."), "es"
    )
    assert merged.count("<picture") == 1


def test_a_sheet_takes_another_side_sooner_than_lose_its_picture():
    template = f'<handout rows="8"><p>{{}}</p><lines count="31"/>{IF_ROOM}</handout>'
    assert printed(template, ["One"], ["One"]).pages == ["One"]
    assert "Picture" in printed(template, ["One"], ["Uno"]).text


def test_a_card_grows_sooner_than_lose_its_picture():
    card = f'<card><p>{{}}</p><lines count="7"/>{IF_ROOM}</card>'
    assert "Picture" not in printed(f"<cards>{card}</cards>", ["One"], ["One"]).text
    assert "Picture" in printed(f"<cards>{card}</cards>", ["One"], ["Uno"]).text
