import pytest

from tests.pdfs import MM

LONG = ("What might have happened next if nobody had spoken up? " * 6)[:299] + "?"


@pytest.fixture
def deck(dicepress, write):
    """Cards whose backs, like their fronts, carry a number."""
    write(
        "mine/shared/debrief.xml.j2",
        """<cards>{% for question in questions %}<card>
        <p align="center">Front{{ question.question }}</p>
        <back><p>Back{{ question.question }}</p></back></card>{% endfor %}</cards>""",
    )

    def deck(count, options):
        write("q.txt", "\n".join(f"{number:02}" for number in range(count)))
        return dicepress.pdf(
            f"debrief on-par --questions q.txt --only-mine --templates mine {options}"
        )

    return deck


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("edge", ["long-edge", "short-edge"])
@pytest.mark.parametrize(("size", "on_a_page"), [("poker", 9), ("index", 4), ("half", 2)])
def test_each_back_is_behind_its_own_front(deck, size, on_a_page, edge, paper):
    pdf = deck(on_a_page + 1, f"--card-size {size} --backs {edge} --paper {paper}")
    width, height = pdf.size()
    assert len(pdf) == 4
    for number in range(on_a_page + 1):
        page = number // on_a_page * 2
        (front,), (back,) = (
            pdf.find(page, f"Front{number:02}"),
            pdf.find(page + 1, f"Back{number:02}"),
        )
        x, y = back.middle
        behind = (width - x, y) if edge == "long-edge" else (x, height - y)
        assert behind[0] == pytest.approx(front.middle[0], abs=1 * MM)
        assert behind[1] == pytest.approx(
            front.middle[1], abs=15 * MM
        )  # a front's text sits higher


def test_a_nudge_moves_only_the_backs(deck):
    plain, nudged = (
        deck(1, "--backs long-edge --copies 1"),
        deck(1, "--backs long-edge --copies 1 --nudge 2,-1.5"),
    )
    assert plain.find(0, "Front00") == nudged.find(0, "Front00")
    (before,), (after,) = plain.find(1, "Back00"), nudged.find(1, "Back00")
    assert (after.left - before.left, after.top - before.top) == pytest.approx(
        (2 * MM, 1.5 * MM), abs=0.05
    )


def test_a_folded_back_is_one_card_along(deck):
    pdf = deck(1, "--backs fold --copies 1")
    (front,), (back,) = pdf.find(0, "Front00"), pdf.find(0, "Back00")
    assert back.middle[0] - front.middle[0] == pytest.approx(63.5 * MM, abs=1 * MM)


def test_cut_marks_are_at_every_corner_of_a_part_filled_page(deck):
    pdf = deck(4, "--copies 1 --paper a4")
    left, top = (210 - 3 * 63.5) / 2, 297 - (297 - 3 * 88.9) / 2

    def marked(across, down):
        return pdf.is_inked(0, (left + across * 63.5) * MM, (top - down * 88.9) * MM)

    assert [[marked(across, down) for across in range(4)] for down in range(4)] == [
        [True] * 4,
        [True] * 4,
        [True, True, False, False],
        [False] * 4,
    ]


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("size", ["poker", "index", "half"])
@pytest.mark.parametrize("command", ["debrief on-par", "rule-cards on-par", "rule-cards farkle"])
def test_every_size_is_printable(dicepress, command, size, paper):
    dicepress.pdf(
        f"{command} --card-size {size} --paper {paper} --backs short-edge"
    ).assert_printable(6)


def test_a_question_of_300_characters_fits_whole(dicepress, write):
    write(
        "game.yaml",
        f"extends: on-par\ndebrief:\n  - {{question: '{LONG}', starter: I think, skill: Grit}}",
    )
    pdf = dicepress.pdf("debrief game.yaml --part questions --copies 1")
    (box,) = pdf.find(0, LONG)
    assert box.right - box.left < 63.5 * MM
    assert box.bottom > pdf.find(0, "I think")[0].top


def test_a_question_that_cannot_fit_is_named_with_a_size_that_will_do(dicepress, write):
    write("q.txt", f"Short?\n{LONG} {LONG}")
    message = dicepress.problem("debrief on-par --questions q.txt")
    assert message.startswith('q.txt:2: "What might have happened')
    assert "--card-size index" in message
    assert (
        f"{LONG} {LONG}" in dicepress.pdf("debrief on-par --questions q.txt --card-size index").text
    )
