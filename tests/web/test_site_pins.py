"""The static site runs releases of the libraries that the project accepts."""

import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
ONLY_FOR_THE_TERMINAL = {"flask", "typer", "waitress"}


def test_each_dependency_is_pinned_within_its_range():
    lines = [
        line
        for path in (ROOT / "tools/site").glob("requirements*.txt")
        for line in path.read_text(encoding="utf-8").splitlines()
        if not line.startswith("#")
    ]
    pins = {canonicalize_name(name): pin for name, pin in (line.split("==") for line in lines)}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for requirement in map(Requirement, project["dependencies"]):
        if (name := canonicalize_name(requirement.name)) not in ONLY_FOR_THE_TERMINAL:
            assert pins[name] in requirement.specifier, name
