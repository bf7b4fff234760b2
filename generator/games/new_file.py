"""A commented rule file for a teacher to start from.

Notes start with ##, so that they stay comments if one # is taken from every line. An example is a
single line with no space after its #, so that no indent can go wrong when it is put to use.
"""

import json
import os
from pathlib import Path
from typing import Any

import yaml

from ..problems import InputError, Place
from ..rulefile.files import FORMAT
from ..rulefile.merging import NOT_INHERITED
from .loading import Changes, Game

_HEADING = """\
## Change what you like, and keep this file as plain text. Indent with spaces, not tabs.
## A line that starts with ## is a note for you to read.
## A line that starts with one # is an example. Take away the # to use it."""
_AIM = """\
## What the lesson is for, in a line. It is printed for the leader.
aim: To play well together, and to talk about how it went."""
_QUESTIONS = """\
## Your own debrief questions, added to the game's. Each is in quotes, with a comma between them.
## "So what?" or "Now what?" in front of one puts it later in the talk.
#more_debrief: ["What did you notice?", "Now what? What will you try next time?"]
"""


def new_rule_file(game: Game, path: Path) -> str:
    """A commented file that extends `game`'s own, with the rules in force written out."""
    parent, is_bundled = game.file.path, game.file.is_bundled
    if not is_bundled and os.path.realpath(parent.parent) != os.path.realpath(path.parent):
        message = f"a file can only extend one beside it. Put the new one in {parent.parent}."
        raise InputError(message, Place(str(path)))
    title = path.stem.replace("-", " ").replace("_", " ").strip()[:60] or "My game"
    keys = game.family.starter(game.rules)
    written = {line.partition(":")[0] for line in keys.splitlines()}
    # The starter shows the usual keys. Whatever else the options changed is written after them.
    now, before = _values(game), _values(game.changed(Changes()))
    others = {key: now[key] for key in now if key not in written and now[key] != before[key]}
    if now["more_debrief"]:  # the example would replace these, so she adds to them instead
        others["more_debrief"] = now["more_debrief"]
    title = others.pop("title", title[0].upper() + title[1:])
    origin = f"extends: {game.name if is_bundled else _quoted(parent.name)}"
    if is_bundled and not game.family.has_figures:  # it will be another game, with another lesson
        origin = f"family: {game.family.name}\n{_AIM}"
    return "\n".join(
        [
            _HEADING,
            f"format: {FORMAT}",
            origin,
            f"title: {_quoted(title)}\n",
            keys,
            *([yaml.safe_dump(others, sort_keys=False, allow_unicode=True)] if others else []),
            *([] if "more_debrief" in others else [_QUESTIONS]),
        ]
    )


def _values(game: Game) -> dict[str, Any]:
    left_out = {"die", "examples", NOT_INHERITED}
    values = game.rules.model_dump(mode="json", exclude=left_out, warnings=False)
    return {key: _without_blanks(value) for key, value in values.items()}


def _without_blanks(value: object) -> object:
    """Leaves out the inner keys that are not set, such as a question's picture."""
    if isinstance(value, dict):
        return {key: _without_blanks(one) for key, one in value.items() if one not in (None, "")}
    return [_without_blanks(item) for item in value] if isinstance(value, list) else value


def _quoted(text: str | dict[str, str]) -> str:
    return json.dumps(text, ensure_ascii=False)
