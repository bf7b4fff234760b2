"""Each kind of document looks as it did when its reference pictures were made."""

import pytest

from tests.seeing.cases import CASES, REFERENCES, pictures_of
from tests.seeing.pictures import complaint

REMAKE = "If that is meant, run: python tools/remake_pictures.py"


@pytest.mark.wide_except(16)
@pytest.mark.parametrize("name", CASES)
def test_a_document_looks_like_its_reference(dicepress, tmp_path, name):
    pictures = pictures_of(name, dicepress)
    stored = {path.name for path in REFERENCES.glob(f"{name}.*.png")}
    assert set(pictures) == stored, f"The number of pages has changed. {REMAKE}"
    found = [complaint(REFERENCES / file, picture, tmp_path) for file, picture in pictures.items()]
    assert not any(found), "\n".join([*filter(None, found), REMAKE])


def test_no_reference_is_left_over_from_an_old_case():
    assert {path.name.split(".")[0] for path in REFERENCES.glob("*.png")} == set(CASES)


def test_the_references_stay_small():
    assert sum(path.stat().st_size for path in REFERENCES.glob("*.png")) < 2_000_000
