"""Each option is declared once, and every front has it."""

from dataclasses import FrozenInstanceError

import pytest
import typer

import dicepress
from generator.cli import app
from generator.jobs.option_groups import PrintRequest
from generator.jobs.options import options_of
from generator.jobs.requests import REQUESTS, WorksheetRequest
from generator.jobs.run import run

COMMANDS = typer.main.get_command(app).commands
PRINTING = [name for name, kind in REQUESTS.items() if issubclass(kind, PrintRequest)]
ONLY_ON_THE_COMMAND_LINE = {
    "--out": "only a front writes",
    "--open": "only a front has a screen",
    "--json": "a result always has its data",
}


def flags_of(command):
    return {flag for one in COMMANDS[command].params for flag in one.opts if flag.startswith("--")}


def test_every_command_is_a_request_but_the_one_that_starts_the_page():
    assert list(COMMANDS) == ["serve", *REQUESTS]


@pytest.mark.parametrize("command", REQUESTS)
def test_the_command_line_has_a_requests_options_and_no_others_without_a_reason(command):
    declared = {
        "--" + name.replace("_", "-")
        for option in options_of(REQUESTS[command])
        for name in (option.name, option.about.also_called)
        if name and not option.is_argument
    }
    assert flags_of(command) - set(ONLY_ON_THE_COMMAND_LINE) == declared


@pytest.mark.parametrize("command", PRINTING)
def test_make_knows_every_flag_and_refuses_a_wrong_type_by_its_name(command):
    for flag in flags_of(command) - set(ONLY_ON_THE_COMMAND_LINE):
        name = flag.removeprefix("--").replace("-", "_")
        with pytest.raises(dicepress.InputError, match=r"this needs .*, not object") as raised:
            dicepress.make(command, "on-par", **{name: object()})
        assert raised.value.problems[0].field in (
            name,
            {"age": "ages", "color": "colour", "part": "with"}.get(name),
        )


def test_a_request_gives_its_problems_with_the_notes_that_came_first():
    roster = dicepress.Source("class.txt", b"Today:\nAl\nBo\n")
    result = run(WorksheetRequest(game="ten-thousand", roster=roster, games=2))
    assert result.files == {}
    assert [str(note) for note in result.notes] == [
        "Read 2 pupils from class.txt.",
        "class.txt:1: skipped: a heading.",
    ]
    assert [problem.field for problem in result.problems] == ["games"]


def test_a_request_cannot_be_changed_once_it_is_checked():
    request = WorksheetRequest(game="on-par")
    with pytest.raises(FrozenInstanceError):
        request.players = -1
    with pytest.raises(FrozenInstanceError):
        del request.game


@pytest.mark.parametrize("name", ["colours", "command", "check_together"])
def test_a_request_takes_its_fields_and_no_other_name(name):
    with pytest.raises(TypeError, match=f"WorksheetRequest has no {name}"):
        WorksheetRequest(game="on-par", **{name: None})
