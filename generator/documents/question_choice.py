"""Choosing debrief questions: by stage, theme and age, up to a count, or week by week."""

import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from ..games.loading import Game
from ..games.rules import EARLY_READER, OLDEST, STAGES, Question
from ..phrases import counted
from ..problems import InputError, Place, quote, suggest
from ..rulefile.nodes import spelling

ON_A_SHEET_OF_CARDS = 9
_ON_A_REFLECTION_SHEET = 6
_SEED_OF_WEEKS = 1


@dataclass(frozen=True)
class Choice:
    stages: Collection[str] = ()
    themes: Collection[str] = ()
    ages: tuple[int, int] | None = None
    count: int | None = None
    own: Sequence[Question] = ()  # these are always printed, as far as the count allows
    only_own: bool = False
    picked: Sequence[Question] = ()  # if any, the game's other questions are left out
    week: int | None = None
    essential_first: bool = False
    in_written_order: bool = False  # a rule file starts each stage with its best question
    asked_before: Collection[str] = ()  # in earlier weeks of a course, casefolded


def choose(game: Game, choice: Choice, seed: int) -> list[Question]:
    """The teacher's own questions and then ours, each by stage. Ours are added up to the count."""
    bundled = () if choice.only_own else game.rules.questions()
    themes = [] if choice.only_own else themes_of(game)
    for theme in choice.themes:
        if spelling(theme) not in map(spelling, themes):
            message = f"no question has the theme {quote(theme)}. {suggest(theme, themes)}"
            raise InputError(message, Place.of_option("theme"))
    if choice.picked:  # a question that is picked by its words is printed for any age
        any_age = replace(choice, ages=None)
        picked = [one for one in bundled if one in choice.picked and _fits(one, any_age)]
        fitting = [*choice.own, *picked]
    else:
        ours = _for_reading_age(game, bundled, choice)
        new = [one for one in ours if one.question.casefold() not in choice.asked_before]
        is_enough = len(new) + len(choice.own) >= (choice.count or len(STAGES))
        fitting = [*choice.own, *(new if is_enough else ours)]
    unique: dict[str, Question] = {}
    for question in fitting:
        if question.stage in (choice.stages or STAGES):
            unique.setdefault(question.question.casefold(), question)
    questions = list(unique.values())
    if choice.count is not None and choice.count > len(questions):
        message = f"this choice has only {counted(len(questions), 'question')}. Ask for fewer."
        raise InputError(message, Place.of_option("count"))
    if choice.week is not None:
        taken = _questions_of_week(questions, choice)
        questions = [question for question in questions if question in taken]
    elif choice.count is not None:
        taken = _take_from_each_stage(questions, choice.count, choice, seed)
        questions = [question for question in questions if question in taken]
    return sorted(questions, key=lambda one: (one not in choice.own, STAGES.index(one.stage)))


def themes_of(game: Game) -> list[str]:
    return sorted({question.theme for question in game.rules.questions()} - {""})


def _for_reading_age(game: Game, questions: Sequence[Question], choice: Choice) -> list[Question]:
    """Children who are just starting to read get their own set, and nobody else gets that."""
    if choice.ages is None and game.rules.ages[1] <= EARLY_READER:
        choice = replace(choice, ages=(min(game.rules.ages[0], EARLY_READER - 1), EARLY_READER))
    fitting = [question for question in questions if _fits(question, choice)]
    others = [question for question in fitting if not question.is_for_early_readers]
    if choice.ages is None or (choice.ages[0] >= EARLY_READER and choice.ages[1] > EARLY_READER):
        return others
    any_age = replace(choice, ages=None)
    early = [one for one in questions if one.is_for_early_readers and _fits(one, any_age)]
    if not early or len(early) + len(choice.own) < (choice.count or 0):
        return early + others
    return early + [question for question in others if question in game.rules.more_debrief]


def _take_from_each_stage(
    questions: list[Question], count: int, choice: Choice, seed: int
) -> list[Question]:
    """The teacher's own, in her order. Then ours, shuffled, one from each stage in turn."""
    own = [question for question in questions if question in choice.own]
    shuffled = list(questions)
    if not choice.in_written_order:
        shuffled = random.Random(seed).sample(questions, len(questions))
    if choice.essential_first:
        shuffled.sort(key=lambda question: (not question.essential, not _is_about_a_rule(question)))
    shuffled.sort(key=lambda question: question not in choice.own)
    by_stage = [[question for question in shuffled if question.stage == stage] for stage in STAGES]
    ours = [one for turn in zip_longest(*by_stage) for one in turn if one and one not in own]
    return [*own, *ours][:count]


def _is_about_a_rule(question: Question) -> bool:
    """Whether it is an essential question about an optional rule. Those are taken first."""
    return question.essential and bool(question.only_with)


def _questions_of_week(questions: list[Question], choice: Choice) -> list[Question]:
    """A week has questions that no earlier week had. Once those run out, questions are repeated.

    A teacher's own questions take the place of the week's last ones, which wait until the rest run
    out. So neither adding one, nor shuffling the teams, brings back a question of an earlier week.
    """
    own = [question for question in questions if question in choice.own]
    count = min(choice.count or max(ON_A_SHEET_OF_CARDS, len(own)), len(questions))
    questions = own if len(own) > count else questions
    every_week = own if len(own) <= count else []
    candidates = left = [question for question in questions if question not in every_week]
    wanted = count - len(every_week)
    taken: list[Question] = []
    waiting: list[Question] = []
    for _ in range(choice.week or 1):
        offered = _take_essential_first(left, count, choice, _SEED_OF_WEEKS)
        left = [question for question in left if question not in offered]
        offered += waiting
        taken, waiting = offered[:wanted], offered[wanted:]
        if len(taken) < wanted:
            left = [question for question in candidates if question not in taken]
            taken += _take_essential_first(left, wanted - len(taken), choice, _SEED_OF_WEEKS)
            left = [question for question in left if question not in taken]
    return every_week + taken


def repeats_in_week(questions: list[Question], choice: Choice, count: int) -> int:
    """How many of a week's `count` questions an earlier week had, apart from the teacher's own."""
    own = [question for question in questions if question in choice.own]
    questions = own if len(own) > count else questions
    fixed = len(own) if len(own) <= count else 0
    new_a_week, new_in_all = count - fixed, len(questions) - fixed
    return min(max((choice.week or 1) * new_a_week - new_in_all, 0), new_a_week)


def _take_essential_first(
    questions: list[Question], count: int, choice: Choice, seed: int
) -> list[Question]:
    """The essential ones first. Where no ages are given, those that suit any age are preferred."""
    if choice.ages is None:
        any_age = Choice(ages=(EARLY_READER, OLDEST))
        for_all = [one for one in questions if _fits(one, any_age) or one in choice.own]
        questions = for_all if len(for_all) >= count else questions
    return _take_from_each_stage(questions, count, replace(choice, essential_first=True), seed)


def choose_up_to(game: Game, choice: Choice, seed: int, most: int) -> list[Question]:
    """At most `most` questions, unless the choice says how many or which."""
    if choice.picked:
        return choose(game, choice, seed)
    if choice.count is not None:
        return choose(game, replace(choice, essential_first=True), seed)
    fitting = choose(game, replace(choice, week=None), seed)
    count = max(min(most, len(fitting)), sum(question in choice.own for question in fitting))
    if choice.week is not None:
        return choose(game, replace(choice, count=count or None), seed)
    taken = _take_essential_first(fitting, count, choice, seed)
    return [question for question in fitting if question in taken]


def for_a_sheet(game: Game, choice: Choice, seed: int) -> list[Question]:
    return choose_up_to(game, choice, seed, _ON_A_REFLECTION_SHEET)


def _fits(question: Question, choice: Choice) -> bool:
    youngest, oldest = choice.ages or question.ages
    on_theme = not choice.themes or spelling(question.theme) in map(spelling, choice.themes)
    on_stage = question.stage in (choice.stages or STAGES)
    return on_theme and on_stage and question.ages[0] <= youngest and oldest <= question.ages[1]
