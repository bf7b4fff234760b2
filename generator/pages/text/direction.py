"""Which way each character runs, by the Unicode bidirectional algorithm (UAX #9).

The rules are named as they are there. Of the explicit controls, only "first strong isolate" is
needed. No Python library gives levels with isolates and paired brackets.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import Protocol, TypeVar

ISOLATE, END_OF_ISOLATE = "\u2068", "\u2069"
PICTURE = "\ufffc"  # stands for a die, a blank or the like

_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_KNOWN = {"L", "R", "AL", "EN", "AN", "ES", "ET", "CS", "NSM"}  # any other kind is neutral here
_CLOSING = dict(zip("([{（「『", ")]}）」』", strict=True))
_OPERATOR = "[-+−×÷=/–→≈]"
_TERM = rf"(?:\(−[0-9]+\)|[−+]?[0-9]+(?:[.,][0-9]+)*%?|{PICTURE})"
_SUM = re.compile(rf"{_TERM}(?:\s?{_OPERATOR}\s?{_TERM})*")
_NUMBER = r"([0-9][0-9.,]*)%?"
_RANGE = re.compile(rf"{_NUMBER}(\s?[–-]\s?){_NUMBER}")
# A die, or a standard such as 7.SP.C.5.
_CODE = re.compile(r"\bd%|\b[0-9]\.[A-Z][A-Z0-9.]*[A-Z0-9]")


class _HasLevel(Protocol):
    @property
    def level(self) -> int: ...


L = TypeVar("L", bound=_HasLevel)


def reversed_from_level(items: list[L], level: int) -> list[L]:
    """The items, with each unbroken sequence of those at `level` or higher reversed (rule L2)."""
    ordered: list[L] = []
    for is_reversed, group in groupby(items, lambda item: item.level >= level):
        sequence = list(group)
        ordered += reversed(sequence) if is_reversed else sequence
    return ordered


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_RIGHT_TO_LEFT.search(text))


def runs_right_to_left(text: str, on_such_a_page: bool) -> bool:
    """Whether a paragraph does. Its own words decide, then its isolates, and then the page."""
    parts = list(_parts(text))
    outside = "".join(part for part, is_isolate in parts if not is_isolate)
    if directions := _directions(outside):
        return True in directions if on_such_a_page else directions[0]
    inside = {
        direction for part, is_isolate in parts if is_isolate for direction in _directions(part)[:1]
    }
    if len(inside) == 1 and not outside.replace("…", "").strip():
        return inside.pop()
    without_ranges = _SUM.sub(lambda found: "" if _range(found[0]) else found[0], text)
    is_a_sum = not inside and bool(re.search(_OPERATOR, without_ranges))
    return on_such_a_page and not is_a_sum


def levels_of(text: str, level: int) -> list[int]:
    """Each character's level in a paragraph of that level. Odd is right to left."""
    parts = list(_parts(text))
    outside = "".join(ISOLATE if is_isolate else part for part, is_isolate in parts)
    resolved = iter(_without_isolates(outside, level))
    levels: list[int] = []
    for part, is_isolate in parts:
        if not is_isolate:
            levels += [next(resolved) for _ in part]
            continue
        own = "".join(inner for inner, is_inner in _parts(part) if not is_inner)
        is_odd = level % 2 == 1 if _range(own.strip()) else _directions(own)[:1] == [True]
        deeper = level + (2 if level % 2 == is_odd else 1)
        around = next(resolved)
        levels += [around, *levels_of(part, deeper), around]
    return levels


def _range(text: str) -> re.Match[str] | None:
    """Such as 1–6. With a hyphen or spaces it may be a subtraction, unless its numbers rise."""
    if not (found := _RANGE.fullmatch(text)):
        return None
    low, high = (re.sub("[.,]", "", found[group]) for group in (1, 3))
    return found if found[2] == "–" or (len(low), low) < (len(high), high) else None


def _parts(text: str) -> Iterator[tuple[str, bool]]:
    """The stretches outside and inside the outermost isolates, without their marks."""
    start = depth = 0
    for mark in re.finditer(f"[{ISOLATE}{END_OF_ISOLATE}]", text):
        opens = mark[0] == ISOLATE
        depth += 1 if opens else -1
        if depth == opens:
            yield text[start : mark.start()], not opens
            start = mark.end()
    yield text[start:], False


def _kind(character: str) -> str:
    kind = unicodedata.bidirectional(character)
    return kind if kind in _KNOWN else "ON"


def _directions(text: str) -> list[bool]:
    """For each letter, whether it runs right to left."""
    return [kind != "L" for kind in map(_kind, text) if kind in ("L", "R", "AL")]


def _without_isolates(text: str, level: int) -> list[int]:
    own = "R" if level % 2 else "L"
    kinds = list(map(_kind, text))
    if own == "R":  # a sum or a signed number keeps its order, as if it were one number
        for found in _SUM.finditer(text):
            if found[0] != PICTURE:
                kinds[found.start() : found.end()] = ["EN"] * len(found[0])
            if span := _range(found[0]):  # but it is read as words are, from its first number
                start, end = (found.start() + at for at in span.span(2))
                kinds[start:end] = ["R"] * len(span[2])
        for found in _CODE.finditer(text):
            kinds[found.start() : found.end()] = ["L"] * len(found[0])
    _resolve_weak(kinds, own)
    _resolve_brackets(text, kinds, own)
    _resolve_neutral(kinds, own)
    rises = {"L": 1, "R": 0, "EN": 1, "AN": 1} if own == "R" else {"L": 0, "R": 1, "EN": 2, "AN": 2}
    return [level + rises[kind] for kind in kinds]  # I1 and I2


def _resolve_weak(kinds: list[str], own: str) -> None:
    letter = own
    for at, kind in enumerate(kinds):
        if kind == "NSM":  # W1
            kind = kinds[at - 1] if at else own
        if kind in ("L", "R", "AL"):
            letter = kind if kinds[at] != "NSM" else letter
        is_arabic_number = kind == "EN" and letter == "AL"  # W2
        kinds[at] = "AN" if is_arabic_number else "R" if kind == "AL" else kind  # W3
    for at in range(1, len(kinds) - 1):  # W4
        before, kind, after = kinds[at - 1 : at + 2]
        if before == after and (before, kind) in (("EN", "ES"), ("EN", "CS"), ("AN", "CS")):
            kinds[at] = before
    for start, end in _stretches(kinds, "ET"):  # W5
        if "EN" in kinds[max(start - 1, 0) : end + 1]:
            kinds[start:end] = ["EN"] * (end - start)
    letter = own
    for at, kind in enumerate(kinds):
        if kind in ("ES", "ET", "CS"):  # W6
            kinds[at] = "ON"
        elif kind in ("L", "R"):
            letter = kind
        elif kind == "EN" and letter == "L":  # W7
            kinds[at] = "L"


def _resolve_brackets(text: str, kinds: list[str], own: str) -> None:
    """N0: both brackets of a pair take one direction."""
    for start, end in sorted(_bracket_pairs(text, kinds)):
        inside = {_side(kind) for kind in kinds[start:end] if kind != "ON"}
        if inside:
            before = next((_side(kind) for kind in reversed(kinds[:start]) if kind != "ON"), own)
            kinds[start] = kinds[end] = own if own in inside else before


def _bracket_pairs(text: str, kinds: list[str]) -> Iterator[tuple[int, int]]:
    unclosed: list[tuple[str, int]] = []
    for at, character in enumerate(text):
        if kinds[at] != "ON":
            continue
        if character in _CLOSING:
            unclosed.append((_CLOSING[character], at))
        elif any(character == wanted for wanted, _ in unclosed):
            wanted, start = unclosed.pop()
            while wanted != character:
                wanted, start = unclosed.pop()
            yield start, at


def _resolve_neutral(kinds: list[str], own: str) -> None:
    """N1 and N2."""
    for start, end in _stretches(kinds, "ON"):
        before = _side(kinds[start - 1]) if start else own
        after = _side(kinds[end]) if end < len(kinds) else own
        kinds[start:end] = [before if before == after else own] * (end - start)


def _side(kind: str) -> str:
    """To its neighbours, a number counts as right to left."""
    return "L" if kind == "L" else "R"


def _stretches(kinds: list[str], wanted: str) -> list[tuple[int, int]]:
    found, start = [], 0
    for kind, same in groupby(kinds):
        end = start + len(list(same))
        if kind == wanted:
            found.append((start, end))
        start = end
    return found
