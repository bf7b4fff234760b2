"""A language other than English, as its catalogue in locales/ and Unicode's CLDR describe it."""

import gettext
import io
import re
from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property

from babel import Locale
from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import get_decimal_symbol, get_group_symbol

from .. import bundled, phrases
from .languages import Language

_ENGLISH_NUMBER = re.compile(r"\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?")


class Translation(Language):
    def __init__(self, code: str) -> None:
        self.code = code
        own_name = Locale.parse(code, sep="-").get_display_name() or code
        self.locale: Locale = Locale.parse(locale_of(code))
        self.name = own_name[0].upper() + own_name[1:]
        self.is_right_to_left = self.locale.character_order == "right-to-left"

    @cached_property
    def catalogue(self) -> gettext.NullTranslations:  # type: ignore[override]
        """Compiled when it is first used, so that a translator has no step to forget."""
        compiled = io.BytesIO()
        with bundled.catalogues()[self.code].open("rb") as file:
            write_mo(compiled, read_po(file))
        compiled.seek(0)
        return gettext.GNUTranslations(compiled)

    @cached_property
    def _marks(self) -> dict[int, str]:
        return {ord(","): get_group_symbol(self.locale), ord("."): get_decimal_symbol(self.locale)}

    def numbers(self, text: str) -> str:
        """The digits are always 0 to 9, as they are on dice and on the one key for all."""
        return _ENGLISH_NUMBER.sub(lambda number: number[0].translate(self._marks), text)

    def share(self, part: float | Fraction, places: int = 0) -> str:
        has_space = any(map(str.isspace, self.locale.percent_formats[None].pattern))
        return self.numbers(phrases.share(part, places)).replace(
            "%", "\u00a0%" if has_space else "%"
        )

    def listed(self, items: Iterable[object], last: str = "and") -> str:
        names = [
            self.numbers(phrases.number(one)) if isinstance(one, int) else str(one) for one in items
        ]
        return format_list(names, "or" if last == "or" else "standard", self.locale)


def locale_of(code: str) -> str:
    """Whose numbers and lists it has. A catalogue's header may name a region, such as es_419."""
    with bundled.catalogues()[code].open(encoding="utf-8") as file:
        named = re.search(r'^"Language: ([\w]+)', file.read(2000), re.MULTILINE)
    return named[1] if named else code.replace("-", "_")
