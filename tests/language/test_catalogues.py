"""Each catalogue against the messages that the templates and bundled games have today."""

import re
from collections import Counter
from functools import cache

import pytest
from babel.messages.pofile import read_po

from generator import bundled
from generator.language.languages import find_code, language
from tools.update_catalogues import messages, update

CODES = list(bundled.catalogues())
BRITISH = r"(?i)\b(maths|sweets?|pupils?(?!\.pdf)|ticks?)\b|colour|favour|viour|hbour|practis"


def by_key(catalogue):
    return {(message.context, message.id): message for message in catalogue if message.id}


@cache
def wanted():
    return by_key(messages())


@cache
def catalogue_of(code):
    with bundled.catalogues()[code].open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms(texts):
    return [texts] if isinstance(texts, str) else list(texts)


def slots(text):
    """Its placeholders and tags. A plural form may say its count in a word."""
    return Counter(set(re.findall(r"%\((?!count)\w+\)s|%%", text))) + Counter(
        re.findall(r"<[^>]*>", text)
    )


@pytest.mark.parametrize("code", CODES)
def test_no_message_is_missing_or_stale(code):
    """To mend a failure, run tools/update_catalogues.py, and translate what is empty."""
    catalogue = catalogue_of(code)
    found = by_key(catalogue)
    assert found.keys() - wanted().keys() == set()
    if not code.startswith("en-"):
        assert wanted().keys() - found.keys() == set()
    for message in found.values():
        translations = forms(message.string)
        assert len(translations) == (catalogue.num_plurals if message.pluralizable else 1)
        assert all(translations), message.id
        assert not message.fuzzy, message.id


@pytest.mark.parametrize("code", CODES)
def test_no_placeholder_or_tag_is_changed(code):
    for message in by_key(catalogue_of(code)).values():
        sources, translations = forms(message.id), forms(message.string)
        for text in translations:
            assert slots(text) in map(slots, sources), text
        assert ("%(count)s" in translations[-1]) == ("%(count)s" in sources[-1]), message.id


def test_american_pages_have_no_british_words():
    american = by_key(catalogue_of("en-US"))
    for key, message in wanted().items():
        for text in forms(american[key].string if key in american else message.id):
            assert not re.search(BRITISH, re.sub(r"%\(\w+\)s", "", text)), text


@pytest.mark.parametrize(
    ("code", "number", "names"),
    [
        ("es", "10,000.5", "1, 2 y 3"),
        ("fr", "10\u202f000,5", "1, 2 et 3"),
        ("zh", "10,000.5", "1、2和3"),
        ("en-US", "10,000.5", "1, 2, and 3"),
    ],
)
def test_numbers_and_lists_are_the_languages_own(code, number, names):
    assert language(code).numbers("10,000.5") == number
    assert language(code).listed([1, 2, 3]) == names


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("ES", "es"),
        ("es_MX", "es"),
        ("Espanol", "es"),
        ("Arabic", "ar"),
        ("中文", "zh"),
        ("de", None),
    ],
)
def test_a_language_is_known_by_its_code_or_its_name(typed, code):
    assert find_code(typed) == code


def test_a_new_language_starts_with_every_message(tmp_path):
    update(tmp_path, ["pt-BR"])
    with (tmp_path / "pt_BR/LC_MESSAGES/dicepress.po").open("rb") as file:
        assert by_key(read_po(file)).keys() == wanted().keys()
