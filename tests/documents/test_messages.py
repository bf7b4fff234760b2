"""Every printed word of ours is in a whole message, which a catalogue can translate."""

import json
import re
from gettext import NullTranslations

import pytest
from jinja2 import Environment

from dicepress import Source, make
from generator import bundled
from generator.language.languages import Language
from tests.pages.test_tags import structure
from tests.pdfs import Pdf

NOT_WORDS = r"%\(\w+\)s|<[^>]*>|&#?\w+;"
# Footer codes, seat and version letters, the names of dice and of a file.
NO_LANGUAGE = r"\b\w{4} · з|\b[A-Z]\b|\b\d?d(?:\d+|F|%)|pupils\.pdf"
WORDING = {
    "title": "Игра",
    "description": "Игра",
    "credit": "Игра",
    "framing": [{"name": "Да", "text": "Нет"}],
    "debrief": [
        {"question": "Как?", "stage": stage, "starter": "Я"} for stage in ("what", "now_what")
    ],
    "skills": [{"name": "Да", "text": "Нет"}],
    "standards": [{"name": "1", "text": "Нет", "taught_by": "pack"}],
    "calming": ["Да"],
    "feelings": ["Да"],
    "variants": {"да": {"description": "Нет", "minutes": 5}},
}
GAMES = {
    "par": {"family": "par"},
    "funky": {"family": "par", "die": "dF", "rounds": 6, "scoring": "signed", "rerolls": 2},
    "alone": {
        "family": "par",
        "rounds": [3, {"par": 9, "dice": 3}, 4],
        "starting_roll": 1,
        "individual": True,
    },
    "press_luck": {
        "family": "press_luck",
        "scoring": {
            "singles": {"1": 100, "5": 50},
            "three_alike": {"1": 100, "2": 200},
            "nothing": 500,
            "combinations": [
                {
                    "name": "Да",
                    "dice": [1, 2, 3, 4, 5],
                    "points": 450,
                    "effects": "ends_turn, passes_on, not_for_opening",
                },
                {"name": "Нет", "groups": [5], "points": 5000, "effects": "wins"},
            ],
        },
        "opening_score": 500,
        "building": True,
        "finish": "exact",
        "bust_streak": {"busts": 3, "penalty": 500},
        "mulligans": True,
        "pot": True,
    },
    "hold": {"family": "hold", "die": "d10", "bust_on": [1, 2], "wipe_out": True, "dice": 2},
    "together": {"family": "hold", "word": "Да", "together": True, "wipe_out": True},
    "final round": {
        "family": "press_luck",
        "scoring": {"singles": {"1": 100}},
        "final_round": True,
    },
}


class NoLatinLetters(NullTranslations):
    """A catalogue that has every message, and turns each of its letters into з."""

    def gettext(self, message):
        return re.sub(f"({NOT_WORDS})|[A-Za-z]", lambda found: found[1] or "з", message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture
def translated(monkeypatch):
    monkeypatch.setattr(Language, "catalogue", NoLatinLetters())
    monkeypatch.setattr(Language, "listed", lambda _, items, last="": " ".join(map(str, items)))


def all_words_of(data):
    pdf = Pdf(data)
    alt_texts = [element["/Alt"] for element in structure(pdf) if "/Alt" in element]
    bookmarks = [bookmark.title for bookmark in pdf.reader.outline]
    return " ".join([pdf.text, pdf.reader.metadata.title, *alt_texts, *bookmarks])


@pytest.mark.wide
@pytest.mark.parametrize("name", GAMES)
def test_no_english_is_left_when_every_message_is_translated(translated, name):
    game = Source("game.yaml", json.dumps(WORDING | GAMES[name], ensure_ascii=False).encode())
    dice = {"die": ["d6", "d10"]} if name == "par" else {}
    jobs = [
        ("pack", {"players": 9, "practice": "young", "two_sided": True, **dice}),
        ("answer-key", {"level": "middle", "versions": 2}),
        ("answer-key", {"level": "probability"}),
        ("debrief", {"backs": "fold"}),
        ("debrief", {"part": "record"}),
        ("debrief", {"sheet": True}),
    ]
    for command, options in jobs:
        for data in make(command, game, tagged=True, **options).files.values():
            text = re.sub(r"dicepress paper-dice(?: ?--? ?\S+)+", "", all_words_of(data))
            text = re.sub(NO_LANGUAGE, "", text)
            assert re.findall(r".{0,20}[A-Za-z]+.{0,20}", text) == [], command


def messages():
    environment = Environment(extensions=["jinja2.ext.i18n"])
    environment.install_null_translations(newstyle=True)
    environment.policies["ext.i18n.trimmed"] = True
    for path in bundled.templates().values():
        for _, function, found in environment.extract_translations(
            path.read_text(encoding="utf-8")
        ):
            texts = [text for text in ([found] if isinstance(found, str) else found) if text]
            yield function, texts[1:] if function == "pgettext" else texts


def test_a_message_is_not_a_piece_of_a_sentence():
    """It neither starts nor ends in mid-air, and one with a count of things has its plural."""
    found = list(messages())
    assert len(found) > 300
    for function, texts in found:
        for text in texts:
            assert text == ", " or not re.search(
                r"^[,.;:]|^(and|or|with) |[,;]$|\b(the|a|and|of)$", text
            ), text
            if re.search(r"%\(count\)s", text):
                assert function == "ngettext", text
