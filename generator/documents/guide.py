"""The leader's guide and the rule cards."""

from collections.abc import Sequence
from contextlib import suppress

from ..games.loading import Game
from ..games.rules import Question
from ..pages.options import DeckOptions, Handout
from ..problems import InputError
from .lesson_plan import Plan, Planner
from .question_choice import Choice, choose_up_to
from .typesetter import Typesetter
from .views.families import view_for
from .views.guide import Alternative, GuideView
from .views.rule_cards import RuleCardsView

# What two pages have room for.
_MOST_VARIANTS = 11
_QUESTIONS = 9


def rule_cards(
    typesetter: Typesetter,
    game: Game,
    cards: DeckOptions,
    mixed: bool = False,
    practice_level: str = "",
    players: int = 0,
) -> Handout:
    setup, small_card = typesetter.setup(game, mixed), cards.size in ("poker", "index")
    view = view_for(game, RuleCardsView)(setup, small_card, practice_level, players)
    return typesetter.handout(view, cards)


def guide(
    typesetter: Typesetter,
    game: Game,
    mixed: bool = False,
    questions: Sequence[Question] = (),
    plan: Plan | None = None,
) -> Handout:
    """`questions` and `plan` are those of the pack that it is in, if it is in one."""
    questions = questions or choose_up_to(game, Choice(), typesetter.seed, _QUESTIONS)
    setup = typesetter.setup(game, mixed)
    planner = Planner(game.family.pace(game.rules))
    minutes = plan.minutes if plan else planner.usual_length(game.rules.minutes)
    view = view_for(game, GuideView)(setup, _alternatives(game), questions, minutes)
    return typesetter.handout(view)


def _alternatives(game: Game) -> list[Alternative]:
    found: list[Alternative] = []
    _ = game.facts.has_odds  # the run's budget pays for the game itself before its variants
    for name, variant in game.rules.variants.items():
        if variant is None or variant.adults_only or len(found) == _MOST_VARIANTS:
            continue
        with suppress(InputError):  # a variant that cannot be played with these rules
            changed = game.with_variant(name)
            if changed.rules.play() != game.rules.play() and changed.facts.has_quick_mean:
                found.append(Alternative(name, variant.description, changed.facts))
    return found
