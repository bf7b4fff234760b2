"""Where the games, courses, templates and catalogues are: in a package, or in a checkout."""

from collections.abc import Mapping
from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

TEMPLATE_ENDING = ".xml.j2"


def games() -> Mapping[str, Path]:
    return {path.stem: path for path in sorted((_ROOT / "rulesets").glob("*.yaml"))}


def courses() -> Mapping[str, Path]:
    return {path.stem: path for path in sorted((_ROOT / "courses").glob("*.yaml"))}


def templates() -> Mapping[str, Path]:
    """By name, such as "par/worksheet.xml.j2"."""
    folder = _ROOT / "templates"
    paths = sorted(folder.rglob(f"*{TEMPLATE_ENDING}"))
    return {path.relative_to(folder).as_posix(): path for path in paths}


def catalogues() -> Mapping[str, Path]:
    """By the code of their language, such as "en-US". Its folder is locales/en_US."""
    paths = sorted((_ROOT / "locales").glob("*/LC_MESSAGES/dicepress.po"))
    return {path.parents[1].name.replace("_", "-"): path for path in paths}
