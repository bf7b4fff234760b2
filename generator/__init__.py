"""Print-ready worksheets, cards and answer keys for dice games.

The functions here load what they need when they are called, so that the command line starts fast.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from .problems import InputError, Place, Problem
from .sources import DiskFile

if TYPE_CHECKING:
    from .games.loading import Game

__all__ = ["InputError", "Place", "Problem", "check", "load_game", "make_pdf", "odds", "score"]


def load_game(
    game: str | Path,
    *,
    variants: Sequence[str] = (),
    die: str | None = None,
    rounds: int | None = None,
    settings: Sequence[str] = (),
) -> "Game":
    """A bundled game or a rule file, checked. Each setting is KEY=VALUE. Raises InputError."""
    from .games.loading import Changes, load

    length = None if rounds is None else str(rounds)
    return load(
        game if isinstance(game, str) else DiskFile(game),
        Changes(tuple(variants), tuple(settings), die, length),
    )


def check(game: str | Path) -> tuple[Problem, ...]:
    """Every problem in a rule file. A good one has none."""
    try:
        load_game(game)
    except InputError as error:
        return error.problems
    return ()


def score(game: "Game", numbers: Sequence[int]) -> Mapping[str, object]:
    """What `dicepress score --json` gives, for a Roll column or the dice of one throw."""
    return game.family.score(game.rules, numbers).data


def odds(game: "Game") -> Mapping[str, object]:
    """What `dicepress odds --json` gives."""
    return game.family.odds(game.rules).data


def make_pdf(
    game: "Game",
    document: Literal["worksheet", "rule-cards", "debrief", "practice", "answer-key", "guide"],
    *,
    names: Sequence[str] = (),
    level: Literal["young", "middle", "probability"] = "young",
    seed: int = 1,
    paper: Literal["a4", "letter"] = "a4",
    text_size: float | None = None,
    fonts: Sequence[Path] = (),
    templates: Path | None = None,
    tagged: bool = False,
) -> bytes:
    """The bytes of a document. `names` are for a worksheet, `level` for practice and its key."""
    from .documents.catalogue import usual_document
    from .documents.press import Press
    from .pages.options import PageOptions

    press = Press(
        PageOptions(paper, text_size, tuple(map(DiskFile, fonts)), tagged), seed, templates
    )
    return press.pdf(usual_document(press, game, document, names, level))
