"""Programs written against commit 85e0e10 keep working, and what was stored with it opens."""

import json
from collections import Counter
from importlib import import_module
from pkgutil import walk_packages

import pytest
from jinja2 import nodes

from generator.documents import views
from generator.documents.templating.loader import Loader
from generator.documents.views.base import View
from tests.released import cases as observers
from tests.released.record import digest
from tests.released.release_85e0e10 import cases
from tests.released.test_programs import only_keys_of

RECORDED = json.loads((cases.HERE / "recorded.json").read_text())


@pytest.fixture(autouse=True)
def inputs(dicepress, tmp_path):
    cases.copy_inputs(tmp_path)


@pytest.mark.parametrize("command", RECORDED["flags"])
def test_every_flag_takes_all_that_it_took(command):
    released, now = RECORDED["flags"][command], observers.flags()[command]
    assert now["arguments"] == released["arguments"]
    narrower = [
        flag
        for flag, took in released["flags"].items()
        if not takes_all_of(took, now["flags"][flag])
    ]
    assert narrower == []


def takes_all_of(took, takes):
    return (
        takes["is_flag"] == took["is_flag"]
        and takes["repeats"] >= took["repeats"]
        and set(takes["choices"]) >= set(took["choices"])
        and (takes["least"] is None or takes["least"] <= took["least"])
        and (takes["most"] is None or takes["most"] >= took["most"])
    )


@pytest.mark.parametrize("name", RECORDED["functions"])
def test_public_functions_keep_their_parameters(name):
    released = RECORDED["functions"][name]
    assert observers.functions()[name][: len(released)] == released


@pytest.mark.parametrize("line", cases.JSON_COMMANDS)
def test_json(line):
    """A doubt is advice, so its wording may change, and a better reading may not need it."""
    released, now = dict(RECORDED["json"][line]), observers.json_of(line)
    if released.pop("doubts", None) is not None:
        assert all(set(doubt) >= {"line", "message"} for doubt in now["doubts"])
    assert only_keys_of(released, now) == released


@pytest.mark.parametrize("line", cases.PRINTING_COMMANDS)
def test_default_file_names_and_footer_codes(line):
    assert cases.printed(line) == RECORDED["printed"][line]


@pytest.mark.parametrize("line", cases.OTHER_COMMANDS)
def test_exit_status_and_files(line):
    assert observers.files_of(line) == RECORDED["outcomes"][line]


@pytest.mark.parametrize("line", cases.PRACTICE_COMMANDS)
def test_a_code_on_paper_still_stands_for_the_same_questions(line):
    for version in observers.json_of(line)["versions"]:
        questions = digest(version["questions"])
        is_released = questions in RECORDED["questions"].values()
        assert RECORDED["questions"].get(version["code"]) == (questions if is_released else None)


@pytest.mark.parametrize("ask", cases.MESSAGES)
def test_the_engines_replies_keep_their_keys(ask):
    assert set(RECORDED["replies"][ask]) - set(cases.keys_of_reply(ask)) == set()


@pytest.mark.parametrize("name", cases.RULE_FILES)
def test_a_rule_file_opens_whole(name):
    released = RECORDED["rules"][name]
    assert only_keys_of(released, cases.rules_of(name)) == released


@pytest.mark.parametrize("name", cases.SAVED_LISTS)
def test_a_saved_class_list_opens_whole(name):
    released = RECORDED["saved_lists"][name]
    assert only_keys_of(released, cases.saved_list_on_the_page(name)) == released


@pytest.mark.parametrize("line", cases.TEMPLATE_COMMANDS)
def test_its_templates_say_what_they_said(line):
    now, then = cases.with_released_templates(line).split(), RECORDED["text"][line].split()
    assert Counter(now) == Counter(then)  # a page may break a row sooner or later


@pytest.mark.parametrize("name", RECORDED["blocks"])
def test_every_block_and_macro_is_there_with_its_arguments(name):
    tree = Loader({}).parse(f"{name}.xml.j2")
    assert set(RECORDED["blocks"][name]) <= {block.name for block in tree.find_all(nodes.Block)}
    macros = {macro.name: [one.name for one in macro.args] for macro in tree.find_all(nodes.Macro)}
    for call in RECORDED["macros"][name]:
        macro, *arguments = call.replace("(", " ").replace(",", "").rstrip(")").split()
        assert macros[macro][: len(arguments)] == arguments


def descendants(view):
    return [found for child in view.__subclasses__() for found in (child, *descendants(child))]


@pytest.mark.parametrize("title", RECORDED["views"])
def test_every_name_of_a_view_is_there(title):
    """A title is "every template", "`guide`" or "`guide` in par, as well"."""
    for module in walk_packages(views.__path__, f"{views.__name__}."):
        import_module(module.name)
    template, _, family = title.removesuffix(", as well").replace("`", "").partition(" in ")
    fitting = [
        view
        for view in descendants(View)
        if template in (getattr(view, "template", None), "every template")
        and (not family or f".{family}." in view.__module__)
    ]
    assert fitting
    for view in fitting:
        assert set(RECORDED["views"][title]) - {*dir(view), *view.__dataclass_fields__} == set()
