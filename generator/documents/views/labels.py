"""The views of a PDF's titles and bookmarks, and of the page that is left blank."""

from dataclasses import dataclass

from ...classroom.teams.making import Team
from .base import F, R, View


class BlankView(View[R, F]):
    template = "blank"


@dataclass(frozen=True)
class LabelView(View[R, F]):
    """Words that are in a PDF but not on its pages."""

    template = "label"

    label: str
    """Which: a document's kind, such as "worksheet", or a part of a pack, such as "spare"."""
    team: Team | None = None
    """The team, when the label is "team"."""
