"""The tags that templates write, and checked reading of their attributes."""

import re
from collections.abc import Collection
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers.expat import ErrorString

from ...problems import InputError, Place, quote, suggest

# Each tag, with its attributes.
TAGS = {
    "handout": "size rows sides landscape",
    "cards": "size one-size as-handout",
    "card": "continues accent spare",
    "top": "aside",
    "bottom": "",
    "back": "",
    "footer": "",
    "page": "",
    "pages": "",
    "slot": "first",
    "running-head": "",
    "spare-room": "",
    "page-break": "fresh",
    "masthead": "scene",
    "title": "aside",
    "heading": "",
    "p": "size align bold keep accent",
    "list": "numbered size",
    "item": "",
    "step": "number size",
    "group": "size align",
    "box": "size align cut tinted room",
    "columns": "across shares least gap stand size",
    "if-room": "",
    "otherwise": "",
    "flow": "back skip shares least",
    "way-out": "from label",
    "speech": "picture",
    "bubble": "",
    "lines": "count",
    "table": "columns size rules align whole tight optional",
    "row": "header write heavy stay band part",
    "th": "span align size corner holds joins",
    "td": "span align size corner holds joins",
    "number-line": "from to step ruler alt",
    "hops": "par roll step signed alt",
    "pip-line": "sides par roll hops alt",
    "drawing": "name size alt",
    "chart": "alt height dots tallest axis",
    "bar": "label value figure marked count",
    "net": "faces pips signs alt",
    "cube": "alt",
    "spinners": "alt",
    "spinner": "faces pips signs",
    "b": "",
    "small": "",
    "answer": "",
    "name": "whole",
    "twin": "language beside marked",
    "br": "",
    "dice": "faces sides numerals signs kept rings points scale alt",
    "blank": "width fill tall",
    "entry": "width letter heavy crossed",
    "pennant": "planted",
    "shape": "kind size solid alt",
    "picture": "name size tilt alt",
}
PLACE = "at"  # an attribute added to each tag of a user's template: its file and line
_ATTRIBUTES = {tag: {PLACE, *names.split()} for tag, names in TAGS.items()}
EXTENDS_HINT = 'To change a part of ours, start your file with {% extends "builtin/ITS NAME" %}.'


def parse(markup: str) -> Element:
    """The root element. Raises InputError unless every tag and attribute is in TAGS."""
    if not markup.strip():
        raise InputError(f"it gives an empty page. {EXTENDS_HINT}", Place("a template"))
    try:
        root = ElementTree.fromstring(markup.strip())
    except ElementTree.ParseError as error:
        line, column = error.position
        *before, last = markup.strip().split("\n")[:line]
        places = re.findall(rf' {PLACE}="([^"]*)"', "".join([*before, last[:column]]))
        raise InputError(
            f"the tags near here are not well formed: {ErrorString(error.code)}. "
            "Close each tag, and write &amp; and &lt; for & and <.",
            Place(places[-1] if places else "a template"),
        ) from None
    for element in root.iter():
        if element.tag not in TAGS:
            raise tag_error(element, f"there is no such tag. {suggest(element.tag, TAGS)}")
        for name in element.attrib:
            if name not in _ATTRIBUTES[element.tag]:
                hint = suggest(name, TAGS[element.tag].split())
                raise tag_error(element, f'there is no attribute "{name}". {hint}')
    return root


class Subtree:
    """An element as the key of a cache. Those that are written alike are equal."""

    def __init__(self, element: Element) -> None:
        self.element = element
        self._content = tuple(
            [(one.tag, len(one), one.text, one.tail, *one.items()) for one in element.iter()]
        )
        self._hash = hash(self._content)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Subtree) and self._content == other._content


def tag_error(element: Element, message: str) -> InputError:
    """An error that names the tag, placed at its line of the template."""
    return InputError(f"<{element.tag}>: {message}", Place(element.get(PLACE, "a template")))


def children(element: Element, *tags: str) -> list[Element]:
    """The children of a tag that holds no text of its own, and only these tags if any are given."""
    for text in (element.text, *(child.tail for child in element)):
        if text and text.strip():
            raise tag_error(
                element, f"{quote(text.strip())} stands loose. Put it in a tag, such as <p>."
            )
    for child in element:
        if tags and child.tag not in tags:
            raise tag_error(child, f"it cannot stand in <{element.tag}>. Use {', '.join(tags)}.")
    return list(element)


def flag(element: Element, name: str) -> bool:
    """Templates may write a Jinja condition here, which comes out as True or False."""
    return element.get(name, "").lower() not in ("", "no", "false", "0", "none")


def choice(element: Element, name: str, choices: Collection[str], default: str) -> str:
    value = element.get(name) or default
    if value not in choices:
        raise tag_error(element, f"{name} cannot be {quote(value)}. {suggest(value, choices)}")
    return value


def numbers(element: Element, name: str, least: float = 0, most: float = 1000) -> list[float]:
    return [read_number(element, name, text, least, most) for text in element.get(name, "").split()]


def one_number(
    element: Element, name: str, default: float, least: float = 0, most: float = 1000
) -> float:
    text = element.get(name)
    return read_number(element, name, text, least, most) if text else default


def read_number(element: Element, name: str, text: str, least: float, most: float) -> float:
    try:
        if least <= float(text) <= most:
            return float(text)
    except ValueError:
        pass
    raise tag_error(element, f"{name} is {quote(text)}. Use a number from {least:g} to {most:g}.")


def whole_number(element: Element, name: str, default: int, least: int, most: int) -> int:
    return int(one_number(element, name, default, least, most))


def alt_text(element: Element) -> str:
    alt = " ".join(element.get("alt", "").split())
    if not alt:
        raise tag_error(element, 'it needs alt="..." for those who cannot see it.')
    return alt
