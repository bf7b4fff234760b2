"""Settings: what is kept, for how long, and for which game."""

import base64
import json
import re

import pytest

from tests.web.browser.teacher import NAMES


def link(teacher, settings):
    encoded = base64.urlsafe_b64encode(json.dumps(settings).encode()).decode().rstrip("=")
    return f"{teacher.address}#settings={encoded}"


def test_settings_survive_a_reload_and_go_in_a_link_but_names_do_not(teacher, visit):
    teacher.choose("Funky dice")
    teacher.choose("d8")
    teacher.type("Your class", NAMES)
    teacher.tick("Zebedee Quill is away")
    teacher.page.get_by_label("Team of Ava Li").select_option("Team 2")
    address, shared = teacher.shared_link()
    assert "d8" in shared
    assert not re.search("Zebedee|Ava", shared + teacher.stored() + teacher.page.url)
    teacher.page.reload()
    for sheet in (teacher.sheet, visit(address).sheet):
        assert "8-sided" in sheet
        assert "Ava" not in sheet


def test_a_link_does_not_overwrite_her_own_settings(teacher):
    teacher.choose("Farkle")
    other_tab = teacher.context.new_page()
    other_tab.goto(link(teacher, {"values": {"colour": True}}))
    other_tab.get_by_role("radio", name="Ten Thousand").check()
    teacher.page.reload()
    assert "Farkle" in teacher.sheet


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ({"team-sheets.copies": "99999999"}, "outside the limits"),
        ({"players": "50000", "team-sheets.copies": "10000"}, "over the limit"),
        ({"game": "/etc/hostname", "roster": {"text": "Ava"}, "templates": "."}, "1 sheet"),
        (
            {"variant": "x", "colour": [], "die": [{}], "__proto__": "x", "game": ["farkle"]},
            "1 sheet",
        ),
    ],
)
def test_a_link_is_only_data(teacher, visit, values, expected):
    assert expected in visit(link(teacher, {"values": values})).read("main")


def test_a_damaged_link_is_reported(teacher, visit):
    assert "link is damaged" in visit(f"{teacher.address}#settings=eyJ2").read("main")


def test_paper_follows_the_browsers_country(server, visit):
    assert visit(server.address, locale="en-US").download()[1].size() == (612, 792)


def is_chosen(teacher, words):
    return teacher.page.get_by_role("radio", name=words).first.is_checked()


def test_changing_what_to_print_loses_no_die(teacher):
    teacher.choose("Funky dice")
    teacher.choose("d8")
    teacher.choose("Team sheets")
    assert "d6, 12 rounds" in teacher.sheet
    for printable in ("Funky dice", "Debrief cards", "Rule cards"):
        teacher.choose(printable)
        assert re.findall(r"On Par · (d\d+, \d+) rounds", teacher.sheet) == ["d8, 12"]


def test_a_die_that_was_only_suggested_is_hers_once_she_clicks_it(teacher):
    teacher.choose("Funky dice")
    teacher.choose("Guide")
    assert is_chosen(teacher, "d6")
    teacher.choose("Funky dice")
    teacher.page.get_by_role("radio", name="d20").click()
    teacher.choose("Guide")
    assert is_chosen(teacher, "d20")


def test_changing_what_to_print_loses_no_game_and_no_ticked_question(teacher):
    teacher.choose("Debrief cards")
    teacher.choose("Ten Thousand")
    teacher.wait()
    teacher.press("Tick none")
    teacher.page.locator(".questions input").nth(4).check()
    cards = teacher.sheet
    for printable in ("Funky dice", "Whole lesson", "Team sheets", "Debrief cards"):
        teacher.choose(printable)
        teacher.wait()
    assert is_chosen(teacher, "Ten Thousand")
    assert (teacher.sheet, teacher.page.locator(".questions :checked").count()) == (cards, 1)


def test_a_house_rule_stays_with_its_game(teacher):
    teacher.unfold("Other ways to play")
    teacher.type("Any other rule", "Cheer for every par.")
    teacher.choose("Pig")
    assert "Cheer" not in teacher.sheet
    teacher.page.reload()
    teacher.choose("On Par")
    assert "Cheer" in teacher.sheet


def test_start_again_goes_back_to_one_die(teacher):
    teacher.choose("Funky dice")
    teacher.tick("Several dice at once")
    teacher.page.get_by_role("checkbox", name="d8").check()
    teacher.press("Start again")
    teacher.choose("Funky dice")
    assert not teacher.page.get_by_label("Several dice at once").is_checked()
    teacher.choose("d12")
    assert re.findall(r"(d\d+), 12 rounds", teacher.download()[1].text) == ["d12"]


def test_the_short_game_promises_rounds_and_not_a_side(teacher):
    teacher.choose("Funky dice")
    teacher.unfold("your school’s name")
    teacher.select("Large print", "36 pt")
    assert "one side" not in teacher.read("#settings")
    assert teacher.page.get_by_label("Only 12 rounds").is_checked()
    assert "d20, 12 rounds" in teacher.sheet
    assert teacher.read("#download-0 small") == f"{len(teacher.download()[1])} sides"


def test_a_second_tab_overwrites_nothing_that_she_wrote_in_the_first(teacher):
    second = teacher.another_tab()
    second.wait()
    teacher.unfold("Other ways to play")
    teacher.type("Any other rule", "Cheer for every par.")
    teacher.press("Write your own rules")
    teacher.write_rules("extends: on-par\ntitle: Room 4 Golf")
    second.choose("US Letter")
    second.choose("Your own rules")
    assert "Room 4 Golf" in second.sheet
    third = teacher.another_tab()
    assert "Room 4 Golf" in third.sheet
    third.choose("On Par")
    assert "Cheer" in third.sheet
