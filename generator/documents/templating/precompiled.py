"""Our templates as Python modules, made as the package is built. It saves a quarter of a run.

Each is named by a checksum of its text, and of the Jinja that compiled it. So one that is out of
date is simply not found, and its template is compiled when it is needed.
"""

import hashlib
import shutil
from importlib.machinery import SourceFileLoader
from importlib.util import find_spec
from pathlib import Path
from types import CodeType
from typing import cast

import jinja2

from ... import bundled

_PACKAGE = "generator._precompiled"
_COMPILER = f"Jinja {jinja2.__version__}, with no sandbox"
_FOLDER = Path(bundled.__file__).with_name("_precompiled")


def precompile(environment: jinja2.Environment) -> None:
    shutil.rmtree(_FOLDER, ignore_errors=True)
    _FOLDER.mkdir()
    loader = cast(jinja2.BaseLoader, environment.loader)
    for name in bundled.templates():
        text, _, _ = loader.get_source(environment, name)
        source = environment.compile(text, name, name, raw=True)
        (_FOLDER / f"{_module_name(name, text)}.py").write_text(source, encoding="utf-8")


def precompiled_code(name: str, text: str) -> CodeType | None:
    spec = find_spec(f"{_PACKAGE}.{_module_name(name, text)}") if _FOLDER.is_dir() else None
    if spec is None:
        return None
    return cast(SourceFileLoader, spec.loader).get_code(spec.name)


def _module_name(name: str, text: str) -> str:
    checksum = hashlib.sha256(f"{_COMPILER} {name} {text}".encode())
    return f"template_{checksum.hexdigest()[:16]}"
