"""Which words of a name are the given names, and which the surname."""

import re
from collections.abc import Sequence
from functools import cache

from .account import NameOrder
from .vocabulary import phrases

SUFFIX = re.compile(r"(?:[JS]n?r|II|III|IV)\.?", re.IGNORECASE)
_AGE = re.compile(r"(.*?) ?: ?(\d+)")


def is_particle(word: str) -> bool:
    """Whether it is a word such as "van", that belongs with the surname after it."""
    return word.casefold().rstrip(".,") in _particles()


@cache
def _particles() -> frozenset[str]:
    return frozenset(phrases("particle"))


def split_age(text: str) -> tuple[str, int | None]:
    """The name and age in "Mia:7"."""
    match = _AGE.fullmatch(text)
    if match and len(match[2]) <= 3:
        return match[1], int(match[2])
    return text, None


def split_name(name: str, order: NameOrder | None = None) -> tuple[str, str]:
    """The given names and the rest. With no `order`, only "Last, First" is turned round."""
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if SUFFIX.fullmatch(part)]
    first, *others = [part for part in parts if part not in suffixes] or [""]
    if others and order == "given-first":
        return first, " ".join([*others, *suffixes])
    if others:
        return " ".join(others), " ".join([first, *suffixes])
    words = first.split()
    if order == "family-first" and len(words) > 1:
        count = _leading_capitals(words) or _leading_surname(words)
        return " ".join(words[count:]), " ".join([*words[:count], *suffixes])
    words += suffixes
    # "Mary Kate Ashgrove" has two given names; "Sanne van der Meel" and "Marcus Holt Jr." one.
    has_two_given = (
        len(words) > 2
        and not is_particle(words[1])
        and not SUFFIX.fullmatch(words[2])
        and not (len(words[1]) > 2 and words[1].isupper() and not words[0].isupper())
    )
    given_count = 2 if has_two_given else 1
    return " ".join(words[:given_count]), " ".join(words[given_count:])


def order_by_capitals(names: Sequence[str]) -> NameOrder | None:
    """Family first, if most names are written as "BRANNOCK Odile". "AJ Smith" is not."""
    split = [name.split() for name in names]
    votes = sum(len("".join(words[: _leading_capitals(words)])) > 2 for words in split)
    return "family-first" if votes and votes >= len(names) / 2 else None


def surname_is_unclear(name: str) -> bool:
    """Of a name with its surname first: whether that could be one word or two."""
    words = name.split()
    if "," in name or _leading_capitals(words):
        return False
    return len(words) - _leading_surname(words) > 1


def _leading_capitals(words: list[str]) -> int:
    """How many words make a surname in capitals, if others follow that are not."""
    count = 0
    for index, word in enumerate(words):
        if word.isupper():
            count = index + 1
        elif not is_particle(word):
            return count
    return count if count < len(words) else 0


def _leading_surname(words: list[str]) -> int:
    count = 1
    while count < len(words) - 1 and (
        is_particle(words[count - 1]) or SUFFIX.fullmatch(words[count])
    ):
        count += 1
    return count
