"""Where files go, what they replace, and what happens when the run is cut short."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from tests.pdfs import Pdf

POSIX = pytest.mark.skipif(os.name != "posix", reason="it needs a POSIX shell and signals")


def in_shell(line, cwd):
    command = f"'{sys.executable}' -m generator {line}"
    return subprocess.run(command, shell=True, cwd=cwd, capture_output=True, text=True)


@pytest.mark.parametrize("name", ["essay.docx", "notes", "scan.pdf"])
def test_a_file_that_is_not_a_pdf_is_never_replaced(dicepress, write, name):
    path = write(name, b"PK\x03\x04 my essay")
    assert "not a PDF, so it is left as it is" in dicepress.problem(f"guide on-par --out {name}")
    assert path.read_bytes() == b"PK\x03\x04 my essay"


def test_neither_file_of_a_pack_is_written_if_one_may_not_be(dicepress, write):
    write("lesson/teacher.pdf", "my notes")
    assert "teacher.pdf" in dicepress.problem("pack on-par --players 4 --out lesson")
    assert [path.name for path in Path("lesson").iterdir()] == ["teacher.pdf"]


@pytest.mark.parametrize("earlier", [b"", b"%PDF-1.4 older"])
def test_a_pdf_or_an_empty_file_that_is_named_is_replaced_quietly(dicepress, write, earlier):
    write("sheet.pdf", earlier)
    assert dicepress.run("worksheet on-par --out sheet.pdf").stderr == ""
    assert "On Par" in Pdf.open("sheet.pdf").text


@pytest.mark.parametrize("out", ["", "--out sheets/"])
def test_a_different_pdf_under_a_default_name_is_replaced_with_a_note(dicepress, out):
    said = [
        dicepress.run(f"worksheet on-par --players {players} {out}").stderr for players in (4, 4, 5)
    ]
    assert said[:2] == ["", ""]
    assert "on-par-worksheet.pdf: a different PDF of this name was replaced" in said[2]


def test_a_name_that_ends_in_a_slash_is_a_folder(dicepress):
    written = Path(dicepress.output("worksheet on-par --out new/sheets/").strip())
    assert written == Path("new/sheets/on-par-worksheet.pdf")
    assert written.is_file()
    assert "End its name with /" in dicepress.problem("worksheet on-par --out new/sheets")


def test_open_uses_startfile_on_windows(dicepress, monkeypatch):
    from generator.cli import output_paths

    started = []
    monkeypatch.setattr(output_paths, "sys", type("Windows", (), {"platform": "win32"}))
    monkeypatch.setattr(os, "startfile", started.append, raising=False)
    path = dicepress.output("worksheet on-par --open").strip()
    assert started == [Path(path).absolute()]


@POSIX
@pytest.mark.parametrize(("status", "is_noted"), [(0, False), (1, True)])
def test_a_viewer_that_does_not_start_is_noted(dicepress, monkeypatch, status, is_noted):
    monkeypatch.setattr(typer, "launch", lambda path: status)
    assert ("Open it yourself" in dicepress.run("guide on-par --open").stderr) == is_noted


@pytest.mark.wide_except(2)
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no device that is always full")
@pytest.mark.parametrize("line", ["list", "odds on-par --json", "--help"])
@pytest.mark.parametrize(("redirect", "reason"), [(">/dev/full", "no space"), (">&-", "is closed")])
def test_standard_output_that_fails_is_not_our_bug(tmp_path, line, redirect, reason):
    result = in_shell(f"{line} {redirect}", tmp_path)
    (message,) = result.stderr.splitlines()
    assert (result.returncode, reason in message) == (1, True)
    assert message.startswith("Cannot write to standard output")


@POSIX
def test_a_reader_that_has_gone_away_ends_the_run_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    line = [sys.executable, "-m", "generator", "schema"]
    result = subprocess.run(line, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (1, b"")


@POSIX
def test_a_closed_standard_error_loses_only_the_notes(tmp_path):
    result = in_shell("teams --players 7 2>&-", tmp_path)
    assert (result.returncode, result.stdout.splitlines()[0]) == (0, "7 players in 2 teams")


@pytest.mark.wide_except(1)
@POSIX
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_being_stopped_while_writing_leaves_nothing(tmp_path, name):
    script = f"""
import os, signal
from generator.cli import main
signal.signal(signal.{name}, signal.SIG_DFL)
os.fsync = lambda file: signal.raise_signal(signal.{name})
main()
"""
    result = subprocess.run([sys.executable, "-c", script, "worksheet", "on-par"], cwd=tmp_path)
    assert result.returncode == 128 + getattr(signal, name)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("line", "flags"),
    [
        ("debrief on-par --part feelings --questions q.txt", ["--questions"]),
        ("debrief on-par --part skills --count 3 --stage what", ["--stage", "--count"]),
        ("debrief on-par --questions q.txt --only-mine --ages 8", ["--ages"]),
        ("debrief farkle --set calming=none --part calming --part skills", ["--part"]),
        ("practice on-par --json --paper a4 --copies 2 --open", ["--copies", "--paper", "--open"]),
        ("worksheet on-par --players 8 --die d4 --die d6 --rounds ladder", ["--rounds"]),
        ("worksheet on-par --players 8 --die d4 --die d6 --rounds 6", []),
        ("worksheet on-par --players 8 --players 4 --tagged --tagged", ["--players"]),
        ("worksheet on-par --templates .", ["--templates"]),
        ("debrief on-par --part record --backs fold", ["--backs"]),
        ("worksheet on-par --out sheets", ["sheets"]),
        ("debrief on-par --part questions --questions q.txt --count 3", []),
        ("practice on-par --json --paper a4 --out x.pdf", ["x.pdf"]),
        ("pack on-par --players 4 --without debrief --week 2", ["--week", "3 sides in all"]),
    ],
)
def test_an_option_that_changes_nothing_is_reported(dicepress, write, line, flags):
    write("q.txt", "Why?")
    result = dicepress.run(line)
    assert result.exit_code == 0
    assert [note.partition(":")[0] for note in result.stderr.splitlines()] == flags
