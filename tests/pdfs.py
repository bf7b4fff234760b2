"""Reading PDFs back: their objects with pypdf, and their text and its positions with PDFium."""

import io
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pypdf
import pypdfium2
from pypdfium2.raw import FPDFText_GetFontSize

MM = 72 / 25.4
HYPHEN_AT_LINE_END = "\ufffe"  # as PDFium gives it


def squash(text):
    return " ".join(text.split())


@dataclass(frozen=True)
class Box:
    left: float
    bottom: float
    right: float
    top: float

    @property
    def middle(self):
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2


class Pdf:
    def __init__(self, data):
        self.data = data
        self.reader = pypdf.PdfReader(io.BytesIO(data), strict=True)

    @classmethod
    def open(cls, path):
        return cls(Path(path).read_bytes())

    def __len__(self):
        return len(self._drawn)

    @cached_property
    def pages(self):
        texts = (page.get_textpage().get_text_range() for page in self._drawn)
        return [squash(text.replace(HYPHEN_AT_LINE_END, "- ")) for text in texts]

    @cached_property
    def pages_by_pypdf(self):
        """A second reader's view of the text. It is ten times slower."""
        return [squash(page.extract_text()) for page in self.reader.pages]

    @property
    def text(self):
        return " ".join(self.pages)

    def size(self, page=0):
        box = self.reader.pages[page].mediabox
        return float(box.width), float(box.height)

    @cached_property
    def _drawn(self):
        return pypdfium2.PdfDocument(self.data)

    def letters(self, page):
        """Each character that leaves ink, with its box and its type size."""
        text = self._drawn[page].get_textpage()
        return [
            (letter, Box(*text.get_charbox(at)), FPDFText_GetFontSize(text, at))
            for at in range(text.count_chars())
            if (letter := text.get_text_range(at, 1)).strip()
        ]

    def find(self, page, words):
        """The box around each place where the words stand."""
        letters, wanted = self.letters(page), words.replace(" ", "")
        text = "".join(letter for letter, _, _ in letters)
        starts = [at for at in range(len(text)) if text.startswith(wanted, at)]
        spans = [[box for _, box, _ in letters[at : at + len(wanted)]] for at in starts]
        return [
            Box(
                min(box.left for box in span),
                min(box.bottom for box in span),
                max(box.right for box in span),
                max(box.top for box in span),
            )
            for span in spans
        ]

    def is_inked(self, page, x, y):
        picture = self._drawn[page].render(scale=2, grayscale=True).to_pil()
        return picture.getpixel((int(2 * x), int(2 * (self.size(page)[1] - y)))) < 200

    def assert_printable(self, margin_mm, smallest=8):
        for page in range(len(self)):
            width, height = self.size(page)
            letters = self.letters(page)
            assert letters, f"page {page + 1} is empty"
            for letter, box, size in letters:
                clear = min(box.left, box.bottom, width - box.right, height - box.top)
                assert clear >= margin_mm * MM - 1, f"{letter} is in the margin of page {page + 1}"
                assert size >= smallest, f"{letter} is {size} pt on page {page + 1}"
