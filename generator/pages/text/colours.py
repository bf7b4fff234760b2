"""The inks of a page: black, and in colour one accent with its pale tint."""

from typing import NamedTuple

Colour = tuple[int, int, int]  # red, green and blue, from 0 to 255
BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)


class Palette(NamedTuple):
    """In black and white the accent is black and the tint is the paper, so nothing else differs."""

    accent: Colour = BLACK
    tint: Colour = WHITE

    @property
    def is_coloured(self) -> bool:
        return self.accent != BLACK


# Each accent is dark enough to read on its tint, and to copy as black.
PALETTES = {
    "green": Palette((27, 107, 61), (226, 241, 230)),
    "blue": Palette((25, 85, 153), (225, 235, 249)),
    "orange": Palette((153, 70, 0), (253, 236, 216)),
    "red": Palette((163, 29, 42), (251, 230, 230)),
    "purple": Palette((98, 52, 148), (238, 231, 248)),
}
