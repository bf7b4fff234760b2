import ast
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LAYERS = ["text", "surfaces", "layout", "figures", "markup", "document_layout", "preview", "render"]
MODULES = sorted(
    ".".join(path.relative_to(ROOT).with_suffix("").parts)
    for path in (ROOT / "generator" / "pages").rglob("*.py")
)


def imports(module):
    """The full name of everything that a module imports."""
    package = module.rpartition(".")[0]
    for node in ast.walk(ast.parse((ROOT / f"{module.replace('.', '/')}.py").read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            origin = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{origin}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_no_later_one_and_only_surfaces_know_of_pdf(layer):
    banned = [f"generator.pages.{later}" for later in LAYERS[LAYERS.index(layer) + 1 :]]
    if layer != "surfaces":
        banned.append("reportlab")
    if layer not in ("surfaces", "render"):
        banned.append("generator.pages.surfaces.pdf")
    modules = [module for module in MODULES if module.split(".")[2] == layer]
    assert modules
    for module in modules:
        assert [name for name in imports(module) if name.startswith(tuple(banned))] == [], module
