"""The template reference promises only the names in tools/public_template_names.yaml."""

import json
import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TOOL = runpy.run_path(ROOT / "tools/update_template_reference.py")
reference, public_names = TOOL["reference"], TOOL["public_names"]
PUBLIC = public_names("released", "added")


@pytest.mark.wide
@pytest.mark.parametrize(
    "key",
    [
        ("blocks", "shared/record", "looking_back"),
        ("macros", "par/parts", "how_to_nudge"),
        ("views", "every template", "right_to_left"),
        ("views", "odds", "lucky_result"),
        ("views", "par/guide", "minutes_a_game"),
    ],
    ids=" ".join,
)
def test_a_name_is_documented_only_if_it_is_listed(key):
    assert f"`{key[-1]}" in reference(PUBLIC)
    assert f"`{key[-1]}" not in reference(PUBLIC - {key})


@pytest.mark.wide
def test_so_is_a_file():
    assert "[shared/slide]" in reference(PUBLIC)
    assert "[shared/slide]" not in reference(PUBLIC - {("files", "shared", "slide")})


def test_a_listed_name_must_exist():
    with pytest.raises(LookupError, match="no_such_name"):
        reference(PUBLIC | {("views", "guide", "no_such_name")})


def test_the_released_part_of_the_list_is_what_was_released():
    recorded = json.loads((ROOT / "tests/released/release_85e0e10/recorded.json").read_text())
    released = {("files", *file.split("/")) for file in recorded["blocks"]}
    for kind in ("blocks", "macros", "views"):
        for title, names in recorded[kind].items():
            where, _, family = title.removesuffix(", as well").replace("`", "").partition(" in ")
            where = f"{family}/{where}" if family else where
            released |= {(kind, where, name.partition("(")[0]) for name in names}
    assert public_names("released") == released


@pytest.mark.wide
def test_names_for_old_copies_stand_apart():
    current, _, old = reference().partition("## For copies of older templates")
    for name in ("`roll_width`", "`numbered`", "`game.sample(seed)`"):
        assert name in old
        assert name not in current
