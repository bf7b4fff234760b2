"""Whole documents in each language, and in two."""

import re

import pypdfium2
import pytest
from PIL import ImageStat

from dicepress import make
from generator import bundled, load_game
from tests.documents.test_messages import all_words_of
from tests.language.test_catalogues import forms, wanted
from tests.pages.test_tags import structure
from tests.pdfs import Pdf

TRANSLATED = ["es", "fr", "ar", "zh"]
CODE = r"\b(?=[A-Z]*\d|[A-Z]{4}\b)[A-Z0-9]{4}\b"


def runs_of_three_words(text):
    words = re.findall(r"[a-z’]{2,}|\S", text.casefold())
    runs = zip(words, words[1:], words[2:], strict=False)
    return {run for run in runs if all(len(word) > 1 for word in run)}


@pytest.mark.wide_except("ar-pig")
@pytest.mark.parametrize("game", bundled.games())
@pytest.mark.parametrize("code", TRANSLATED)
def test_no_english_is_left_in_a_pack(code, game):
    english = " ".join(text for _, message in wanted() for text in forms(message))
    english = runs_of_three_words(re.sub(r"%\(\w+\)s|<[^>]*>", " . ", english))
    practice = "middle" if load_game(game).family.has_figures else None
    added = {"with": ["note-home", "certificate", "leader-record"]}
    files = make(
        "pack", game, language=[code], players=8, practice=practice, tagged=True, **added
    ).files
    for data in files.values():
        assert runs_of_three_words(all_words_of(data)) & english == set()
        assert Pdf(data).reader.root_object["/Lang"] == code
        Pdf(data).assert_printable(5)


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("code", TRANSLATED)
def test_the_usual_sheet_is_one_side_and_has_the_same_code(dicepress, code, paper):
    for players in ("", "--players 6"):
        (page,) = dicepress.pdf(
            f"worksheet on-par --language {code} --paper {paper} {players}"
        ).pages_by_pypdf
        assert "PG7H" in page


@pytest.mark.parametrize("code", ["es", "zh"])
def test_one_key_serves_every_language(dicepress, code):
    line = "practice on-par --level middle --seed 7 --language"
    english, other = (dicepress.pdf(f"{line} {one}").pages[0] for one in ("en", code))
    assert re.findall(CODE, other) == re.findall(CODE, english) != []
    assert set(re.findall(r"\d+", other)) == set(re.findall(r"\d+", english))


def test_an_arabic_sheet_is_mirrored_but_not_its_number_line(dicepress):
    pdf = dicepress.pdf("worksheet on-par --language ar")
    width, _ = pdf.size()
    nines = sorted(pdf.find(0, "9"), key=lambda box: -box.bottom)
    on_the_line = [box for box in pdf.find(0, "8") if abs(box.bottom - nines[0].bottom) < 2]
    assert on_the_line[0].left < nines[0].left
    assert nines[-1].left > 0.8 * width  # par 9, whose column is first


def test_a_bilingual_pack_has_twins_for_pupils_and_one_language_for_the_teacher(dicepress):
    pupils, teacher = dicepress.pack("on-par --players 8 --language en --language es --tagged")
    assert re.search(r"the number in the flag\. › Busca la meta", pupils.pages[0])
    assert "Team 1 / Equipo 1" in pupils.pages[0]
    assert "meta" not in teacher.text
    assert {one["/Lang"] for one in structure(pupils) if "/Lang" in one} == {"es"}


def test_a_bilingual_card_grows_before_it_is_divided(dicepress, write):
    body = '<p>{{ _("Name") }}</p>' * 16  # half a page holds it in one language only
    card = f'<card continues="yes"><top>Rules</top>{body}</card>'
    write("mine/par/rule-cards.xml.j2", f'<cards size="half">{card}</cards>')
    line = "rule-cards on-par --templates mine --language en --language es"
    assert dicepress.pdf(line).pages == ["Rules" + " Name Nombre" * 16]
    assert "1/2" in dicepress.pdf(f"{line} --card-size half").text


def test_a_twin_does_not_double_the_names(dicepress):
    pdf = dicepress.pdf("worksheet on-par --name Ava --name Ben --language zh --language fr")
    assert pdf.pages[0].count("Ava") == 1


def test_one_pupil_gets_her_own_language(dicepress):
    names = " ".join(f"--name {name}" for name in ("Ava", "Ben", "Cy", "Dee"))
    usual, _ = dicepress.pack(f"on-par {names} --text-size 14")
    pupils, teacher = dicepress.pack(f"on-par {names} --text-size 14 --for Ben:language=es")
    own = [at for at, page in enumerate(pupils.pages) if "En la Meta" in page]
    assert [page for at, page in enumerate(pupils.pages) if at not in own] == usual.pages
    assert min(size for _, _, size in pupils.letters(own[0])) == 14
    assert re.search(r"Ben \(Team 1\), Spanish", teacher.text)


def test_a_teachers_page_says_that_it_is_not_bilingual(dicepress):
    line = "on-par --language en --language es"
    assert "first language alone" in dicepress.run(f"answer-key {line}").stderr
    assert "first language alone" not in dicepress.run(f"practice {line}").stderr


def test_american_pages_are_on_letter_paper(dicepress):
    pdf = dicepress.pdf("guide on-par --language en-US")
    assert pdf.size() == (612, 792)
    assert "Math standards" in pdf.text


def test_an_emoji_is_not_a_surname(dicepress):
    _, teacher = dicepress.pack("on-par --name 'Ava 🩷' --name Ben")
    assert "Ava, Ben" in teacher.text


def test_the_guide_says_who_translated_it(dicepress):
    assert "model-translated" in dicepress.pdf("guide on-par").text


def test_a_language_that_we_lack_is_named(dicepress):
    assert "en-US" in dicepress.problem("worksheet on-par --language de")
    line = "worksheet on-par --language es --language fr --language zh"
    assert "two languages at most" in dicepress.problem(line)


@pytest.mark.wide_except(1)
@pytest.mark.parametrize("command", ["worksheet on-par", "worksheet farkle", "pack on-par"])
def test_a_name_that_no_font_has_stops_nothing(dicepress, write, command):
    write("class.txt", "Mia\nসৌরভ\nሰላም\nסארה 🩷\n")
    result = dicepress.run(f"{command} --roster class.txt")
    (note,) = [line for line in result.stderr.splitlines() if "No font" in line]
    assert re.findall(r'"(.+?)"', note) == ["সৌরভ", "ሰላም", "סארה 🩷"]
    page = Pdf.open(result.stdout.split()[0]).pages[0]
    assert len(re.findall("_{12}", page.replace(" ", ""))) == 2
    assert "סארה" in page


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("code", ["en", *TRANSLATED])
def test_a_full_sheet_of_feelings_slips_is_light_enough_to_copy(dicepress, code):
    line = f"debrief on-par --part feelings --card-size poker --paper letter --language {code}"
    picture = pypdfium2.PdfDocument(dicepress.pdf(line).data)[0].render(scale=2).to_pil()
    assert ImageStat.Stat(picture.convert("L")).mean[0] > 0.85 * 255
