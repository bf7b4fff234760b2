"""A browser has only PyYAML's Python parser. It must read a rule file as the compiled one does."""

import random
from pathlib import Path

import pytest
import yaml

from generator import check
from generator.problems import InputError, Place
from generator.rulefile import files, yaml_loader
from generator.rulefile.parsing import parse

pytestmark = pytest.mark.skipif(not yaml.__with_libyaml__, reason="PyYAML has no compiled parser")

ROOT = Path(__file__).parents[2]
GOOD = [*ROOT.glob("rulesets/*.yaml"), *ROOT.glob("tests/released/rulesets/*.yaml")]
BAD = sorted(ROOT.glob("tests/rulefile/bad/*.yaml"))
SAMPLE = """\
extends: on-par
title: "My game" # a comment
die: [1, 2, 3]
rounds:
  - {par: 3, dice: 1}
  - par: 4
    dice: 2
more_debrief:
  - {question: Why so?, stage: what}
  - What next?
  - question: >-
      A long one
      goes on
    starter: 'I think'
"""


@pytest.fixture
def both_ways(monkeypatch):
    def both_ways(read, *arguments):
        results = []
        for loader in (yaml.CSafeLoader, yaml_loader.PythonLoader):
            monkeypatch.setattr(yaml_loader, "LOADER", loader)
            files._parsed.cache_clear()  # or the second loader would not be asked
            results.append(read(*arguments))
        return results

    return both_ways


def nodes(text):
    try:
        return parse(text, lambda line: Place("file", line))
    except InputError as error:
        return error.problems


@pytest.mark.wide_except(5)
@pytest.mark.parametrize("path", GOOD, ids=lambda path: path.stem)
def test_a_good_file_gives_the_same_nodes(both_ways, path):
    compiled, python = both_ways(nodes, path.read_text(encoding="utf-8"))
    assert python == compiled


@pytest.mark.wide_except(4)
@pytest.mark.parametrize("path", BAD, ids=lambda path: path.stem)
def test_a_bad_file_gives_the_same_problems(both_ways, path):
    compiled, python = both_ways(check, path)
    assert python == compiled


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("slip", [*"\t?:#{}[,-'\"&*|%@ ", "? ", ": ", " \t", ""])
def test_a_slip_anywhere_is_read_alike(both_ways, slip):
    for at in random.Random(slip).sample(range(len(SAMPLE)), 100):
        text = SAMPLE[:at] + slip + SAMPLE[at + (not slip) :]
        compiled, python = both_ways(nodes, text)
        assert python == compiled, text
