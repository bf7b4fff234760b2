"""Where PDFs go, what they may replace, and opening them."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import typer

from ..classroom.reading.files import read_grids
from ..classroom.saved_list import is_our_header
from ..jobs.results import Result
from ..problems import InputError, Place
from ..sources import DiskFile, Source
from .atomic_write import with_write_errors_explained, write_files
from .terminal import warn

_DEFAULT_FOLDER = Path("output")
_MOST_NAMED = 2  # of the files that were replaced
_INPUT_ENDINGS = (".yaml", ".yml", ".csv", ".tsv", ".xlsx", ".txt", ".j2")


def save_pdfs(result: Result, out: str | None) -> list[Path]:
    """Write the result's files to `out`, or under their default names, and give their paths."""
    names_the_file = bool(out) and not result.folder and not _names_a_folder(out or "")
    if out and names_the_file:
        files = {Path(out): data for data in result.files.values()}
    else:
        folder = Path(out) if out else _DEFAULT_FOLDER / result.folder
        files = {folder / name: data for name, data in result.files.items()}
    for path in files:
        _check_pdf_path(path)
    # A name that the user did not choose may have been used by accident.
    replaced = [] if names_the_file else [one for one in files if _differs(one, files[one])]
    write_files(files)
    fix = "To keep each one, give it its own name with --out."
    if len(replaced) > _MOST_NAMED:
        where = os.path.commonpath(replaced) or "."
        warn(f"{where}: {len(replaced)} different PDFs were replaced. {fix}")
    else:
        for path in replaced:
            warn(f"{path}: a different PDF of this name was replaced. {fix}")
    if names_the_file and not str(out).lower().endswith(".pdf"):
        warn(f"{out}: this is a PDF, though its name does not end in .pdf. A folder ends in /.")
    return list(files)


def _differs(path: Path, data: bytes) -> bool:
    """Whether a file is there already, with something else in it."""
    with with_write_errors_explained(path):
        return path.exists() and path.read_bytes() not in (b"", data)


def check_saved_list_path(path: Path, roster: Source | None) -> Literal["xlsx", "csv"]:
    """Its format. Only a saved list is ever replaced, and never the one that is being read."""
    ending = path.suffix.lower()
    with with_write_errors_explained(path):
        if ending not in (".xlsx", ".csv"):
            reason = "the class is saved for a spreadsheet. End the name in .xlsx or .csv."
        elif roster and roster.real_name == os.path.realpath(path):
            reason = "this is the class list that is being read. Choose another name."
        elif os.path.lexists(path) and not (path.is_file() and _is_a_saved_list(path)):
            reason = (
                "this is not a saved list of teams, so it is left as it is. Choose another name."
            )
        else:
            return "xlsx" if ending == ".xlsx" else "csv"
    raise InputError(reason, Place(str(path)))


def _is_a_saved_list(path: Path) -> bool:
    """Not if a tab or a column has been added, which saving again would lose."""
    try:
        tabs = read_grids(DiskFile(path), None).tabs
    except InputError:
        return False
    rows = tabs[0].rows if len(tabs) == 1 else []
    widest = max((len(row.filled) for row in rows), default=0)
    return bool(rows) and is_our_header(rows[0].filled) and widest <= len(rows[0].filled)


def _names_a_folder(out: str) -> bool:
    return out.endswith(("/", os.sep))


def _check_pdf_path(path: Path) -> None:
    """Only a PDF is ever replaced."""
    with with_write_errors_explained(path):
        if path.is_dir():
            reason = "this is a folder. End its name with / to put the PDF in it."
        elif path.suffix.lower() in _INPUT_ENDINGS:
            reason = (
                "a PDF under such a name could overwrite an input, now or later. End it in .pdf."
            )
        elif not path.exists():
            return
        elif not path.is_file():
            reason = "this is a device, not a file. Choose another name."
        else:
            with path.open("rb") as file:
                if file.read(len(b"%PDF-")) in (b"", b"%PDF-"):
                    return
            reason = "this file is not a PDF, so it is left as it is. Choose another name."
    raise InputError(reason, Place(str(path)))


def open_files(paths: Sequence[Path]) -> None:
    for path in paths:
        if not _open(path.absolute()):
            warn(f"{path}: no program could be started to show it. Open it yourself.")


def _open(path: Path) -> bool:
    """Whether a viewer was started."""
    try:
        if sys.platform == "win32":  # there, Typer runs "start" with no shell, and fails unseen
            os.startfile(path)
            return True
        return typer.launch(str(path)) == 0
    except OSError:
        return False
