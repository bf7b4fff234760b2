"""The tags that stand in a line of text, as words."""

from copy import copy
from itertools import accumulate, dropwhile, pairwise
from xml.etree.ElementTree import Element

from ...problems import TextError
from ..figures.blanks_and_shapes import SHAPES, Blank, Shape
from ..figures.dice import DiceRow, Ring
from ..figures.emoji import SYMBOL, figure_for
from ..figures.pictures import PICTURES, Picture
from ..figures.scorecard import EntryBox, Pennant
from ..layout.paragraphs import ALIGNMENTS, label
from ..layout.word_splitting import Piece, separator, text_piece, words_of_pieces
from ..layout.words import Inline, LineBreak, Word
from ..options import STANDARD_SIZE
from ..text.colours import BLACK, WHITE
from ..text.direction import END_OF_ISOLATE, ISOLATE, PICTURE
from ..text.fonts import Fonts
from ..text.style import MIN_WRITING_HEIGHT, MM, SIZES, Style
from .bilingual import has_icon, is_bilingual
from .parsing import choice, flag, numbers, one_number, tag_error

_NEW_PARAGRAPH = "\n"  # which is in no piece of text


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
    if not element.text and len(element) == 0:  # as most cells of a score sheet are
        return []
    words: list[Word] = []
    pieces: list[Piece] = []
    for piece in _pieces_in(element, style):
        if piece.text == _NEW_PARAGRAPH:
            words += [*words_of_pieces(pieces, style), Word([LineBreak()], "\n")]
            pieces = []
        else:
            pieces.append(piece)
    words += words_of_pieces(pieces, style)
    if style.align == "left" and has_icon(element) and is_bilingual(element):
        return _hanging(words)
    return words


def _hanging(words: list[Word]) -> list[Word]:
    """The words, with later lines starting under the first letter and not under the picture."""
    first, *others = dropwhile(lambda word: word.is_space, words)
    icon, *after = [inline for word in (first, *others[:1]) for inline in word.inlines]
    first = copy(first)
    first.indent = icon.width + sum(one.width for one in after[:1] if one.text == " ")
    return [first, *others]


def can_print(text: str, fonts: Fonts) -> bool:
    style = Style(fonts)
    try:
        words_of_pieces(_pieces_of_text(text, style), style)
    except TextError:
        return False
    return True


def _pieces_in(element: Element, style: Style) -> list[Piece]:
    pieces = _pieces_of_text(element.text, style) if element.text else []
    for child in element:
        pieces += _pieces(child, style)
        if child.tail:
            pieces += _pieces_of_text(child.tail, style)
    return pieces


def _pieces_of_text(text: str, style: Style) -> list[Piece]:
    """Dice and smileys, which no font of ours has, are drawn."""
    pieces = []
    for index, part in enumerate(SYMBOL.split(text)):
        if index % 2:  # what stands between two texts is a symbol
            pieces.append(Piece(PICTURE, style, figure_for(part, style), may_start_line=True))
        elif part:
            pieces.append(text_piece(part, style))
    return pieces


def _pieces(element: Element, style: Style) -> list[Piece]:
    match element.tag:
        case "b":
            return _pieces_in(element, style.but(bold=True))
        case "small":
            return _pieces_in(element, style.but("small", bold=False))
        case "answer":
            return _pieces_in(element, style.but(bold=True).in_accent())
        case "page" | "pages":
            return _pieces_in(element, style)
        case "name":
            return _isolated(element, style, is_whole=flag(element, "whole"))
        case "br":
            return [Piece("\N{LINE SEPARATOR}", style, LineBreak())]
        case "twin":
            return _second_language(element, style)
    return [Piece(PICTURE, style, _figure(element, style))]


def _isolated(element: Element, style: Style, is_whole: bool) -> list[Piece]:
    """Its pieces in a bidirectional isolate, so that their direction affects no neighbour."""
    inside = _pieces_in(element, style)
    if is_whole:
        inside = [piece._replace(whole=element) for piece in inside]
    if _NEW_PARAGRAPH in [piece.text for piece in inside]:
        return inside
    return [Piece(ISOLATE, style), *inside, Piece(END_OF_ISOLATE, style)]


def _second_language(element: Element, style: Style) -> list[Piece]:
    """The same words in a second language: on a line of their own, or `beside` the first."""
    own = style._replace(language=element.get("language", style.language), bold=False)
    if flag(element, "beside"):
        return [separator(style), *_isolated(element, own, is_whole=True)]
    mark = "›\u00a0" if flag(element, "marked") else ""
    marked = text_piece(mark, own.but(bold=True).in_accent())
    return [Piece(_NEW_PARAGRAPH, style), marked, *_pieces_in(element, own)]


def _figure(element: Element, style: Style) -> Inline:
    match element.tag:
        case "dice":
            return dice_row(element, style)
        case "blank":
            return _blank(element, style)
        case "shape":
            return _shape(element, style)
        case "picture":
            return _picture(element, style)
        case "entry":
            return _entry(element, style)
        case "pennant":
            return Pennant(_text_of(element), style.but(bold=True), flag(element, "planted"))
    raise tag_error(element, "it cannot stand in a line of text. Close the tag around it first.")


def _text_of(element: Element) -> str:
    return (element.text or "").strip()


def dice_row(element: Element, style: Style) -> DiceRow:
    faces = listed_in(element, "faces")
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


def listed_in(element: Element, name: str) -> list[str]:
    """An attribute's values, split at plain spaces only: French has others inside numbers."""
    return list(filter(None, element.get(name, "").split(" ")))


def _rings(element: Element, dice: int) -> list[Ring]:
    """`rings="1 3"` rings the first die, and then the next three together."""
    sizes = [int(size) for size in numbers(element, "rings", least=1)]
    points = listed_in(element, "points") or [""] * len(sizes)
    if sum(sizes) > dice or len(points) != len(sizes):
        raise tag_error(
            element, "it needs a die for each place in a ring, and points for each ring."
        )
    ends = pairwise(accumulate(sizes, initial=0))
    return [Ring(range(*end), text) for end, text in zip(ends, points, strict=True)]


def _blank(element: Element, style: Style) -> Blank:
    width = one_number(element, "width", 14) * _handwriting_scale(style)
    room = MIN_WRITING_HEIGHT if flag(element, "tall") else 0.0
    return Blank(width, flag(element, "fill"), _text_of(element), style, room)


def _shape(element: Element, style: Style) -> Shape:
    kind = choice(element, "kind", SHAPES, "circle")
    side = one_number(element, "size", 0, most=100) * MM * style.picture_scale or style.size * 0.9
    return shape(
        kind, side, flag(element, "solid"), _text_of(element), style, element.get("alt", "")
    )


def shape(kind: str, side: float, solid: bool, text: str, style: Style, alt: str = "") -> Shape:
    inside = label(text, style.but("small", bold=True).in_colour(WHITE if solid else BLACK))
    return Shape(kind, side, solid, inside, style, alt)


def _picture(element: Element, style: Style) -> Picture:
    name = choice(element, "name", PICTURES, "happy")
    side = one_number(element, "size", 0, most=100) * MM * style.picture_scale or style.size * 1.2
    tilt = one_number(element, "tilt", 0, least=-45, most=45)
    return Picture(name, side, style, element.get("alt", ""), tilt)


def _entry(element: Element, style: Style) -> EntryBox:
    width = one_number(element, "width", 9) * _handwriting_scale(style)
    letter, is_heavy = element.get("letter", ""), flag(element, "heavy")
    return EntryBox(width, letter, _text_of(element), is_heavy, style, flag(element, "crossed"))


def _handwriting_scale(style: Style) -> float:
    """Handwriting grows with large print, but less than the type does."""
    return float(MM * (style.size / STANDARD_SIZE) ** 0.4)
