"""A teacher's text reaches the rules in every language that she gave."""

import copy
import json
import pickle

import jsonschema
import pytest
import yaml

from generator import limits
from generator.documents.question_files import read_questions
from generator.games.loading import Changes, load
from generator.games.new_file import new_rule_file
from generator.games.schema import schema
from generator.language.languages import language
from generator.problems import InputError
from generator.sources import DiskFile, Source

TWO = "{en: One, es: Uno}"
EVERYWHERE = """\
extends: ten-thousand
title: @
description: @
credit: @
house_rules: [@]
framing: [{name: @, text: @}]
skills: [{name: @, text: @}]
standards: [{name: @, text: @}]
calming: [@]
feelings: [@]
debrief:
  - @
  - {question: @, starter: @, skill: @}
variants: {mine: {description: @}}
scoring:
  combinations: [{name: @, groups: [2, 2], points: 400}]
"""


def game_of(text, **changes):
    return load(Source("mine.yaml", text.encode()), Changes(**changes))


def said(text):
    return tuple(language(code).text(text) for code in ("en", "es", "fr"))


def test_every_printed_text_takes_languages_and_keeps_them_when_copied():
    game = game_of(EVERYWHERE.replace("@", TWO), variants=("mine",))
    for rules in (game.rules, copy.deepcopy(game.rules), pickle.loads(pickle.dumps(game.rules))):
        short, long = rules.debrief
        texts = [rules.title, rules.description, rules.credit, rules.variants["mine"].description]
        texts += [*rules.house_rules, *rules.calming, *rules.feelings]
        texts += [short.question, long.question, long.starter, long.skill]
        for topic in (*rules.framing, *rules.skills, *rules.standards):
            texts += [topic.name, topic.text]
        assert set(map(said, texts)) == {("One", "Uno", "One")}


def test_files_that_differ_only_in_a_translation_share_a_code_and_no_words():
    texts = ["One", TWO, "{es: Un, en: One}"]
    games = [game_of(EVERYWHERE.replace("@", text)) for text in texts]
    assert len({game.code(1) for game in games}) == 1
    assert [said(game.facts.combinations[0].name)[1] for game in games] == ["One", "Uno", "Un"]


def test_the_schema_takes_languages_for_printed_texts_alone():
    validator = jsonschema.Draft202012Validator(json.loads(json.dumps(schema())))
    assert validator.is_valid(yaml.safe_load(EVERYWHERE.replace("@", TWO)))
    for question in ("{stage: what}", f"{{question: Why, theme: {TWO}}}"):
        assert not validator.is_valid(yaml.safe_load(f"debrief: [{question}]"))


@pytest.mark.parametrize(
    ("parent", "child", "settings", "expected"),
    [
        (TWO, "", (), ("One", "Uno", "One")),
        (TWO, "title: {fr: Un}", (), ("One", "Uno", "Un")),
        (TWO, "title: {Spanish: '  Dos   más '}", (), ("One", "Dos más", "One")),
        (TWO, "title: Two", (), ("Two", "Two", "Two")),
        ("One", "title: {English: Two, fr: Deux}", (), ("Two", "Two", "Deux")),
        ("One", "", ("title.es=Uno",), ("One", "Uno", "One")),
        ("One", "", ("title={en: Two, es: Dos}",), ("Two", "Dos", "Two")),
    ],
)
def test_a_title_merges_by_language(write, parent, child, settings, expected):
    write("parent.yaml", f"extends: on-par\ntitle: {parent}")
    file = DiskFile(write("child.yaml", f"extends: parent\n{child}"))
    assert said(load(file, Changes(settings=settings)).rules.title) == expected


def test_a_lone_house_rule_stays_when_another_is_added():
    rules = game_of(f"extends: on-par\nhouse_rules: {TWO}", house_rules=("Two",)).rules
    assert [said(rule)[1] for rule in rules.house_rules] == ["Uno", "Two"]


def test_a_new_file_keeps_the_languages(write):
    parent = write("parent.yaml", EVERYWHERE.replace("@", TWO))
    settings = ("title={en: Two, es: Dos}", "calming=[{en: One, es: Un}]")
    game = load(DiskFile(parent), Changes(settings=settings))
    made = write("new.yaml", new_rule_file(game, parent.with_name("new.yaml")))
    rules = load(DiskFile(made), Changes()).rules
    texts = rules.title, rules.calming[0], rules.scoring.combinations[0].name
    assert [said(text)[1] for text in texts] == ["Dos", "Un", "Uno"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("title: {en: One, sp: Uno}", '"sp" is not a language that Dicepress prints. Use en, '),
        ("debrief: [{xx: One}]", '"xx" is not a language'),
        ("title: {en: One, two, es: Uno}", "a comma ends a value"),
        ("title: {es: Uno, Spanish: Un}", "a second text for es"),
        ("title: {en: One, es: ''}", "title: es: this is empty"),
        (f"title: {{en: One, es: {'o' * (limits.NAME_LENGTH + 1)}}}", "es: .* over the limit"),
        (f"debrief: [{{question: Why, theme: {TWO}}}]", "theme: a colon or braces"),
        ("house_rules:\n  - Es-tu prêt : lance", "a colon or braces"),
    ],
)
def test_slips_are_explained(line, message):
    with pytest.raises(InputError, match=message):
        game_of(f"extends: on-par\n{line}")


def questions_in(name, text):
    found = read_questions(Source(name, text.encode())).questions
    return [(question.stage, *said(question.question)[:2]) for question, _ in found]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("q.yaml", "- Plain?\n- stage: so_what\n  question:\n    en: Why?\n    es: ¿Por qué?"),
        ("q.yml", "questions:\n- Plain?\n- en: So what? Why?\n  es: ¿Por qué?"),
        ("q.txt", "Plain?\nSo what?\n{en: Why?, es: ¿Por qué?}"),
    ],
)
def test_a_file_of_questions_takes_languages(name, text):
    expected = [("what", "Plain?", "Plain?"), ("so_what", "Why?", "¿Por qué?")]
    assert questions_in(name, text) == expected


def test_plain_lines_are_still_read_from_a_file_called_yaml():
    assert questions_in("q.yaml", "Now what: Who is #1?") == [("now_what", *["Who is #1?"] * 2)]


def test_a_slip_in_a_file_of_questions_has_its_line():
    with pytest.raises(InputError, match=r'q\.yaml:2: .*"sp" is not a language'):
        questions_in("q.yaml", "- Plain?\n- {en: Why?, sp: ¿Por qué?}")
