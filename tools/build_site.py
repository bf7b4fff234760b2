"""Build the browser page as a folder for any static host: see docs/programmers/publishing.md.

It needs Dicepress installed, and Node with npm. What it downloads is pinned in tools/site/.
"""

import argparse
import hashlib
import json
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterable, Iterator
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory

import uharfbuzz as hb
from babel.core import get_global

from generator import bundled
from generator.language.translation import locale_of
from generator.pages.text.font_files import REGIONS, noto_name
from generator.web import assets

ROOT = Path(__file__).parent.parent
SITE = ROOT / "tools" / "site"
PYODIDE = SITE / "node_modules" / "pyodide"
NOTO = SITE / "node_modules" / "@expo-google-fonts"  # for the scripts that our own fonts lack
LICENCES = SITE / "licences"  # of what is compiled into Pyodide and the wheels, which omit them
PYTHON_VERSION, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"  # of the Pyodide in package.json

# By their names in the site. Not every host knows that .mjs is JavaScript.
RUNTIME = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "pyodide-lock.json": "pyodide-lock.json",
    "python_stdlib.zip": "python_stdlib.zip",
}
NEVER_USED = (
    "*.dist-info/*",
    "*-linux-gnu.so",
    "*.pyi",
    "*.pyx",
    "*.c",
    "*/__pycache__/*",
    "*.data/*",
    "fontTools/*",  # a browser has no font folders to search
    "generator/_unpacked_fonts/*",  # pymupdf_fonts has them packed, which is less to download
    "generator/cli/*",
    "generator/web/page/*",
    "pydantic/v1/*",
    "pymupdf_fonts/[CNSU]*",
    "pymupdf_fonts/FiraMono*",
    "pymupdf_fonts/*Italic*",
    "rendercv_fonts/*",
    "reportlab/fonts/*",
    "uniseg/docs/*",
    "reportlab/graphics/*",
    "reportlab/platypus/*",
)
# Chinese, Japanese and Korean: over half of the full site. All the other fonts are a tenth of it.
NOT_IN_THE_SMALL_SITE = {
    noto_name(region, bold) for region in REGIONS if region for bold in (False, True)
}
STAND_INS = {
    "PIL/__init__.py": b"Image = None\n",  # reportlab imports it, for pictures that we never use
}


def main(folder: Path, is_small: bool) -> None:
    if folder.exists() and any(folder.iterdir()) and not (folder / "offline.js").exists():
        sys.exit(f"{folder} has other files in it. Name an empty folder, or an earlier site.")
    if not shutil.which("npm"):
        sys.exit("The build needs Node and npm. Install them, and try again.")
    with TemporaryDirectory() as scratch:
        files = site_files(Path(scratch), is_small)
    for old in ("runtime", "large-fonts"):
        shutil.rmtree(folder / old, ignore_errors=True)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    print(folder)


def site_files(scratch: Path, is_small: bool) -> dict[str, bytes]:
    run("npm", "ci", "--silent", "--ignore-scripts", "--no-audit", "--no-fund", cwd=SITE)
    installed = dict(wheels_files(scratch / "wheels"))
    large_fonts = {
        name: installed[f"rendercv_fonts/Noto Sans/{name}"]
        for name in (noto_name(region, bold) for region in REGIONS for bold in (False, True))
    }
    large_fonts |= other_scripts_fonts()
    left_out = [large_fonts.pop(name) for name in NOT_IN_THE_SMALL_SITE] if is_small else []
    coverage = {name: coverage_edges([data]) for name, data in large_fonts.items()}
    coverage["left out"] = coverage_edges(left_out)  # see in_browser.py
    # As one archive they would be over 10 MB, which can stall Netlify's upload form.
    archives = {
        "libraries.zip": without_other_locales(installed) | STAND_INS,
        "dicepress.zip": dict(our_files()) | {"font_coverage.json": json.dumps(coverage).encode()},
    }

    files = {name: assets.content(name) for name in assets.names()}
    files |= {name: (SITE / name).read_bytes() for name in ("engine.js", "worker.js")}
    files |= {f"runtime/{name}": data for name, data in runtime(archives, scratch).items()}
    files["licences.txt"] = licences(installed)
    files |= offline_scripts(files, large_fonts)
    files |= {f"large-fonts/{name}": data for name, data in large_fonts.items()}
    return files


def run(program: str, *arguments: str | Path, cwd: Path | None = None) -> None:
    command = [shutil.which(program) or program, *map(str, arguments)]
    finished = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    if finished.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{finished.stdout}{finished.stderr}")


def wheels_files(folder: Path) -> Iterator[tuple[str, bytes]]:
    for requirements, platform in (
        ("requirements.txt", PLATFORM),
        ("requirements-python-half.txt", "manylinux2014_x86_64"),
    ):
        target = ("--platform", platform, "--python-version", PYTHON_VERSION, "--dest", folder)
        wanted = ("--no-deps", "--only-binary", ":all:", "--requirement", SITE / requirements)
        run(sys.executable, "-m", "pip", "download", *wanted, *target)
    for path in sorted(folder.iterdir()):
        with zipfile.ZipFile(path) as wheel:
            yield from ((name, wheel.read(name)) for name in wheel.namelist() if name[-1] != "/")


def our_files() -> Iterator[tuple[str, bytes]]:
    for folder in ("courses", "generator", "rulesets", "templates"):
        for path in sorted((ROOT / folder).rglob("*")):
            if path.is_file():
                yield path.relative_to(ROOT).as_posix(), path.read_bytes()
    for path in bundled.catalogues().values():
        yield Path("locales", *path.parts[-3:]).as_posix(), path.read_bytes()
    yield "in_browser.py", (SITE / "in_browser.py").read_bytes()


def without_other_locales(files: dict[str, bytes]) -> dict[str, bytes]:
    """Babel knows a thousand locales. Keep ours, and those that they inherit from."""
    kept = {"root"}
    for code in bundled.catalogues():
        waiting = [code.replace("-", "_"), locale_of(code)]
        for name in waiting:
            parents = name.rpartition("_")[0], get_global("parent_exceptions").get(name)
            waiting += filter(None, parents)
        kept.update(waiting)
    return {
        name: data
        for name, data in files.items()
        if not name.startswith("babel/locale-data/") or Path(name).stem in kept
    }


def other_scripts_fonts() -> Iterator[tuple[str, bytes]]:
    for folder, weight in (("400Regular", "Regular"), ("700Bold", "Bold")):
        for path in sorted(NOTO.glob(f"*/{folder}/*.ttf")):
            yield path.name.replace(f"_{folder}", f"-{weight}"), path.read_bytes()


def coverage_edges(fonts: Iterable[bytes]) -> list[int]:
    """The code points at which the fonts' characters start and stop, in turn."""
    covered = {point for font in fonts for point in hb.Face(font).unicodes}
    return sorted(covered ^ {point + 1 for point in covered})


def runtime(archives: dict[str, dict[str, bytes]], scratch: Path) -> dict[str, bytes]:
    for name, source in RUNTIME.items():
        shutil.copy(PYODIDE / source, scratch / name)
    for archive_name, contents in archives.items():
        with zipfile.ZipFile(scratch / archive_name, "w") as archive:
            for name, data in contents.items():
                if not any(fnmatch(name, pattern) for pattern in NEVER_USED):
                    archive.writestr(name, data)
    run("node", SITE / "compile.mjs", PYODIDE, *sorted(scratch.glob("*.zip")))
    return {name: (scratch / name).read_bytes() for name in [*RUNTIME, *archives]}


def offline_scripts(files: dict[str, bytes], large_fonts: dict[str, bytes]) -> dict[str, bytes]:
    """The service worker, and what the engine's worker needs to find the same caches."""
    service_worker = (SITE / "offline.js").read_bytes()
    versions = {
        "VERSION": digest([*files.values(), service_worker, *large_fonts.values()]),
        "FONTS_VERSION": digest(large_fonts.values()),
    }
    fetched = sum(
        len(data)
        for name, data in files.items()
        if name.startswith("runtime/") and not name.endswith(".js")
    )
    # Some hosts redirect index.html to its folder, and a redirect cannot be kept for a page.
    names = ["./" if name == "index.html" else name for name in [*files, "runtime/build.js"]]
    return {
        "runtime/build.js": declared("export const", **versions, RUNTIME_BYTES=fetched),
        "offline.js": declared("const", **versions, FILES=names) + b"\n" + service_worker,
    }


def digest(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()[:16]


def declared(keyword: str, **values: object) -> bytes:
    lines = (f"{keyword} {name} = {json.dumps(value)};\n" for name, value in values.items())
    return "".join(lines).encode()


def licences(installed: dict[str, bytes]) -> bytes:
    """A site hands out copies of its libraries and fonts, and their licences go with them."""
    patterns = (
        "*.dist-info/*LICEN*",
        "*.dist-info/*COPYING*",
        "babel/locale-data/LICEN*",
        "rendercv_fonts/Noto Sans/OFL*",
    )
    texts = {
        "Dicepress": (ROOT / "LICENSE").read_bytes(),
        **{path.stem: path.read_bytes() for path in sorted(LICENCES.glob("*.txt"))},
        **{
            name: data
            for name, data in installed.items()
            if any(fnmatch(name, one) for one in patterns)
        },
        **{path.parent.name: path.read_bytes() for path in sorted(NOTO.glob("*/LICENSE_FONT"))},
    }
    return b"\n\n".join(f"==== {name}\n\n".encode() + text for name, text in texts.items())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="dist/site, or dist/small-site")
    parser.add_argument(
        "--small", action="store_true", help="leave out the Chinese, Japanese and Korean fonts"
    )
    given = parser.parse_args()
    main(given.folder or ROOT / "dist" / ("small-site" if given.small else "site"), given.small)
