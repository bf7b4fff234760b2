"""Practice sheets, and the keys that share their layout."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from ..games.loading import Game
from ..games.practice import Exercise, draw
from ..pages.options import Handout
from .press import Press


@dataclass(frozen=True)
class Practice:
    level: str = "young"
    count: int | None = None
    versions: int = 1


@dataclass(frozen=True)
class Version:
    level: str
    letter: str  # empty when there is only one version
    code: str
    questions: list[Exercise]


def versions(game: Game, practice: Practice, seed: int) -> list[Version]:
    """These depend on the rules, the seed, the level and the count, and on nothing else."""
    recipe, made = game.family.recipe(game.rules, practice.level), []
    for letter in ascii_uppercase[: practice.versions]:
        which = (practice.level, practice.count, letter)
        # The usual sheet has the code of the worksheet, so that one key serves both.
        code = game.code(seed) if which == (Practice.level, None, "A") else game.code(seed, *which)
        questions = draw(recipe, f"{seed} {practice.level} {letter}", practice.count)
        made.append(Version(practice.level, letter * (practice.versions > 1), code, questions))
    return made


def practice_sheet(press: Press, game: Game, version: Version, key: bool = False) -> Handout:
    return Handout(press.markup(game, "practice", version=version, code=version.code, key=key))


def answer_key(press: Press, game: Game, practice: Sequence[Version]) -> list[Handout]:
    keys = [practice_sheet(press, game, version, key=True) for version in practice]
    return [*keys, Handout(press.markup(game, "key"))]
