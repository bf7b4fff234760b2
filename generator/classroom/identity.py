"""Which rows are the same pupil."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ..problems import quote
from .account import Account
from .pupils import Pupil, short_names
from .vocabulary import comparable


def untrusted_ids(pupils: Sequence[Pupil], account: Account) -> set[str]:
    """IDs that different names share, as when each class is numbered from 1."""
    first_with: dict[str, Pupil] = {}
    shared = set()
    for pupil in filter(lambda pupil: pupil.id, pupils):
        first = first_with.setdefault(pupil.id, pupil)
        if _key(first) == _key(pupil):
            continue
        shared.add(pupil.id)
        if first.classes == pupil.classes:
            account.doubt(
                pupil.line,
                f"this has the ID of line {first.line} but another name, so both are read. "
                "If they are one pupil, leave one out with `absent`.",
            )
    return shared


def merged(pupils: Sequence[Pupil], untrusted: set[str], account: Account) -> list[Pupil]:
    """Each pupil once. Rows are one pupil only if the name agrees, and the ID or email too."""
    seen: set[tuple[str, str, str]] = set()
    first_with_email: dict[tuple[str, str], Pupil] = {}
    kept: list[Pupil] = []
    alike = []
    for pupil in pupils:
        id_ = f"{pupil.id} {pupil.classes}" if pupil.id in untrusted else pupil.id
        marks = {("ID", id_), ("email", pupil.email)}
        keys = sorted((kind, mark, _key(pupil)) for kind, mark in marks if mark)
        same = [kind for kind, *rest in keys if (kind, *rest) in seen]
        seen.update(keys)
        if same:
            account.skip(pupil.line, f"the same {same[0]} as an earlier row, so counted once")
            continue
        kept.append(pupil)
        # Brothers and sisters may share a parent's address, but not a given name as well.
        first = first_with_email.setdefault((pupil.email, pupil.given.casefold()), pupil)
        if pupil.email and first is not pupil:
            alike.append((len(kept) - 1, first))
    alike += _namesakes(kept)
    shown = short_names(kept) if alike else []
    for index, first in alike:
        account.doubt(
            kept[index].line,
            f"{quote(kept[index].name)} may be the pupil of line {first.line} again. Both are read."
            f" If they are one pupil, take the row out, or use `absent` {quote(shown[index])}.",
        )
    return kept


def _namesakes(pupils: Sequence[Pupil]) -> Iterator[tuple[int, Pupil]]:
    """For each name with nothing to tell its bearers apart: the second's index, and the first."""
    indexes = defaultdict(list)
    for index, pupil in enumerate(pupils):
        if not (pupil.id or pupil.email):
            indexes[_key(pupil), pupil.age].append(index)
    for first, *others in indexes.values():
        if others:
            yield others[0], pupils[first]


def _key(pupil: Pupil) -> str:
    return comparable(pupil.name) or pupil.name
