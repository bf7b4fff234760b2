"""The languages that Dicepress prints.

Babel is imported where it is used, since it would add a twentieth to a class's sheets in English.
"""

import gettext
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from functools import cache

from .. import bundled, phrases
from ..problems import quote
from .multilingual_text import MultilingualText

RULE_FILE = "rule file"  # the context of the bundled games' own texts


class Language:
    """English, in which the templates are written. It needs no catalogue."""

    code = "en"
    name = "English"
    is_right_to_left = False
    catalogue = gettext.NullTranslations()

    def text(self, text: str) -> str:
        """A rule file's text: as it is given for this language, or our translation, or as typed."""
        if isinstance(text, MultilingualText):
            return text.in_language(self.code)
        return self.catalogue.pgettext(RULE_FILE, text) if text else text

    def name_of(self, code: str) -> str:
        """Another language's name, in this one."""
        from babel import Locale

        return Locale.parse(code, sep="-").get_display_name(self.code.partition("-")[0]) or code

    def numbers(self, text: str) -> str:
        """A text whose numbers are written as in English, such as "1,200.5", in our own way."""
        return text

    def share(self, part: float | Fraction, places: int = 0) -> str:
        return phrases.share(part, places)

    def listed(self, items: Iterable[object], last: str = "and") -> str:
        return phrases.listed(items, last)


ENGLISH = Language()


def language_codes() -> list[str]:
    return [ENGLISH.code, *bundled.catalogues()]


def language_choices() -> str:
    """For a message: "en, es or fr"."""
    return phrases.listed(language_codes(), "or")


def unknown_language_message(wanted: str) -> str:
    return f"{quote(wanted)} is not a language that Dicepress prints. Use {language_choices()}."


@cache  # each holds its compiled catalogue, which takes a tenth of a preview to make
def language(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    from .translation import Translation

    return Translation(code)


def find_code(wanted: str) -> str | None:
    """The language that is meant by "es", "es_MX", "Spanish" or "Español"."""
    typed = wanted.strip().casefold().replace("_", "-")
    codes = {code.casefold(): code for code in language_codes()}
    if found := codes.get(typed) or codes.get(typed.partition("-")[0]):
        return found
    from babel import Locale

    for code in codes.values():
        locale = Locale.parse(code, sep="-")
        names = [locale.get_display_name(reader.partition("-")[0]) or "" for reader in codes]
        if _bare(typed) in map(_bare, names):
            return code
    return None


def _bare(name: str) -> str:
    return unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode() or name
