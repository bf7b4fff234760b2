"""Each file in bad/ stands beside its expected messages: a line number, then words, with "..."."""

import re
from pathlib import Path

import pytest

from generator import check

BAD = Path(__file__).with_name("bad")


@pytest.mark.parametrize("path", sorted(BAD.glob("*.yaml")), ids=lambda path: path.stem)
def test_a_bad_file_gets_its_messages_and_no_others(path):
    expected = path.with_suffix(".txt").read_text(encoding="utf-8").splitlines()
    found = [str(problem).removeprefix(f"{path}:") for problem in check(path)]
    assert len(found) == len(expected), found
    for message, words in zip(found, expected, strict=True):
        assert re.match(".*".join(map(re.escape, words.split(" ... "))), message), message


def test_a_file_over_the_size_limit_is_refused(write):
    (problem,) = check(write("big.yaml", "extends: on-par\n" + "# padding\n" * 30_000))
    assert "over the limit of 256,000 bytes" in str(problem)


def test_a_loop_through_two_files_names_both(write):
    write("b.yaml", "extends: a.yaml")
    (problem,) = check(write("a.yaml", "extends: b"))
    assert "a.yaml extends b.yaml extends a.yaml" in str(problem)


def test_a_link_cannot_pull_in_another_kind_of_file(write, tmp_path):
    (tmp_path / "base.yaml").symlink_to(write("secret.txt", "title: hunter2"))
    (problem,) = check(write("a.yaml", "extends: base.yaml"))
    assert "is not a rule file" in str(problem)
