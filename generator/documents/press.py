"""What every document needs: templates to fill, and a way to turn the result into a PDF."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from ..classroom.pupils import Pupil
from ..games.loading import Game
from ..pages.options import Document, Handout, PageOptions
from ..problems import InputError, Place, TextError
from ..rulefile.nodes import scalars
from .templates import Templates


class Press:
    def __init__(self, page: PageOptions, seed: int, templates: Path | None) -> None:
        self.page, self.seed = page, seed
        self.templates = Templates(templates)
        self._known: dict[int, tuple[Game, dict[str, Any]]] = {}
        self._typed: list[tuple[str, Place | None]] = []

    def markup(self, game: Game, template: str, **more: object) -> str:
        return self.templates.render(game.family.name, template, self.facts(game) | more)

    def facts(self, game: Game) -> dict[str, Any]:
        """What every template is given. A sheet and its key read the same object."""
        if id(game) not in self._known:
            self._known[id(game)] = (
                game,
                {
                    "rules": game.rules,
                    "game": game.family.facts(game.rules),
                    "family": game.family.name,
                    "variants": game.variants,
                    "changed": bool(game.changes.settings),
                    "code": game.code(self.seed),
                    "seed": self.seed,
                    "paper": self.page.paper,
                    "text_size": self.page.text_size or 12,
                    "large_print": self.page.text_size is not None,
                },
            )
        return self._known[id(game)][1]

    def remember(self, texts: Iterable[tuple[str, Place | None]]) -> None:
        """Note where texts were typed, in case one of them cannot be printed."""
        self._typed += texts

    def remember_names(self, pupils: Sequence[Pupil]) -> None:
        self.remember((f"{pupil.name} {pupil.team}", pupil.place) for pupil in pupils)

    def pdf(self, document: Document, progress: Callable[[int, int], None] | None = None) -> bytes:
        from ..pages.render import render  # only now are reportlab and the fonts worth loading

        try:
            return render(document, self.page, progress)
        except TextError as error:
            raise InputError(str(error), self._place_of(error.text)) from None

    def _place_of(self, printed: str) -> Place | None:
        typed = self._typed + [
            (" ".join(scalar.text.split()), scalar.place)
            for game, _ in self._known.values()
            for scalar in scalars(game.section)
        ]
        if within := [place for text, place in typed if printed in text]:
            return within[0]
        # A template may have put words of its own around the text.
        around = [pair for pair in typed if len(pair[0]) > len(printed) / 2 and pair[0] in printed]
        return around[0][1] if around else None


def titled(game: Game, name: str, handouts: list[Handout]) -> Document:
    return Document(f"{game.rules.title}: {name.replace('-', ' ')}", handouts)
