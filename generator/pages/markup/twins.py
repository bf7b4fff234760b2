"""One bilingual document from the same document in two languages."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from .parsing import parse

_TITLES = ("title", "heading", "top")
_HOLD_WORDS = (*_TITLES, "p", "item", "th", "td", "bubble")
_ONLY_IN_THE_FIRST = ("footer", "bar")
_WORDED_ATTRIBUTES = ("alt", "aside", "back", "skip", "label", "corner")
_DRAWN_WHOLE = ("blank", "entry", "shape", "pennant")  # their text cannot hold a tag
_LONGEST_LABEL = 24  # characters. Its twin follows it on the same line


class _Text(NamedTuple):
    """The text of `parent` that comes before its child at `place`."""

    parent: Element
    place: int

    @property
    def words(self) -> str:
        return (self.parent[self.place - 1].tail if self.place else self.parent.text) or ""


def with_twins(markup: str, other_markup: str, other_language: str) -> str:
    root = parse(f"<group>{markup}</group>")
    _merge(root, parse(f"<group>{other_markup}</group>"), other_language)
    return "".join(tostring(child, encoding="unicode") for child in root)


def _merge(first: Element, second: Element, language: str) -> None:
    if first.tag in _ONLY_IN_THE_FIRST:
        return
    for name in _WORDED_ATTRIBUTES:
        if _letters(first.get(name, "")) != _letters(second.get(name, "")):
            first.set(name, f"{first.get(name, '')} / {second.get(name, '')}")
    if first.tag in _HOLD_WORDS:
        _merge_words(first, second, language)
        return
    merged: list[Element] = []
    tags, other_tags = ([child.tag for child in parent] for parent in (first, second))
    for change, start, end, other_start, other_end in SequenceMatcher(
        None, tags, other_tags, autojunk=False
    ).get_opcodes():
        ours, theirs = first[start:end], second[other_start:other_end]
        if change == "equal":
            for one, other in zip(ours, theirs, strict=True):
                _merge(one, other, language)
        merged += ours if change == "equal" else ours + theirs
    first[:] = merged


def _merge_words(first: Element, second: Element, language: str) -> None:
    """A sentence has its twin under it. Labels among names and blanks each have theirs beside."""
    words, other_words = "".join(first.itertext()), "".join(second.itertext())
    if _letters(words) == _letters(other_words):
        return
    if [one.tag for one in first.iter()] == [one.tag for one in second.iter()]:
        pairs = zip(_texts(first), _texts(second), strict=True)
        differing = [pair for pair in pairs if _letters(pair[0].words) != _letters(pair[1].words)]
        has_pictures = any(one.tag in (*_DRAWN_WHOLE, "picture") for one in first.iter())
        stand_apart = len(differing) == 1 or all(len(text.parent) == 0 for text, _ in differing)
        if has_pictures and stand_apart:
            for text, other in reversed(differing):
                _insert_twin(text, other.words, language)
            return
    is_short = len(words.strip()) <= _LONGEST_LABEL
    twin = SubElement(first, "twin", language=language)
    twin.set("beside", str(is_short and first.tag in _TITLES))
    twin.set("marked", str(not is_short and _look_alike(words, other_words)))
    twin.text = (second.text or "").lstrip()
    twin.extend(second)


def _insert_twin(text: _Text, words: str, language: str) -> None:
    is_label = len(text.words.strip()) <= _LONGEST_LABEL or text.parent.tag in ("b", "small")
    twin = Element("twin", language=language)
    twin.set("marked", str(not is_label and _look_alike(text.words, words)))
    twin.set("beside", str(is_label and text.parent.tag != "top"))  # a small card is too narrow
    twin.text, twin.tail = words.strip(), text.words[len(text.words.rstrip()) :]
    if text.place:
        text.parent[text.place - 1].tail = text.words.rstrip()
    else:
        text.parent.text = text.words.rstrip()
    text.parent.insert(text.place, twin)


def _texts(element: Element) -> Iterator[_Text]:
    for parent in element.iter():
        if parent.tag not in _DRAWN_WHOLE:
            yield from (_Text(parent, index) for index in range(len(parent) + 1))


def _look_alike(*texts: str) -> bool:
    """Whether they are in one script, so that the reader of the second needs a mark to find it."""
    scripts = [{unicodedata.name(one, "")[:3] for one in _letters(text)} for text in texts]
    return all(script == scripts[0] for script in scripts)


def _letters(text: str) -> str:
    return re.sub(r"[\W\d]", "", text)
