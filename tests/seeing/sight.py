"""A page as a reader sees it: its words, with its dice and rings among them.

A die reads as "[5]", from the pips counted in a picture of the page. With a bar under it, it reads
as "[5]_", and in a ring as "[5]°". A die with a numeral reads as that numeral, an empty circle as
"○", and the dice and faces of an illustration as nothing. Nothing here knows any page's wording:
that is in readers.py.
"""

import ctypes
import re
from dataclasses import dataclass
from functools import cached_property
from itertools import product, takewhile

import pypdfium2
from pypdfium2 import raw

from tests.pdfs import Box, squash

SCALE = 3  # pixels to a point
NUMBER = r"−?\d+(?:,\d{3})*(?:\.\d+)?"


def seen(pdf):
    """The whole of a document, in reading order."""
    return " ".join(page.text for page in pages_of(pdf))


def pages_of(pdf):
    return [Page(page) for page in pypdfium2.PdfDocument(pdf.data)]


def number(text):
    plain = text.replace(",", "").replace("−", "-")
    return float(plain) if "." in plain else int(plain)


def numbers(text):
    """The numbers in a text, leaving out its dice."""
    return [number(found) for found in re.findall(NUMBER, re.sub(r"\[\d\]", " ", text))]


def dice(text):
    return [int(pips) for pips in re.findall(r"\[(\d)\]", text)]


def ringed_dice(text):
    return [int(pips) for pips in re.findall(r"\[(\d)\]°", text)]


def between(text, start, end):
    """What stands after the first match of `start`, up to the next match of `end`."""
    found = re.search(f"(?:{start})(.*?)(?:{end})", text)
    assert found, f"nothing stands between {start!r} and {end!r} in: {text}"
    return found[1].strip()


def holds(box, mark):
    """Whether the middle of some words or of a shape is in a box."""
    x, y = mark.box.middle
    return box.left < x < box.right and box.bottom < y < box.top


@dataclass(frozen=True)
class Words:
    text: str
    box: Box
    is_white: bool


@dataclass(frozen=True)
class Shape:
    box: Box
    straights: int
    curves: int
    is_filled: bool  # even if with white
    is_solid: bool  # filled with a dark ink

    @property
    def width(self):
        return self.box.right - self.box.left

    @property
    def height(self):
        return self.box.top - self.box.bottom

    @property
    def is_rounded_box(self):
        return self.curves == 4 and self.straights >= 3

    @property
    def is_circle(self):
        return self.curves == 4 and self.straights < 3 and self.is_as_wide_as_tall

    @property
    def is_empty_circle(self):
        return self.is_circle and not self.is_solid and 8 < self.width < 40

    @property
    def is_rectangle(self):
        return self.is_polygon(4)

    @property
    def is_line(self):
        return not self.curves and self.straights == 1

    @property
    def is_as_wide_as_tall(self):
        return abs(self.width - self.height) < 0.1

    def is_polygon(self, corners):
        return not self.curves and self.straights == corners


class Page:
    def __init__(self, page):
        self._page = page

    @cached_property
    def words(self):
        return [mark for mark in self._marks if isinstance(mark, Words) and mark.text]

    @cached_property
    def shapes(self):
        return [mark for mark in self._marks if isinstance(mark, Shape)]

    @cached_property
    def dice(self):
        """The dice that have pips. Words or curves in a square make it something else."""
        squares = [one for one in self.shapes if one.is_rounded_box and one.is_as_wide_as_tall]
        curves = [one for one in self.shapes if one.curves and not one.is_rounded_box]
        others = self.words + curves
        return [
            one
            for one in squares
            if one.is_filled and not any(holds(one.box, other) for other in others)
        ]

    @cached_property
    def rings(self):
        """The dice in each outline that fits closely round some."""
        rings = {}
        for one in self.shapes:
            if one.is_rounded_box and not one.is_filled:
                inside = [die for die in self.dice if holds(one.box, die)]
                if inside and _fits_round(one, inside):
                    rings[one] = inside
        return rings

    @cached_property
    def text(self):
        text = squash(" ".join(map(self._reading, self._marks)))
        return re.sub(r" (?=[.,:](?: |$))", "", text)  # as after a word in bold

    def text_in(self, box):
        return " ".join(words.text for words in self.words if holds(box, words))

    def text_after(self, shape):
        """The words that are drawn straight after a shape."""
        later = self._marks[self._marks.index(shape) + 1 :]
        return " ".join(one.text for one in takewhile(lambda one: isinstance(one, Words), later))

    def pips(self, die):
        return _count_spots(self._inside(die.box))

    def darkness(self, box):
        """The share of the middle of a box that is inked."""
        inside = self._inside(box)
        return sum(inside.histogram()[:128]) / (inside.width * inside.height)

    @cached_property
    def _marks(self):
        return [_mark(one) for one in self._page.get_objects(textpage=self._page.get_textpage())]

    def _reading(self, mark):
        if isinstance(mark, Words):
            return mark.text
        if mark.is_rounded_box and mark in self.dice:
            is_ringed = any(mark in inside for inside in self.rings.values())
            return f"[{self.pips(mark)}]" + "_" * self._has_bar(mark.box) + "°" * is_ringed
        return "○" if mark.is_empty_circle else ""

    def _has_bar(self, die):
        return any(
            0 < die.bottom - line.top < 6 and abs(line.left - die.left) < 1
            for line in self._short_lines
        )

    @cached_property
    def _short_lines(self):
        return [one.box for one in self.shapes if one.is_line and 8 < one.width < 40]

    @cached_property
    def _picture(self):
        return self._page.render(scale=SCALE, grayscale=True).to_pil()

    def _inside(self, box):
        """The picture of a box, without its frame."""
        height = self._page.get_height()
        across, down = (box.right - box.left) * 0.13, (box.top - box.bottom) * 0.13
        left, right = box.left + across, box.right - across
        top, bottom = height - box.top + down, height - box.bottom - down
        return self._picture.crop([round(edge * SCALE) for edge in (left, top, right, bottom)])


def _fits_round(outline, dice):
    side = dice[0].height
    return outline.height < side * 1.5 and outline.width < side * (1.2 * len(dice) + 0.3)


def _mark(drawn):
    red, green, blue, alpha = (ctypes.c_uint() for _ in range(4))
    raw.FPDFPageObj_GetFillColor(drawn, red, green, blue, alpha)
    grey = (red.value + green.value + blue.value) / 3
    if drawn.type == raw.FPDF_PAGEOBJ_TEXT:
        return Words(squash(drawn.extract()), Box(*drawn.get_bounds()), is_white=grey == 255)
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(drawn, fill, stroke)
    matrix, points, kinds = drawn.get_matrix(), [], []
    for index in range(raw.FPDFPath_CountSegments(drawn)):
        segment = raw.FPDFPath_GetPathSegment(drawn, index)
        x, y = ctypes.c_float(), ctypes.c_float()
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        points.append(matrix.on_point(x.value, y.value))
        kinds.append(raw.FPDFPathSegment_GetType(segment))
    across, up = zip(*points, strict=True)
    box = Box(min(across), min(up), max(across), max(up))
    return Shape(
        box,
        straights=kinds.count(raw.FPDF_SEGMENT_LINETO),
        curves=kinds.count(raw.FPDF_SEGMENT_BEZIERTO) // 3,  # each has three points
        is_filled=bool(fill.value),
        is_solid=bool(fill.value) and grey < 128,
    )


def _count_spots(picture):
    """How many separate patches of ink a picture has."""
    inked = {divmod(at, picture.width) for at, grey in enumerate(picture.tobytes()) if grey < 128}
    spots = 0
    while inked:
        spots += 1
        spreading = [inked.pop()]
        while spreading:
            row, column = spreading.pop()
            touching = inked.intersection(
                product(range(row - 1, row + 2), range(column - 1, column + 2))
            )
            inked -= touching
            spreading += touching
    return spots
