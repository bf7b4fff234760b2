"""One of each page that some classes need, and how many to copy."""

from collections import Counter
from collections.abc import Mapping

from ..keepsakes import FOR_PUPILS
from ..views.lesson import Master
from .contents import Pack
from .copies import Copy
from .pupil_pages import PupilPages, PupilsFile

_IN_ORDER = (
    *("sheets", "rule-cards", "debrief", "feelings", "calming", "pictures", "practice"),
    "exit-ticket",
    *FOR_PUPILS,
)


def masters(packs: Mapping[str, Pack]) -> tuple[PupilsFile, list[Master]]:
    """The packs are by class."""
    needed = {name: _copies_needed(pack) for name, pack in packs.items()}
    originals = list(dict.fromkeys(copy for counts in needed.values() for copy in counts))
    pack = next(iter(packs.values()))
    if not pack.lesson.two_sided:  # or else the rules stay behind their sheet
        originals.sort(key=lambda copy: (_IN_ORDER.index(copy.part), copy.version))
    originals.sort(key=lambda copy: any(copy.needs))
    file, to_copy = PupilsFile.of(pack, originals), list[Master]()
    for copy, pages in file.pages:
        if copy.handout.takes_a_back:  # it is copied together with its front
            front = to_copy[-1]
            pages = range(front.pages.start, pages.stop)
            to_copy[-1] = front._replace(parts=(*front.parts, copy.part), pages=pages)
        else:
            facts, sets = copy.game.facts if copy.game else None, copy.handout.cards.copies or 1
            copies = {name: counts[copy] for name, counts in needed.items()}
            to_copy.append(
                Master((copy.part,), copy.version, facts, copy.needs, sets, pages, copies)
            )
    return file, to_copy


def _copies_needed(pack: Pack) -> Counter[Copy]:
    return Counter(copy for _, _, copies in PupilPages(pack).chapters() for copy in copies)
