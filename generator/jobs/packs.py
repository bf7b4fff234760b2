"""The request for a whole lesson, or for one for each class."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from ..classroom.teams.making import Team
from ..documents.pack.contents import Pack
from ..documents.pack.masters import masters
from ..documents.pack.pupil_pages import PupilPages, PupilsFile
from ..documents.pack.teacher_pages import lesson_view, teacher_pages
from ..documents.views.lesson import Master
from ..pages.options import Document
from .pack_planning import PlannedPacks, plan_packs
from .pack_reports import PrintedPack, note_sides, report_of
from .pdf_results import default_name, result_from_documents
from .requests import PackRequest
from .results import Job, Result

_LONGEST_FOLDER_NAME = 60
_NOT_IN_A_FOLDER_NAME = re.compile(r'[<>:"/\\|?*]')
_KEPT_BY_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def print_packs(request: PackRequest, job: Job) -> Result:
    planned = plan_packs(request, job)
    printed = lay_out_packs(planned)
    report = report_of(printed)
    if request.only_data:
        return Result(report=report)
    result = result_from_documents(planned.typesetter, files_of(printed, planned.titles), job)
    if job.preview is None:  # a preview has its own count
        note_sides(printed.values(), job)
    return replace(result, report=report, folder=default_name(planned.games, "pack", planned.only))


def lay_out_packs(planned: PlannedPacks) -> dict[str, PrintedPack]:
    """By class. Masters serve every class, and are under ""."""
    packs = planned.packs
    if next(iter(packs.values())).lesson.masters:
        return {"": _masters({planned.titles[name]: pack for name, pack in packs.items()})}
    return {name: _for_a_class(pack, planned.only) for name, pack in packs.items()}


def files_of(
    printed: Mapping[str, PrintedPack], class_names: Iterable[str], inner_folder: str = ""
) -> dict[str, Document]:
    folders = folders_for(class_names)
    return {
        f"{folders.get(name, '')}{inner_folder}{reader}.pdf": document
        for name, one in printed.items()
        for reader, document in one.documents.items()
    }


def _for_a_class(pack: Pack, only: Team | None) -> PrintedPack:
    pupils = PupilPages(pack, only).file()
    if only:
        return PrintedPack(
            pack.plan, {"pupils": pupils.document}, {"pupils": pupils.sides, "teacher": 0}
        )
    return _with_teacher_pages(pack, pupils)


def _masters(packs: Mapping[str, Pack]) -> PrintedPack:
    """One set serves every class. The teacher's pages are those of the largest."""
    largest = max(
        packs.values(), key=lambda pack: sum(len(team.members) for team in pack.seating.teams)
    )
    return _with_teacher_pages(largest, *masters(packs))


def _with_teacher_pages(
    pack: Pack, pupils: PupilsFile, to_copy: Sequence[Master] = ()
) -> PrintedPack:
    lesson_page = lesson_view(pack, pupils, to_copy)
    teacher = teacher_pages(pack, lesson_page)
    documents = {"pupils": pupils.document, "teacher": teacher}
    sides = {"pupils": pupils.sides, "teacher": sum(pack.typesetter.sides_of_each(teacher))}
    return PrintedPack(pack.plan, documents, sides, to_copy, lesson_page)


def folders_for(class_names: Iterable[str]) -> dict[str, str]:
    """For each class, a folder of its own whose name any system allows, with its slash."""
    folders: dict[str, str] = {}
    for class_name in filter(None, class_names):
        name = _NOT_IN_A_FOLDER_NAME.sub("-", class_name)[:_LONGEST_FOLDER_NAME].strip(". ")
        if not name or _KEPT_BY_WINDOWS.fullmatch(name):
            name = f"class {name}".strip()
        while f"{name}/".casefold() in map(str.casefold, folders.values()):
            name += f" ({len(folders) + 1})"
        folders[class_name] = f"{name}/"
    return folders
