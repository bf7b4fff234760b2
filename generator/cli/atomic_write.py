"""Writing files whole or not at all."""

import errno
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from ..problems import InputError, Place

_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def write_new_files(files: Mapping[Path, bytes]) -> None:
    """As `write_files`, but none of them may exist yet."""
    for path in files:
        if os.path.lexists(path):
            message = "this file exists already, and is left as it is. Choose another name."
            raise InputError(message, Place(str(path)))
    write_files(files)


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write all of `files`, or leave everything as it was."""
    new_folders: list[Path] = []
    drafts = {path: _beside(path, "new") for path in files}
    try:
        for path, data in files.items():
            with with_write_errors_explained(path):
                new_folders += [folder for folder in path.parents[::-1] if not folder.exists()]
                path.parent.mkdir(parents=True, exist_ok=True)
                with drafts[path].open("wb") as draft:
                    draft.write(data)
                    draft.flush()
                    os.fsync(draft.fileno())
        _swap_in(drafts)
    except BaseException:
        for draft_path in drafts.values():
            with suppress(OSError):
                draft_path.unlink()
        for folder in reversed(new_folders):
            with suppress(OSError):
                folder.rmdir()
        raise


def _swap_in(drafts: Mapping[Path, Path]) -> None:
    """Rename each draft to its file, or else put the old files back.

    All the old files go aside before any new one comes in. So even a run that is killed outright
    never leaves a new file beside an old one. A lone file is replaced in one step.
    """
    kept = {path: _beside(path, "old") for path in drafts if len(drafts) > 1 and path.exists()}
    try:
        for path, aside in kept.items():
            with with_write_errors_explained(path, replacing=True):
                path.replace(aside)
        for path, draft in drafts.items():
            with with_write_errors_explained(path, replacing=path.exists()):
                draft.replace(path)
    except BaseException:
        for path, draft in drafts.items():
            if len(drafts) > 1 and not draft.exists():
                path.unlink(missing_ok=True)
        for path, aside in kept.items():
            if aside.exists():
                aside.replace(path)
        raise
    for aside in kept.values():
        aside.unlink()


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(f".{path.name[:80]}.{os.getpid()}.{ending}")


@contextmanager
def with_write_errors_explained(path: Path, replacing: bool = False) -> Iterator[None]:
    """The system's errors in writing `path`, as problems with their fixes."""
    try:
        yield
    except OSError as error:
        if error.errno in _FULL:
            reason = "the disk is full. Free some space"
        elif replacing and isinstance(error, PermissionError):
            reason = "it may be open in a PDF viewer or another program. Close it there"
        elif isinstance(error, FileExistsError | NotADirectoryError):
            reason = "part of its path is a file, not a folder. Mend the path"
        else:
            reason = f"{(error.strerror or 'it was refused').lower()}. Check the folder"
        message = f"cannot write this file: {reason}, or choose another place."
        raise InputError(message, Place(str(path))) from None
