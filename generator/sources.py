"""An input file: a name and bytes, with a way to ask for a file beside it."""

import os
from collections.abc import Mapping
from pathlib import Path, PurePath

from .problems import InputError, Place


class Source:
    """A file held in memory. It can stand wherever a file's path does.

    `name` is used in messages and in default file names. `beside` has the other files that this one
    may name, such as the rule file that it extends. The disk is never searched for those.
    """

    encoding: str | None = None  # where it is known, and need not be detected

    def __init__(self, name: str, data: bytes, beside: Mapping[str, bytes] | None = None) -> None:
        if not isinstance(name, str) or not name:
            raise InputError('A Source needs a name, as in Source("class.csv", data).')
        if not isinstance(data, bytes | bytearray | memoryview):
            message = f"a Source holds bytes, not {type(data).__name__}. For text, use .encode()."
            raise InputError(message, Place(name))
        if not isinstance(beside, Mapping | None):
            raise InputError(
                "the files beside a Source are a dict of names and bytes.", Place(name)
            )
        self.name = name
        self._data = bytes(data)
        self._beside = dict(beside or {})

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.name!r})"  # never the contents: they may be names

    @property
    def path(self) -> PurePath:
        return PurePath(self.name)

    @property
    def real_name(self) -> str:
        """The same for every way of naming one file."""
        return self.name

    def read(self, limit: int) -> bytes:
        """The bytes, which are refused if there are more than `limit`."""
        data = self._read_up_to(limit + 1)
        if len(data) > limit:
            message = f"this file is over the limit of {limit:,} bytes. Shorten it."
            raise InputError(message, Place(self.name))
        return data

    def beside(self, name: str) -> "Source | None":
        """The file of that name in the same folder, if there is one."""
        files = {**self._beside, self.path.name: self._data}
        if name not in files:
            return None
        return Source(str(self.path.parent / name), files[name], files)

    def names_beside(self) -> list[str]:
        return sorted(self._beside)

    def _read_up_to(self, size: int) -> bytes:
        return self._data[:size]


class TypedText(Source):
    """What was typed or pasted, and so was never in a file."""

    encoding = "utf-8"


class DiskFile(Source):
    """A file on disk. It is opened only when it is read, and then only as far as the limit."""

    def __init__(self, path: Path, name: str = "") -> None:
        super().__init__(name or str(path), b"")
        self._path = path

    @property
    def path(self) -> Path:
        return self._path

    @property
    def real_name(self) -> str:
        return os.path.realpath(self._path)

    def beside(self, name: str) -> Source | None:
        path = self._path.parent / name
        return DiskFile(path) if os.path.isfile(path) else None

    def names_beside(self) -> list[str]:
        return sorted(path.name for path in self._path.parent.glob("*") if path != self._path)

    def _read_up_to(self, size: int) -> bytes:
        try:
            if self._path.is_dir():
                reason = "this is a folder. Name a file in it."
            else:
                with self._path.open("rb") as file:
                    return file.read(size)
        except (FileNotFoundError, ValueError):  # ValueError: no file has a NUL in its name
            reason = "there is no such file. Check its name and folder."
        except OSError as error:
            reason = f"cannot read this file: {error.strerror}."
        raise InputError(reason, Place(self.name))


class BundledFile(DiskFile):
    """One of our own."""

    encoding = "utf-8"
