import os
import shlex
from functools import cache
from typing import get_args

import pytest
import typer.testing
from hypothesis import HealthCheck, settings
from typer.testing import CliRunner

from generator.cli import app
from generator.garbage_collection import collect_garbage_seldom
from generator.practice_levels import Level
from tests.pdfs import Pdf
from tests.wide import mark_wide

os.environ["DICEPRESS_FONT_FOLDERS"] = ""  # no test depends on the fonts that this machine has
collect_garbage_seldom()  # as the command line does
typer.testing._get_command = cache(typer.main.get_command)  # or each run builds every command anew

LEVELS = get_args(Level)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_pycollect_makeitem():
    made = yield
    if isinstance(made, list) and made:
        mark_wide(made)
    return made


class Dicepress:
    """The command line, run in an empty folder. Any exception that escapes fails the test."""

    def run(self, line, *more):
        return CliRunner().invoke(
            app, [*shlex.split(line), *map(str, more)], catch_exceptions=False
        )

    def output(self, line, *more):
        result = self.run(line, *more)
        assert result.exit_code == 0, result.stderr
        return result.stdout

    def problem(self, line, *more):
        result = self.run(line, *more)
        assert (result.exit_code, result.stdout) == (1, "")
        return result.stderr

    def pdf(self, line, *more):
        return Pdf.open(self.output(line, *more).strip())

    def pack(self, line, *more):
        pupils, teacher = self.output(f"pack {line}", *more).split()
        return Pdf.open(pupils), Pdf.open(teacher)


@pytest.fixture
def dicepress(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    return Dicepress()


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write
