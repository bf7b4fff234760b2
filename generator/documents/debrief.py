"""Choosing debrief questions, and printing them as cards or as a sheet."""

import random
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import chain, zip_longest
from pathlib import Path

from .. import limits
from ..games.common import OLDEST, STAGES, Question
from ..games.loading import Game
from ..pages.options import CardOptions, Handout
from ..phrases import counted
from ..problems import InputError, Place, quote, suggest
from ..reading import read_text_file, tidy
from ..rulefile.nodes import spelling
from ..sources import DiskFile
from .press import Press

PARTS = ("questions", "framing", "skills", "calming", "feelings")
_ON_A_SHEET = 6
_YOUNGEST = 7
_LINE = re.compile(r"(?:(?:\d+[.)]|[-*•]) )?(?:((?:so.|now.)?what)\??: ?)?(.*)", re.IGNORECASE)


@dataclass(frozen=True)
class Choice:
    stages: Collection[str] = ()
    themes: Collection[str] = ()
    ages: tuple[int, int] | None = None
    count: int | None = None
    own: Sequence[Question] = ()  # these are always printed, as far as the count allows
    only_own: bool = False
    essential_first: bool = False


def read_questions(press: Press, path: Path) -> list[Question]:
    """One question a line, which may start with its stage: "Now what: ..."."""
    text = read_text_file(DiskFile(path), limits.RULE_FILE_BYTES)
    questions: list[Question] = []
    for number, line in enumerate(map(tidy, text.split("\n")), start=1):
        match, place = _LINE.fullmatch(line), Place(str(path), number)
        if not match or not match[2]:
            continue
        if len(match[2]) > limits.TEXT_LENGTH or len(questions) == limits.QUESTIONS:
            raise InputError(
                f"this is over the limit of {limits.QUESTIONS} questions of "
                f"{limits.TEXT_LENGTH:,} characters each. Shorten the file.",
                place,
            )
        stage = next(stage for stage in STAGES if stage[0] == (match[1] or "w")[0].lower())
        questions.append(Question(question=match[2], stage=stage))
        press.remember([(match[2], place)])
    if not questions:
        raise InputError("there are no questions in this file. Write one a line.", Place(str(path)))
    return questions


def choose(game: Game, choice: Choice, seed: int) -> list[Question]:
    """The questions that fit, by stage. A count is dealt from the stages in turn."""
    bundled = () if choice.only_own else game.rules.questions()
    themes = sorted({question.theme for question in bundled} - {""})
    for theme in choice.themes:
        if spelling(theme) not in map(spelling, themes):
            message = f"no question has the theme {quote(theme)}. {suggest(theme, themes)}"
            raise InputError(message, Place.of_option("theme"))
    fitting = [*choice.own, *(question for question in bundled if _fits(question, choice))]
    unique = {question.question.casefold(): question for question in fitting}.values()
    questions = [one for one in unique if not choice.stages or one.stage in choice.stages]
    if choice.count is not None:
        if choice.count > len(questions):
            found = counted(len(questions), "question")
            raise InputError(
                f"this choice has only {found}. Ask for fewer.", Place.of_option("count")
            )
        shuffled = random.Random(seed).sample(questions, len(questions))
        shuffled.sort(key=lambda question: not (question.essential and choice.essential_first))
        shuffled.sort(key=lambda question: question not in choice.own)
        by_stage = [[one for one in shuffled if one.stage == stage] for stage in STAGES]
        dealt = list(filter(None, chain(*zip_longest(*by_stage))))[: choice.count]
        questions = [question for question in questions if question in dealt]
    return sorted(questions, key=lambda question: STAGES.index(question.stage))


def choose_up_to(game: Game, choice: Choice, seed: int, most: int) -> list[Question]:
    """A few questions. Where no ages are given, those that suit any age are preferred."""
    if choice.ages is None and choice.count is None:
        for_all = replace(choice, ages=(_YOUNGEST, OLDEST))
        choice = for_all if len(choose(game, for_all, seed)) >= most else choice
    count = choice.count or min(most, len(choose(game, choice, seed)))
    return choose(game, replace(choice, count=count, essential_first=True), seed)


def _fits(question: Question, choice: Choice) -> bool:
    youngest, oldest = choice.ages or question.ages
    on_theme = not choice.themes or spelling(question.theme) in map(spelling, choice.themes)
    return on_theme and question.ages[0] <= youngest and oldest <= question.ages[1]


def debrief_cards(
    press: Press, game: Game, choice: Choice, parts: Collection[str], cards: CardOptions
) -> Handout:
    """With no parts named: the questions, and the leader's cards too if no choice was made."""
    parts = parts or (PARTS if choice == Choice(own=choice.own) else PARTS[:1])
    questions = choose(game, choice, press.seed) if "questions" in parts else []
    if not questions and not any(getattr(game.rules, part) for part in parts if part in PARTS[1:]):
        raise _nothing_to_print(game)
    if questions or "framing" in parts:  # only the cards that every pupil gets fill their sheet
        cards = replace(cards, copies=cards.copies or 1)
    return Handout(press.markup(game, "debrief", questions=questions, parts=parts), cards=cards)


def reflection_sheet(press: Press, game: Game, choice: Choice) -> Handout:
    if not (questions := choose_up_to(game, choice, press.seed, _ON_A_SHEET)):
        raise _nothing_to_print(game)
    return Handout(press.markup(game, "reflection", questions=questions))


def _nothing_to_print(game: Game) -> InputError:
    return InputError(
        f"{game.name} has no debrief cards that fit this choice. Widen the choice, or add your "
        'own under "debrief:" in the rule file or with `questions`.'
    )
