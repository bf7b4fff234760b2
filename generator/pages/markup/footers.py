"""The <footer> tag, with its page numbers filled in."""

from copy import deepcopy
from xml.etree.ElementTree import Element

from ...name_caches import name_cache
from ..layout.paragraphs import Paragraph, paragraph
from ..text.style import Style
from .inline_tags import words_in
from .parsing import Subtree


def footer(root: Element, style: Style, width: float, page: int, pages: int) -> Paragraph:
    """The root's footer, as it reads on one page. It is empty if the root has none."""
    written = root.find("footer")
    element = Element("footer") if written is None else written
    return _laid_out(Subtree(element), style, width, page, pages)


@name_cache(maxsize=64)  # teams' pads share theirs, which saves a twentieth of a pack's preview
def _laid_out(written: Subtree, style: Style, width: float, page: int, pages: int) -> Paragraph:
    element = deepcopy(written.element)  # threads share it
    for tag, value in (("page", page), ("pages", pages)):
        for number in element.iter(tag):
            number.text = str(value)
    style = style.but("tiny")
    return paragraph(words_in(element, style), style, width)
