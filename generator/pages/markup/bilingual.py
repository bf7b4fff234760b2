"""One bilingual document from the same document in two languages."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from .parsing import parse

_TITLES = ("title", "heading", "top")
_TEXT_TAGS = (*_TITLES, "p", "item", "th", "td", "bubble")
_FIRST_LANGUAGE_ONLY = ("footer", "bar")
_TEXT_ATTRIBUTES = ("alt", "aside", "back", "skip", "label", "corner")
_PLAIN_TEXT_TAGS = ("blank", "entry", "shape", "pennant")  # their text cannot hold a tag
_LONGEST_LABEL = 24  # characters. Up to this, the translation goes on the same line


class _Text(NamedTuple):
    """The text of `parent` that comes before its child at `place`."""

    parent: Element
    place: int

    @property
    def words(self) -> str:
        return (self.parent[self.place - 1].tail if self.place else self.parent.text) or ""


def merge_languages(markup: str, other_markup: str, other_language: str) -> str:
    """`markup`, with each text followed by its translation from `other_markup` in a <twin> tag."""
    root = parse(f"<group>{markup}</group>")
    _merge(root, parse(f"<group>{other_markup}</group>"), other_language)
    return "".join(tostring(child, encoding="unicode") for child in root)


def _merge(first: Element, second: Element, language: str) -> None:
    if first.tag in _FIRST_LANGUAGE_ONLY:
        return
    for name in _TEXT_ATTRIBUTES:
        if _letters(first.get(name, "")) != _letters(second.get(name, "")):
            first.set(name, f"{first.get(name, '')} / {second.get(name, '')}")
    if first.tag in _TEXT_TAGS:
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
    """A translation goes under a sentence, but beside each label among names and blanks."""
    words, other_words = "".join(first.itertext()), "".join(second.itertext())
    if _letters(words) == _letters(other_words):
        return
    if [one.tag for one in first.iter()] == [one.tag for one in second.iter()]:
        pairs = zip(_texts(first), _texts(second), strict=True)
        differing = [pair for pair in pairs if _letters(pair[0].words) != _letters(pair[1].words)]
        has_pictures = any(one.tag in (*_PLAIN_TEXT_TAGS, "picture") for one in first.iter())
        stand_apart = len(differing) == 1 or all(len(text.parent) == 0 for text, _ in differing)
        if has_pictures and stand_apart:
            for text, other in reversed(differing):
                _insert_translation(text, other.words, language)
            return
    is_short = _is_label(words)
    translation = SubElement(first, "twin", language=language)
    translation.set("beside", str(is_short and first.tag in _TITLES))
    translation.set("marked", str(not is_short and _in_same_script(words, other_words)))
    translation.text = (second.text or "").lstrip()
    translation.extend(second)


def _is_label(words: str) -> bool:
    return len(" ".join(words.split())) <= _LONGEST_LABEL


def _insert_translation(text: _Text, words: str, language: str) -> None:
    is_label = _is_label(text.words) or text.parent.tag in ("b", "small")
    translation = Element("twin", language=language)
    translation.set("marked", str(not is_label and _in_same_script(text.words, words)))
    is_beside = is_label and text.parent.tag != "top"  # a small card is too narrow
    translation.set("beside", str(is_beside))
    translation.text, translation.tail = words.strip(), text.words[len(text.words.rstrip()) :]
    if text.place:
        text.parent[text.place - 1].tail = text.words.rstrip()
    else:
        text.parent.text = text.words.rstrip()
    text.parent.insert(text.place, translation)


def _texts(element: Element) -> Iterator[_Text]:
    for parent in element.iter():
        if parent.tag not in _PLAIN_TEXT_TAGS:
            yield from (_Text(parent, index) for index in range(len(parent) + 1))


def _in_same_script(*texts: str) -> bool:
    """If they are, the translation needs a mark so that its reader can find it."""
    scripts = [{unicodedata.name(one, "")[:3] for one in _letters(text)} for text in texts]
    return all(script == scripts[0] for script in scripts)


def _letters(text: str) -> str:
    return re.sub(r"[\W\d]", "", text)
