"""The comparison of pictures passes noise, and fails the smallest real change."""

import io

import pypdf
import pypdfium2
import pytest

from tests.seeing.pictures import complaint, load, picture_of, store

# The dice are at the smallest size that Dicepress draws.
SHEET = """<handout size="small">
  <p size="small">Score {score} <dice faces="6 {face} 3" scale="1" alt="Dice"/></p>
  <lines count="{lines}"/>
</handout>"""


def first_page(data):
    return pypdfium2.PdfDocument(data)[0]


def shifted(pdf, points):
    writer, written = pypdf.PdfWriter(clone_from=pdf.reader), io.BytesIO()
    writer.pages[0].add_transformation(pypdf.Transformation().translate(points, points))
    writer.write(written)
    return first_page(written.getvalue())


@pytest.fixture
def compare(tmp_path):
    def compare(reference, actual):
        store(reference, tmp_path / "page.png")
        return complaint(tmp_path / "page.png", actual, tmp_path)

    return compare


@pytest.fixture
def sheet(dicepress, write):
    def sheet(score=150, face=5, lines=2, paper="a4"):
        write("mine/par/worksheet.xml.j2", SHEET.format(score=score, face=face, lines=lines))
        return dicepress.pdf(f"worksheet on-par --templates mine --paper {paper}")

    return sheet


@pytest.mark.wide_except(1)
@pytest.mark.parametrize("line", ["guide ten-thousand", "debrief on-par --count 9"])
def test_a_tiny_shift_and_other_anti_aliasing_pass(dicepress, compare, line):
    pdf = dicepress.pdf(line)
    reference = picture_of(first_page(pdf.data))
    for noisy in (
        picture_of(shifted(pdf, 0.01)),
        picture_of(shifted(pdf, -0.01)),
        picture_of(first_page(pdf.data), fineness=5),
    ):
        assert noisy.tobytes() != reference.tobytes()
        assert compare(reference, noisy) is None


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("across_a_pixel", [0, 0.25, 0.5, 0.75])
def test_one_missing_pip_fails_wherever_it_falls(sheet, compare, across_a_pixel):
    five, four = (picture_of(shifted(sheet(face=face), across_a_pixel)) for face in (5, 4))
    assert "page.png has changed" in compare(five, four)


@pytest.mark.parametrize("change", [{"score": 170}, {"lines": 1}, {"paper": "letter"}], ids=str)
def test_other_small_changes_fail(sheet, compare, change):
    before, after = (picture_of(first_page(pdf.data)) for pdf in (sheet(), sheet(**change)))
    assert "page.png has changed" in compare(before, after)


def test_a_failure_names_the_actual_picture_and_the_difference(sheet, compare, tmp_path):
    five, four = (picture_of(first_page(sheet(face=face).data)) for face in (5, 4))
    message = compare(five, four)
    actual, difference = tmp_path / "page.actual.png", tmp_path / "page.difference.png"
    assert str(actual) in message and str(difference) in message
    assert load(actual).tobytes() == four.tobytes()
    red = load(difference).point(lambda grey: grey < 128)  # all else is pale
    left, top, right, bottom = red.getbbox()
    assert max(right - left, bottom - top) < 12
