"""Visual order, against the Rust half of python-bidi, which shares no code with ours."""

from html import escape

import pytest
from bidi import get_display
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.pages.layout.paragraphs import paragraph
from generator.pages.layout.words import ShapedText
from generator.pages.markup.inline_tags import words_in
from generator.pages.markup.parsing import parse
from generator.pages.text.fonts import open_fonts
from generator.pages.text.style import Style

FONTS = open_fonts()


def lines_of(markup, right_to_left=False, width=5000):
    style = Style(FONTS, is_right_to_left=right_to_left)
    return paragraph(words_in(parse(f"<p>{markup}</p>"), style), style, width).lines


def drawn(run):
    """A run's characters. A bracket is the one whose shape is drawn, which may be its mirror."""
    brackets = {run.typeface.hb_font.get_nominal_glyph(ord(bracket)): bracket for bracket in "()[]"}
    return "".join(brackets.get(glyph.id, glyph.text) for glyph in run.glyphs)


def seen(markup, right_to_left=False):
    """From left to right, with a square for each picture."""
    (line,) = lines_of(markup, right_to_left)
    return "".join(drawn(one.run) if isinstance(one, ShapedText) else "□" for one in line.inlines)


WORD = st.sampled_from(
    ["אב", "גד", "سلم", "ab", "Cd", "5", "12", "3.5", "(", ")", "[", "]", "?", ","]
)
TAGGED = st.tuples(
    st.sampled_from(["", "b", "name", "blank"]), st.lists(WORD, min_size=1, max_size=3)
)


@settings(max_examples=400)
@given(st.sampled_from(["אב", "سلم", "ab"]), st.lists(TAGGED, max_size=6), st.booleans())
def test_tagged_text_stands_as_the_unicode_algorithm_has_it(first, parts, is_mirrored):
    markup, plain = first, first
    for tag, words in parts:
        text = " ".join(words)
        markup += {"": f" {escape(text)}", "blank": " <blank/>"}.get(tag, f" <{tag}>{text}</{tag}>")
        plain += {"name": f" \u2068{text}\u2069", "blank": " □"}.get(tag, f" {text}")
    expected = get_display(plain).replace("\u2068", "").replace("\u2069", "")
    assert seen(markup, is_mirrored and first != "ab") == expected


@pytest.mark.parametrize(
    "sum_",
    ["5 + 4 = 9", "5-3", "1-2-3", "−3", "6/36 = 1/6", "(−1) + 1 = 0", "82%", "d%", "7.SP.C.5"],
)
def test_a_sum_keeps_its_order(sum_):
    assert seen(f"سم {sum_} بت", True) == f"تب {sum_} مس"
    assert seen(sum_, True) == sum_


@pytest.mark.parametrize(
    ("typed", "from_the_left"),
    [
        ("1–6", "6–1"),
        ("20–22", "22–20"),
        ("0-3", "3-0"),
        ("9 – 10", "10 – 9"),
        ("500–1,000", "1,000–500"),
        ("<b>1</b>–<b>6</b>", "6–1"),
        ('<name whole="yes">20–22</name>', "22–20"),
    ],
)
def test_a_range_is_read_from_its_first_number(typed, from_the_left):
    assert seen(f"سم {typed} بت", True) == f"تب {from_the_left} مس"
    assert seen(f"سم {typed} بت", False) == f"تب {from_the_left} مس"
    assert seen(typed, True) == from_the_left
    assert seen(f"ab {typed}", True) == seen(f"ab {typed}") != f"ab {from_the_left}"


def test_a_range_follows_the_page_in_a_cell_and_the_axis_under_a_bar(dicepress, write):
    write(
        "mine/par/worksheet.xml.j2",
        """<handout><p>سم 10–20 بت</p>
        <table columns="30"><row><td><name whole="yes">&#8202;30–40&#8202;</name></td></row></table>
        <chart alt="x"><bar label="50–60" value="1"/><bar label="70–80" value="2"/></chart>
        </handout>""",
    )
    pdf = dicepress.pdf("worksheet on-par --templates mine --language ar")
    left = {letter: box.left for letter, box, _ in pdf.letters(0)}
    assert left["1"] > left["2"]
    assert left["3"] > left["4"]
    assert left["5"] < left["6"] < left["7"] < left["8"]


def test_a_sum_keeps_its_order_across_tags():
    assert seen("سم 3 + <blank/> = <b>7</b>", True) == "3 + □ = 7 مس"


def test_names_follow_the_page_whatever_their_own_direction():
    names = "<name>אב</name>, <name>Ava</name>, <name>Bo</name>"
    assert seen(names) == "בא, Ava, Bo"
    assert seen(names, True) == "Bo ,Ava ,בא"


@pytest.mark.parametrize(
    ("markup", "is_mirrored", "spare_on_left"),
    [
        ("<name>מה הרגשת?</name>", False, 1),
        ("<name>אב</name><br/><name>גד</name>", False, 1),
        ("Team <name>אב</name>", False, 0),
        ("אב", True, 1),
        ("Ava", True, 1),
        ("Many words of English. " * 9, True, 0),
    ],
)
def test_lines_start_at_the_side_from_which_they_are_read(markup, is_mirrored, spare_on_left):
    assert {line.spare_on_left for line in lines_of(markup, is_mirrored, 200)} == {spare_on_left}
