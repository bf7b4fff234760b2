"""What must stay together at a page break does.

Runs of 7 and of 11 lines cannot both fill a page exactly, so one of them always meets a break.
"""

import pytest

from tests.seeing.sight import numbers

LINES = range(154)
each_run = pytest.mark.parametrize("run", [7, 11])


def table(rows):
    return f'<table columns="40">{"".join(rows)}</table>'


def row(text, attributes=""):
    return f"<row {attributes}><td>{text}</td></row>"


def first_lines(pages):
    """The number that starts each page, once it is clear that no line is lost or repeated."""
    printed = [numbers(page.text) for page in pages]
    assert len(printed) > 2
    assert [line for page in printed for line in page] == list(LINES)
    return [page[0] for page in printed]


@pytest.mark.wide_except(1)
@each_run
def test_a_row_that_stays_never_starts_a_page(draw, run):
    pages = draw(table(row(line, f'stay="{line % run > 0}"') for line in LINES))
    assert {line % run for line in first_lines(pages)} == {0}


def test_a_table_breaks_at_a_heavy_rule_near_the_foot_of_the_page(draw):
    for run in (3, 4, 5):
        pages = draw(table(row(line, f'heavy="{line % run == 0}"') for line in LINES))
        assert {line % run for line in first_lines(pages)} == {0}


@pytest.mark.wide_except(1)
@each_run
def test_a_kept_paragraph_never_ends_a_page(draw, run):
    pages = draw("".join(f'<p keep="{(line + 1) % run > 0}">{line}</p>' for line in LINES))
    assert {line % run for line in first_lines(pages)} == {0}


@pytest.mark.wide_except(1)
@each_run
def test_a_heading_never_ends_a_page(draw, run):
    tags = ["heading"] * (run - 1) + ["p"]
    pages = draw("".join(f"<{tags[line % run]}>{line}</{tags[line % run]}>" for line in LINES))
    assert {line % run for line in first_lines(pages)} == {0}


@pytest.mark.wide_except(2)
@each_run
@pytest.mark.parametrize(
    ("whole", "part"),
    [
        ("<group>{}</group>", "<p>{}</p>"),
        ("<box>{}</box>", "<p>{}</p>"),
        ('<table columns="40" whole="yes">{}</table>', row("{}")),
    ],
    ids=["group", "box", "table"],
)
def test_what_is_whole_moves_to_the_next_page(draw, run, whole, part):
    runs = ["".join(map(part.format, LINES[start : start + run])) for start in LINES[::run]]
    assert {line % run for line in first_lines(draw("".join(map(whole.format, runs))))} == {0}


def test_a_header_is_on_every_page_unless_it_is_for_once(draw):
    headers = [row("Always", 'header="yes"'), row("Once", 'header="once"')]
    pages = draw(table([*headers, *map(row, LINES)]))
    later = first_lines(pages)[1:]
    assert [page.text.split()[:2] for page in pages] == [
        ["Always", "Once"],
        *(["Always", str(line)] for line in later),
    ]


def test_a_divided_table_with_a_tall_header_stays_clear_of_the_footer(draw):
    rows = [row("Head", 'header="yes"')] * 4 + [row(line) for line in LINES]
    pages = draw(f"{table(rows)}<footer>Foot</footer>")
    assert len(pages) > 2
    for page in pages:
        (foot,) = (words.box for words in page.words if words.text == "Foot")
        assert min(shape.box.bottom for shape in page.shapes) > foot.top


def test_a_table_breaks_between_its_parts_unless_that_leaves_a_side_nearly_empty(draw):
    def starts(run):
        return first_lines(draw(table(row(line, f'part="{line % run == 0}"') for line in LINES)))

    assert {line % 11 for line in starts(11)} == {0}
    full = first_lines(draw(table(map(row, LINES))))[1]
    assert starts(full + 3)[:3] == [0, full, 2 * full]
