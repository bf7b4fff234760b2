"""What the way a name is typed shows: its parts, an age after it, and a note beside it."""

import re
from collections.abc import Sequence
from typing import Literal

from .vocabulary import is_one_of

NameOrder = Literal["given-first", "family-first"]

SUFFIX = re.compile(r"(?:[JS]n?r|II|III|IV)\.?", re.IGNORECASE)
# Hangul, kana and Chinese characters. It is slow to compile, so an ASCII name does not do that.
_EAST_ASIAN = (
    "[\u1100-\u11ff\u3005-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff\U00020000-\U000323af]+"
)
_BRACKETED = re.compile(r"[(\[（［](?:[^()\[\]（）［］]*+[)\]）］]|.*)")  # or to the end
_NOTE_MARK = re.compile(r"\s[-–—/*#!=|+~]|[-–]\s|--|[—:;：]|[*!†]+(?:\s|$)")
_NUMBER_AT_THE_END = re.compile(
    r"(?P<before>\D*?)(?P<mark> ?[-–,;:(] ?| |^)(?P<age>\d{1,3})(?:½|[.,]5| 1/2)?(?P<after>\D*)"
)
_AGES = range(3, 111)  # that a number with nothing to mark it could be


def is_east_asian(*parts: str) -> bool:
    """Such a name is written family name first, with no space."""
    name = "".join(parts)
    return not name.isascii() and all(parts) and bool(re.fullmatch(_EAST_ASIAN, name))


def split_name(name: str, order: NameOrder | None) -> tuple[str, str]:
    """The given names and the surname, if a comma or `order` settles them. If not, it is whole."""
    first, *others = [part.strip() for part in name.split(",") if part.strip()] or [""]
    suffixes = list(filter(SUFFIX.fullmatch, others))
    after_comma = " ".join(part for part in others if part not in suffixes)
    if after_comma and order == "given-first":
        return first, " ".join([after_comma, *suffixes])
    if after_comma:
        return with_particles_in_surname(after_comma, " ".join([first, *suffixes]))
    words = first.split()
    if order == "family-first" and (count := _surname_length(words)):
        return " ".join(words[count:]), " ".join([*words[:count], *suffixes])
    if order == "given-first" and _has_one_given_name(words):
        return words[0], " ".join([*words[1:], *suffixes])
    return " ".join([*words, *suffixes]), ""


def with_particles_in_surname(given: str, family: str) -> tuple[str, str]:
    """A list in order of surname has "Wolde, Femke ten" for Femke ten Wolde."""
    words = given.split()
    while family and len(words) > 1 and _is_particle(words[-1]) and not given.islower():
        family = f"{words.pop()} {family}"
    return " ".join(words), family


def capitals_mark_surnames(names: Sequence[str]) -> bool:
    """Whether most are written as "BRANNOCK Odile". "AJ Smith" is not."""
    split = [name.split() for name in names]
    votes = sum(len("".join(words[: _leading_capitals(words)])) > 2 for words in split)
    return votes > 0 and votes >= len(names) / 2


def _is_particle(word: str) -> bool:
    return word.islower() and is_one_of(word, "particle", "surname_start")


def _leading_capitals(words: list[str]) -> int:
    """How many words make a surname in capitals, if others follow that are not."""
    count = 0
    for at, word in enumerate(words):
        if word.isupper():
            count = at + 1
        elif not _is_particle(word):
            return count
    return count if count < len(words) else 0


def _surname_length(words: list[str]) -> int:
    """Of a name with its surname first, in words. It is 0 if that could end in two places."""
    count = 1
    while count < len(words) - 1 and (
        _is_particle(words[count - 1])
        or is_one_of(words[count - 1], "surname_start")
        or SUFFIX.fullmatch(words[count])
    ):
        count += 1
    return _leading_capitals(words) or (count if count == len(words) - 1 else 0)


def _has_one_given_name(words: list[str]) -> bool:
    """As "Sanne van der Meel", "Marcus Holt Jr." and "Zoé LE GALL" plainly have."""
    if len(words) < 3:
        return len(words) == 2
    surname_in_capitals = "".join(words[1:]).isupper() and not words[0].isupper()
    return _is_particle(words[1]) or bool(SUFFIX.fullmatch(words[2])) or surname_in_capitals


def split_note(text: str) -> tuple[str, str]:
    """The name, and whatever brackets or a mark such as a dash set off from it."""
    notes, name = _BRACKETED.findall(text), without_brackets(text)
    if mark := _NOTE_MARK.search(name):
        name, notes = name[: mark.start()], [*notes, name[mark.start() :]]
    before, comma, after = name.partition(",")
    after = after.strip()
    if " " in before and not before.islower() and after[:1].islower() and after.islower():
        name, notes = before, [*notes, comma + after]  # "Cara Wind, needs glasses"
    name = name.strip(" ,")
    return (name, " ".join(notes).strip()) if name else (text, "")


def without_brackets(text: str) -> str:
    return " ".join(_BRACKETED.sub(" ", text).split())


def split_age(text: str, bare_numbers: bool = True) -> tuple[str, int | None]:
    """The name and age in "Mia:7", "Mia, 7", "Mia age 7" or "Mia (7 years)"; or in "Mia 7"."""
    match = _NUMBER_AT_THE_END.fullmatch(text)
    if not match:
        return text, None
    name, age, unit = match["before"], int(match["age"]), match["after"].strip(" .)")
    if unit and not is_one_of(unit, "years"):
        return text, None
    last_word = re.split(r"\W", name)[-1]
    if is_one_of(last_word, "aged"):
        return name.removesuffix(last_word).rstrip(" -–,;:("), age
    is_marked = bool(unit) or match["mark"].strip() in (":", ",")
    is_bare_age = bare_numbers and age in _AGES and bool(name) and not is_one_of(name, "pupil")
    return (name, age) if is_marked or is_bare_age else (text, None)


def are_numbered(names: Sequence[str]) -> bool:
    """Whether the numbers after these names count them, as in "Guest 1", and are not ages."""
    return {"1", "2"} <= {name.rpartition(" ")[2] for name in names if "," not in name}
