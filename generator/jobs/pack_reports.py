"""What a pack tells its user: the plan, the paper, and what the minutes left out."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from ..documents.lesson_plan import Plan, PlanStep
from ..documents.views.lesson import Lesson, LessonView, Master
from ..pages.options import Document
from ..phrases import counted
from ..problems import Place
from ..reports import Report
from .results import Job

_WORTH_FILLING = 5  # minutes


class PrintedPack(NamedTuple):
    plan: Plan
    documents: Mapping[str, Document]  # under "pupils" and "teacher", as are the sides
    sides: Mapping[str, int]
    masters: Sequence[Master] = ()
    lesson_page: LessonView[Any, Any] | None = None

    @property
    def to_hand_out(self) -> int:
        """The pupils' sides, once any masters are copied."""
        return sum(master.sides_in_all for master in self.masters) or self.sides["pupils"]


def report_of(packs: Mapping[str, PrintedPack]) -> Report:
    """The packs are by class. For several, it gives the first's plan and the sides of them all."""
    data = _as_data(next(iter(packs.values())))
    data["sides"] = sides_in_all(packs.values())
    if "" not in packs:
        data["classes"] = {name: _as_data(pack) for name, pack in packs.items()}
    return Report(data)


def _as_data(pack: PrintedPack) -> dict[str, object]:
    data: dict[str, object] = {
        "minutes": pack.plan.minutes,
        "plan": [_step_as_data(step) for step in pack.plan.steps],
        "sides": pack.sides,
    }
    if pack.masters:
        data["masters"] = [
            {"parts": list(one.parts), "pages": list(one.pages), "copies": one.copies_in_all}
            for one in pack.masters
        ]
    return data


def _step_as_data(step: PlanStep) -> dict[str, object]:
    return {"step": step.name, "minutes": step.minutes} | (
        {"name": step.own.name} if step.own else {}
    )


def sides_in_all(packs: Collection[PrintedPack]) -> dict[str, int]:
    return {reader: sum(pack.sides[reader] for pack in packs) for reader in ("pupils", "teacher")}


def note_sides(packs: Collection[PrintedPack], job: Job) -> None:
    sides = sides_in_all(packs)
    to_copy = sum(master.sides_in_all for pack in packs for master in pack.masters)
    pupils = f"{sides['pupils']:,} to " + (f"copy, making {to_copy:,}," if to_copy else "hand out")
    of_which = f": {pupils} and {sides['teacher']:,} for you" if sides["teacher"] else ""
    job.note(f"{counted(sum(sides.values()), 'side')} in all{of_which}.")


def note_what_does_not_fit(asked: Lesson, plan: Plan, job: Job) -> None:
    if not asked.minutes:
        return
    if "practice" in plan.left_out:
        message = f"this takes {plan.left_out['practice']} minutes, so it is left out."
        job.note(f"{message} Give more `minutes`.", Place.of_option("practice"))
    if (games := plan.games + bool(plan.minutes_for("log"))) < (asked.columns or 0):
        message = f"there is time for {counted(games, 'game')}, so the sheets have no more."
        job.note(message, Place.of_option("games"))
    if asked.minutes - plan.minutes >= _WORTH_FILLING:
        more = "more `games`" if asked.practice else "`practice` or more `games`"
        message = f"the plan fills {plan.minutes} of them. For the rest, add {more}."
        job.note(message, Place.of_option("minutes"))
