"""The things that stand in a line: pieces of shaped text, and pictures."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from ..surfaces.surface import Surface
from ..text.colours import Colour
from ..text.line_breaks import letters, syllables_and_numbers, word_spans
from ..text.shaping import Run, shape
from ..text.style import Style

LEADING = 1.25
CAP_HEIGHT = 0.69  # FiraGO's capitals and digits, in ems
_WIDTH = attrgetter("width")


class Inline:
    """Something of a fixed size that stands in a line of text."""

    width = 0.0
    above = 0.0  # how far it reaches above the baseline
    below = 0.0
    level = 0  # of the Unicode bidirectional algorithm
    text = ""
    stretch = 0.0  # how much it may widen, to take the rest of its line
    colour_and_language: tuple[Colour, str] | None = None  # of text. A picture has none

    def for_row_height(self, height: float) -> "Inline":
        """What to set in its place in a writing row of this height."""
        return self

    def split_to_fit(self, width: float) -> list["Inline"]:
        """What to set in its place if it is wider than a whole line."""
        return [self]

    def draw(self, surface: Surface, x: float, baseline: float, spare: float) -> None:
        """`spare` is the extra width of one that stretches."""


class LineBreak(Inline):
    """The end of a line."""


class Gap(Inline):
    """Empty space."""

    def __init__(self, width: float) -> None:
        self.width = width


class ShapedText(Inline):
    def __init__(self, run: Run, style: Style) -> None:
        size = style.size
        self.run, self.size, self.level = run, size, run.level
        self.colour_and_language = style.colour, style.language
        if len(run.glyphs) == 1 and run.glyphs[0].text == " ":
            self.text = " "  # so that a word made of this alone is known to be a space
        self.width = run.width * size
        self.above = size * (LEADING + CAP_HEIGHT) / 2
        self.below = size * (LEADING - CAP_HEIGHT) / 2


class UnshapedText(NamedTuple):
    """Characters that have not been shaped, kept so that a long word can be broken."""

    text: str
    levels: tuple[int, ...]
    style: Style
    context: str
    is_right_to_left: bool  # of its paragraph

    def word(self) -> "Word":
        """These characters, shaped."""
        style = self.style
        runs = shape(self.text, self.levels, style.bold, style.fonts, self.context)
        inlines = [ShapedText(run, style) for run in runs]
        return Word(inlines, self.text, self.is_right_to_left, self)

    def words(self) -> list["Word"]:
        """Each of its words and spaces, shaped."""
        return [self.part(start, end).word() for start, end in word_spans(self.text)]

    def part(self, start: int, end: int) -> "UnshapedText":
        text, levels = self.text[start:end], self.levels[start:end]
        return UnshapedText(text, levels, self.style, self.context, self.is_right_to_left)


class Word:
    """Inlines with no break between them."""

    is_separator = False  # a space with a slash in it, between two languages
    indent = 0.0  # of a paragraph's first word: how far in its later lines start
    _parts: Sequence["Word"] = ()

    def __init__(
        self,
        inlines: Sequence[Inline],
        text: str,
        is_right_to_left: bool = False,
        unshaped: UnshapedText | None = None,
    ) -> None:
        self.is_right_to_left = is_right_to_left  # of its paragraph
        self.inlines, self.text, self._unshaped = inlines, text, unshaped
        self.width = sum(map(_WIDTH, inlines))
        self.is_space = text == " "

    @classmethod
    def joining(cls, parts: Sequence["Word"]) -> "Word":
        """One word made of several."""
        if len(parts) == 1:
            return parts[0]
        inlines = [inline for part in parts for inline in part.inlines]
        word = cls(inlines, "".join([part.text for part in parts]), parts[0].is_right_to_left)
        word._parts = parts
        return word

    @property
    def is_text(self) -> bool:
        return all(isinstance(inline, ShapedText | LineBreak) for inline in self.inlines)

    def broken(self, width: float) -> Iterator["Word"]:
        """Parts that are each as long as `width` allows."""
        if self.width <= width:
            yield self
        elif self._parts:
            for word in self._parts:
                yield from word.broken(width)
        elif self._unshaped and self.text.isascii() and len(word_spans(self.text)) > 1:
            yield from Word.joining(self._unshaped.words()).broken(width)
        elif self._unshaped:
            yield from self._between_letters(self._unshaped, width)
        else:
            yield from (
                Word([part], part.text, self.is_right_to_left)
                for part in self.inlines[0].split_to_fit(width)
            )

    def _between_letters(self, unshaped: UnshapedText, width: float) -> Iterator["Word"]:
        start = end = 0
        used = 0.0
        for cluster in _smallest_parts(unshaped, width):
            cluster_width = unshaped.part(end, end + len(cluster)).word().width
            if used + cluster_width > width and end > start:
                yield unshaped.part(start, end).word()
                start, used = end, 0.0
            end += len(cluster)
            used += cluster_width
        yield unshaped.part(start, end).word()


def _smallest_parts(unshaped: UnshapedText, width: float) -> Iterator[str]:
    """A number or a syllable is only divided if a whole line cannot hold it."""
    start = 0
    for part in syllables_and_numbers(unshaped.text):
        fits = unshaped.part(start, start + len(part)).word().width <= width
        yield from [part] if fits else letters(part)
        start += len(part)
