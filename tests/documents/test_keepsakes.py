"""Notes for home, certificates and records."""

import re

import pytest

from generator import Source, bundled, make
from tests.pdfs import Pdf

NAMES = ["Ava Lin", "Ben Okafora", "Chloé Martin", "Daisy <b> & Co", "Eli Cohen"]
ROSTER = Source("class.txt", "\n".join(NAMES).encode())


def pack(*parts, **options):
    files = make("pack", "on-par", roster=ROSTER, minutes=20, part=parts, **options).files
    return Pdf(files["pupils.pdf"]), Pdf(files["teacher.pdf"])


def pages_with(pdf, words):
    return [page for page in pdf.pages if words in page]


@pytest.mark.parametrize(
    ("part", "title", "sides"),
    [("note-home", "A note for home", 3), ("certificate", "bounced", 3), ("record", "My six", 5)],
)
def test_each_pupil_has_one_with_her_name(part, title, sides):
    pages = pages_with(pack(part)[0], title)
    assert len(pages) == sides
    assert [" ".join(pages).count(name) for name in NAMES] == [1] * len(NAMES)


def test_a_note_is_in_its_pupils_language_and_the_usual_size():
    pupils, _ = pack("note-home", **{"for": ["Ben:language=es", "Eli:text-size=24"]})
    english = pages_with(pupils, "A note for home")
    assert len(english) == 2
    assert "Ben" not in " ".join(english)
    assert "Ben Okafora" in pupils.pages[-1]
    assert "familia" in pupils.pages[-1]


def test_the_leaders_record_is_in_her_file_alone_and_has_those_who_are_away():
    pupils, teacher = pack("leader-record", absent="Eli")
    (record,) = pages_with(teacher, "Leader’s record")
    assert all(name in record for name in NAMES)
    assert re.findall(r"Week (\d)", record) == list("123456")
    assert "record" not in pupils.text


def test_masters_have_no_names_and_say_how_many_to_copy():
    made = make("pack", "on-par", roster=ROSTER, masters=True, part=["certificate", "record"])
    copies = {one["parts"][0]: one["copies"] for one in made.data["masters"]}
    assert (copies["certificate"], copies["record"]) == (3, 5)
    assert all("Okafora" not in Pdf(data).text for data in made.files.values())


def test_two_sided_no_certificate_is_on_the_back_of_another():
    pupils, _ = pack("certificate", two_sided=True)
    assert [at % 2 for at, page in enumerate(pupils.pages) if "bounced" in page] == [0] * 3


def test_a_certificate_says_nothing_of_scores(dicepress):
    text = dicepress.pdf("debrief ten-thousand --part certificate").text
    assert "bad luck" in text
    assert not re.search(r"score|total|points|\bw[io]n", text)


def test_a_note_asks_her_own_question():
    own = Source("mine.txt", b"Now what? Who will you teach?")
    note = Pdf(*make("debrief", "pig", part="note-home", questions=own).files.values())
    assert "You could ask: Who will you teach?" in note.text


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("language", ["en", "es", "fr", "ar", "zh"])
@pytest.mark.parametrize("game", bundled.games())
def test_every_games_note_takes_half_a_side(game, language):
    made = make("debrief", game, part="note-home", language=language, paper="letter", copies=2)
    note = Pdf(*made.files.values())
    assert len(note) == 1
    note.assert_printable(5)
