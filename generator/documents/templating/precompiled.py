"""Our own templates as Python modules, made as the package is built, for a quicker start.

Each is named by a checksum of its text and Jinja's version. So one that is out of date is simply
not found, and its template is compiled when it is needed.
"""

import hashlib
import shutil
from importlib.util import find_spec
from pathlib import Path
from types import CodeType

import jinja2

from ... import bundled

_PACKAGE = "generator._precompiled"
FOLDER = Path(bundled.__file__).with_name("_precompiled")


def precompile(environment: jinja2.Environment) -> None:
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    for name, path in bundled.templates().items():
        text = path.read_text(encoding="utf-8")
        source = environment.compile(text, name, name, raw=True)
        (FOLDER / f"{_module_name(name, text)}.py").write_text(source, encoding="utf-8")


def precompiled_code(name: str, text: str) -> CodeType | None:
    spec = find_spec(f"{_PACKAGE}.{_module_name(name, text)}") if FOLDER.is_dir() else None
    code: CodeType | None = spec and spec.loader.get_code(spec.name)  # type: ignore[union-attr, assignment]
    return code


def _module_name(name: str, text: str) -> str:
    checksum = hashlib.sha256(f"{jinja2.__version__} {name} {text}".encode())
    return f"template_{checksum.hexdigest()[:16]}"
