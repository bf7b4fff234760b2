"""Words wrapped into lines."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from math import inf
from operator import attrgetter
from typing import NamedTuple

from ...name_caches import name_cache
from ...problems import TextError, quote
from ..surfaces.surface import Surface
from ..text.direction import reversed_from_level
from ..text.line_breaks import ends_a_sentence, is_thai
from ..text.style import TOLERANCE, Style
from .blocks import Block
from .word_splitting import one_language_to_a_line, words_of
from .words import Gap, Inline, LineBreak, ShapedText, Word

_SPARE_ON_LEFT = {"left": 0.0, "center": 0.5, "right": 1.0}
ALIGNMENTS = tuple(_SPARE_ON_LEFT)
_KIND_OF_TEXT = attrgetter("colour_and_language")


class TextLine(NamedTuple):
    inlines: list[Inline]  # from left to right
    width: float
    above: float
    height: float
    spare_on_left: float  # as a share of the spare width


class Paragraph(Block):
    def __init__(self, lines: Sequence[TextLine], width: float, role: str, text: str) -> None:
        self.lines, self.width, self.text = lines, width, text
        self.height = sum(line.height for line in lines)
        self._role = role

    @property
    def is_for_writing(self) -> bool:
        return any(inline.stretch == inf for line in self.lines for inline in line.inlines)

    def on_baseline_of(self, other: "Paragraph") -> "Paragraph":
        """This one line, lowered to stand level with the first line of another paragraph."""
        lines = [
            line._replace(above=other_line.above)
            for line, other_line in zip(self.lines, other.lines, strict=False)
        ]
        return self._with_lines(lines)

    def for_row_height(self, height: float) -> "Paragraph":
        """One line of boxes to write in grows with its row."""
        if len(self.lines) != 1:
            return self
        before = self.lines[0].inlines
        inlines = [inline.for_row_height(height) for inline in before]
        return (
            self
            if inlines == before
            else self._with_lines([_measured(inlines, self.lines[0].spare_on_left)])
        )

    def draw(self, surface: Surface, x: float, top: float) -> None:
        surface, x = surface.upright(x, self.width)
        with surface.element(self._role):
            for line in self.lines:
                _draw_line(surface, line, x, top - line.above, self.width - line.width)
                top -= line.height

    def split(self, room: float, page: float) -> tuple[Block, Block] | None:
        least = 1 if room >= page else 2  # lines on each side
        count = min(self._lines_within(room), len(self.lines) - least)
        if count < least:
            return None
        head, tail = self._with_lines(self.lines[:count]), self._with_lines(self.lines[count:])
        return head.with_spacing_of(self), tail

    def cut_at(self, room: float) -> tuple["Paragraph", "Paragraph"]:
        """The lines that fit in `room`, and the others. Either may be none."""
        count = self._lines_within(room)
        return self._with_lines(self.lines[:count]), self._with_lines(self.lines[count:])

    def _lines_within(self, room: float) -> int:
        return sum(bottom <= room for bottom in accumulate(line.height for line in self.lines))

    def _with_lines(self, lines: Sequence[TextLine]) -> "Paragraph":
        return Paragraph(lines, self.width, self._role, self.text)


def paragraph(words: Sequence[Word], style: Style, width: float, role: str = "P") -> Paragraph:
    """The words, wrapped to `width`. `role` is what a screen reader is told that it is."""
    if not words:
        return Paragraph((), width, role, "")
    text = " ".join("".join(word.text for word in words).split())
    if any(one.is_separator and after.width > width for one, after in pairwise(words)):
        words = one_language_to_a_line(words)  # a translation that wraps starts its own line
    fitting = [part for word in words for part in _fitted(word, width, text)]
    indent = words[0].indent
    if indent and any(word.width > width - indent + TOLERANCE for word in words[1:]):
        indent = 0.0
    wrapped = list(_wrap(fitting, width, indent))
    lines = list(map(_make_line, wrapped, _spare_on_left(wrapped, style, role)))
    if indent:
        lines[1:] = [_indented(line, indent, style.is_right_to_left) for line in lines[1:]]
    block = Paragraph(lines, width, role, text)
    # Thai has no spaces, so a break between its syllables is not a broken word.
    block.has_broken_word = any(
        word.width > width + TOLERANCE and not is_thai(word.text) for word in words
    )
    return block


def _indented(line: TextLine, indent: float, is_right_to_left: bool) -> TextLine:
    inlines = [*line.inlines, Gap(indent)] if is_right_to_left else [Gap(indent), *line.inlines]
    return _measured(inlines, line.spare_on_left)


def _spare_on_left(lines: list[list[Word]], style: Style, role: str) -> list[float]:
    """For each line, the share of its spare width that goes on its left.

    Lines align with the page's direction. Running text in the other direction aligns with its own.
    """
    against = [line[0].is_right_to_left != style.is_right_to_left for line in lines]
    stands_alone = all(against) and role in ("P", "LBody") and not style.is_right_to_left
    is_running = sum(against) > 1 or stands_alone
    if any(against) and not all(against):  # two languages: sentences turn, and labels never do
        last = [line for line, one in zip(lines, against, strict=True) if one][-1]
        is_sentence = ends_a_sentence(last[-1].text)
        is_running = (is_running and is_sentence) if not role else (is_running or is_sentence)
    turns = is_running and style.align == "left"
    share = _SPARE_ON_LEFT[style.align]
    return [1 - share if style.is_right_to_left != (turns and one) else share for one in against]


@name_cache(maxsize=1024)  # saves a fifteenth of a preview
def label(text: str, style: Style) -> Paragraph:
    """One line that is as wide as its text."""
    words = words_of(text, style)
    return paragraph(words, style, sum(word.width for word in words), role="")


def natural_width(words: Sequence[Word]) -> float:
    """The width at which nothing wraps."""
    first, *others = [sum(word.width for word in line) for line in _wrap(words, inf)] or [0.0]
    return max([first, *(width + words[0].indent for width in others)])


def _fitted(word: Word, width: float, text: str) -> list[Word]:
    """The word, broken if it is wider than `width`. `text` names its paragraph in an error."""
    if word.width <= width + TOLERANCE:
        return [word]
    parts = list(word.broken(width))
    if any(part.width > width * 1.05 for part in parts):
        raise TextError(f"{quote(text)} is too wide for its place. Use a smaller text size.", text)
    return parts


def _wrap(words: Sequence[Word], width: float, indent: float = 0.0) -> Iterator[list[Word]]:
    """Lines after the first are shorter by `indent`."""
    line: list[Word] = []
    space: Word | None = None
    used = 0.0
    for word in words:
        if word.is_space:
            if line and not (space and space.is_separator):
                space = word
            continue
        ends_line = isinstance(word.inlines[0], LineBreak)
        gap = space.width if space else 0.0
        if line and (ends_line or used + gap + word.width > width + TOLERANCE):
            yield line
            line, used = [], indent
        elif space:
            line.append(space)
            used += gap
        if not ends_line:
            line.append(word)
            used += word.width
        space = None
    if line:
        yield line


def _make_line(words: list[Word], spare_on_left: float) -> TextLine:
    """Put a line in the order in which it is seen (rule L2 of the bidirectional algorithm)."""
    inlines = [inline for word in words for inline in word.inlines]
    for level in range(max(inline.level for inline in inlines), 0, -1):
        inlines = reversed_from_level(inlines, level)
    return _measured(inlines, spare_on_left)


def _measured(inlines: list[Inline], spare_on_left: float) -> TextLine:
    above = max(inline.above for inline in inlines)
    below = max(inline.below for inline in inlines)
    width = sum(inline.width for inline in inlines)
    return TextLine(inlines, width, above, above + below, spare_on_left)


def _draw_line(surface: Surface, line: TextLine, x: float, baseline: float, spare: float) -> None:
    share = 0.0
    if stretches := [inline.stretch for inline in line.inlines if inline.stretch]:
        share = max(spare, 0.0) / len(stretches)
        spare -= sum(min(share, stretch) for stretch in stretches)
    x += spare * line.spare_on_left
    for kind, grouped in groupby(line.inlines, _KIND_OF_TEXT):
        if kind:
            colour, language = kind
            texts = [inline for inline in grouped if isinstance(inline, ShapedText)]
            with surface.in_language(language, "Span"):
                surface.text(x, baseline, [(text.run, text.size) for text in texts], colour)
            x += sum([text.width for text in texts])
            continue
        for inline in grouped:
            extra = min(share, inline.stretch)
            inline.draw(surface, x, baseline, extra)
            x += inline.width + extra
