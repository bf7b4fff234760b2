import re
from itertools import pairwise

import pytest

from tests.pdfs import MM, Pdf

VARIANTS = ["individual", "over-under", "start-with-zero", "second-chance", "nine-holes"]


def par_table(pdf):
    """Under the header, a round's line starts with its par, after its number if that differs."""
    tables = [page.extract_text().partition("Par Roll")[2] for page in pdf.reader.pages]
    rows = re.findall(r"^(?:(\d+) )?(−?\d+)(?: +[+=A-L].*)?$", "\n".join(tables), re.MULTILINE)
    return [(int(round or par), int(par.replace("−", "-"))) for round, par in rows]


@pytest.mark.wide_except(5)
@pytest.mark.parametrize(("paper", "size"), [("a4", (595.28, 841.89)), ("letter", (612, 792))])
@pytest.mark.parametrize(
    "options", ["", "--players 6", *(f"--variant {name}" for name in VARIANTS)]
)
def test_each_d6_sheet_is_one_page(dicepress, options, paper, size):
    pdf = dicepress.pdf(f"worksheet on-par {options} --paper {paper}")
    assert (len(pdf), pdf.size()) == (1, pytest.approx(size, abs=0.01))
    assert "Game 3" in pdf.text
    pdf.assert_printable(12.7)


@pytest.mark.wide_except(2)
@pytest.mark.parametrize(
    ("options", "pars"),
    [
        *((f"--die d{sides}", list(range(1, 2 * sides + 1))) for sides in (4, 6, 8, 10, 12, 20)),
        ("--die d20 --rounds 12", [1, 5, 9, 12, 16, 20, 21, 25, 29, 32, 36, 40]),
        ("--die dF", [-1, 0, 1, 2]),
        ("--die d%", list(range(0, 181, 10))),
        ("--die d0-9", list(range(19))),
        ("--variant nine-holes", [3, 4, 2, 5, 7, 5, 9, 8, 10]),
    ],
)
def test_the_par_table_reads_back(dicepress, options, pars):
    pdf = dicepress.pdf(f"worksheet on-par {options}")
    assert par_table(pdf) == list(enumerate(pars, start=1))
    assert all("Par Roll" in page for page in pdf.pages)
    assert ("Round" in pdf.text) == (pars != list(range(1, len(pars) + 1)))
    pdf.assert_printable(12.7)


@pytest.mark.wide_except(1)
@pytest.mark.parametrize(
    ("options", "least"), [("--paper letter", 10.5), ("--paper a4", 11), ("--die d30", 8)]
)
def test_rows_have_room_to_write(dicepress, options, least):
    pdf = dicepress.pdf(f"worksheet on-par {options}")
    heights = sorted({round(box.top) for box in pdf.find(len(pdf) - 1, "+=")})
    assert min(upper - lower for lower, upper in pairwise(heights)) >= least * MM - 1


@pytest.mark.wide_except(3)
@pytest.mark.parametrize(
    ("options", "present", "absent"),
    [
        ("", "If par is 7 and you roll 5 + 4 = 9, you score 2.", "0 means 10"),
        ("--die dF", "blank means 0", "4–4"),
        ("--die d%", "00 means zero", "0 means 10"),
        ("--die d0-9", "0 means zero, not ten", "0 means 10"),
        ("--text-size 18", "Add the subtotals to get the total.", "If par is"),
        ("--die d10", "0 means 10", "again"),
        ("--variant over-under", "−3 −2 −1 0 1 2", "Aim for"),
        ("--variant individual", "roll twice", "Pass"),
        ("--variant start-with-zero", "until they get 1", "Rerolls"),
        ("--set rerolls=2", "2 rerolls a game", "any round"),
        ("--games 5", "Game 5", "Game 6"),
        ("--games 1", "Game 1", "Game 2"),
    ],
)
def test_the_sheet_follows_the_rules(dicepress, options, present, absent):
    text = dicepress.pdf(f"worksheet on-par {options}").text
    assert (present in text, absent in text) == (True, False)


def test_each_die_and_each_copy_gets_a_sheet(dicepress):
    pages = dicepress.pdf("worksheet on-par --die d4 --die d8 --copies 2").pages
    assert [re.search(r"Use the (\d+)-sided", page)[1] for page in pages] == ["4", "4", "8", "8"]


def test_a_named_sheet_shows_who_rolls(dicepress):
    text = dicepress.pdf("worksheet on-par --name Al --name Bo --name Cy --name Di").text
    assert "A Al B Bo C Cy D Di" in text
    assert "Sit in this order, with B on A’s left." in text
    assert "1 A B C 2 B C D" in text
    assert re.findall(r"[A-D] \+ [A-D]", text)[:3] == ["C + D", "D + A", "A + B"]


@pytest.mark.parametrize("players", [2, 5, 6, 8])
def test_a_pad_has_a_column_a_player_on_two_sides(dicepress, players):
    names = [f"Kid{number}" for number in range(players)]
    pdf = dicepress.pdf(
        "worksheet ten-thousand --paper letter", *(f"--name={name}" for name in names)
    )
    assert [" ".join(names) in page for page in pdf.pages] == [True, True]
    assert pdf.text.count("on the board " * players + "Turn") == 1
    pdf.assert_printable(12.7)


def test_house_rules_add_to_the_pad(dicepress):
    line = "worksheet ten-thousand --name Mia:7 --name Dad"
    assert not re.search("Still needed|ledger|ulligan", dicepress.pdf(line).text)
    pdf = dicepress.pdf(f"{line} --variant exact --variant pot --variant mulligans")
    assert "Still needed" in pdf.pages[0]
    assert ["Pot ledger" in page for page in pdf.pages] == [True, True]
    assert pdf.text.count("Mulligans to cross off") == 1


def test_an_age_gives_its_number_of_circles(dicepress):
    def rings(age):
        pdf = dicepress.pdf(f"worksheet ten-thousand --variant mulligans --name A:{age} --name B")
        return pdf.reader.pages[0].get_contents().get_data().count(b" cm ")

    assert rings(7) - rings(12) == 5


def test_dice_that_no_team_gets_are_not_dropped_in_silence(dicepress):
    result = dicepress.run("worksheet on-par --players 9 --die d4 --die d6 --die d8")
    assert "only the first 2 dice" in result.stderr


def test_one_persons_name_wraps_however_long(dicepress):
    pdf = dicepress.pdf("worksheet on-par --variant individual --name", "Wolfe" * 19)
    assert "Wolfe" * 19 in pdf.text.replace(" ", "")
    pdf.assert_printable(12.7)


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("options", ["--die d12", "--die d20", "--text-size 24"])
def test_a_long_sheet_breaks_after_a_subtotal_with_title_and_team_on_each_side(
    dicepress, options, paper
):
    pages = dicepress.pdf(f"worksheet on-par {options} --name Al --name Bo --paper {paper}").pages
    assert len(pages) > 1
    for page in pages:
        assert page.startswith("On Par")
        assert "Team 1" in page
    assert ["A Al B Bo" in page for page in pages[1:]] == ["die" in options] * (len(pages) - 1)
    for page in pages[:-1]:
        table = page.partition("Par Roll")[2].partition("On Par ·")[0]
        assert re.fullmatch(r"|.*Subtotal(: add \d+ scores)?", table.strip())


@pytest.mark.parametrize(
    ("options", "is_noted"),
    [("--die d12", True), ("--die d12 --rounds 12", False), ("--die d8", False)],
)
def test_a_note_says_what_fits_one_side(dicepress, options, is_noted):
    result = dicepress.run(f"worksheet on-par {options}")
    assert ("--rounds 12 fits one side" in result.stderr) == is_noted
    assert (len(Pdf.open(result.stdout.strip())) > 1) == is_noted


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("die", ["d4", "d8", "d10", "d12", "d20", "d30", "dF", "d0-9"])
def test_twelve_rounds_do_fit_one_side_even_with_mixed_dice(dicepress, die):
    line = f"worksheet on-par --players 12 --team-size 6 --rounds 12 --die d6 --die {die}"
    assert len(dicepress.pdf(f"{line} --paper letter")) == 2


def test_a_large_print_pad_has_enough_numbered_turns(dicepress):
    text = dicepress.pdf("worksheet ten-thousand --text-size 18").text
    runs = re.findall(r"This turn Total ((?:\d+ )+)", text)
    assert " ".join(runs).split() == [str(turn) for turn in range(1, 31)]


def test_the_masthead_names_the_variant_and_the_school(dicepress):
    text = dicepress.pdf("worksheet on-par --variant second-chance --school", "Q&A <School>").text
    assert "Second chance · Team score sheet Q&A <School>" in text


@pytest.mark.parametrize(("die", "rounds"), [("d4", 8), ("d8", 12), ("d20", 12), ("d%", 12)])
def test_one_side_cuts_only_a_long_ladder(dicepress, die, rounds):
    pdf = dicepress.pdf(f"worksheet on-par --die {die} --one-side --paper letter")
    assert len(pdf) == 1
    assert f"{rounds} rounds" in pdf.text


def test_one_side_leaves_rounds_that_were_asked_for(dicepress):
    assert "18 rounds" in dicepress.pdf("worksheet on-par --die d20 --rounds 18 --one-side").text
