"""The second promise: the release's templates work whole, file by file, or block by block."""

import re
from collections import Counter

import pytest

from tests.pdfs import Pdf
from tests.released import cases
from tests.released.test_programs import RECORDED

TEMPLATES = {
    path.relative_to(cases.HERE / "templates").as_posix(): path.read_text(encoding="utf-8")
    for path in sorted((cases.HERE / "templates").rglob("*.j2"))
}
PAR = "on-par --variant start-with-zero --set rerolls=2"
PRESS_LUCK = "ten-thousand --variant exact --variant mulligans --variant strict --variant pot"
TEACHER_PAGES = "--without sheets --without rule-cards --without guide --without key"
PAR_TEACHER = f"pack {PAR} --players 8 --die d4 --die d6 {TEACHER_PAGES} --two-sided"
PRESS_LUCK_TEACHER = f"pack {PRESS_LUCK} --players 9 {TEACHER_PAGES}"
LEVELS = ("young", "middle", "probability")

# For each template, commands that reach all of its blocks.
USERS = {
    "par/exercises": [f"answer-key on-par --level {level}" for level in LEVELS],
    "par/guide": [f"guide {PAR}"],
    "par/in-force": [f"worksheet {PAR}"],
    "par/key": [f"answer-key {PAR}"],
    "par/lesson": [PAR_TEACHER],
    "par/names": [f"worksheet {PAR} --name A --name B", "worksheet on-par --variant individual"],
    "par/parts": [f"pack {PAR} --players 8 --die d4 --die d10 --practice middle"],
    "par/results": [PAR_TEACHER],
    "par/rule-cards": [f"rule-cards {PAR}"],
    "par/worksheet": [f"worksheet {PAR} --players 8 --die d4 --die d6 --text-size 18"],
    "press_luck/exercises": [f"answer-key ten-thousand --level {level}" for level in LEVELS],
    "press_luck/guide": [f"guide {PRESS_LUCK}"],
    "press_luck/in-force": ["worksheet farkle"],
    "press_luck/key": ["answer-key ten-thousand"],
    "press_luck/lesson": [PRESS_LUCK_TEACHER],
    "press_luck/parts": [f"pack {PRESS_LUCK} --players 2 --practice middle"],
    "press_luck/results": [PRESS_LUCK_TEACHER],
    "press_luck/rule-cards": [f"rule-cards {PRESS_LUCK}"],
    "press_luck/worksheet": [f"worksheet {PRESS_LUCK} --name A:7 --name B"],
    "shared/blank": [PAR_TEACHER],
    "shared/debrief": ["debrief on-par --backs fold --card-size index"],
    "shared/guide": [f"guide {PAR}", f"guide {PRESS_LUCK}"],
    "shared/inventions": [PAR_TEACHER],
    "shared/lesson": [PAR_TEACHER, PRESS_LUCK_TEACHER],
    "shared/parts": [
        f"pack {PAR} --players 4 --practice probability",
        f"pack {PRESS_LUCK} --players 2",
        "debrief on-par --backs fold",
        "debrief on-par --sheet",
    ],
    "shared/practice": ["practice on-par", "answer-key ten-thousand --level probability"],
    "shared/reflection": ["debrief on-par --sheet"],
    "shared/results": [PAR_TEACHER, PRESS_LUCK_TEACHER],
}
MARK = "Zebedee"


def blocks_in(source):
    """Each block's name and body. Blocks may stand inside blocks."""
    opened = []
    for tag in re.finditer(r"\{% (?:block (\w+)|endblock) %\}", source):
        if tag[1]:
            opened.append(tag)
        else:
            start = opened.pop()
            yield start[1], source[start.end() : tag.start()]


BLOCKS = {
    f"{name} {block}": body
    for name, source in TEMPLATES.items()
    for block, body in blocks_in(source)
    if body  # an empty one is filled in by each family's template
}


def mark_for(body):
    """A mark that can stand wherever the block's own content does."""
    if re.search(r"<card|call card", body):
        return f"<card><p>{MARK}</p></card>"
    if "<item>" in body and "<list" not in body:
        return f"<item>{MARK}</item>"
    if re.search(r"<(p|table|list)\b|masthead|exercises|words\.(examples|number_line)", body):
        return f"<p>{MARK}</p>"
    return f" {MARK}"


def printed(dicepress, line):
    paths = dicepress.output(f"{line} --templates mine").split()
    return " ".join(Pdf.open(path).text for path in paths)


@pytest.mark.parametrize("line", cases.TEMPLATE_COMMANDS)
def test_the_whole_folder_says_what_it_said(dicepress, tmp_path, line):
    cases.copy_inputs(tmp_path)
    now, then = cases.with_released_templates(line).split(), RECORDED["text"][line].split()
    assert Counter(now) == Counter(then)  # a page may break a row sooner or later


@pytest.mark.parametrize("game", [f"{PAR} --die d4 --die d6", PRESS_LUCK])
@pytest.mark.parametrize("level", LEVELS)
def test_the_whole_folder_makes_a_pack(dicepress, game, level):
    line = f"{game} --players 9 --practice {level} --two-sided --templates"
    pupils, teacher = dicepress.pack(line, cases.HERE / "templates")
    assert "This side is empty on purpose." in pupils.text
    assert "Key to the score sheet" in teacher.text or "Table of scoring throws" in teacher.text


@pytest.mark.parametrize("name", TEMPLATES)
def test_any_one_file_works_among_ours(dicepress, write, name):
    """The copy is edited, as a user's would be, so that the page shows it to be in use."""
    edited = re.sub(r"(</(p|item|th|footer)>|\Z(?<=\}\}\n))", rf" {MARK}\1", TEMPLATES[name])
    edited = edited.replace("</handout>", f"<p>{MARK}</p></handout>")
    write(f"mine/{name}", edited)
    for line in USERS[name.removesuffix(".xml.j2")]:
        assert MARK in printed(dicepress, line), line


@pytest.mark.parametrize("which", BLOCKS)
def test_any_block_can_be_overridden_with_what_it_held(dicepress, write, which):
    (name, block), body = which.split(), BLOCKS[which]
    body = re.sub(r"\{% (block \w+|endblock) %\}", "", body)
    write(
        f"mine/{name}",
        f'{{% extends "builtin/{name}" %}}{{% block {block} %}}'
        f"{body}{mark_for(body)}{{% endblock %}}",
    )
    for line in USERS[name.removesuffix(".xml.j2")]:
        assert MARK in printed(dicepress, line), line
