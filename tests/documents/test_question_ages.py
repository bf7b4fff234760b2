"""A question is printed only if it suits every age that was asked for."""

import json
import re

import pytest

from dicepress import Source, make
from tests.pdfs import Pdf

BANDS = {
    "5-18": range(5, 19),
    "8": [8],
    "7-10": range(7, 11),
    "8-9": [8, 9],
    "9-11": [9, 10, 11],
    "10-12": [10, 11, 12],
    "9+": range(9, 100),
    "11+": range(11, 100),
}


@pytest.mark.parametrize("asked", [band for band in BANDS if band != "5-18"])
def test_the_questions_suit_both_the_youngest_and_the_oldest(asked):
    questions = [{"question": f"Is it for {band}?", "ages": band} for band in BANDS]
    game = Source("game.yaml", json.dumps({"family": "par", "debrief": questions}).encode())
    (data,) = make("debrief", game, ages=asked).files.values()
    suitable = {band for band, ages in BANDS.items() if set(BANDS[asked]) <= set(ages)}
    assert set(re.findall(r"Is it for (\S+)\?", Pdf(data).text)) == suitable
