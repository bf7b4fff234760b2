import ast
import re
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "generator"
# The manual's table is the rule: each package, and the packages of ours that it may import.
MAY_IMPORT = {
    package: set(re.findall(r"`(\w+)/`", imported))
    for package, imported in re.findall(
        r"^\| `(\w+)/` \|.*\|(.*)\|$",
        (ROOT / "docs/programmers/architecture.md").read_text(encoding="utf-8"),
        re.MULTILINE,
    )
}
PACKAGES = sorted(path.parent.name for path in PACKAGE.glob("*/__init__.py"))
ONLY_IMPORTED_BY = {"reportlab": "pages", "typer": "cli", "jinja2": "documents"}
ONLY_IMPORTED_BY |= {"flask": "web", "waitress": "web", "socket": "web"}


def imports(paths):
    """The full name of everything that the files import, inside functions too."""
    for path in paths:
        package = ".".join(path.parent.relative_to(ROOT).parts)
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), package)
                yield from (f"{module}.{alias.name}" for alias in node.names)


def our_packages_among(names):
    return {name.split(".")[1] for name in names if name.startswith("generator.")} & set(PACKAGES)


@pytest.mark.parametrize("package", PACKAGES)
def test_a_package_imports_what_the_manual_says(package):
    names = set(imports((PACKAGE / package).rglob("*.py")))
    assert our_packages_among(names) - {package} == MAY_IMPORT[package]
    banned = {library for library, owner in ONLY_IMPORTED_BY.items() if owner != package}
    assert {name.split(".")[0] for name in names} & {*banned, "urllib", "http"} == set()


def test_the_modules_that_all_share_import_no_package():
    fronts = ("__init__.py", "__main__.py", "api.py")
    shared = [path for path in PACKAGE.glob("*.py") if path.name not in fronts]
    assert our_packages_among(imports(shared)) == set()


@pytest.mark.parametrize(
    ("command", "unwanted"),
    [
        ("--help", {"flask", "jinja2", "reportlab", "generator.games"}),
        ("teams --players 9", {"xlsxwriter", "jinja2", "reportlab", "generator.games"}),
        ("odds on-par", {"jinja2", "reportlab"}),
        ("worksheet on-par", {"openpyxl", "bidi", "chardet", "reportlab.platypus"}),
        (
            "worksheet on-par --players 9",
            {
                "generator.documents.course_weeks",
                "generator.documents.views.practice",
                "generator.games.par.exercise_kinds",
                "generator.pages.markup.decks",
            },
        ),
    ],
)
def test_a_command_loads_only_what_it_needs(command, unwanted, tmp_path):
    line = [sys.executable, "-X", "importtime", "-m", "generator", *command.split()]
    log = subprocess.run(line, capture_output=True, text=True, cwd=tmp_path, check=True).stderr
    loaded = {row.rpartition("|")[2].strip() for row in log.splitlines()}
    assert "typer" in loaded
    assert loaded & unwanted == set()


def test_no_figure_for_a_reader_is_rounded_to_the_even_digit():
    """`pages/` and a pad's layout round only lengths, as `cli/` does for a bar."""
    paths = [path for path in PACKAGE.rglob("*.py") if not {"pages", "cli"} & set(path.parts[-3:])]
    rounds = re.compile(r"(?<![\w.])round\(|:,?\.\d+[f%]\}")
    assert [path.name for path in paths if rounds.search(path.read_text("utf-8"))] == [
        "pad_layout.py"
    ]
