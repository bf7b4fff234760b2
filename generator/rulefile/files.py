"""Finding a rule file and those that it extends, and reading them into one tree."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from pathlib import Path, PurePath

from .. import bundled, limits
from ..problems import InputError, Place, Problem, nearest, quote, suggest
from ..sources import BundledFile, DiskFile, Source
from ..user_text import read_format_1_file
from .merging import inherit
from .nodes import Scalar, Section, problem_at, spelling
from .parsing import parse
from .unclosed_quotes import unclosed_quotes_in

FORMAT = 1
_ENDINGS = (".yaml", ".yml")


@dataclass(frozen=True, eq=False)
class RuleFile:
    """Files that are opened again unchanged give the same object, so their checks can be cached."""

    path: PurePath
    own: Section
    merged: Section  # its own keys, merged over those of the files that it extends
    problems: tuple[Problem, ...]
    notes: tuple[Problem, ...]  # about how it was read

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def is_bundled(self) -> bool:
        return self.path in bundled.games().values()

    def family_name(self, known: Sequence[str]) -> str:
        """The family of games that the file names or inherits, which must be one of `known`."""
        written = self.merged.get("family")
        name = written.text if isinstance(written, Scalar) else ""
        if spelling(name) in known:
            return spelling(name)
        if written is not None:
            message = f"{quote(name)} is not a family of games. {suggest(name, known)}"
            raise InputError([problem_at(self.merged, ["family"], message)])
        if self.own.get("weeks"):
            raise InputError('this is a course. Print it with "dicepress course".', self.own.place)
        for key in self.own.entries:
            if meant := nearest(key, ["extends", "family"]):
                message = f'there is no such key. Did you mean "{meant}"?'
                raise InputError([*self.problems, problem_at(self.own, [key], message)])
        message = 'this file does not say which game it is. Add a line such as "extends: on-par".'
        raise InputError([*self.problems, Problem(message, self.own.place)])


def open_rule_file(game: str | Source) -> RuleFile:
    """Read a rule file, a bundled game given its name, or the file at a path."""
    source = game if isinstance(game, Source) else _find(game)
    child_first = _read_with_parents(source)
    return reduce(_extended, reversed(child_first))


def _find(game: str) -> Source:
    if found := _bundled(game):
        return found
    path = Path(game)
    if os.path.lexists(path) or path.suffix or len(path.parts) > 1:
        return DiskFile(path)
    if game in bundled.courses():
        raise InputError(f'{quote(game)} is a course. Print it with "dicepress course {game}".')
    games = bundled.games()
    match = nearest(game, games)
    hint = f'Did you mean "{match}"? ' if match else ""
    raise InputError(
        f"There is no game called {quote(game)}. {hint}"
        f"Use {', '.join(games)} or the path of a rule file."
    )


def _bundled(name: str) -> Source | None:
    path = bundled.games().get(spelling(name).replace("_", "-"))
    return BundledFile(path, path.name) if path else None


def _read_with_parents(source: Source) -> list[RuleFile]:
    """The file, then the one that it extends, and so on. None is merged yet."""
    sources = [source]
    files: list[RuleFile] = []
    try:
        while True:
            text, notes = read_format_1_file(source, limits.RULE_FILE_BYTES)
            file = _parsed(text, source.name, source.path, tuple(notes))
            files.append(file)
            if file.own.get("extends") is None:
                return files
            source = _find_parent(file.own, sources)
            sources.append(source)
    except InputError as error:
        earlier = [problem for file in files for problem in file.problems]
        raise InputError([*earlier, *error.problems]) from None


@lru_cache(maxsize=16)  # saves up to half of a preview
def _parsed(text: str, name: str, path: PurePath, notes: tuple[Problem, ...]) -> RuleFile:
    own, problems = parse(text, lambda line: Place(name, line))
    if not isinstance(own, Section):
        message = 'this is not a rule file. It needs lines of "key: value", like "extends: on-par".'
        raise InputError(message, own.place)
    check_format(own)
    return RuleFile(path, own, own, tuple(problems), (*notes, *unclosed_quotes_in(own)))


@lru_cache(maxsize=16)  # the same files give the same object, which keys the caches of games
def _extended(parent: RuleFile, file: RuleFile) -> RuleFile:
    problems, notes = (*file.problems, *parent.problems), (*file.notes, *parent.notes)
    return RuleFile(file.path, file.own, inherit(parent.merged, file.own), problems, notes)


def check_format(own: Section) -> None:
    """Checked before all else, since a newer format may have keys that this release lacks."""
    written = own.get("format")
    text = written.text.strip() if isinstance(written, Scalar) else ""
    if text.isdecimal() and len(text) < 9 and int(text) > FORMAT:
        message = f"this file is in format {text}, and this Dicepress reads format {FORMAT}."
        raise InputError([problem_at(own, ["format"], f"{message} Update Dicepress.")])


def _find_parent(own: Section, chain: Sequence[Source]) -> Source:
    """The file that `extends` names in `own`, which was read from the last file of `chain`."""

    def extends_error(message: str) -> InputError:
        return InputError([problem_at(own, ["extends"], message)])

    written = own.get("extends")
    name = written.text.strip() if isinstance(written, Scalar) else ""
    if found := _bundled(name):
        return found
    if not name or not set(name).isdisjoint("/\\:\0"):
        raise extends_error("name a bundled game, or a .yaml file in the same folder as this one.")
    child = chain[-1]
    for ending in ("", *_ENDINGS):
        parent = child.beside(name + ending)
        if parent is not None:
            break
    else:
        others = [other for other in child.names_beside() if other.endswith(_ENDINGS)]
        hint = suggest(name, [*bundled.games(), *others[:20]])
        raise extends_error(
            f"{quote(name)} is not a bundled game or a file beside this one. {hint}"
        )
    if not parent.real_name.lower().endswith(_ENDINGS):
        raise extends_error(f"{quote(name)} is not a rule file. Name a file that ends in .yaml.")
    if any(parent.real_name == source.real_name for source in chain):
        loop = " extends ".join(source.path.name for source in (*chain, parent))
        raise extends_error(f"this goes round in a loop: {loop}. Let one extend a bundled game.")
    if len(chain) > limits.PARENTS:
        raise extends_error(f"this chain is over the limit of {limits.PARENTS} files. Shorten it.")
    return parent
