"""One bilingual document from the same document in two languages."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from ..layout.word_splitting import BETWEEN_LANGUAGES
from ..text.line_breaks import ends_a_sentence
from .parsing import flag, parse, whole_number

_TITLES = ("title", "heading", "top")
_TEXT_TAGS = (*_TITLES, "p", "item", "th", "td", "bubble")
_FIRST_LANGUAGE_ONLY = ("footer", "bar")
_TEXT_ATTRIBUTES = ("alt", "aside", "back", "skip", "label", "corner")
_PLAIN_TEXT_TAGS = ("blank", "entry", "shape", "pennant")  # their text cannot hold a tag
_HEADER = (-1, -1)  # in place of a cell's first column and the one after its last
_ICONS = ("picture", "shape", "dice")
_LONGEST_LABEL = 24  # characters. Up to this, the translation may go on the same line
_LONGEST_PHRASE = 48  # what is longer is running text, with or without a full stop


class _Text(NamedTuple):
    """The text of `parent` that comes before its child at `place`."""

    parent: Element
    place: int

    @property
    def words(self) -> str:
        return (self.parent[self.place - 1].tail if self.place else self.parent.text) or ""


def is_bilingual(element: Element) -> bool:
    return element.find(".//twin") is not None


def has_icon(element: Element) -> bool:
    """Whether it starts with a picture, which then serves both languages."""
    return len(element) > 0 and element[0].tag in _ICONS and not (element.text or "").strip()


def merge_languages(markup: str, other_markup: str, other_language: str) -> str:
    """`markup`, with each text followed by its translation from `other_markup` in a <twin> tag."""
    root = parse(f"<group>{markup}</group>")
    _merge(root, parse(f"<group>{other_markup}</group>"), other_language)
    return "".join(tostring(child, encoding="unicode") for child in root)


def _merge(first: Element, second: Element, language: str) -> None:
    if first.tag in _FIRST_LANGUAGE_ONLY:
        return
    for name in _TEXT_ATTRIBUTES:
        ours, theirs = first.get(name, ""), second.get(name, "")
        if _letters(ours) != _letters(theirs):
            first.set(name, (" / " if name == "alt" else BETWEEN_LANGUAGES).join([ours, theirs]))
    if first.tag in _TEXT_TAGS:
        _merge_words(first, second, language)
        return
    _merge_children(first, second, language)
    if first.tag == "table":
        _make_columns_even(first)


def _merge_children(first: Element, second: Element, language: str) -> None:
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


def _make_columns_even(table: Element) -> None:
    """The translation is placed, and marked, in one way all down a column and along a header.

    It goes underneath, except in a column of labelled pictures.
    """
    columns: dict[tuple[int, int], list[Element]] = {}
    for row in table:
        start = 0
        for cell in () if flag(row, "band") else row:
            end = start + whole_number(cell, "span", 1, 1, 1000)
            if is_bilingual(cell):
                columns.setdefault(_HEADER if flag(row, "header") else (start, end), []).append(
                    cell
                )
            start = end
    for place, cells in columns.items():
        twins = [twin for cell in cells for twin in cell.iter("twin")]
        longest = max(_length("".join(twin.itertext())) for twin in twins)
        is_marked = longest > _LONGEST_PHRASE and any(flag(twin, "marked") for twin in twins)
        is_beside = place != _HEADER and longest <= _LONGEST_LABEL and any(map(has_icon, cells))
        for twin in twins:
            twin.attrib.update(beside=str(is_beside), marked=str(is_marked))


def _merge_words(first: Element, second: Element, language: str) -> None:
    """A translation goes under a sentence, but beside each label among names and blanks."""
    words, other_words = "".join(first.itertext()), "".join(second.itertext())
    if _letters(words) == _letters(other_words):
        return
    shares_icon = has_icon(first) and has_icon(second)
    if [one.tag for one in first.iter()] == [one.tag for one in second.iter()]:
        pairs = zip(_texts(first), _texts(second), strict=True)
        differing = [pair for pair in pairs if _letters(pair[0].words) != _letters(pair[1].words)]
        tags = [one.tag for child in first[shares_icon:] for one in child.iter()]
        has_pictures = any(tag in (*_PLAIN_TEXT_TAGS, "picture") for tag in tags)
        stand_apart = len(differing) == 1 or all(len(text.parent) == 0 for text, _ in differing)
        if has_pictures and stand_apart:
            for text, other in reversed(differing):
                _insert_translation(text, other.words, language)
            return
    is_beside = first.tag in _TITLES and _length(words) <= _LONGEST_LABEL
    translation = _twin(words, other_words, language, is_beside)
    translation.text = ((second[0].tail if shares_icon else second.text) or "").lstrip()
    translation.extend(second[shares_icon:])
    first.append(translation)


def _twin(words: str, other_words: str, language: str, is_beside: bool) -> Element:
    """A sentence under another in the same script has a mark, so that its reader can find it."""
    is_sentence = ends_a_sentence(words) or _length(words) > _LONGEST_PHRASE
    is_marked = is_sentence and not is_beside and _in_same_script(words, other_words)
    return Element("twin", language=language, beside=str(is_beside), marked=str(is_marked))


def _length(words: str) -> int:
    return len(" ".join(words.split()))


def _insert_translation(text: _Text, words: str, language: str) -> None:
    is_label = _length(text.words) <= _LONGEST_PHRASE or text.parent.tag in ("b", "small")
    translation = _twin(text.words, words, language, is_label)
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
    scripts = [{unicodedata.name(one, "")[:3] for one in _letters(text)} for text in texts]
    return all(script == scripts[0] for script in scripts)


def _letters(text: str) -> str:
    return re.sub(r"[\W\d]", "", text)
