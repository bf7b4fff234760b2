"""A page that is ready to draw, and its footer."""

from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from .blocks import Block
from .inline_tags import words_in
from .paragraphs import Paragraph, paragraph
from .style import MM, Style
from .surface import Surface

MARGIN = 12.7 * MM
PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}


@dataclass(frozen=True)
class Placed:
    """A block with its top left corner at (x, top), turned about that corner."""

    block: Block
    x: float
    top: float
    degrees: int = 0
    is_read: bool = True  # by a screen reader

    def draw(self, surface: Surface) -> None:
        if self.is_read:
            self._draw(surface)
        else:
            with surface.decoration():
                self._draw(surface)

    def _draw(self, surface: Surface) -> None:
        if not self.degrees:
            self.block.draw(surface, self.x, self.top)
            return
        with surface.pen():
            surface.turn(self.x, self.top, self.degrees)
            self.block.draw(surface, 0, 0)


@dataclass(eq=False)
class Page:
    size: tuple[float, float]
    placed: list[Placed] = field(default_factory=list)

    @property
    def starts_sheet(self) -> bool:
        return self.placed[0].block.starts_sheet


def footer(root: Element, style: Style, width: float, page: int, pages: int) -> Paragraph:
    element = root.find("footer")
    if element is None:
        element = Element("footer")
    for tag, value in (("page", page), ("pages", pages)):
        for number in element.iter(tag):
            number.text = str(value)
    style = style.but("tiny")
    return paragraph(words_in(element, style), style, width)
