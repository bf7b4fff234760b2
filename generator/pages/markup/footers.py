"""The <footer> tag, with its page numbers filled in."""

from xml.etree.ElementTree import Element

from ..layout.paragraphs import Paragraph, paragraph
from ..text.style import Style
from .inline_tags import words_in


def footer(root: Element, style: Style, width: float, page: int, pages: int) -> Paragraph:
    """The root's footer, as it reads on one page. It is empty if the root has none."""
    element = root.find("footer")
    if element is None:
        element = Element("footer")
    for tag, value in (("page", page), ("pages", pages)):
        for number in element.iter(tag):
            number.text = str(value)
    style = style.but("tiny")
    return paragraph(words_in(element, style), style, width)
