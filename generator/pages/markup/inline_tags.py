"""The tags that stand in a line of text, as words."""

from collections.abc import Sequence
from functools import reduce
from xml.etree.ElementTree import Element

from ..figures.dice import DiceRow
from ..figures.marks import SHAPES, Blank, Shape
from ..layout.paragraphs import ALIGNMENTS, Paragraph, label
from ..layout.words import Inline, LineBreak, Word, words_of
from ..text.style import LOWEST_ROW, MM, SIZES, STANDARD_SIZE, Style
from .parsing import choice, flag, numbers, one_number, tag_error


def styled(element: Element, style: Style) -> Style:
    """The style inside a tag."""
    if not element.attrib:
        return style
    size_name = choice(element, "size", SIZES, style.size_name)
    align = choice(element, "align", ALIGNMENTS, style.align)
    return style.but(size_name, style.bold or flag(element, "bold"), align)


def words_in(element: Element, style: Style) -> list[Word]:
    """The words, spaces and pictures inside an element, in reading order."""
    words = list(words_of(element.text, style)) if element.text else []
    for child in element:
        _join(words, _words(child, style))
        if child.tail:
            _join(words, words_of(child.tail, style))
    return words


def _join(words: list[Word], more: Sequence[Word]) -> None:
    """Add `more` to `words`. A tag is not a place to break a line: "<b>par</b>." is one word."""
    if words and more and {words[-1].text, more[0].text}.isdisjoint((" ", "\n")):
        words[-1] = words[-1].followed_by(more[0])
        more = more[1:]
    words += more


def _words(element: Element, style: Style) -> list[Word]:
    match element.tag:
        case "b":
            return words_in(element, style.but(bold=True))
        case "small":
            return words_in(element, style.but("small", bold=False))
        case "name" if flag(element, "whole"):
            words = words_in(element, style)
            return [reduce(Word.followed_by, words)] if words else []
        case "name" | "page" | "pages":
            return words_in(element, style)
        case "br":
            return [Word([LineBreak()], "\n")]
        case "dice":
            return [_word(_dice(element, style))]
        case "blank":
            return [_word(_blank(element, style))]
        case "shape":
            return [_word(_shape(element, style))]
    raise tag_error(element, "it cannot stand in a line of text. Close the tag around it first.")


def _word(inline: Inline) -> Word:
    return Word([inline], inline.text)


def _inside(element: Element, style: Style) -> Paragraph:
    return label((element.text or "").strip(), style.but(bold=True))


def _dice(element: Element, style: Style) -> DiceRow:
    faces = element.get("faces", "").split()
    if not faces or not element.get("alt"):
        raise tag_error(element, 'it needs faces="1 5", and alt="..." for those who cannot see it.')
    sides = int(one_number(element, "sides", 6, least=2))
    pips = sides == 6 and not flag(element, "numerals")
    kept = [int(place) for place in numbers(element, "kept")]
    scale = one_number(element, "scale", 1.5, least=0.5, most=10)
    return DiceRow(faces, sides, pips, kept, style, scale, element.attrib["alt"])


def _blank(element: Element, style: Style) -> Blank:
    # Handwriting grows with large print, but less than the type does.
    width = one_number(element, "width", 14) * MM * (style.size / STANDARD_SIZE) ** 0.4
    room = LOWEST_ROW if flag(element, "tall") else 0.0
    return Blank(width, flag(element, "fill"), (element.text or "").strip(), style, room)


def _shape(element: Element, style: Style) -> Shape:
    kind = choice(element, "kind", SHAPES, "circle")
    side = one_number(element, "size", 0, most=100) * MM or style.size * 0.9
    inside = _inside(element, style.but("small"))
    return Shape(kind, side, flag(element, "solid"), inside, style, element.get("alt", ""))
