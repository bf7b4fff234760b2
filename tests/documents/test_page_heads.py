"""The top of a page says which sheet it is, clear of the scene."""

import re
from itertools import product

import pytest

import dicepress as api
from generator.pages.figures.mastheads import SCENES
from generator.pages.layout.pages import PAGE_MARGIN
from tests.pdfs import Pdf


@pytest.mark.parametrize("options", [{}, {"text_size": 36}])
def test_every_side_of_practice_and_key_has_its_version(options):
    made = api.make("practice", "on-par", level="probability", versions=2, count=12, **options)
    for data in made.files.values():
        pages = Pdf(data).pages
        letters = [re.search(r"(?:version|On Par ·) ([AB])\b", page[:60])[1] for page in pages]
        assert len(pages) > 2 and letters == sorted(letters) and set(letters) == {"A", "B"}


@pytest.mark.wide
def test_every_side_of_practice_in_a_pack_names_its_die():
    options = {"players": 8, "die": ["d6", "d8"], "practice": "probability", "versions": 2}
    for data in api.make("pack", "on-par", **options).files.values():
        footer = r"On Par · (d\d), \d+ rounds .*(?:Practice|Answer key), version ([AB]) ·"
        sides = [(page, found) for page in Pdf(data).pages if (found := re.search(footer, page))]
        assert {found.groups() for _, found in sides} == set(product(["d6", "d8"], "AB"))
        for page, found in sides:
            assert (f"version {found[2]} · d8" in page[:60]) == (found[1] == "d8")


def test_a_second_language_keeps_clear_of_a_mirrored_scene(dicepress):
    line = "odds farkle --against ten-thousand --language ar --language es --out x.pdf"
    found = dicepress.pdf(line).find(0, "¿Ayudó")
    assert found[0].left >= PAGE_MARGIN + SCENES["dice"].width_with_trail - 1
