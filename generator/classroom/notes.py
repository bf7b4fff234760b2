"""Taking a teacher's note off a name, so that it is never printed."""

import re
from functools import cache

from .names import SUFFIX, is_particle
from .vocabulary import is_one_of, phrases

_BRACKETED = re.compile(r"[(\[（［](?:[^()\[\]（）［］]*+[)\]）］]|.*)")  # or to the end
_TWO_PLAIN_WORDS = re.compile(r"[A-Z][a-z]+ ([A-Z][a-z]+)")  # as most names are
_NOTE_MARK = re.compile(r"\s[-/*#!=|+~]|-\s|--|[–—:;：]|[*!†]+(?:\s|$)")


def split_note(text: str, commas_are_usual: bool = True) -> tuple[str, str]:
    """The name, and the note beside it if there is one.

    Unless `commas_are_usual`, a comma after a whole name starts a note and not a given name.
    """
    if (plain := _TWO_PLAIN_WORDS.fullmatch(text)) and not _starts_a_note(plain[1]):
        return text, ""
    notes = _BRACKETED.findall(text)
    text = _BRACKETED.sub(" ", text)
    if mark := _NOTE_MARK.search(text):
        notes.append(text[mark.start() :])
        text = text[: mark.start()]
    words = re.sub(r"\s*,\s*", ", ", text).split()
    if len(words) > 1:
        end = _end_of_name(words, commas_are_usual)
        notes += words[end:]
        words = words[:end]
    return " ".join(words).strip(" ,"), " ".join(notes).strip()


def without_brackets(text: str) -> str:
    """For a team's name, which may well have small letters or a dash."""
    return " ".join(_BRACKETED.sub(" ", text).split())


def _end_of_name(words: list[str], commas_are_usual: bool) -> int:
    """Where words begin that are a note, with no more than a comma to show it."""
    has_capitals = any(word[0].isupper() for word in words[:2])
    all_capitals = "".join(words).isupper()
    small = [word[0].islower() and word.islower() and not is_particle(word) for word in words]
    for index in range(1, len(words)):
        word = words[index].strip(",.")
        if is_one_of(word, "remark") or (is_a_tag(word) and not (all_capitals and word.isalpha())):
            return index
        if words[index - 1].endswith(",") and not SUFFIX.fullmatch(word):
            is_whole_name = index > 1 and not is_particle(words[0])
            if (has_capitals and any(small[index:])) or (is_whole_name and not commas_are_usual):
                return index
        elif has_capitals and small[index] and len(words) > 2:
            return index
    return len(words)


def _starts_a_note(word: str) -> bool:
    return is_one_of(word, "remark") or is_a_tag(word)


def is_a_tag(word: str) -> bool:
    """Whether it is a note such as "IEP"."""
    return word in _tags()


@cache
def _tags() -> frozenset[str]:
    return frozenset(phrases("tag"))
