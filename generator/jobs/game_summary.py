"""What a game offers, for an interface that shows only the choices that apply."""

from dataclasses import dataclass
from typing import get_args

from .. import bundled
from ..games.loading import Changes, Game
from .games import games_for, one_game
from .one_side import cut_to_one_side
from .option_groups import GameOptions
from .options import GameInput
from .requests import DebriefPart


@dataclass(frozen=True)
class GameSummary:
    title: str
    description: str
    family: str
    variants: dict[str, str]  # each one's description
    unused_options: list[str]
    debrief_parts: list[str]
    own_die: str = ""
    has_rounds: bool = False  # or else a target, and odds that are of one turn
    ages: str = ""
    minutes: int = 0
    scene: str = ""
    extends: str = ""  # a bundled game, if a file of the user's starts from one


def describe(given: GameInput) -> GameSummary:
    """Raises InputError."""
    game = _loaded(given)
    rules, keys = game.rules, game.family.model.model_fields
    unused = [] if "die" in keys else ["die"]
    if not game.sheet.has_name_slot:  # only a ladder of rounds grows with its die
        unused += ["one_side", "side_by_side"]
    if "rounds" not in keys:
        unused.append("rounds")
    if not game.sheet.has_several_games:
        unused.append("games")
    if not game.family.hold_at:
        unused.append("hold_at")
    return GameSummary(
        rules.title,
        rules.description,
        game.family.name,
        {name: variant.description for name, variant in rules.variants.items() if variant},
        unused,
        [part for part in get_args(DebriefPart) if getattr(rules, part, True)],
        getattr(getattr(rules, "die", None), "name", ""),
        bool(game.length),
        rules.ages_in_words,
        rules.minutes,
        rules.scene or game.family.scene(rules),
        extends if (extends := rules.extends or "") in bundled.games() else "",
    )


def mean_of(options: GameOptions) -> str:
    """The figure by which the rules in force are known, with its name. Raises InputError."""
    game = games_for(options.game, options)[0]
    return game.family.mean(game.rules)


def is_big_die(given: GameInput, die: str) -> bool:
    """Whether `one_side` changes the game with this die."""
    game = _loaded(given).changed(Changes(die=die))
    return cut_to_one_side(game) is not game


def _loaded(given: GameInput) -> Game:
    return one_game(given, GameOptions(game=given))
