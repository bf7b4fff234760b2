"""Where the bundled games and templates are: inside an installed package, or beside a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"


def games() -> dict[str, Path]:
    return {path.stem: path for path in sorted((_ROOT / "rulesets").glob("*.yaml"))}
