"""The games that a request's rule options ask for."""

from collections.abc import Sequence
from dataclasses import replace

from ..games.loading import Changes, Game, load
from ..problems import InputError, Place, about_option
from .one_side import cut_to_one_side
from .option_groups import RuleOptions
from .options import GameInput
from .results import Job

_FOR_NON_READERS = "first-steps"


def games_for(game: GameInput, options: RuleOptions, field: str = "game") -> list[Game]:
    """The game with each die that was asked for. `field` is the option that named it."""
    before = game.changes if isinstance(game, Game) else Changes()
    changes = Changes(
        variants=(*before.variants, *options.variant),
        settings=(*before.settings, *options.set),
        die=options.die[0] if options.die else before.die,
        rounds=before.rounds if options.rounds is None else options.rounds,
        house_rules=(*before.house_rules, *options.house_rule),
    )
    with about_option(field):
        first = game.changed(changes) if isinstance(game, Game) else load(game, changes)
    games = [first, *(first.changed(replace(changes, die=die)) for die in options.die[1:])]
    return [cut_to_one_side(one) for one in games] if options.one_side else games


def for_their_reading(games: list[Game], ages: tuple[int, int] | None, job: Job) -> list[Game]:
    """For children who cannot read: the variant in pictures, unless it undoes the user's rules."""
    first = games[0]
    if len(games) > 1 or first.sheet.is_in_pictures or not first.rules.is_for_non_readers(ages):
        return games
    keys = dict(first.rules)
    if not first.rules.variants.get(_FOR_NON_READERS) or keys.get("rounds") != "ladder":
        return games
    try:
        easier = first.with_variant(_FOR_NON_READERS)
    except InputError:  # its pars do not suit her die
        return games
    if not easier.sheet.is_in_pictures or dict(easier.rules)["die"] != keys["die"]:
        return games
    job.note(
        f'At these ages the sheet is in pictures: the variant "{_FOR_NON_READERS}".', about="ages"
    )
    return [easier]


def require_odds(games: Sequence[Game]) -> None:
    """Refuse at once, and not after solving some, if the run cannot afford the odds of them all."""
    for game in games:
        if not game.facts.has_odds:
            game.family.odds(game.rules)  # which raises the family's own error


def one_game(game: GameInput, options: RuleOptions, field: str = "game") -> Game:
    if len(options.die) > 1:
        raise InputError("this command takes one die. Give it once.", Place.of_option("die"))
    return games_for(game, options, field)[0]
