"""A commented rule file for a teacher to start from."""

import json
import os
from pathlib import Path
from typing import Any

import yaml

from ..problems import InputError, Place
from ..rulefile.files import FORMAT
from .loading import Changes, Game

_AIM = """\
# What the lesson is for, in a line. It is printed for the leader.
aim: To play well together, and to talk about how it went."""
_QUESTIONS = """\
# Your own debrief questions, added to the game's. Take away the # to use these lines.
# more_debrief:
#   - stage: what   # what, so_what or now_what
#     question: "What did you notice?"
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
    title = others.pop("title", title[0].upper() + title[1:])
    origin = f"extends: {game.name if is_bundled else _quoted(parent.name)}"
    if is_bundled and not game.family.has_figures:  # it will be another game, with another lesson
        origin = f"family: {game.family.name}\n{_AIM}"
    return "\n".join(
        [
            "# Change what you like, and keep this file as plain text.",
            "# Everything after a # is a comment. Indent with spaces, not tabs.",
            f"format: {FORMAT}",
            origin,
            f"title: {_quoted(title)}\n",
            keys,
            *([yaml.safe_dump(others, sort_keys=False, allow_unicode=True)] if others else []),
            _QUESTIONS,
        ]
    )


def _values(game: Game) -> dict[str, Any]:
    return game.rules.model_dump(mode="json", exclude={"die", "examples"}, warnings=False)


def _quoted(text: str | dict[str, str]) -> str:
    return json.dumps(text, ensure_ascii=False)
