"""The options of every command that makes a PDF, and the saving of it."""

import locale
import os
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from .. import limits
from ..pages.options import CardOptions, Document, PageOptions
from ..problems import InputError, Place, quote
from ..sources import DiskFile
from ..writing import write_files
from .terminal import progress

if TYPE_CHECKING:
    from ..documents.press import Press
    from ..games.loading import Game

_LETTER_COUNTRIES = re.compile(
    r"[_-](US|CA|MX|PH|CL|CO|CR|DO|GT|NI|PA|PR|SV|VE|United States|Canada|Mexico|Philippines)\b"
)

Seed = Annotated[int, typer.Option(metavar="N", help="Another number gives another shuffle.")]
Copies = Annotated[
    int, typer.Option(metavar="N", min=1, max=limits.COPIES, help="How many of each.")
]


def usual_paper() -> str:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)  # Windows sets none
    return "letter" if _LETTER_COUNTRIES.search(name) else "a4"


@dataclass(frozen=True)
class PrintOptions:
    out: Annotated[
        Path | None, typer.Option(metavar="PATH", help="Where to write.  [default: under output/]")
    ] = None
    paper: Annotated[
        Literal["a4", "letter"] | None,
        typer.Option(case_sensitive=False, help="Paper size.  [default: from your locale]"),
    ] = None
    text_size: Annotated[
        float | None,
        typer.Option(metavar="PT", min=12, max=36, help="Large print: no type is smaller."),
    ] = None
    templates: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A folder of your own templates.")
    ] = None
    font: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="A TrueType font for characters that ours lack."),
    ] = None
    tagged: Annotated[
        bool, typer.Option("--tagged", help="Tag the PDF for screen readers (PDF/UA-1).")
    ] = False
    open_it: Annotated[bool, typer.Option("--open", help="Open the result.")] = False

    def press(self, seed: int = 1) -> "Press":
        from ..documents.press import Press

        paper = self.paper or usual_paper()
        page = PageOptions(
            paper, self.text_size, tuple(map(DiskFile, self.font or ())), self.tagged
        )
        return Press(page, seed, self.templates)

    def path(self, games: Sequence["Game"], ending: str) -> Path:
        """--out, or a name that tells this rule set's files from another's."""
        if self.out:
            return self.out
        dice = [game.changes.die or "" for game in games]
        words = re.findall(r"\w+", " ".join([games[0].name, *games[0].variants, *dice]))
        return Path("output", f"{'-'.join(words)[:60]}-{ending}".lstrip("-"))

    def save(
        self,
        press: "Press",
        documents: Mapping[Path, Document],
        game: "Game",
        inputs: Collection[Path | None] = (),
    ) -> None:
        for path in documents:
            if path.suffix.lower() in (".yaml", ".yml", ".csv", ".tsv", ".xlsx", ".txt", ".j2"):
                message = "a PDF under this name could overwrite an input. End the name in .pdf."
                raise InputError(message, Place(str(path)))
        files = {path: press.pdf(one, progress(path.name)) for path, one in documents.items()}
        read = [*press.templates.own.values()]
        write_files(files, [*read, *filter(None, inputs)])
        for path in files if self.open_it else ():
            typer.launch(str(path.absolute()))


@dataclass(frozen=True)
class DeckOptions:
    card_size: Annotated[
        Literal["poker", "index", "half", "page"] | None,
        typer.Option(
            case_sensitive=False, help="63.5 x 88.9 mm, 3 x 5 in, or a half or whole page."
        ),
    ] = None
    copies: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            max=limits.CARDS,
            help="How many sets of cards.",
        ),
    ] = None
    backs: Annotated[
        Literal["none", "long-edge", "short-edge", "fold"],
        typer.Option(
            help="Backs for a two-sided printer that flips on that edge, or to fold over."
        ),
    ] = "none"
    nudge: Annotated[
        str | None,
        typer.Option(metavar="X,Y", help="Move the backs so many millimetres right and down."),
    ] = None

    def cards(self) -> CardOptions:
        nudge = (0.0, 0.0)
        if self.nudge is not None:
            if not self.backs.endswith("edge"):
                message = "this moves two-sided backs. Add --backs long-edge or --backs short-edge."
                raise InputError(message, Place.of_option("nudge"))
            match = re.fullmatch(r"([-+]?\d?\.?\d+)(?:, ?([-+]?\d?\.?\d+))?", self.nudge.strip())
            if not match or max(abs(float(part or 0)) for part in match.groups()) > 10:
                message = f"{quote(self.nudge)} is not a nudge. Write up to 10 mm each way: 1.5,-2."
                raise InputError(message, Place.of_option("nudge"))
            nudge = (float(match[1]), float(match[2] or 0))
        return CardOptions(self.card_size, self.copies, self.backs, nudge)
