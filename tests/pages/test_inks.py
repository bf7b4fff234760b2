"""Colour, type sizes and what the print dialog is told."""

import pypdfium2
import pytest

COMMANDS = ["worksheet", "rule-cards", "debrief", "practice", "answer-key", "guide"]


def hues(pdf):
    """Which of red, green and blue is strongest, in each pixel of page 1 that is not grey."""
    picture = pypdfium2.PdfDocument(pdf.data)[0].render(scale=0.7).to_pil().convert("RGB")
    colours = [colour for _, colour in picture.getcolors(10**6) if max(colour) - min(colour) > 40]
    return {"rgb"[colour.index(max(colour))] for colour in colours}


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("command", COMMANDS)
def test_a_page_is_black_unless_colour_is_asked_for_and_says_the_same(dicepress, command):
    black, coloured = (dicepress.pdf(f"{command} farkle {flag}") for flag in ("", "--colour"))
    assert (hues(black), "b" in hues(coloured)) == (set(), True)
    assert black.text.replace(" ", "") == coloured.text.replace(" ", "")


@pytest.mark.parametrize(("game", "hue"), [("on-par", "g"), ("ten-thousand", "r"), ("farkle", "b")])
def test_each_game_has_its_accent(dicepress, game, hue):
    assert hues(dicepress.pdf(f"worksheet {game} --color")) == {hue}


def test_a_keys_answers_are_in_colour(dicepress):
    key = dicepress.pdf("answer-key ten-thousand --colour")
    picture = pypdfium2.PdfDocument(key.data)[0].render(scale=3).to_pil().convert("RGB")

    def darkest(words):
        (box,), height = key.find(0, words), key.size()[1]
        edges = (box.left, height - box.top, box.right, height - box.bottom)
        return [low for low, _ in picture.crop([3 * edge for edge in edges]).getextrema()]

    red, green, _ = darkest("= 1,100")
    assert red > 128 > 2 * green
    assert darkest("Date") == [0, 0, 0]


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("command", COMMANDS)
def test_every_document_has_the_schools_line(dicepress, command):
    assert "Hill School" in dicepress.pdf(f"{command} on-par --school 'Hill School'").pages[0]


@pytest.mark.wide_except(1)
@pytest.mark.parametrize("size", ["poker", "index", "half"])
def test_a_deck_of_rules_has_one_size_of_type(dicepress, size):
    pdf = dicepress.pdf(f"rule-cards ten-thousand --variant exact --variant pot --card-size {size}")
    sizes = set()
    for page in range(len(pdf)):
        letters = pdf.letters(page)
        text = "".join(letter for letter, _, _ in letters)
        for start in ("Thefirstplayer", "Didtheplayer", "Towin", "Wheneveryou", "Thisisadvice"):
            sizes |= {letters[text.index(start)][2]} if start in text else set()
    assert len(sizes) == 1


@pytest.mark.wide_except(2)
@pytest.mark.parametrize(
    ("line", "duplex"),
    [
        ("debrief on-par --backs long-edge", "/DuplexFlipLongEdge"),
        ("rule-cards on-par --backs short-edge", "/DuplexFlipShortEdge"),
        ("debrief on-par --backs fold", None),
        ("worksheet on-par", None),
    ],
)
def test_cards_with_backs_ask_for_two_sides(dicepress, line, duplex):
    assert (
        dicepress.pdf(line).reader.trailer["/Root"]["/ViewerPreferences"].get("/Duplex") == duplex
    )


def test_a_two_sided_pack_does_too(dicepress):
    for pdf in dicepress.pack("on-par --players 4 --two-sided"):
        assert pdf.reader.trailer["/Root"]["/ViewerPreferences"]["/Duplex"] == "/DuplexFlipLongEdge"
