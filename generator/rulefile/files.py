"""Finding a rule file, and laying it over the files that it extends."""

import os
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PurePath

from .. import bundled, limits
from ..problems import InputError, Place, Problem, nearest, quote, suggest
from ..reading import read_format_1_file
from ..sources import BundledFile, DiskFile, Source
from .nodes import Node, Scalar, Section, merge, nested, problem_at, spelling
from .parsing import parse
from .values import is_yes

FORMAT = 1
_ENDINGS = (".yaml", ".yml")


@dataclass(frozen=True, eq=False)
class RuleFile:
    """Files that are opened again unchanged give the same object, so their checks can be cached."""

    path: PurePath
    own: Section
    merged: Section  # its own keys, laid over those of the files that it extends
    problems: tuple[Problem, ...]
    notes: tuple[Problem, ...]  # about how it was read

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def is_bundled(self) -> bool:
        return self.path in bundled.games().values()


def open_rule_file(game: str | Source) -> RuleFile:
    """Read a rule file, a bundled game given its name, or the file at a path."""
    if isinstance(game, Source):
        return _open(game, ())
    if found := _bundled(game):
        return _open(found, ())
    path = Path(game)
    if os.path.lexists(path) or path.suffix or len(path.parts) > 1:
        return _open(DiskFile(path), ())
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


def _open(source: Source, children: tuple[Source, ...]) -> RuleFile:
    """Read a file and those that it extends. `children` are the files that led to this one."""
    text, notes = read_format_1_file(source, limits.RULE_FILE_BYTES)
    file = _parsed(text, source.name, source.path, tuple(notes))
    if file.own.get("extends") is None:
        return file
    chain = (*children, source)
    try:
        parent = _open(_find_parent(file.own, chain), chain)
    except InputError as error:
        raise InputError([*file.problems, *error.problems]) from None
    return _laid_over(parent, file)


@lru_cache(maxsize=16)
def _parsed(text: str, name: str, path: PurePath, notes: tuple[Problem, ...]) -> RuleFile:
    own, problems = parse(text, lambda line: Place(name, line))
    if not isinstance(own, Section):
        message = 'this is not a rule file. It needs lines of "key: value", like "extends: on-par".'
        raise InputError(message, own.place)
    _check_format(own)
    return RuleFile(path, own, own, tuple(problems), notes)


@lru_cache(maxsize=16)
def _laid_over(parent: RuleFile, file: RuleFile) -> RuleFile:
    inherited = _without_variants_that_give_way(_without_examples(parent.merged), file.own)
    merged = merge(inherited, file.own)
    problems, notes = (*file.problems, *parent.problems), (*file.notes, *parent.notes)
    return RuleFile(file.path, file.own, merged, problems, notes)


def _check_format(own: Section) -> None:
    """Checked before all else, since a newer file's other keys may be strange to us."""
    written = own.get("format")
    text = written.text.strip() if isinstance(written, Scalar) else ""
    if text.isdecimal() and len(text) < 9 and int(text) > FORMAT:
        message = f"this file is in format {text}, and this Dicepress reads format {FORMAT}."
        raise InputError([problem_at(own, ["format"], f"{message} Update Dicepress.")])


def _find_parent(own: Section, chain: tuple[Source, ...]) -> Source:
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


def _without_variants_that_give_way(parent: Section, own: Section) -> Section:
    """A variant that a game has gained must not add its keys to a user's of the same name."""
    inherited, written = parent.get("variants"), own.get("variants")
    if not isinstance(inherited, Section) or not isinstance(written, Section):
        return parent
    giving_way = [
        key
        for key, entry in inherited.entries.items()
        if key in written.entries and _gives_way(entry.value)
    ]
    kept = nested(["variants"], inherited.without(*giving_way))
    return parent._replace(entries=parent.entries | kept.entries)


def _gives_way(variant: Node) -> bool:
    flag = variant.get("gives_way") if isinstance(variant, Section) else None
    return isinstance(flag, Scalar) and is_yes(flag.text)


def _without_examples(parent: Section) -> Section:
    """Examples test the file or variant that they stand in, so they are not inherited."""
    variants = parent.get("variants")
    kept = parent.without("examples")
    if not isinstance(variants, Section):
        return kept
    entries = dict(variants.entries)
    for key, entry in variants.entries.items():
        if isinstance(entry.value, Section):
            entries[key] = entry._replace(value=entry.value.without("examples"))
    inherited = nested(["variants"], variants._replace(entries=entries))
    return kept._replace(entries=kept.entries | inherited.entries)
