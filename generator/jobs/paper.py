"""The size of paper that is usual where the user is."""

import locale
import os
from contextlib import suppress

# From Unicode CLDR's paperSize data, which Babel does not ship. Everywhere else uses A4.
LETTER_TERRITORIES = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split()  # noqa: SIM905


def usual_paper() -> str:
    """Babel's default_locale would not do: it reads the C locale as American."""
    for variable in ("LC_ALL", "LC_PAPER", "LANG"):
        if name := os.environ.get(variable):
            return paper_for(name)
    return paper_for(locale.setlocale(locale.LC_CTYPE))  # Windows sets none of those


def paper_for(locale_name: str) -> str:
    """a4 or letter, for a name such as en_US.UTF-8, es-MX or Spanish_Costa Rica.1252."""
    return "letter" if _uses_letter(locale_name) else "a4"


def _uses_letter(locale_name: str) -> bool:
    from babel import Locale, parse_locale  # a run that is given its paper has no need of it

    with suppress(ValueError):
        if territory := parse_locale(locale_name.replace("-", "_"))[1]:
            return territory in LETTER_TERRITORIES
    # Windows names the country in English, perhaps at length: "Bolivarian Republic of Venezuela".
    country = locale_name.partition(".")[0].partition("_")[2]
    if not country:
        return False
    names = Locale("en").territories
    return any(country.endswith(names[code]) for code in LETTER_TERRITORIES)
