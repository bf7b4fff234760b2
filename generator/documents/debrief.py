"""The debrief cards and the reflection sheet."""

from collections.abc import Collection

from ..games.loading import Game
from ..pages.options import DeckOptions, Handout
from ..problems import InputError
from .question_choice import Choice, choose, for_a_sheet
from .typesetter import Typesetter
from .views.base import AnyView, PrintSetup
from .views.debrief import DebriefView, PictureCardsView, ReflectionView

PARTS = ("questions", "framing", "skills", "calming", "feelings")


def debrief_cards(
    typesetter: Typesetter, game: Game, choice: Choice, parts: Collection[str], cards: DeckOptions
) -> Handout:
    questions = choose(game, choice, typesetter.seed) if "questions" in parts else []
    has_other_cards = any(getattr(game.rules, part) for part in parts if part != "questions")
    if not questions and not has_other_cards:
        raise _nothing_to_print(game)
    if questions or "framing" in parts:  # only the cards that every pupil gets fill their sheet
        cards = cards._replace(copies=cards.copies or 1)
    view: AnyView = DebriefView(typesetter.setup(game), questions, parts, choice.week)
    return typesetter.handout(view, cards)


def reflection_sheet(typesetter: Typesetter, game: Game, choice: Choice) -> Handout:
    questions = for_a_sheet(game, choice, typesetter.seed)
    if not questions:
        raise _nothing_to_print(game)
    return typesetter.handout(ReflectionView(typesetter.setup(game), questions))


def picture_cards(
    typesetter: Typesetter, setup: PrintSetup, parts: Collection[str], cards: DeckOptions
) -> Handout:
    return typesetter.handout(PictureCardsView(setup, parts), cards)


def _nothing_to_print(game: Game) -> InputError:
    return InputError(
        f"{game.name} has no debrief cards that fit this choice. Widen the choice, or add your "
        'own under "debrief:" in the rule file or with `questions`.'
    )
