"""Practice sheets, and the keys that share their layout."""

from collections.abc import Sequence
from string import ascii_uppercase

from ..games.loading import Game
from ..games.practice import draw
from ..pages.options import Handout
from .typesetter import Typesetter
from .views.families import view_for
from .views.shared import KeyView, Practice, PracticeView, Version

_USUAL_SHEET = ("young", None, "A")  # its level, count and letter


def versions(game: Game, practice: Practice, seed: int) -> list[Version]:
    """These depend on the rules, the seed, the level and the count, and on nothing else."""
    recipe, made = game.family.recipe(game.rules, practice.level), []
    for letter in ascii_uppercase[: practice.versions]:
        sheet = (practice.level, practice.count, letter)
        # The usual sheet has the code of the worksheet, so that one key serves both.
        code = game.code(seed) if sheet == _USUAL_SHEET else game.code(seed, *sheet)
        questions = draw(recipe, f"{seed} {practice.level} {letter}", practice.count)
        shown_letter = letter if practice.versions > 1 else ""
        made.append(Version(practice.level, shown_letter, code, questions))
    return made


def practice_sheet(
    typesetter: Typesetter, game: Game, version: Version, key: bool = False
) -> Handout:
    view = view_for(game, PracticeView)(typesetter.setting(game), version, key)
    return Handout(typesetter.markup(view))


def answer_key(typesetter: Typesetter, game: Game, practice: Sequence[Version]) -> list[Handout]:
    """The key to each version, then the tables for marking real games."""
    keys = [practice_sheet(typesetter, game, version, key=True) for version in practice]
    view = view_for(game, KeyView)(typesetter.setting(game))
    return [*keys, Handout(typesetter.markup(view))]
