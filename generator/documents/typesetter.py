"""Filling templates from views, and turning the handouts into a PDF."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from markupsafe import Markup

from ..cancelling import stop_if_cancelled
from ..classroom.pupils import NO_NEEDS, Needs
from ..classroom.teams.making import Team
from ..games.loading import Game
from ..language.languages import language
from ..pages.document_layout import count_pages, lay_out, sets_on_a_sheet
from ..pages.markup.bilingual import merge_languages
from ..pages.markup.inline_tags import can_print
from ..pages.markup.paper_dice_tags import SideOverflowError
from ..pages.options import STANDARD_SIZE, DeckOptions, Document, Handout, PageOptions, Preview
from ..pages.preview import preview
from ..pages.render import render
from ..pages.text.fonts import Fonts, open_fonts
from ..problems import InputError, Place, TextError
from ..rulefile.nodes import scalars
from ..sources import Source
from ..user_text import is_part_of_a_symbol
from .compatibility.later_rules import marks_of_later_rules
from .templating.i18n import in_language
from .templating.rendering import Templates
from .views.base import AnyView, Look, PrintSetup
from .views.labels import BlankView, LabelView

if TYPE_CHECKING:
    from .course_weeks import CourseWeek


class Typesetter:
    """Renders one job's views, and traces any text that cannot be printed to its source."""

    def __init__(
        self, page: PageOptions, look: Look, seed: int, templates: Mapping[str, Source] | None
    ) -> None:
        self.page, self.look, self.seed = page, look, seed
        self.templates = Templates(templates or {})
        self.has_own_templates = templates is not None
        if templates:
            from .compatibility.facts import (
                add_old_facts,  # it loads both families: a twentieth of a run
            )

            add_old_facts()
        self._games: set[Game] = set()
        self._typed: list[tuple[str, Place | None]] = [(look.school, Place.of_option("school"))]
        self.class_names: list[str] = []
        self._left_out: dict[int, None] = {}

    def for_class(self, name: str) -> "Typesetter":
        """A copy that prints the class's name on its pages, if it has one."""
        if name:
            self.class_names.append(name)
            self.remember([(name, Place.of_option("roster"))])
        return self._with(self.page, replace(self.look, class_name=name))

    def for_week(self, week: "CourseWeek | None") -> "Typesetter":
        return self._with(self.page, replace(self.look, course_week=week))

    def differs_for(self, needs: Needs) -> bool:
        """Whether a pupil with these needs gets copies of her own."""
        if needs == NO_NEEDS:
            return False
        usual = self.page.text_size or STANDARD_SIZE
        codes = {one.code for one in self.look.languages}
        return needs.text_size not in (None, usual) or not codes.issuperset(self._codes_for(needs))

    def for_pupil(self, needs: Needs, team: Team | None) -> "Typesetter":
        page = self.page._replace(text_size=needs.text_size or self.page.text_size)
        languages = tuple(map(language, self._codes_for(needs))) or self.look.languages
        return self._with(page, replace(self.look, owner=team, languages=languages))

    def _codes_for(self, needs: Needs) -> list[str]:
        """Her "en" is the class's own English, such as "en-US"."""
        of_the_class = {one.code.partition("-")[0]: one.code for one in self.look.languages}
        return list(dict.fromkeys(of_the_class.get(code, code) for code in needs.languages))

    def with_text_size_at_least(self, text_size: float) -> "Typesetter":
        size = max(self.page.text_size or 0, text_size)
        return self._with(self.page._replace(text_size=size), self.look)

    def _with(self, page: PageOptions, look: Look) -> "Typesetter":
        """A copy that shares the templates, and the record of where each text was typed."""
        other = copy(self)
        other.page, other.look = page, look
        return other

    @property
    def marks_of_later_rules(self) -> set[str]:
        """For the rules of the games so far that a user's old templates may not print."""
        return {mark for game in self._games for mark in marks_of_later_rules(game.rules)}

    def setup(self, game: Game, mixed: bool = False) -> PrintSetup:
        """The first argument of every view of this game."""
        return PrintSetup(game, self.page, self.look, self.seed, mixed)

    def markup(self, view: AnyView, template: str = "") -> str:
        """`template` is for a view that serves a second one."""
        stop_if_cancelled()
        markup = self._in_its_languages(view, template)
        return markup.translate(self._left_out) if self._left_out else markup

    def _in_its_languages(self, view: AnyView, template: str) -> str:
        self._games.add(view.setup.game)
        first, *others = self.look.languages
        files, context = view.files_for(template or view.template), view.context()
        with in_language(first):
            markup = self.templates.render(files, context)
        if not others or not view.is_for_pupils:
            return markup
        with in_language(others[0]), self._problems_traced():
            second = self.templates.render(files, context)
            return merge_languages(markup, second, others[0].code)

    def handout(
        self, view: AnyView, cards: DeckOptions | None = None, template: str = ""
    ) -> Handout:
        accent = view.rules.accent if self.look.colour else ""
        return Handout(
            self.markup(view, template),
            cards=cards or DeckOptions(),
            accent=accent,
            text_size=self.page.text_size,
            language=self.look.language.code,
            is_right_to_left=self.look.language.is_right_to_left,
            is_private=view.names_pupils,
        )

    def label(self, game: Game, name: str, team: Team | None = None) -> str:
        """A bookmark or a title, as plain text."""
        return Markup(self.markup(LabelView(self.setup(game), name, team))).striptags()

    def document(self, game: Game, kind: str, handouts: list[Handout]) -> Document:
        edges = [handout.cards.backs for handout in handouts if "edge" in handout.cards.backs]
        document = Document(self.label(game, kind), handouts, language=self.look.language.code)
        return self.two_sided(game, document, edges[0]) if edges else document

    def two_sided(self, game: Game, document: Document, flip_edge: str) -> Document:
        """The document with each handout on its own sheets of paper."""
        blank = self.handout(BlankView(self.setup(game)))
        return replace(document, blank=blank, flip_edge=flip_edge)

    def leave_out_symbols(self, texts: Iterable[str]) -> str:
        """Those in these texts that no font has, such as emoji. No page will have them."""
        words = [word for text in texts for word in text.split() if not self.can_print(word)]
        found = "".join(
            dict.fromkeys(one for word in words for one in word if is_part_of_a_symbol(one))
        )
        self._left_out.update(dict.fromkeys(map(ord, found)))
        return found

    def can_print(self, text: str) -> bool:
        if text.isascii():
            return True
        return can_print(text, self._fonts)

    @cached_property
    def _fonts(self) -> Fonts:
        return open_fonts(self.page.fonts)

    def count_pages(self, handout: Handout) -> int:
        with self._problems_traced():
            return count_pages(handout, self.page)

    def fits_on_its_cube(self, handout: Handout) -> bool:
        with self._problems_traced():
            try:
                count_pages(handout, self.page)
            except SideOverflowError:
                return False
        return True

    def sides_of_each(self, document: Document) -> list[int]:
        """For each handout, with any empty side that two-sided printing adds."""
        with self._problems_traced():
            return [len(one.pages) for one in lay_out(document, self.page)]

    def sets_on_a_sheet(self, deck: Handout) -> int:
        with self._problems_traced():
            return sets_on_a_sheet(deck, self.page)

    def remember(self, texts: Iterable[tuple[str, Place | None]]) -> None:
        """Note where texts were typed, in case one of them cannot be printed."""
        self._typed += texts

    def pdf(self, document: Document, progress: Callable[[int, int], None] | None = None) -> bytes:
        with self._problems_traced():
            return render(document, self.page, progress)

    def preview(self, document: Document, wanted: range) -> Preview:
        with self._problems_traced():
            return preview(document, self.page, wanted)

    @contextmanager
    def _problems_traced(self) -> Iterator[None]:
        """A fault on a page is traced back to where the user typed it."""
        try:
            yield
        except TextError as error:
            raise InputError(str(error), self._place_of(error.text)) from None
        except InputError as error:
            raise InputError(map(self.templates.traced, error.problems)) from None

    def _place_of(self, printed: str) -> Place | None:
        typed = self._typed + [
            (scalar.text, scalar.place) for game in self._games for scalar in scalars(game.section)
        ]
        typed = [(" ".join(text.split()), place) for text, place in typed]
        for text, place in typed:
            if printed in text:
                return place
        for text, place in typed:  # a template may have put words of its own around the text
            if text in printed and len(text) > len(printed) / 2:
                return place
        return None
