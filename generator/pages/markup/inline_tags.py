"""The tags that stand in a line of text, as words."""

from collections.abc import Sequence
from functools import reduce
from itertools import accumulate, pairwise
from xml.etree.ElementTree import Element

from ..figures.dice import DiceRow, Ring
from ..figures.marks import SHAPES, Blank, Shape
from ..figures.pictures import PICTURES, Picture
from ..figures.scorecard import EntryBox, Pennant
from ..figures.symbols import SYMBOL, figure_for
from ..layout.paragraphs import ALIGNMENTS, label
from ..layout.words import Inline, LineBreak, Word, words_of
from ..text.colours import BLACK, WHITE
from ..text.style import LOWEST_ROW, MM, SIZES, STANDARD_SIZE, Style
from .parsing import choice, flag, numbers, one_number, tag_error


def styled(element: Element, style: Style) -> Style:
    """The style inside a tag."""
    if not element.attrib:
        return style
    size_name = choice(element, "size", SIZES, style.size_name)
    align = choice(element, "align", ALIGNMENTS, style.align)
    style = style.but(size_name, style.bold or flag(element, "bold"), align)
    return style.in_accent() if flag(element, "accent") else style


def words_in(element: Element, style: Style) -> list[Word]:
    """The words, spaces and pictures inside an element, in reading order."""
    words = _typed(element.text or "", style)
    for child in element:
        _join(words, _words(child, style))
        if child.tail:
            _join(words, _typed(child.tail, style))
    return words


def _typed(text: str, style: Style) -> list[Word]:
    """The words of a text. Dice and smileys, which no font of ours has, are drawn."""
    words: list[Word] = []
    for index, piece in enumerate(SYMBOL.split(text)):
        if index % 2:  # what stands between two texts is a symbol
            words.append(_word(figure_for(piece, style)))
        elif piece:
            _join(words, words_of(piece, style))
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
        case "answer":
            return words_in(element, style.but(bold=True).in_accent())
        case "name" if flag(element, "whole"):
            words = words_in(element, style)
            return [reduce(Word.followed_by, words)] if words else []
        case "name" | "page" | "pages":
            return words_in(element, style)
        case "br":
            return [Word([LineBreak()], "\n")]
        case "dice":
            return [_word(dice_row(element, style))]
        case "blank":
            return [_word(_blank(element, style))]
        case "shape":
            return [_word(_shape(element, style))]
        case "picture":
            return [_word(_picture(element, style))]
        case "entry":
            return [_word(_entry(element, style))]
        case "pennant":
            return [
                _word(Pennant(_text_of(element), style.but(bold=True), flag(element, "planted")))
            ]
    raise tag_error(element, "it cannot stand in a line of text. Close the tag around it first.")


def _word(inline: Inline) -> Word:
    return Word([inline], inline.text)


def _text_of(element: Element) -> str:
    return (element.text or "").strip()


def dice_row(element: Element, style: Style) -> DiceRow:
    faces = element.get("faces", "").split()
    if not faces or not element.get("alt"):
        raise tag_error(element, 'it needs faces="1 5", and alt="..." for those who cannot see it.')
    sides = int(one_number(element, "sides", 6, least=2))
    marking = "pips" if sides == 6 and not flag(element, "numerals") else "numerals"
    if flag(element, "signs"):
        marking = "signs"
    kept = [int(place) for place in numbers(element, "kept")]
    scale = one_number(element, "scale", 1.5, least=0.5, most=10)
    rings = _rings(element, len(faces))
    return DiceRow(faces, sides, marking, style, scale, element.attrib["alt"], kept, rings)


def _rings(element: Element, dice: int) -> list[Ring]:
    """`rings="1 3"` rings the first die, and then the next three together."""
    sizes = [int(size) for size in numbers(element, "rings", least=1)]
    points = element.get("points", "").split() or [""] * len(sizes)
    if sum(sizes) > dice or len(points) != len(sizes):
        raise tag_error(
            element, "it needs a die for each place in a ring, and points for each ring."
        )
    ends = pairwise(accumulate(sizes, initial=0))
    return [Ring(range(*end), text) for end, text in zip(ends, points, strict=True)]


def _blank(element: Element, style: Style) -> Blank:
    width = one_number(element, "width", 14) * _handwriting_millimetre(style)
    room = LOWEST_ROW if flag(element, "tall") else 0.0
    return Blank(width, flag(element, "fill"), _text_of(element), style, room)


def _shape(element: Element, style: Style) -> Shape:
    kind = choice(element, "kind", SHAPES, "circle")
    side = one_number(element, "size", 0, most=100) * MM or style.size * 0.9
    return shape(
        kind, side, flag(element, "solid"), _text_of(element), style, element.get("alt", "")
    )


def shape(kind: str, side: float, solid: bool, text: str, style: Style, alt: str = "") -> Shape:
    inside = label(text, style.but("small", bold=True).inked(WHITE if solid else BLACK))
    return Shape(kind, side, solid, inside, style, alt)


def _picture(element: Element, style: Style) -> Picture:
    name = choice(element, "name", PICTURES, "happy")
    side = one_number(element, "size", 0, most=100) * MM or style.size * 1.2
    tilt = one_number(element, "tilt", 0, least=-45, most=45)
    return Picture(name, side, style, element.get("alt", ""), tilt)


def _entry(element: Element, style: Style) -> EntryBox:
    width = one_number(element, "width", 9) * _handwriting_millimetre(style)
    letter, is_heavy = element.get("letter", ""), flag(element, "heavy")
    return EntryBox(width, letter, _text_of(element), is_heavy, style, flag(element, "crossed"))


def _handwriting_millimetre(style: Style) -> float:
    """Handwriting grows with large print, but less than the type does."""
    return float(MM * (style.size / STANDARD_SIZE) ** 0.4)
