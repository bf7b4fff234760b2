"""Each translation keeps its English's numbers, placeholders, tags, lists, and "and" or "or".

The bundled games' texts are in the catalogues too. If a sound translation fails, add its idiom or
its exception to faithful.py. The checks of words skip a language that has none there.
"""

import gettext
import re
from functools import cache

import pytest

from generator.language.languages import language
from tests.language import faithful
from tests.language.faithful import CHECKS, OTHER_ORS, plain, prose, words_of
from tests.language.test_catalogues import CODES, by_key, catalogue_of, forms

TRANSLATED = [code for code in CODES if not code.startswith("en-")]


@cache
def counts_of_form(code, index):
    form_for = gettext.c2py(catalogue_of(code).plural_expr)
    return [count for count in range(1, 200) if form_for(count) == index]


def pairs(code):
    """Each form of each translation, with the English that it stands for."""
    for message in by_key(catalogue_of(code)).values():
        english = forms(message.id)
        for index, translation in enumerate(forms(message.string)):
            is_singular = message.pluralizable and counts_of_form(code, index) == [1]
            yield english[0 if is_singular else -1], translation


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("code", CODES)
def test_each_translation_agrees_with_its_english(code, check):
    assert [pair for pair in pairs(code) if not check(*pair, code)] == []


@pytest.mark.parametrize("code", CODES)
def test_a_form_that_serves_several_counts_prints_the_count(code):
    serve_several = [index for index in range(6) if len(counts_of_form(code, index)) > 1]
    assert serve_several
    for message in by_key(catalogue_of(code)).values():
        for index in serve_several if message.pluralizable else ():
            text = forms(message.string)[index]
            assert text.count("%(count)s") == message.id[-1].count("%(count)s"), text


@pytest.mark.parametrize("code", TRANSLATED)
def test_each_idiom_and_exception_is_still_needed(code, monkeypatch):
    english = [prose(text, "en") for text, _ in pairs(code)]
    for words in OTHER_ORS.get(code, ()):
        assert any(words in text for text in english), words
    for idiom in list(words_of(code).idioms):
        using = [pair for pair in pairs(code) if re.search(idiom, plain(pair[1]))]
        with monkeypatch.context() as patch:
            patch.delitem(words_of(code).idioms, idiom)
            assert not all(check(*pair, code) for pair in using for check in CHECKS), idiom


@pytest.mark.parametrize(
    ("code", "and_", "or_"),
    [("es", " y ", " o "), ("fr", " et ", " ou "), ("zh", "和", "或"), ("ar", " و", " أو ")],
)
def test_any_swap_of_and_with_or_would_be_seen(code, and_, or_):
    swaps = [
        (english, text[: found.start()] + wrong + text[found.end() :])
        for english, text in pairs(code)
        for right, wrong in ((and_, or_), (or_, and_))
        for found in re.finditer(f"{right}(?!sea,|non|por qué no)", text)
    ]
    assert len(swaps) > 50
    assert [swap for swap in swaps if faithful.same_conjunctions(*swap, code)] == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_any_changed_or_lost_digits_would_be_seen(code):
    slips = [
        (english, text[: found.start()] + wrong + text[found.end() :])
        for english, text in pairs(code)
        for found in re.finditer(r"%\(\w+\)s|<[^>]*>|&#\d+;|(\d+)", text)
        if found[1] and ("%(count)s" in text or "%(count)s" not in english)  # it is not the count
        for wrong in ("", str(int(found[1]) + 1))
    ]
    assert len(slips) > 50
    unseen = [slip for slip in slips if faithful.same_numbers(*slip, code)]
    assert unseen == []


SLIPS = [
    ("numbers", "es", "Roll three dice.", "Tira tres dados.", "tres", "cuatro"),
    ("numbers", "fr", "Bank 1,000.", "Encaisse 1\u202f000.", "000", "500"),
    ("numbers", "zh", "Roll two dice.", "掷两个骰子。", "两个", ""),
    ("numbers", "ar", "Roll two dice.", "ارم حجرين.", "حجرين", "حجرا"),
    ("numbers", "es", "It means −1.", "Vale −1.", "−", ""),
    ("numbers", "es", "1 in a billion", "1 en mil millones", "mil millones", "un billón"),
    ("order_of_numbers", "fr", "From 0 to 9", "De 0 à 9", "0 à 9", "9 à 0"),
    ("placeholders", "es", "%(a)s, then %(a)s", "%(a)s, luego %(a)s", " %(a)s", ""),
    ("placeholders", "fr", "%(a)s of %(b)s", "%(a)s sur %(b)s", "%(b)s", "%(a)s"),
    ("placeholders", "fr", "%(a)s wins", "%(a)s gagne", "gagne", "gagne %"),
    ("markup", "es", "<b>Roll</b> it.", "<b>Tira</b> ya.", "</b>", ""),
    ("markup", "es", "<b>Roll</b> it.", "<b>Tira</b> ya.", "<b>Tira</b>", "</b>Tira<b>"),
    ("markup", "es", "<b>Roll</b> it.", "<b>Tira</b> ya.", "Tira</b>", "</b>Tira"),
    ("markup", "fr", "Par <b>%(a)s</b>", "Cible <b>%(a)s</b>", "<b>%(a)s</b>", "%(a)s<b>.</b>"),
    ("conjunctions", "es", "A or B, and C", "A o B, y C", "o B, y", "y B, o"),
    ("conjunctions", "en-US", "Candy or tokens", "Candy or tokens", " or", " and"),
    ("lists", "es", "Guess, tally and compare", "Adivina, cuenta y compara", ", cuenta", ""),
    ("lists", "fr", "A pen, a pad or a die", "Il faut : stylo, fiche ou dé", "stylo, ", ""),
    ("lists", "zh", "Bag, pen, pad, die", "包、笔、表、骰子", "、骰子", ""),
    ("lists", "ar", "A sheet, a pen and a die", "ورقة وقلم ونرد واحد", " وقلم", ""),
]


@pytest.mark.parametrize(("what", "code", "english", "text", "right", "wrong"), SLIPS)
def test_a_check_tells_a_slip_from_a_sound_translation(what, code, english, text, right, wrong):
    check = getattr(faithful, f"same_{what}")
    assert check(english, text, code)
    assert not check(english, text.replace(right, wrong), code)


@pytest.mark.wide_except(2)
@pytest.mark.parametrize(
    ("code", "either", "both"),
    [
        ("en", "1 or 5", "1 and 5"),
        ("en-US", "1 or 5", "1 and 5"),
        ("es", "1 o 5", "1 y 5"),
        ("fr", "1 ou 5", "1 et 5"),
        ("zh", "1或5", "1和5"),
        ("ar", "1 أو 5", "1 و5"),
    ],
)
def test_a_list_that_is_filled_in_keeps_its_and_or_its_or(dicepress, code, either, both):
    assert [language(code).listed([1, 5], last) for last in ("or", "and")] == [either, both]
    assert either in dicepress.pdf(f"rule-cards ten-thousand --language {code}").text
