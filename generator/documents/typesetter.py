"""Filling templates from views, and turning the handouts into a PDF."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from ..classroom.pupils import Pupil
from ..games.loading import Game
from ..pages.options import Document, Handout, PageOptions
from ..problems import InputError, Place, TextError
from ..rulefile.nodes import scalars
from ..sources import Source
from .templating.rendering import Templates
from .views.base import AnyView, Setting


class Typesetter:
    def __init__(
        self, page: PageOptions, seed: int, templates: Mapping[str, Source] | None
    ) -> None:
        self.page, self.seed = page, seed
        self.templates = Templates(templates or {})
        self.has_own_templates = templates is not None
        self._games: set[Game] = set()
        self._typed: list[tuple[str, Place | None]] = []

    def setting(self, game: Game) -> Setting:
        """What every view of this game starts from."""
        return Setting(game, self.page, self.seed)

    def markup(self, view: AnyView) -> str:
        self._games.add(view.setting.game)
        return self.templates.render(view.family, view.template, view.context())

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
        except InputError as error:
            raise InputError(map(self.templates.traced, error.problems)) from None

    def _place_of(self, printed: str) -> Place | None:
        typed = self._typed + [
            (" ".join(scalar.text.split()), scalar.place)
            for game in self._games
            for scalar in scalars(game.section)
        ]
        for text, place in typed:
            if printed in text:
                return place
        for text, place in typed:  # a template may have put words of its own around the text
            if text in printed and len(text) > len(printed) / 2:
                return place
        return None


def document_of(game: Game, kind: str, handouts: list[Handout]) -> Document:
    return Document(f"{game.rules.title}: {kind.replace('-', ' ')}", handouts)
