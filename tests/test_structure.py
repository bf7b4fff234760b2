import ast
import subprocess
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "generator"
STAGES = ["rulefile", "games", "classroom", "pages", "documents", "cli"]


def imports(stage):
    """The first word of everything that a stage imports, of ours and of others."""
    nodes = [
        node
        for path in (PACKAGE / stage).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
    ]
    names = [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    names += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    return {name.split(".")[0] for name in names}


@pytest.mark.parametrize("stage", STAGES)
def test_no_stage_imports_what_is_not_its_business(stage):
    banned = {*STAGES[STAGES.index(stage) + 1 :], "socket", "urllib", "http"}
    banned |= {"reportlab"} if stage != "pages" else {"games", "classroom", "rulefile"}
    banned |= {"typer"} if stage != "cli" else set()
    assert imports(stage) & banned == set()


@pytest.mark.parametrize(
    ("command", "unwanted"),
    [
        ("--help", {"yaml", "jinja2", "reportlab", "generator.games"}),
        ("odds on-par", {"jinja2", "reportlab"}),
        ("worksheet on-par", {"openpyxl", "bidi", "reportlab.platypus"}),
    ],
)
def test_a_command_loads_only_what_it_needs(command, unwanted, tmp_path):
    line = [sys.executable, "-X", "importtime", "-m", "generator", *command.split()]
    log = subprocess.run(line, capture_output=True, text=True, cwd=tmp_path, check=True).stderr
    loaded = {row.rpartition("|")[2].strip() for row in log.splitlines()}
    assert "typer" in loaded
    assert loaded & unwanted == set()
