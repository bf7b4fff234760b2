"""The leader's guide and the rule cards."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ..games.loading import Game
from ..pages.options import CardOptions, Handout
from ..problems import InputError
from .debrief import Choice, choose_up_to
from .press import Press

# What two pages have room for.
_MOST_VARIANTS = 8
_QUESTIONS = 9


@dataclass(frozen=True)
class Alternative:
    name: str
    description: str
    game: Any  # the facts of the game with this variant added


def rule_cards(press: Press, game: Game, cards: CardOptions, mixed: bool = False) -> Handout:
    small = cards.size in ("poker", "index")
    return Handout(press.markup(game, "rule-cards", mixed=mixed, small_card=small), cards=cards)


def guide(press: Press, game: Game, mixed: bool = False) -> Handout:
    return Handout(
        press.markup(
            game,
            "guide",
            alternatives=_alternatives(game),
            questions=choose_up_to(game, Choice(), press.seed, _QUESTIONS),
            mixed=mixed,
        )
    )


def _alternatives(game: Game) -> list[Alternative]:
    found: list[Alternative] = []
    for name, variant in game.rules.variants.items():
        if variant is None or variant.adults_only or len(found) == _MOST_VARIANTS:
            continue
        with suppress(InputError):  # a variant that cannot be played with these rules
            rules = game.with_variant(name).rules
            if rules.play() != game.rules.play():
                found.append(Alternative(name, variant.description, game.family.facts(rules)))
    return found
