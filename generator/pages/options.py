"""What this package takes and returns. Importing it loads no fonts and no reportlab."""

from dataclasses import dataclass
from typing import NamedTuple

from ..sources import Source

STANDARD_SIZE = 12  # of body type, in points
LARGEST_STANDARD_PRINT = 14  # points. Above it, pages keep only what play needs
CARD_SIZES: tuple[str, ...] = ("poker", "index", "half", "page")


class PageOptions(NamedTuple):
    paper: str = "a4"
    text_size: float | None = None  # of the handouts that are made next
    fonts: tuple[Source, ...] = ()
    tagged: bool = False


class DeckOptions(NamedTuple):
    size: str | None = None
    copies: int | None = None
    backs: str = "none"
    nudge: tuple[float, float] = (0.0, 0.0)  # millimetres right and down, as the backs are printed
    is_cut: bool = True  # if not, it has no cut marks, and may be printed on both sides


class Handout(NamedTuple):
    """Pages that go to one reader. Handouts with the same `markup` are laid out once."""

    markup: str
    insert: str = ""  # markup for its <slot/>
    cards: DeckOptions = DeckOptions()
    bookmark: str = ""
    accent: str = ""  # the name of its colour. With none it is black and white
    text_size: float | None = None  # large print: nothing is set smaller
    takes_a_back: bool = False  # two-sided, it may start on the back of the handout before it
    language: str = "en"
    is_right_to_left: bool = False
    is_private: bool = False  # its markup may name pupils, so its layout is not kept for later jobs


@dataclass(frozen=True)
class Document:
    title: str
    handouts: list[Handout]
    blank: Handout | None = None  # for two-sided printing: what follows an odd number of pages
    flip_edge: str = ""  # for two-sided printing: long-edge or short-edge
    language: str = "en"


@dataclass(frozen=True)
class PagePicture:
    svg: str
    words: str  # its text, for a screen reader


class Preview(NamedTuple):
    pages: int
    sheets: int  # of paper
    pictures: dict[int, PagePicture]  # of the pages that were asked for, by index
