"""Practice sheets, and the keys that share their layout."""

from collections.abc import Sequence
from string import ascii_uppercase

from ..games.loading import Game
from ..games.practice import draw_exercises
from ..pages.options import Handout
from .typesetter import Typesetter
from .views.families import view_for
from .views.practice import KeyView, Practice, PracticeView, Version

_USUAL_SHEET = ("young", None, "A")  # its level, count and letter


def versions(game: Game, practice: Practice, seed: int) -> list[Version]:
    """These depend on the rules, the seed, the level and the count, and on nothing else."""
    recipe, made = game.family.recipe(game.rules, practice.level), []
    shown = game.facts.worked_cases
    for letter in ascii_uppercase[: practice.versions]:
        asked = (practice.level, practice.count, letter)
        sheet = draw_exercises(recipe, f"{seed} {practice.level} {letter}", practice.count, shown)
        if sheet.is_revised:
            code = game.code(seed, *asked, [exercise.as_data() for exercise in sheet.exercises])
        else:  # the usual sheet has the code of the worksheet
            code = game.code(seed) if asked == _USUAL_SHEET else game.code(seed, *asked)
        shown_letter = letter if practice.versions > 1 else ""
        made.append(Version(practice.level, shown_letter, code, sheet.exercises, sheet.has_repeats))
    return made


def practice_sheet(
    typesetter: Typesetter, game: Game, version: Version, key: bool = False
) -> Handout:
    view = view_for(game, PracticeView)(typesetter.setup(game), version, key)
    return typesetter.handout(view)


def answer_key(typesetter: Typesetter, game: Game, practice: Sequence[Version]) -> list[Handout]:
    """The key to each version, then the tables for marking real games."""
    keys = [practice_sheet(typesetter, game, version, key=True) for version in practice]
    view = view_for(game, KeyView)(typesetter.setup(game))
    return [*keys, typesetter.handout(view)]
