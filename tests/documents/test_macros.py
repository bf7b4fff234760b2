"""A user's macros are laid over ours, as their blocks are."""

import pytest

PARTS = "mine/par/parts.xml.j2"
EXTENDS = '{% extends "builtin/par/parts.xml.j2" %}\n'
SHEET = "worksheet on-par --die d10 --rounds 4 --templates mine"


@pytest.mark.parametrize("start", ["", EXTENDS], ids=["alone", "extending"])
class TestAFileOfMacros:
    @pytest.mark.wide_except(1)
    def test_one_macro_is_redefined_and_the_others_stand(self, dicepress, write, start):
        write(PARTS, start + "{% macro how_to_score() %}Count the gap.{% endmacro %}")
        result = dicepress.pdf(SHEET)
        assert "Count the gap." in result.text
        assert "0 means 10" in result.text

    def test_our_macros_call_the_users(self, dicepress, write, start):
        write(PARTS, start + "{% macro zero_is_ten() %}Nought is ten.{% endmacro %}")
        text = dicepress.pdf(SHEET).text
        assert ("Nought is ten." in text, "0 means 10" in text) == (True, False)

    def test_the_users_macros_call_ours(self, dicepress, write, start):
        write(PARTS, start + "{% macro how_to_score() %}[{{ die_name(game.die) }}]{% endmacro %}")
        assert "[10-sided die]" in dicepress.pdf(SHEET).text

    @pytest.mark.wide_except(1)
    def test_a_redefinition_can_call_the_original(self, dicepress, write, start):
        write(
            PARTS,
            start + '{% import "builtin/par/parts.xml.j2" as ours with context %}'
            "{% macro zero_is_ten() %}[{{ ours.zero_is_ten() }}]{% endmacro %}",
        )
        assert "0 means 10.]" in dicepress.pdf(SHEET).text

    @pytest.mark.wide_except(1)
    def test_the_later_of_two_definitions_counts(self, dicepress, write, start):
        macro = "{%% macro how_to_score() %%}%s{%% endmacro %%}"
        write(PARTS, start + macro % "Earlier." + macro % "Later.")
        assert "Later." in dicepress.pdf(SHEET).text

    def test_a_fault_in_a_macro_is_given_by_its_line(self, dicepress, write, start):
        write(
            PARTS, f"\n{start.strip()}\n{{% macro how_to_score() %}}{{{{ oops }}}}{{% endmacro %}}"
        )
        assert dicepress.problem(SHEET).startswith(f"{PARTS}:3: 'oops' is undefined")


def test_a_pages_own_macro_is_redefined(dicepress, write):
    write(
        "mine/press_luck/worksheet.xml.j2",
        '{% extends "builtin/press_luck/worksheet.xml.j2" %}'
        "{% macro player(member) %}Dear {{ member.shown }}{% endmacro %}",
    )
    assert "Dear Bo" in dicepress.pdf("worksheet farkle --name Al --name Bo --templates mine").text


def test_a_page_that_lacks_one_of_its_macros_gets_ours(dicepress, write):
    write(
        "mine/press_luck/worksheet.xml.j2", "<handout><p>[{{ player(members[1]) }}]</p></handout>"
    )
    assert dicepress.pdf("worksheet farkle --name Al --name Bo --templates mine").text == "[Bo]"


@pytest.mark.wide
def test_a_retired_macro_is_not_copied_out_but_can_still_be_called(dicepress, write, tmp_path):
    dicepress.output("templates mine")
    assert not (tmp_path / "mine/compatibility").exists()
    assert "for_die" not in (tmp_path / PARTS).read_text(encoding="utf-8")
    write(
        "mine/par/worksheet.xml.j2",
        '{% import "par/parts.xml.j2" as words with context %}'
        "<handout><p>{{ rollers([0, 1]) }}{{ words.for_die() }}</p></handout>",
    )
    assert dicepress.pdf(SHEET).text == "A + B · d10"


def test_a_shared_variable_is_redefined(dicepress, write):
    stages = '{"what": ("Look", "star"), "so_what": ("Think", "star"), "now_what": ("Go", "star")}'
    write("mine/shared/parts.xml.j2", f"{{% set stages = {stages} %}}")
    text = dicepress.pdf("debrief on-par --stage so-what --count 1 --templates mine").text
    assert "Think" in text


@pytest.mark.wide_except(1)
@pytest.mark.parametrize(
    ("file", "macro", "fix"),
    [
        ("par/parts", "how_to_scor", 'Did you mean "how_to_score"?'),
        ("par/worksheet", "how_to_score", "put it in par/parts.xml.j2"),
        ("par/worksheet", "for_die", "put it in par/parts.xml.j2"),
    ],
)
def test_a_macro_that_nothing_calls_is_noted(dicepress, write, file, macro, fix):
    text = f'{{% extends "builtin/{file}.xml.j2" %}}\n{{% macro {macro}() %}}{{% endmacro %}}'
    write(f"mine/{file}.xml.j2", text)
    result = dicepress.run(SHEET)
    assert result.exit_code == 0
    assert result.stderr.startswith(f'mine/{file}.xml.j2:2: nothing calls the macro "{macro}"')
    assert fix in result.stderr


def test_a_macro_of_the_users_own_is_not_noted(dicepress, write):
    write(
        PARTS,
        "{% macro cheer() %}Yay{% endmacro %}{% macro how_to_score() %}{{ cheer() }}{% endmacro %}",
    )
    assert dicepress.run(SHEET).stderr == ""


@pytest.mark.wide_except(1)
@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("par/parts", "Count from par."),
        ("par/parts", "{% block how_to_score %}Count.{% endblock %}"),
        ("par/worksheet", '{% extends "builtin/par/worksheet.xml.j2" %}<p>Good luck!</p>'),
    ],
)
def test_text_that_is_never_printed_is_noted(dicepress, write, file, text):
    write(f"mine/{file}.xml.j2", text)
    assert dicepress.run(SHEET).stderr.startswith(f"mine/{file}.xml.j2:1: this is never printed.")


@pytest.mark.parametrize(
    ("file", "text", "fix"),
    [
        ("par/parts", "{% macro how_to_score() %}Q & A{% endmacro %}", "write &amp;"),
        ("par/parts", "{% macro examples() %}{% endmacro %}", "what your templates put there"),
        ("par/worksheet", '{% extends "par/worksheet.xml.j2" %}', "extends itself"),
        ("par/worksheet", "{% block steps %}<p>Hi</p>{% endblock %}", "start your file with"),
        ("parts", "", "par, place, press_luck, race, shared or words, inside"),
    ],
)
def test_a_fault_names_the_users_file_and_not_ours(dicepress, write, file, text, fix):
    write(f"mine/{file}.xml.j2", text)
    problem = dicepress.problem(SHEET)
    assert problem.startswith(f"mine/{file}.xml.j2")
    assert fix in problem
