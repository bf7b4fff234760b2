"""The small parts of a scorecard: a par on its pennant, and a box to write a roll in."""

from copy import copy

from ..layout.paragraphs import Paragraph, label
from ..layout.word_splitting import as_plain_text
from ..layout.words import CAP_HEIGHT, Inline
from ..surfaces.surface import MEDIUM, THIN, Surface
from ..text.colours import WHITE
from ..text.style import MIN_WRITING_HEIGHT, MM, Style
from .drawings import Stroke, draw, oval

_ROW_MARGIN = 0.9 * MM  # above and below a box
_LARGEST_BOX = 13 * MM  # each way. In large print it grows with the type


class Pennant(Inline):
    """A number on a flag. One that is `planted` has a tall pole, standing in a hole."""

    def __init__(self, text: str, style: Style, planted: bool) -> None:
        self._label, self._style, self.text = label(text, style), style, text
        self._flag_height = style.size * 1.25
        self._flag_width = max(self._label.width + style.size * 0.3, style.size * 1.5)
        self._point = style.size * 0.5
        self._hole = style.size * 0.4 if planted else 0.0  # half of its width
        self._pole = style.size * (1.1 if planted else 0.22)  # below the flag
        self.width = self._hole + self._flag_width + self._point
        rise = style.size * CAP_HEIGHT / 2
        self.above = self._flag_height / 2 + rise + 0.5
        self.below = self._flag_height / 2 - rise + self._pole + self._hole * 0.3

    def split_to_fit(self, width: float) -> list[Inline]:
        return as_plain_text(self.text, self._style, width)

    def draw(self, surface: Surface, x: float, baseline: float, spare: float) -> None:
        left, top = x + self._hole, baseline + self.above - 0.5
        width, height, length = self._flag_width, self._flag_height, self._flag_height + self._pole
        flag = f"M0 0 L{width} 0 l{self._point} {height / 2} L{width} {height} L0 {height} Z"
        strokes = [Stroke(flag, 1, "accent", "tint"), Stroke(f"M0 0 L0 {length}", 1.25, "accent")]
        if self._hole:
            hole = oval(0, length, self._hole, self._hole * 0.3)
            strokes.append(Stroke(hole, line=None, fill="black"))
        with surface.decoration():
            draw(surface, strokes, (left, top), 1, self._style.palette)
        self._label.draw(surface, left + (width + self._point * 0.4 - self._label.width) / 2, top)


class EntryBox(Inline):
    """A box to write in. A circled `letter` says who rolls for it, and a key gives its `answer`."""

    def __init__(
        self,
        width: float,
        letter: str,
        answer: str,
        is_heavy: bool,
        style: Style,
        is_crossed: bool = False,
    ) -> None:
        self._is_crossed = is_crossed
        from_the_left = style._replace(is_right_to_left=False)  # or else < would be turned round
        self._answer = label(answer, from_the_left.but(bold=True).in_accent())
        self._letter = label(letter, style.but("tiny", bold=True)) if letter else None
        self._weight, self.text = (1.6 if is_heavy else THIN), answer
        self._radius = style.but("tiny").size * 0.63  # of the letter's circle
        # In large print the circle would cover the box, so it stands at its side.
        self._at_side, self._letter_on_right = style.is_large_print, style.is_right_to_left
        self._indent = self._radius * (1.7 if self._at_side else 0.45) if letter else 0.0
        self._largest = max(_LARGEST_BOX, style.size * 2.4)
        box_width = max(width, self._answer.width + style.size * 0.4)
        self.width, self.stretch = self._indent + box_width, max(0.0, self._largest - box_width)
        self._rise = style.size * CAP_HEIGHT / 2
        self._set_height(max(MIN_WRITING_HEIGHT - 2 * _ROW_MARGIN, style.size * 1.3))

    def _set_height(self, height: float) -> None:
        self._height = height
        self.above, self.below = height / 2 + self._rise + 1, height / 2 - self._rise + 1

    def for_row_height(self, height: float) -> Inline:
        taller = copy(self)
        taller._set_height(max(self._height, min(height - 2 * _ROW_MARGIN, self._largest)))
        return taller

    def draw(self, surface: Surface, x: float, baseline: float, spare: float) -> None:
        middle, width = baseline + self._rise, self.width + spare - self._indent
        left, letter_x = x + self._indent, x + self._radius
        if self._letter_on_right:
            left, letter_x = x, x + self.width + spare - self._radius
        with surface.decoration(), surface.pen(self._weight):
            surface.rounded_rectangle(
                left, middle - self._height / 2, width, self._height, 1.4 * MM
            )
            if self._is_crossed:  # with one stroke, so that the number can still be read
                reach = self._height / 2 - 2
                surface.line(left + 2, middle - reach, left + width - 2, middle + reach, MEDIUM)
        if self._letter:
            corner = middle + self._height / 2 - self._radius * 0.75
            self._draw_letter(surface, self._letter, letter_x, middle if self._at_side else corner)
        answer = self._answer
        answer.draw(surface, left + (width - answer.width) / 2, middle + answer.height / 2)

    def _draw_letter(self, surface: Surface, letter: Paragraph, x: float, y: float) -> None:
        with surface.decoration():
            surface.circle(x, y, self._radius, WHITE)
        letter.draw(surface, x - letter.width / 2, y + letter.height / 2)
