import errno
import os
from pathlib import Path

import pytest

from generator.cli.atomic_write import write_files
from generator.problems import InputError


def contents(folder):
    return {str(p.relative_to(folder)): p.is_file() and p.read_bytes() for p in folder.rglob("*")}


def raising(error):
    def fail(*_):
        raise error

    return fail


@pytest.fixture
def earlier(tmp_path, write):
    write("a.pdf", "old a")
    write("b.pdf", "old b")
    return {tmp_path / "a.pdf": b"new a", tmp_path / "b.pdf": b"new b"}


def test_files_are_replaced_and_nothing_else_is_left(tmp_path, earlier):
    write_files(earlier)
    assert contents(tmp_path) == {"a.pdf": b"new a", "b.pdf": b"new b"}


def test_a_full_disk_leaves_earlier_output_and_no_new_folder(tmp_path, earlier, monkeypatch):
    before = contents(tmp_path)
    monkeypatch.setattr(os, "fsync", raising(OSError(errno.ENOSPC, "No space left on device")))
    with pytest.raises(InputError, match="the disk is full"):
        write_files({tmp_path / "new" / "deep" / "c.pdf": b"c", **earlier})
    assert contents(tmp_path) == before


def test_ctrl_c_leaves_earlier_output(tmp_path, earlier, monkeypatch):
    before = contents(tmp_path)
    monkeypatch.setattr(os, "fsync", raising(KeyboardInterrupt()))
    with pytest.raises(KeyboardInterrupt):
        write_files(earlier)
    assert contents(tmp_path) == before


def test_a_run_that_is_killed_never_leaves_new_beside_old(tmp_path, earlier, monkeypatch):
    moments, replace = [], Path.replace

    def watched(source, target):
        replace(source, target)
        moments.append({path.read_text()[:3] for path in earlier if path.exists()})

    monkeypatch.setattr(Path, "replace", watched)
    write_files(earlier)
    assert moments[-1] == {"new"}
    assert {"old", "new"} not in moments


@pytest.mark.parametrize("renames", [1, 2, 3, 4])
def test_ctrl_c_after_any_rename_puts_all_back(tmp_path, earlier, monkeypatch, renames):
    before, replace, done = contents(tmp_path), Path.replace, []

    def interrupted(source, target):
        done.append(replace(source, target))
        if len(done) == renames:
            raise KeyboardInterrupt

    monkeypatch.setattr(Path, "replace", interrupted)
    with pytest.raises(KeyboardInterrupt):
        write_files(earlier)
    assert contents(tmp_path) == before


def test_a_second_file_held_open_puts_the_first_back(tmp_path, earlier, monkeypatch):
    before, replace = contents(tmp_path), Path.replace

    def as_on_windows(source, target):
        if "b.pdf" in (source.name, target.name):
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    with pytest.raises(InputError, match=r"b\.pdf: .* open in a PDF viewer"):
        write_files(earlier)
    assert contents(tmp_path) == before
