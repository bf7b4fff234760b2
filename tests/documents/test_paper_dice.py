from collections import Counter
from math import atan2, degrees

import pytest
from pypdf.generic import ContentStream

from generator import make
from tests.pdfs import Pdf


def paper_dice(*dice, **options):
    return Pdf(*make("paper-dice", None, die=dice, **{"paper": "a4", **options}).files.values())


def numbers_on(pdf, page=0):
    """Each piece of text that is far larger than the page's words."""
    found = []

    def note(text, matrix, text_matrix, font, size):
        if text.strip() and size * abs(complex(*text_matrix[:2])) > 24:
            found.extend(text.split())

    pdf.reader.pages[page].extract_text(visitor_text=note)
    return Counter(found)


def straight_lines(pdf):
    """The ends of each line that is drawn by itself, and whether it is dashed."""
    steps = ContentStream(pdf.reader.pages[0].get_contents(), pdf.reader).operations
    lines, dashed = [], [False]
    for at, (numbers, operator) in enumerate(steps):
        if operator == b"q":
            dashed.append(dashed[-1])
        elif operator == b"Q":
            dashed.pop()
        elif operator == b"d":
            dashed[-1] = bool(numbers[0])
        elif operator == b"S" and [one for _, one in steps[at - 2 : at]] == [b"m", b"l"]:
            lines.append(
                (*(complex(*map(float, ends)) for ends, _ in steps[at - 2 : at]), dashed[-1])
            )
    return lines


@pytest.mark.parametrize(
    ("die", "faces"),
    [
        ("d4", "1 2 3 4 " * 3),
        ("d8", "1 2 3 4 5 6 7 8"),
        ("d0-9", "0 1 2 3 4 5 6 7 8 9"),
        ("d%", "00 10 20 30 40 50 60 70 80 90"),
        ("d20", " ".join(map(str, range(1, 21)))),
        ("[1, 1, 2, 3, 5, 8]", "1 1 2 3 5 8"),
        ("-2,0,5", "−2 0 5 " * 4),
    ],
)
def test_every_face_is_printed(die, faces):
    pdf = paper_dice(die)
    assert (len(pdf), numbers_on(pdf)) == (1, Counter(faces.split()))


@pytest.mark.parametrize(("die", "edges"), [("d4", 6), ("d6", 12), ("d12", 30), ("d20", 30)])
def test_there_is_a_dashed_line_for_each_edge(die, edges):
    assert sum(is_dashed for *_, is_dashed in straight_lines(paper_dice(die))) == edges


@pytest.mark.parametrize(("die", "underlined"), [("d4", 0), ("d8", 1), ("d12", 2), ("d%", 2)])
def test_sixes_and_nines_are_underlined(die, underlined):
    lines = straight_lines(paper_dice(die))
    assert sum(start == -end.conjugate() for start, end, _ in lines) == underlined


@pytest.mark.parametrize("sides", [3, 7, 30])
def test_a_spinner_has_equal_sectors(sides):
    lines = straight_lines(paper_dice(f"d{sides}", copies=1))
    spokes = [
        end for start, end, _ in lines if abs((start / end).imag) < 0.01 < (start / end).real < 0.3
    ]
    angles = sorted(degrees(atan2(end.real, end.imag)) % 360 for end in spokes)
    assert angles == pytest.approx([360 * at / sides for at in range(sides)], abs=0.05)


@pytest.mark.parametrize(
    ("dice", "options", "sheets"),
    [
        (["d12"], {"copies": 6}, 6),
        (["d12"], {"copies": 6, "spinner": True}, 2),
        (["d3", "d5", "d7"], {}, 1),
        (["d8", "d30", "d7"], {"copies": 2}, 5),
        ([], {}, 1),
    ],
)
def test_small_spinners_share_a_sheet(dice, options, sheets):
    assert len(paper_dice(*dice, **options)) == sheets


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    "look",
    [
        {"text_size": 24},
        {"colour": True, "tagged": True},
        {"language": ["ar", "en"], "school": "Oak Lane"},
        {"text_size": 36, "language": ["fr"]},
    ],
)
def test_each_is_one_printable_side(paper, look):
    dice = ["d4", "d6", "d8", "d10", "d12", "d20", "dF", "d%", "d7", "d30"]
    pdf = paper_dice(*dice, paper=paper, **look)
    assert len(pdf) == len(dice)
    pdf.assert_printable(12, smallest=min(look.get("text_size", 8), 24))


def test_a_game_gives_its_own_dice(dicepress, write):
    write("mine.yaml", "extends: on-par\nrounds: [{par: 9, dice: [d8, d12]}]")
    assert dicepress.output("paper-dice mine.yaml").strip().endswith("d8-d12-paper-dice.pdf")


def test_a_slip_in_a_die_is_named(dicepress):
    assert '--die: "twelve" is not a die.' in dicepress.problem("paper-dice --die twelve")


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("on-par --die d12 --die d6", "dicepress paper-dice --spinner --copies=1 --die=d12 "),
        ("pig --die 1,1,2,3", "dicepress paper-dice --spinner --copies=2 --die=1,1,2,3 "),
        ("on-par", ""),
        ("ten-thousand", ""),
    ],
)
def test_a_lesson_with_an_unusual_die_mentions_them(dicepress, line, command):
    _, teacher = dicepress.pack(f"{line} --players 8 --minutes 30")
    assert command in teacher.pages[0]
    assert ("paper dice" in teacher.pages[0]) == bool(command)
