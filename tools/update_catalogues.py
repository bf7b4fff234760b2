"""Bring locales/ up to date with the templates and games:  python tools/update_catalogues.py [CODE]

With the code of a new language, such as "pt" or "pt-BR", it also starts a catalogue for that.
"""

import sys
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

from generator import bundled, load_game
from generator.documents.compatibility.templates import retired_definitions
from generator.documents.views.base import variant_title
from generator.games.rules import Question
from generator.jobs.course_files import open_course
from generator.language.languages import RULE_FILE
from generator.sources import Source

ROOT = Path(__file__).resolve().parent.parent
ANY_GAME = Source("any.yaml", b"family: words\nsteps: Take turns.")
JINJA = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}


def messages() -> Catalog:
    catalogue = Catalog(project="Dicepress", header_comment="", charset="utf-8", fuzzy=False)
    for name, path in bundled.templates().items():
        text = retired_definitions(path) + path.read_text(encoding="utf-8")
        with BytesIO(text.encode()) as file:
            for _, message, _, context in extract("jinja2.ext:babel_extract", file, options=JINJA):
                catalogue.add(message, locations=[(f"templates/{name}", None)], context=context)
    games = {f"rulesets/{name}.yaml": name for name in bundled.games()}
    games["generator/games/words/any_game.yaml"] = ANY_GAME
    texts = {path: texts_of(game) for path, game in games.items()}
    texts |= {f"courses/{name}.yaml": texts_of_a_course(name) for name in bundled.courses()}
    for path, its_texts in texts.items():
        for what, text in its_texts:
            if text:
                place = [(path, None)]
                catalogue.add(text, locations=place, auto_comments=[what], context=RULE_FILE)
    return catalogue


def texts_of_a_course(name: str) -> Iterator[tuple[str, str]]:
    course = open_course(name)[0].course
    yield from (("a course's name", course.title), ("about a course", course.description))
    for week in course.weeks:
        yield from (("a lesson's name", week.title), ("the aim of a lesson", week.aim))
        yield "read aloud to the class", week.opening
        for step in week.before + week.after + week.last:
            yield from (("a step of a lesson", step.name), ("what the teacher does", step.text))
        yield from questions_among(week.questions)
        yield "what good answers have in them", week.listen_for
        yield "the start of a sentence that a child finishes", week.record


def questions_among(questions: Iterable[Question]) -> Iterator[tuple[str, str]]:
    for question in questions:
        yield "a question on a small card", question.question
        yield f"the first words of an answer to: {question.question}", question.starter


def texts_of(game: str | Source) -> Iterator[tuple[str, str]]:
    """Each printed text of a bundled game, with what it is."""
    rules = load_game(game).rules
    yield from (("the game's name", rules.title), ("credit", rules.credit))
    yield "the aim of a lesson", rules.aim
    yield from (("a part, a lane, a rule or a thing to bring", one) for one in rules.own_texts())
    topics = [*rules.framing, *rules.skills]
    for name, variant in rules.variants.items():
        if variant:
            yield from (("a variant", variant_title(name)), ("a variant", variant.description))
            changed = load_game(game, variants=[name]).rules
            own_texts, topics = changed.own_texts(), [*topics, *changed.framing]
            yield from (("a part, a lane, a rule or a thing to bring", one) for one in own_texts)
    for topic in topics:
        yield from (("a heading", topic.name), ("under that heading", topic.text))
    for standard in rules.standards:
        yield "what a maths standard teaches", standard.text
        if " " in standard.name:
            yield "the codes of maths standards", standard.name
    yield from questions_among(rules.debrief + rules.more_debrief)
    yield from (("a way to feel calm", way) for way in rules.calming)
    yield from (("a feeling, beside its face", feeling) for feeling in rules.feelings)
    for combination in getattr(getattr(rules, "scoring", None), "all_combinations", ()):
        yield "dice that score together", combination.name


def save(catalogue: Catalog, path: Path) -> None:
    catalogue.msgid_bugs_address = "none"
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def update(locales: Path, new_codes: list[str]) -> None:
    template = messages()
    for code in new_codes:
        folder = code.replace("-", "_")
        path = locales / folder / "LC_MESSAGES" / "dicepress.po"
        if not path.exists():
            save(Catalog(folder, project="Dicepress", header_comment="", fuzzy=False), path)
    for path in sorted(locales.glob("*/LC_MESSAGES/dicepress.po")):
        with path.open("rb") as file:
            catalogue = read_po(file)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        if path.parts[-3].startswith("en_"):  # another English needs only the messages that differ
            for message in [one for one in catalogue if one.id and not any(one.string or "")]:
                catalogue.delete(message.id, message.context)
        save(catalogue, path)


if __name__ == "__main__":
    if not bundled.games()["on-par"].resolve().is_relative_to(ROOT):
        sys.exit(f"This Python has another copy of Dicepress. First run: pip install -e {ROOT}")
    update(ROOT / "locales", sys.argv[1:])
