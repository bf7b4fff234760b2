"""What the text in a name's place is, to judge by its words alone."""

import re
from enum import Enum, auto
from typing import Literal, NamedTuple

from .names import is_particle
from .notes import split_note, without_brackets
from .vocabulary import is_one_of, mentions, starts_with, without, words_in

_NO_NAME = re.compile(r"[-–—=_*.,:/#?%()\d\s]*|#[A-Z/0]+[!?]?")
_DIGIT = re.compile(r"\d")
_VERSION = re.compile(r"[a-z]+\.? ?\d")  # "v4.2", after the name of a program
_SIGNS = re.compile(r"[<>{}=@&%$\\/©+]")
_CLASS_CODE = re.compile(r"\d{1,2} ?[^\W\d]{1,2}")  # "3A"
_COULD_HEAD = re.compile(r"^\W*\d|:")
_HEADING_WORDS = ("team", "group", "class", "other_class", "adult", "leaver", "absent")
_MOST_WORDS = 8


class TextShape(Enum):
    NAME = auto()
    NAME_OR_TITLE = auto()  # "Oak Room"
    WITH_SIGNS = auto()  # "Ava & Ben", or "Ava 2"
    WITH_NUMBERS = auto()  # "Robins 2026"
    TITLE = auto()  # "Maths Club", or a sentence
    ADULT = auto()  # "Mrs Patel"


class Heading(NamedTuple):
    """A line that says what the lines under it are."""

    kind: Literal["team", "group", "class", "adults", "leavers", "absent", "other"]
    label: str


def why_not_a_name(text: str) -> str | None:
    """For a text that is certainly nobody's name."""
    if _NO_NAME.fullmatch(text):
        return "no name"
    words = " ".join(_DIGIT.sub("", words_in(text)).split())
    if is_one_of(words, "points_row"):
        return "a points row"
    if is_one_of(words, "test_account"):
        return "a test student"
    has_number = bool(_DIGIT.search(text))
    counts_pupils = has_number and is_one_of(words, "pupil") and (text[0].isdigit() or ":" in text)
    if counts_pupils or is_one_of(words, "summary_row"):
        return "a summary row"
    if has_number or ":" in text:
        if starts_with(words, "summary_row"):
            return "a summary row"
        if starts_with(words, "report_opening", "points_row"):
            return "a title or footer"
    return None


def shape_of(text: str) -> TextShape:
    name, note = split_note(text)
    words = name.split()
    if names_an_adult(name, note):
        return TextShape.ADULT
    is_sentence = len(words) > _MOST_WORDS or (bool(note) and _runs_on(name, text))
    if is_sentence or mentions(name, "title"):
        return TextShape.TITLE
    if not without(name, "title_or_name", "title_filler") and len(words) > 1:
        return TextShape.TITLE
    has_number = bool(_DIGIT.search(name) or _VERSION.match(note))
    if mentions(name, "title_or_name"):
        return TextShape.TITLE if has_number else TextShape.NAME_OR_TITLE
    if _SIGNS.search(name) or re.fullmatch(r"\D{2,}\d", name):
        return TextShape.WITH_SIGNS
    return TextShape.WITH_NUMBERS if has_number else TextShape.NAME


def names_an_adult(name: str, note: str) -> bool:
    """As in "Mrs Patel", "Petra Lindqvar (teacher)" and "Teacher: Petra Lindqvar"."""
    if " " in name and is_one_of(name.split()[0], "adult_title"):
        return True
    is_labelled = note.startswith(":") and (_is_adults(name) or is_one_of(name, "adult_or_child"))
    return is_labelled or is_one_of(note, "adult") or is_one_of(name, "adult")


def _runs_on(name: str, text: str) -> bool:
    """Whether small words follow a single word, as in "Sorted by surname"."""
    rest = text.removeprefix(name).split()
    if " " in name or not rest or not rest[0].isalpha():
        return False
    return rest[0].islower() and not is_particle(rest[0]) and not is_one_of(rest[0], "remark")


def _is_adults(text: str) -> bool:
    return mentions(text, "adult") and len(without(text, "adult", "title", "filler").split()) < 2


def read_heading(text: str) -> Heading | None:
    if not (_COULD_HEAD.search(text) or mentions(text, *_HEADING_WORDS)):
        return None
    label = re.split(" [-–—] ", without_brackets(text))[0].strip("#*: ")
    words = words_in(label).split()
    has_colon = text.endswith(":")
    if not words or (":" in text and not has_colon):
        return None
    if len(words) in (2, 3) or has_colon:
        for kind in ("team", "group"):
            if is_one_of(words[0], kind) or is_one_of(words[-1], kind):
                number = label.split()[-1] if len(words) == 2 and words[1].isdecimal() else ""
                return Heading("team" if kind == "team" else "group", number or label)
    is_labelled = len(words) > 1 and len(words[-1]) <= 3 and any(map(str.isdigit, label))
    if _CLASS_CODE.fullmatch(label) or (
        (is_labelled or has_colon) and starts_with(label, "class", "other_class")
    ):
        return Heading("class", label)
    alone = without(label, "pupil", "filler")
    if is_one_of(alone, "adult") or (has_colon and _is_adults(label)):
        return Heading("adults", label)
    if is_one_of(alone, "leaver"):
        return Heading("leavers", label)
    if is_one_of(alone, "absent"):
        return Heading("absent", label)
    return Heading("other", label) if has_colon else None
