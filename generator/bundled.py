"""Where the bundled games and templates are: inside an installed package, or beside a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

TEMPLATE_ENDING = ".xml.j2"


def games() -> dict[str, Path]:
    return {path.stem: path for path in sorted((_ROOT / "rulesets").glob("*.yaml"))}


def templates() -> dict[str, Path]:
    """By name, such as "par/worksheet.xml.j2"."""
    folder = _ROOT / "templates"
    paths = sorted(folder.rglob(f"*{TEMPLATE_ENDING}"))
    return {path.relative_to(folder).as_posix(): path for path in paths}
