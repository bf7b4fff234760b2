import pytest

from generator.jobs.paper import paper_for

LETTER = [
    *(f"xx_{territory}.UTF-8" for territory in "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split()),  # noqa: SIM905
    "fr_CA",
    "es-MX",
    "zh-Hant-US",
    "Inuktitut (Latin)_Canada.1252",
    "en_US@euro",
    "English_United States.1252",
    "English_Belize.1252",
    "Spanish_Colombia.1252",
    "Spanish_Costa Rica",
    "Spanish_El Salvador.utf8",
    "Spanish_Bolivarian Republic of Venezuela.1252",
    "English_Republic of the Philippines.1252",
]
A4 = [
    "C",
    "es-419",
    "C.UTF-8",
    "",
    "en_GB.UTF-8",
    "es_DO.UTF-8",
    "ca_ES@valencia",
    "pa_IN",
    "sv_SE.US-ASCII",
    "Spanish_Dominican Republic.1252",
    "English_United Kingdom.1252",
    "English_United States Minor Outlying Islands.1252",
]


@pytest.mark.parametrize("name", LETTER + A4)
def test_the_paper_is_that_of_cldr(name):
    assert paper_for(name) == ("letter" if name in LETTER else "a4")
