"""The size of paper that is usual where the user is."""

import locale
import os
import re

# The territories that use US Letter in Unicode CLDR's paperSize data, with the names that Windows
# gives them in a locale such as "Spanish_Colombia.1252". Everywhere else uses A4.
LETTER_TERRITORIES = {
    "BZ": "Belize",
    "CA": "Canada",
    "CL": "Chile",
    "CO": "Colombia",
    "CR": "Costa Rica",
    "GT": "Guatemala",
    "MX": "Mexico",
    "NI": "Nicaragua",
    "PA": "Panama",
    "PH": "Philippines",
    "PR": "Puerto Rico",
    "SV": "El Salvador",
    "US": "United States",
    "VE": "Venezuela",
}


def usual_paper() -> str:
    for variable in ("LC_ALL", "LC_PAPER", "LANG"):
        if name := os.environ.get(variable):
            return paper_for(name)
    return paper_for(locale.setlocale(locale.LC_CTYPE))  # Windows sets none of those


def paper_for(locale_name: str) -> str:
    """a4 or letter, for a name such as en_US.UTF-8, es-MX or Spanish_Costa Rica.1252."""
    without_encoding = re.split(r"[.@]", locale_name)[0]
    territory = re.split(r"[_-]", without_encoding)[-1]
    # Windows may give a long form: "Bolivarian Republic of Venezuela".
    is_named = territory.endswith(tuple(LETTER_TERRITORIES.values()))
    return "letter" if is_named or territory in LETTER_TERRITORIES else "a4"
