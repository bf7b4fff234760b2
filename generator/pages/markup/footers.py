"""The <footer> tag, with its page numbers filled in."""

from copy import deepcopy
from xml.etree.ElementTree import Element

from ..layout.paragraphs import Paragraph, paragraph
from ..text.style import Style
from .inline_tags import words_in


def footer(root: Element, style: Style, width: float, page: int, pages: int) -> Paragraph:
    """The root's footer, as it reads on one page. It is empty if the root has none."""
    written = root.find("footer")
    element = Element("footer") if written is None else deepcopy(written)  # threads share the root
    for tag, value in (("page", page), ("pages", pages)):
        for number in element.iter(tag):
            number.text = str(value)
    style = style.but("tiny")
    return paragraph(words_in(element, style), style, width)
