"""A page that is ready to draw."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..surfaces.mirrored import MirroredSurface
from ..surfaces.surface import Surface
from ..text.style import MM
from .blocks import Block

PAGE_MARGIN = 12.7 * MM
PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}


class PlacedBlock(NamedTuple):
    """A block with its top left corner at (x, top), turned about that corner."""

    block: Block
    x: float
    top: float
    degrees: int = 0
    read_aloud: bool = True
    mirrored_width: float = 0  # if it has one, left and right are swapped within that

    def draw(self, surface: Surface) -> None:
        if self.read_aloud:
            self._draw(surface)
        else:
            with surface.decoration():
                self._draw(surface)

    def _draw(self, surface: Surface) -> None:
        if self.mirrored_width:
            surface = MirroredSurface(surface, self.x, self.mirrored_width)
        if not self.degrees:
            self.block.draw(surface, self.x, self.top)
            return
        with surface.rotated(self.x, self.top, self.degrees):
            self.block.draw(surface, 0, 0)


@dataclass(eq=False)
class Page:
    size: tuple[float, float]
    placed: list[PlacedBlock] = field(default_factory=list)
    sets_that_fit: int = 1  # on a sheet of cards: how many whole decks it has room for

    @property
    def starts_sheet(self) -> bool:
        return any(placed.block.starts_sheet for placed in self.placed)
