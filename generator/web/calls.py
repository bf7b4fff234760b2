"""The page's one way in: a message in JSON, and its reply. No message depends on an earlier one."""

import base64
import io
import json
import os
import zipfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path

from .. import limits
from ..cancelling import Cancelled
from ..jobs import requests
from ..jobs.base_request import Request
from ..jobs.game_summary import describe, mean_of
from ..jobs.option_groups import GameOptions
from ..jobs.options import options_of
from ..jobs.results import Result
from ..jobs.rule_form import edited, values_in
from ..jobs.run import run
from ..jobs.teams import save_printed_teams
from ..problems import InputError, Problem
from ..sources import Source
from ..user_text import read_format_1_file
from . import replies
from .class_table import class_list
from .controls import PRINTABLES
from .messages import MessageError, R, game_from, request_from, source_from
from .replies import Json
from .rule_labels import with_its_field

PAGES_AT_ONCE = 6  # so that turning a page seldom waits for the engine
_NEW_FILE = Path("my-game.yaml")


def answer(text: str | bytes) -> str:
    """Raises MessageError if the page could not have sent the message."""
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        raise MessageError("this is not JSON") from None
    if not isinstance(message, dict) or str(message.get("ask")) not in _ANSWERS:
        raise MessageError("this asks for nothing that is known")
    try:
        reply = _ANSWERS[message["ask"]](message)
    except InputError as error:
        reply = {"problems": replies.remarks(error.problems, {})}
    except (MessageError, Cancelled):
        raise
    except Exception as error:  # its own words might hold a name, so they are not passed on
        if os.environ.get("DICEPRESS_DEBUG"):
            raise
        failure = f"Dicepress failed ({type(error).__name__}). The fault is ours, not yours."
        reply = {"problems": replies.remarks([Problem(f"{failure} Please report it.")], {})}
    return json.dumps({"problems": [], "notes": [], **reply})


def _preview(message: Json) -> Json:
    page = message.get("page", 0)
    if not isinstance(page, int) or page < 0:
        raise MessageError("the page is not a number")
    first = page - page % PAGES_AT_ONCE
    request = _print_request(message)
    result = run(request, preview=range(first, first + PAGES_AT_ONCE))
    return {
        **_remarks(request, result),
        **replies.preview(result),
        "class": class_list(result.details, _files_in(request)),
        "questions": replies.questions(result.details),
        "totals": list(result.details.totals),
    }


def _pdf(message: Json) -> Json:
    request = _print_request(message)
    result = run(request)
    files = result.files
    if any("/" in name for name in files):  # a browser cannot save folders
        week = request.week if isinstance(request, requests.CourseRequest) else None
        files = {f"{result.folder}{f'-week-{week}' if week else ''}.zip": _zipped(files)}
    return {**_remarks(request, result), "downloads": _encoded(files)}


def _teams_file(message: Json) -> Json:
    ending = message.get("format", "csv")
    if ending not in ("xlsx", "csv"):
        raise MessageError("a list is saved as xlsx or as csv")
    request: Request
    if "command" in message:  # so that the teams are those of its pages
        request = _print_request(message)
        result = save_printed_teams(run(request, preview=range(0)), ending)
    else:
        request = replace(_request(requests.TeamsRequest, message), save_as=ending)
        result = run(request)
    return {**_remarks(request, result), "downloads": _encoded(result.files)}


def _encoded(files: Mapping[str, bytes]) -> dict[str, str]:
    return {name: base64.b64encode(data).decode() for name, data in files.items()}


def _zipped(files: Mapping[str, bytes]) -> bytes:
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return zipped.getvalue()


def _rules(message: Json) -> Json:
    """A rule file's problems or, with none, what it offers and its odds."""
    game = game_from(message.get("game"))
    odds_request = requests.OddsRequest(game=game, only_data=True)
    checked = run(requests.CheckRequest(game=(game,)))
    reply = _remarks(odds_request, checked)
    if form := _form_values(game):
        for kind in ("problems", "notes"):
            reply[kind] = [with_its_field(remark, form["family"]) for remark in reply[kind]]
    reply["form"] = form
    if checked.problems:
        return reply
    odds = run(odds_request)
    if odds.problems:  # too big to solve, but it can still be printed
        reply["notes"] += _remarks(odds_request, odds)["problems"]
    return {**reply, "game": asdict(describe(game)), "odds": replies.odds(odds.report)}


def _form_values(game: str | Source) -> Json | None:
    """None if the file cannot even be read. Its problems say why."""
    with suppress(InputError):
        if isinstance(game, Source):
            family, values = values_in(game)
            return {"family": family, "values": values}
    return None


def _edit_rules(message: Json) -> Json:
    """The rule file's text, after one change in its form."""
    path = message.get("path")
    try:
        if isinstance(path, list):
            return {"text": edited(source_from(message.get("game")), path, message.get("value"))}
    except (LookupError, ValueError):
        pass
    raise MessageError("the form has no such field")


def _mean(message: Json) -> Json:
    return {"mean": mean_of(_request(GameOptions, message))}


def _new_rules(message: Json) -> Json:
    """A rule file to edit, which starts as the rules in force."""
    fixed = {"file": _NEW_FILE, "from": game_from(message.get("game"))}
    request = request_from(requests.NewRequest, message.get("options"), **fixed)
    result = run(request)
    text = result.files.get(_NEW_FILE.name, b"").decode()
    return {**_remarks(request, result), "name": _NEW_FILE.name, "text": text}


def _text(message: Json) -> Json:
    """A rule file's text, read as the command line reads it."""
    text, notes = read_format_1_file(source_from(message.get("file")), limits.RULE_FILE_BYTES)
    return {"text": text, "notes": replies.remarks(notes, {})}


_ANSWERS: dict[str, Callable[[Json], Json]] = {
    "preview": _preview,
    "pdf": _pdf,
    "teams-file": _teams_file,
    "rules": _rules,
    "edit-rules": _edit_rules,
    "mean": _mean,
    "new-rules": _new_rules,
    "text": _text,
}


def _print_request(message: Json) -> Request:
    command = message.get("command")
    if command not in [printable.command for printable in PRINTABLES]:
        raise MessageError("the page prints no such thing")
    return _request(requests.REQUESTS[str(command)], message)


def _request(request_type: type[R], message: Json) -> R:
    options = message.get("options")
    for option in options_of(request_type):
        if option.is_needed and not (isinstance(options, dict) and option.name in options):
            raise MessageError(f"no {option.name} is named")
    return request_from(request_type, options)


def _remarks(request: Request, result: Result) -> Json:
    files = _files_in(request)
    # The account of a class list is shown whole, so the notes that sum it up are not needed.
    notes = [note for note in result.notes if note.field != "roster"]
    return {
        "problems": replies.remarks(result.problems, files),
        "notes": replies.remarks(notes, files),
    }


def _files_in(request: Request) -> dict[str, str]:
    values = {
        option.name: getattr(request, option.attribute) for option in options_of(type(request))
    }
    return {value.name: name for name, value in values.items() if isinstance(value, Source)}
