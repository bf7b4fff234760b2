"""What is asked of the PDF stage. Importing this loads no fonts and no reportlab."""

from dataclasses import dataclass

from ..problems import InputError, quote
from ..sources import Source

CARD_SIZES: tuple[str, ...] = ("poker", "index", "half", "page")


@dataclass(frozen=True)
class PageOptions:
    paper: str = "a4"
    text_size: float | None = None  # large print: nothing is set smaller
    fonts: tuple[Source, ...] = ()
    tagged: bool = False

    def __post_init__(self) -> None:
        if self.paper not in ("a4", "letter"):
            raise InputError(f"{quote(self.paper)} is not a paper size. Use a4 or letter.")
        if self.text_size is not None and not 12 <= self.text_size <= 36:
            raise InputError(f"{self.text_size} is not a text size. Use one from 12 to 36.")


@dataclass(frozen=True)
class CardOptions:
    size: str | None = None
    copies: int | None = None
    backs: str = "none"
    nudge: tuple[float, float] = (0.0, 0.0)  # millimetres right and down, as the backs are printed


@dataclass(frozen=True)
class Handout:
    """Pages that go to one reader. Handouts with the same `markup` are laid out once."""

    markup: str
    insert: str = ""  # markup for its <slot/>
    cards: CardOptions = CardOptions()
    bookmark: str = ""


@dataclass(frozen=True)
class Document:
    title: str
    handouts: list[Handout]
    blank: str = ""  # for two-sided printing: the markup that follows an odd number of pages
