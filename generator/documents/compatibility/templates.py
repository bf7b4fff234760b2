"""The filters, macros and variables that only copies of released templates use."""

from pathlib import Path

from ... import phrases
from ...bundled import TEMPLATE_ENDING

ENGLISH_FILTERS = {
    "counted": phrases.counted,
    "in_words": phrases.in_words,
    "one_in": phrases.one_in,
    "percent": phrases.percent,
}


def retired_definitions(template: Path) -> str:
    """What goes before a template's text: for par/parts.xml.j2, compatibility/par/parts.j2.

    It is made one line, so that the template's own lines keep their numbers. The shorter ending
    keeps it from being listed or copied as a template.
    """
    name = template.name.replace(TEMPLATE_ENDING, ".j2")
    path = template.parents[1] / "compatibility" / template.parent.name / name
    return path.read_text(encoding="utf-8").replace("\n", " ") if path.exists() else ""
