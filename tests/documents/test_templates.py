from pathlib import Path

import pytest

SHEET = "mine/par/worksheet.xml.j2"
EXTENDS = '{% extends "builtin/par/worksheet.xml.j2" %}\n'
TEMPLATES = Path(__file__).parents[2] / "templates"
LONGEST_LINE = 120


def test_no_line_of_a_template_is_too_long():
    paths = sorted(TEMPLATES.rglob("*.j2"))
    too_long = [
        f"{path.relative_to(TEMPLATES)}:{number}"
        for path in paths
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1)
        if len(line) > LONGEST_LINE
    ]
    assert paths
    assert too_long == []


@pytest.mark.wide
def test_copies_of_the_built_in_templates_print_the_same_and_are_never_overwritten(dicepress):
    dicepress.output("templates mine")
    for line in ("worksheet on-par --players 5", "guide farkle", "debrief on-par"):
        assert dicepress.pdf(line).data == dicepress.pdf(f"{line} --templates mine").data
    assert "exists already" in dicepress.problem("templates mine")


def test_one_block_is_overridden_and_the_rest_stands(dicepress, write):
    write(SHEET, (EXTENDS + "{% block steps %}<p>À vous!</p>{% endblock %}").encode("cp1252"))
    text = dicepress.pdf("worksheet on-par --templates mine").text
    assert ("À vous!" in text, "Pass the die" in text, "Subtotal" in text) == (True, False, True)


@pytest.mark.parametrize(
    ("block", "message"),
    [
        ("{% if %}", "Expected an expression"),
        ("<p>{{ titel }}</p>", "'titel' is undefined"),
        ("<p>{{ 1 / 0 }}</p>", "division by zero"),
        ("<p>{{ rules.__class__.__mro__ }}</p>", "unsafe"),
        ('{% include "../../secret.txt" %}', "there is no template"),
        ("<headline>Hi</headline>", 'Did you mean "heading"?'),
        ('<p sise="small">Hi</p>', 'Did you mean "size"?'),
        ('<p size="huge">Hi</p>', "size cannot be"),
        ("<p>Q&A</p>", "not well formed"),
        ("<p><table/></p>", "cannot stand in a line of text"),
        ('<table columns="fit fit"><row><td/></row></table>', "cells for 2 columns"),
    ],
)
def test_a_fault_is_given_by_file_and_line(dicepress, write, block, message):
    write(SHEET, f"{EXTENDS}{{% block steps %}}\n{block}\n{{% endblock %}}")
    problem = dicepress.problem("worksheet on-par --templates mine")
    assert problem.startswith(f"{SHEET}:3: ")
    assert message in problem


def test_a_misspelt_block_or_file_is_not_passed_over(dicepress, write):
    write(SHEET, EXTENDS + "{% block step %}{% endblock %}")
    assert 'Did you mean "steps"?' in dicepress.problem("worksheet on-par --templates mine")
    write("mine/par/workshet.xml.j2", "")
    assert 'Did you mean "par/worksheet.xml.j2"?' in dicepress.problem(
        "guide on-par --templates mine"
    )


def test_a_template_can_include_a_file_of_its_own(dicepress, write):
    write("mine/par/my-parts.xml.j2", "<p>Our school</p>")
    write(SHEET, EXTENDS + "{% block steps %}{% include 'par/my-parts.xml.j2' %}{% endblock %}")
    assert "Our school" in dicepress.pdf("worksheet on-par --templates mine").text
