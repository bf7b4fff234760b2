"""Practice sheets and exit tickets, and the keys that share their layout."""

from collections.abc import Hashable, Sequence, Set
from string import ascii_uppercase

from ..classroom.teams.making import Member, Team
from ..games.difficulty import draw_at_difficulty
from ..games.loading import Game
from ..games.practice import DrawnSheet, Recipe, draw_exercises
from ..games.topics.recipes import recipe_for
from ..pages.options import DeckOptions, Handout
from ..practice_levels import CORE, TOPICS
from .typesetter import Typesetter
from .views.families import view_for
from .views.practice import KeyView, Practice, PracticeView, Version

_USUAL_SHEET = ("young", None, "A")  # its level, count and letter
_ON_A_TICKET = 3  # questions


def versions(game: Game, practice: Practice, seed: int) -> list[Version]:
    """These depend on the rules, the seed and `practice`, and on nothing else."""
    is_topic = practice.level in TOPICS
    recipe = (
        recipe_for(practice.level) if is_topic else game.family.recipe(game.rules, practice.level)
    )
    shown = set() if is_topic else game.facts.worked_cases
    later_choices = [one for one in (practice.difficulty, practice.is_exit_ticket) if one]
    made = []
    for letter in ascii_uppercase[: practice.versions]:
        asked = (practice.level, practice.count, letter)
        week = f" week {practice.week}" if practice.week else ""
        sheet = _draw(recipe, practice, f"{seed} {practice.level} {letter}{week}", shown)
        if sheet.is_revised or week:
            questions = [exercise.as_data() for exercise in sheet.exercises]
            code = game.code(seed, *asked, questions, *later_choices)
        else:  # the usual sheet has the code of the worksheet
            code = game.code(seed) if asked == _USUAL_SHEET else game.code(seed, *asked)
        made.append(
            Version(
                practice.level,
                letter if practice.versions > 1 else "",
                code,
                sheet.exercises,
                sheet.has_repeats,
                practice.difficulty,
                practice.is_exit_ticket,
            )
        )
    return made


def _draw(recipe: Recipe, practice: Practice, seed: str, shown: Set[Hashable]) -> DrawnSheet:
    """A ticket asks nothing that its sheet does. A topic with no difficulty is at the core one."""
    difficulty = practice.difficulty or CORE
    if practice.difficulty or practice.level in TOPICS:
        for_sheet = recipe.for_one_side or recipe
        sheet = draw_at_difficulty(for_sheet, seed, practice.count, shown, difficulty)
    else:
        sheet = draw_exercises(recipe, seed, practice.count, shown)
    if not practice.is_exit_ticket:
        return sheet
    seen = set(shown).union(*(exercise.cases() for exercise in sheet.exercises))
    short_questions = Recipe(recipe.ticket_pools or recipe.pools, _ON_A_TICKET, lambda rng: [])
    return draw_at_difficulty(short_questions, f"{seed} ticket", _ON_A_TICKET, seen, difficulty)


def practice_sheet(
    typesetter: Typesetter,
    game: Game,
    version: Version,
    key: bool = False,
    named: Sequence[Member] = (),
) -> Handout:
    """A sheet or, for a version that is one, an exit ticket for each pupil who is named."""
    view = view_for(game, PracticeView)(
        typesetter.setup(game), version, key, team=Team(0, tuple(named)) if named else None
    )
    if version.is_exit_ticket:
        return typesetter.handout(view, DeckOptions(copies=1, is_cut=not key), "exit-ticket")
    return typesetter.handout(view)


def answer_key(typesetter: Typesetter, game: Game, practice: Sequence[Version]) -> list[Handout]:
    """The key to each version. A game's own sheet brings the tables for marking real games."""
    keys = [practice_sheet(typesetter, game, version, key=True) for version in practice]
    if practice and all(one.is_exit_ticket or one.level in TOPICS for one in practice):
        return keys
    view = view_for(game, KeyView)(typesetter.setup(game))
    return [*keys, typesetter.handout(view)]
