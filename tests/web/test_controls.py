"""The page has a control for every option of what it prints, or says why not."""

import re
from pathlib import Path

import pytest

from generator.jobs.option_groups import HandoutOptions, PageRequest
from generator.jobs.options import options_of
from generator.jobs.requests import REQUESTS
from generator.web import assets
from generator.web.controls import CONTROLS, PRINTABLES
from generator.web.server import POLICY

NOT_ON_THE_PAGE = {
    "templates": "a template is a program, and no message may bring one",
    "set": "the rule file's editor changes any key",
    "stage": "the questions are ticked under their stages",
}

ROOT = Path(__file__).parents[2]
PRINTING = [name for name, kind in REQUESTS.items() if issubclass(kind, PageRequest)]
OPTIONS = [option for name in PRINTING for option in options_of(REQUESTS[name])]


def test_every_document_can_be_chosen():
    assert {printable.command for printable in PRINTABLES} == set(PRINTING)


def test_every_option_has_a_control_or_a_reason():
    assert sorted([*CONTROLS, *NOT_ON_THE_PAGE]) == sorted({option.name for option in OPTIONS})


@pytest.mark.parametrize("option", [one for one in OPTIONS if one.choices], ids=lambda o: o.name)
def test_every_choice_has_words(option):
    if option.name not in NOT_ON_THE_PAGE:
        assert set(CONTROLS[option.name].choices) == set(option.choices)


def test_what_is_about_pupils_is_private():
    about_pupils = [option.name for option in options_of(HandoutOptions)]
    stored = {name for name in about_pupils if CONTROLS[name].kept != "private"}
    assert stored == {"players", "team_size", "team_count", "new_teams", "week", "games"}


def test_the_page_has_the_servers_policy_for_a_host_that_sends_none():
    assert f'content="{POLICY}"' in assets.content("index.html").decode()


def test_the_page_never_makes_markup_from_text():
    scripts = [name for name in assets.names() if name.endswith(".js")]
    assert len(scripts) > 10
    for name in scripts:
        assert not re.search(rb"innerHTML|outerHTML|insertAdjacentHTML", assets.content(name)), name
