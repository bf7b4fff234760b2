"""The things that stand in a line: pieces of shaped text, and pictures."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ..surfaces.surface import Surface
from ..text.colours import Colour
from ..text.shaping import Run, clusters, direction_levels, shape
from ..text.style import Style

LEADING = 1.25
CAP_HEIGHT = 0.69  # FiraGO's capitals and digits, in ems
_TOKEN = re.compile(r"[ \t\n]+|[^ \t\n]+?(?:(?<=[^\W\d]-)(?=[^\W\d])|(?=[ \t\n])|\Z)")
_NO_SPACES = re.compile("[\u0e00-\u0e7f\u3000-\u9fff\uff00-\uffef]")  # Thai, Chinese, Japanese


class Inline:
    """Something of a fixed size that stands in a line of text."""

    width = 0.0
    above = 0.0  # how far it reaches above the baseline
    below = 0.0
    level = 0  # of the Unicode bidirectional algorithm
    text = ""
    stretch = 0.0  # how much it may widen, to take the rest of its line

    def in_row_of(self, height: float) -> "Inline":
        """What to set in its place in a row for writing that is so tall."""
        return self

    def narrowed(self, width: float) -> list["Inline"]:
        """What to set in its place if it is wider than a whole line."""
        return [self]

    def draw(self, surface: Surface, x: float, baseline: float, spare: float) -> None:
        """`spare` is the extra width of one that stretches."""


class LineBreak(Inline):
    """The end of a line."""


class ShapedText(Inline):
    def __init__(self, run: Run, size: float, colour: Colour) -> None:
        self.run, self.size, self.colour, self.level = run, size, colour, run.level
        if len(run.glyphs) == 1 and run.glyphs[0].text == " ":
            self.text = " "  # so that a word made of this alone is known to be a space
        self.width = run.width * size
        self.above = size * (LEADING + CAP_HEIGHT) / 2
        self.below = size * (LEADING - CAP_HEIGHT) / 2


@dataclass(frozen=True)
class UnshapedText:
    """Characters that have not been shaped, kept so that a long word can be broken."""

    text: str
    levels: list[int]
    style: Style
    context: str

    def word(self) -> "Word":
        """These characters, shaped."""
        style = self.style
        runs = shape(self.text, self.levels, style.bold, style.fonts, self.context)
        size = style.size
        return Word([ShapedText(run, size, style.colour) for run in runs], self.text, self)

    def part(self, start: int, end: int) -> "UnshapedText":
        return UnshapedText(self.text[start:end], self.levels[start:end], self.style, self.context)


class Word:
    """Inlines with no break between them."""

    def __init__(
        self, inlines: Sequence[Inline], text: str, unshaped: UnshapedText | None = None
    ) -> None:
        self.inlines, self.text, self._unshaped = inlines, text, unshaped
        self.width = sum(inline.width for inline in inlines)
        self.is_space = text == " "
        self._joined: tuple[Word, ...] = ()

    def followed_by(self, other: "Word") -> "Word":
        word = Word([*self.inlines, *other.inlines], self.text + other.text)
        word._joined = (self, other)
        return word

    @property
    def is_text(self) -> bool:
        return all(isinstance(inline, ShapedText | LineBreak) for inline in self.inlines)

    @property
    def breaks_freely(self) -> bool:
        """Whether it is in a script that has no spaces, and so breaks between any letters."""
        return bool(_NO_SPACES.search(self.text))

    def broken(self, width: float) -> Iterator["Word"]:
        """Parts that are each as long as `width` allows."""
        if self.width <= width:
            yield self
        elif self._joined:
            for word in self._joined:
                yield from word.broken(width)
        elif self._unshaped:
            yield from self._between_letters(self._unshaped, width)
        else:
            yield from (Word([part], part.text) for part in self.inlines[0].narrowed(width))

    def _between_letters(self, unshaped: UnshapedText, width: float) -> Iterator["Word"]:
        start = end = 0
        used = 0.0
        for cluster in clusters(self.text):
            cluster_width = unshaped.part(end, end + len(cluster)).word().width
            if used + cluster_width > width and end > start:
                yield unshaped.part(start, end).word()
                start, used = end, 0.0
            end += len(cluster)
            used += cluster_width
        yield unshaped.part(start, end).word()


def as_plain_text(text: str, style: Style, width: float) -> list[Inline]:
    """What stands in for a picture of `text` that is wider than its place."""
    parts = [part for word in words_of(text, style) for part in word.broken(width)]
    return [inline for part in parts for inline in part.inlines]


@lru_cache(maxsize=4096)
def words_of(text: str, style: Style) -> tuple[Word, ...]:
    """The words and spaces of a text. Its direction is worked out apart from its neighbours'."""
    text = unicodedata.normalize("NFC", re.sub(r"[ \t\n]+", " ", text))
    whole = UnshapedText(text, direction_levels(text), style, text)
    return tuple(whole.part(*token.span()).word() for token in _TOKEN.finditer(text))
