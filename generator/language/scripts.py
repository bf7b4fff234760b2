"""Telling when a language's code asks for another script than its pages have, as zh-TW does."""

import re

from .languages import find_code

_CODE_WITH_SUBTAGS = re.compile(r"\b[a-z]{2,3}(?:[-_][a-z0-9]{2,8})+", re.IGNORECASE)


def other_script_notes(text: str) -> list[str]:
    """For the codes in a text such as "en+zh-TW". They do not quote it."""
    notes = []
    for typed in _CODE_WITH_SUBTAGS.findall(text):
        if (code := find_code(typed)) and _script_of(typed) != _script_of(code):
            wanted, printed = (_name(code, _script_of(one)) for one in (typed, code))
            notes.append(f"there are no pages in {wanted}, so {printed} is printed.")
    return list(dict.fromkeys(notes))


def _script_of(code: str) -> str:
    """The one that it names or else, by Unicode's CLDR, the usual one in its region."""
    from babel import Locale  # see languages.py
    from babel.core import get_global

    language, *subtags = re.split("[-_]", code.lower())
    for subtag in subtags:
        if len(subtag) == 4 and subtag.title() in Locale("en").scripts:
            return subtag.title()
    likely = get_global("likely_subtags")
    keys = [*(f"{language}_{subtag.upper()}" for subtag in subtags), language]
    return next((str(likely[key]).split("_")[1] for key in keys if key in likely), "")


def _name(code: str, script: str) -> str:
    from babel import Locale

    english = Locale("en")
    return f"{english.languages[code.partition('-')[0]]} ({english.scripts.get(script, script)})"
