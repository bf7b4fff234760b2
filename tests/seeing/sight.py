"""A page as a reader sees it: its words, with its dice and rings among them.

A die reads as "[5]", from the pips counted in a picture of the page. With a bar under it, it reads
as "[5]_". A die with a numeral reads as that numeral, and a ring as "○". Nothing here knows any
page's wording: that is in readers.py.
"""

import ctypes
import re
from dataclasses import dataclass
from functools import cached_property
from itertools import product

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


def kept_dice(text):
    return [int(pips) for pips in re.findall(r"\[(\d)\]_", text)]


def between(text, start, end):
    """What stands after the first match of `start`, up to the next match of `end`."""
    found = re.search(f"(?:{start})(.*?)(?:{end})", text)
    assert found, f"nothing stands between {start!r} and {end!r} in: {text}"
    return found[1].strip()


@dataclass(frozen=True)
class Words:
    text: str
    box: Box


@dataclass(frozen=True)
class Shape:
    box: Box
    straights: int
    curved: bool

    @property
    def width(self):
        return self.box.right - self.box.left

    @property
    def height(self):
        return self.box.top - self.box.bottom

    @property
    def is_die(self):
        return self._is_small_and_round and self.straights >= 3

    @property
    def is_ring(self):
        return self._is_small_and_round and self.straights < 3

    @property
    def is_rectangle(self):
        return not self.curved and self.straights == 4

    @property
    def is_line(self):
        return not self.curved and self.straights == 1

    @property
    def _is_small_and_round(self):
        return self.curved and 8 < self.width < 40 and abs(self.width - self.height) < 0.1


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
    def text(self):
        text = squash(" ".join(map(self._reading, self._marks)))
        return re.sub(r" (?=[.,:](?: |$))", "", text)  # as after a word in bold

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
        if mark.is_die and not self._has_words(mark.box):
            return f"[{_count_spots(self._inside(mark.box))}]" + "_" * self._has_bar(mark.box)
        return "○" if mark.is_ring else ""

    def _has_words(self, die):
        return any(die.bottom < y < die.top and die.left < x < die.right for x, y in self._middles)

    @cached_property
    def _middles(self):
        return [words.box.middle for words in self.words]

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


def _mark(drawn):
    if drawn.type == raw.FPDF_PAGEOBJ_TEXT:
        return Words(squash(drawn.extract()), Box(*drawn.get_bounds()))
    matrix, points, kinds = drawn.get_matrix(), [], []
    for index in range(raw.FPDFPath_CountSegments(drawn)):
        segment = raw.FPDFPath_GetPathSegment(drawn, index)
        x, y = ctypes.c_float(), ctypes.c_float()
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        points.append(matrix.on_point(x.value, y.value))
        kinds.append(raw.FPDFPathSegment_GetType(segment))
    across, up = zip(*points, strict=True)
    box = Box(min(across), min(up), max(across), max(up))
    return Shape(box, kinds.count(raw.FPDF_SEGMENT_LINETO), raw.FPDF_SEGMENT_BEZIERTO in kinds)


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
