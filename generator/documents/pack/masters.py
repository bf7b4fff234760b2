"""One of each page that some classes need, and how many to copy."""

from collections import Counter
from collections.abc import Mapping
from itertools import accumulate

from ...pages.options import Document
from ..views.lesson import Master
from .contents import Pack
from .pupil_pages import Copy, PupilPages

_IN_ORDER = ("sheets", "rule-cards", "debrief", "feelings", "calming", "practice")


def masters(packs: Mapping[str, Pack]) -> tuple[Document, list[Master]]:
    """The packs are by class."""
    needed = {name: _copies_needed(pack) for name, pack in packs.items()}
    originals = list(dict.fromkeys(copy for counts in needed.values() for copy in counts))
    pack = next(iter(packs.values()))
    if not pack.lesson.two_sided:  # or else the rules stay behind their sheet
        originals.sort(key=lambda copy: (_IN_ORDER.index(copy.part), copy.version))
    originals.sort(key=lambda copy: any(copy.needs))
    document = pack.document("pupils", [copy.handout for copy in originals])
    sides = pack.typesetter.sides_of_each(document)
    return document, [
        Master(
            copy.part,
            copy.version,
            copy.game.facts if copy.game else None,
            copy.needs,
            copy.handout.cards.copies or 1,
            range(last - count + 1, last + 1),
            {name: counts[copy] for name, counts in needed.items()},
        )
        for copy, count, last in zip(originals, sides, accumulate(sides), strict=True)
    ]


def _copies_needed(pack: Pack) -> Counter[Copy]:
    return Counter(copy for _, _, copies in PupilPages(pack).chapters() for copy in copies)
