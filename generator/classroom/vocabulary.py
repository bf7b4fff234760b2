"""The lists in words.yaml, and the forms in which a cell is compared with them."""

import re
import unicodedata
from functools import cache
from pathlib import Path

from ..forgetting import text_cache

_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])")  # in "TeacherEnrollment"
_ACCENT = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")
_LONGEST_CELL = 200


@text_cache(maxsize=8192)
def words_in(text: str) -> str:
    """The words of a text in lower case, with no accents or punctuation, and a space between."""
    spaced = _WORD_START.sub(" ", text[:_LONGEST_CELL])
    bare = spaced if spaced.isascii() else _ACCENT.sub("", unicodedata.normalize("NFD", spaced))
    return " ".join(_WORD.findall(bare.casefold()))


def comparable(text: str) -> str:
    """As `words_in`, but with no spaces, so that "E-mail" is "email"."""
    return words_in(text).replace(" ", "")


@cache
def _lists() -> dict[str, dict[str, str]]:
    import yaml  # teams with no class list need none of it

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
def any_of(*kinds: str) -> str:
    """A regular expression for any phrase of these kinds."""
    choices = {
        words_in(phrase) + (r"\w*" if phrase.endswith("*") else "") for phrase in phrases(*kinds)
    }
    return f"(?:{'|'.join(sorted(choices, key=lambda choice: (-len(choice), choice)))})"


@cache
def _pattern(*kinds: str) -> re.Pattern[str]:
    return re.compile(rf"\b{any_of(*kinds)}\b")


def _may_hold(words: str, kinds: tuple[str, ...]) -> bool:
    """False for most names, which then need no pattern. Those are slow to compile."""
    first_words, stems = _first_words(kinds)
    for word in words.split():  # noqa: SIM110 - any() takes twice as long, ten times for each pupil
        if word in first_words or word.startswith(stems):
            return True
    return False


@cache
def _first_words(kinds: tuple[str, ...]) -> tuple[set[str], tuple[str, ...]]:
    """Of the phrases, and of those that may have any ending."""
    firsts = {phrase: words_in(phrase).partition(" ")[0] for phrase in phrases(*kinds)}
    return set(firsts.values()), tuple(firsts[one] for one in firsts if one.endswith("*"))


def is_one_of(text: str, *kinds: str) -> bool:
    words = words_in(text)
    return _may_hold(words, kinds) and bool(_pattern(*kinds).fullmatch(words))


def starts_with(text: str, *kinds: str) -> bool:
    words = words_in(text)
    return _may_hold(words, kinds) and bool(_pattern(*kinds).match(words))


def mentions(text: str, *kinds: str) -> bool:
    words = words_in(text)
    return _may_hold(words, kinds) and bool(_pattern(*kinds).search(words))


def without(text: str, *kinds: str) -> str:
    """The words of the text that are left when those of these kinds are taken out."""
    words = words_in(text)
    return " ".join(_pattern(*kinds).sub("", words).split()) if _may_hold(words, kinds) else words
