"""The lists in words.yaml, and the forms in which a cell is compared with them."""

import re
import unicodedata
from functools import cache
from pathlib import Path

import yaml

_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])")  # in "TeacherEnrollment"
_ACCENT = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")
_LONGEST_CELL = 200
_MOST_WORDS_IN_A_PHRASE = 3


def words_in(text: str) -> str:
    """The words of a text in lower case, with no accents or punctuation, and a space between."""
    if not text:  # as most of a pupil's fields are
        return ""
    spaced = _WORD_START.sub(" ", text[:_LONGEST_CELL])
    if not spaced.isascii():
        spaced = _ACCENT.sub("", unicodedata.normalize("NFD", spaced))
    return " ".join(_WORD.findall(spaced.casefold()))


def comparable(text: str) -> str:
    """As `words_in`, but with no spaces, so that "E-mail" is "email"."""
    return words_in(text).replace(" ", "")


@cache  # without it and those below, reading a class takes several times as long
def _lists() -> dict[str, dict[str, str]]:
    text = Path(__file__).with_name("words.yaml").read_text(encoding="utf-8")
    lists: dict[str, dict[str, str]] = yaml.load(
        text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    )
    return lists


@cache
def phrases(*kinds: str) -> tuple[str, ...]:
    """The phrases of these kinds in every language, as they are written."""
    lines = [line for kind in kinds for line in _lists()[kind].values()]
    return tuple(phrase.strip() for line in lines for phrase in line.split(","))


@cache
def comparable_phrases(*kinds: str) -> tuple[str, ...]:
    return tuple(map(comparable, phrases(*kinds)))


@cache
def _phrases_and_stems(kinds: tuple[str, ...]) -> tuple[set[str], tuple[str, ...]]:
    stems = tuple(words_in(phrase) for phrase in phrases(*kinds) if phrase.endswith("*"))
    return set(map(words_in, phrases(*kinds))), stems


def is_phrase(words: str, *kinds: str) -> bool:
    """As `is_one_of`, for what `words_in` has given."""
    whole, stems = _phrases_and_stems(kinds)
    return words in whole or (" " not in words and words.startswith(stems))


def is_one_of(text: str, *kinds: str) -> bool:
    return is_phrase(words_in(text), *kinds)


def is_made_of(text: str, *kinds: str) -> bool:
    """Whether it is a phrase of these kinds, or has no word that is not one."""
    words = words_in(text).split()
    return is_one_of(text, *kinds) or bool(words and all(is_phrase(one, *kinds) for one in words))


def mentions(text: str, *kinds: str) -> bool:
    words = words_in(text).split()
    return any(
        is_phrase(" ".join(words[start:end]), *kinds)
        for start in range(len(words))
        for end in range(start + 1, min(start + _MOST_WORDS_IN_A_PHRASE, len(words)) + 1)
    )
