"""The controls. They are the same both ways, so these use the quicker one."""

import base64
import io
import json
import re
import zipfile

import pytest

from generator.web.controls import CONTROLS
from tests.pdfs import Pdf

NAMES = "Ava Li\nBen Oak\nCy Ray\nDee Fox\nEli Moss\nFay Hill\nGus Orr\nHal Kim\nZebedee Quill"


def link(teacher, settings):
    encoded = base64.urlsafe_b64encode(json.dumps(settings).encode()).decode().rstrip("=")
    return f"{teacher.address}#settings={encoded}"


def shown_controls(teacher):
    teacher.wait()
    fields = teacher.page.locator("[data-control]:not([hidden])")
    return set(fields.evaluate_all("(all) => all.map((one) => one.dataset.control)"))


def test_every_control_is_on_the_page_and_only_shown_where_it_applies(teacher):
    teacher.wait()
    fields = teacher.page.locator("[data-control]")
    on_the_page = fields.evaluate_all("(all) => all.map((one) => one.dataset.control)")
    parts_of_others = {
        "total",
        "absent",
        "present",
        "only_mine",
        "slide",
    }  # of the teams, the ticks and the totals
    assert set(CONTROLS) - set(on_the_page) == parts_of_others
    assert {"roster", "games"} <= shown_controls(teacher)
    assert shown_controls(teacher).isdisjoint({"die", "ages", "backs", "team_size", "encoding"})
    teacher.choose("Ten Thousand")
    assert "games" not in shown_controls(teacher)
    teacher.choose("Debrief cards")
    assert {"ages", "pick", "backs"} <= shown_controls(teacher)
    assert shown_controls(teacher).isdisjoint({"roster", "nudge"})


def test_paper_follows_the_browsers_country(server, visit):
    assert visit(server.address, locale="en-US").download()[1].size() == (612, 792)


def test_absence_shuffling_and_moving_reach_the_pdf(teacher, dicepress, write):
    write("class.txt", NAMES)
    teacher.type("Your class", NAMES)
    first_teams = teacher.teams
    teacher.press("Shuffle the teams")
    assert teacher.teams != first_teams
    shuffled = teacher.teams
    teacher.tick("Cy Ray is away")
    assert teacher.teams == [[name for name in team if name != "Cy Ray"] for team in shuffled]
    teacher.press("Even up the teams")
    (mover, *stayers), others = teacher.teams
    teacher.page.get_by_label(f"Team of {mover}").select_option("Team 2")
    assert teacher.teams == [stayers, [*others, mover]]
    line = f'worksheet on-par --roster class.txt --seed 2 --absent Cy --move "{mover}:2"'
    assert teacher.download()[1].pages == dicepress.pdf(line).pages
    teacher.tick(f"{others[0]} is away")
    assert teacher.teams == [stayers, [*others[1:], mover]]
    teacher.type("Your class", NAMES.replace("Cy Ray\n", ""))  # who was ticked as away
    assert teacher.teams == [stayers, [*others[1:], mover]]


def test_a_download_that_is_pressed_before_the_preview_still_leaves_out_who_is_away(teacher):
    teacher.type("Your class", NAMES)
    teacher.tick("Zebedee Quill is away")
    teacher.choose("Debrief cards")
    teacher.wait()
    with teacher.page.expect_download() as download:
        teacher.page.get_by_role("radio", name="Team sheets").evaluate(
            "(radio) => { radio.click(); document.getElementById('download-0').click(); }"
        )
    printed = Pdf.open(download.value.path()).text
    assert ("Ava" in printed, "Zebedee" in printed) == (True, False)


def test_the_account_shows_doubts_and_the_columns_can_be_corrected(teacher, write):
    teacher.type("Your class", "Room 4:\nAva (IEP)\nBen")
    account = teacher.read("#account")
    assert re.search(r"Read 2 pupils.*Line 2: .*a note.*Line 1: a heading", account)
    teacher.drop(write("pets.csv", "Pet;Who;Kin\nRex;Ava;Li\nTib;Ben;Oak"))
    assert "not clear which" in teacher.read("#roster-remarks")
    teacher.page.locator("#roster-remarks").get_by_role("button", name="Column of names").click()
    teacher.page.get_by_label("Column of names").select_option("Names in column 2 (Who)")
    teacher.page.get_by_label("A second column").select_option("Surnames in column 3 (Kin)")
    teacher.press("Line of the headings: 1")
    assert teacher.teams == [["Ava Li", "Ben Oak"]]


def test_a_problem_is_at_its_control_and_no_old_page_stays(teacher):
    teacher.type("Copies", "lots")
    assert "needs a whole number" in teacher.read("#copies-remarks")
    assert teacher.page.get_by_label("Copies").input_value() == "lots"
    assert teacher.page.locator("#preview").is_hidden()
    assert teacher.page.get_by_role("button", name="Download PDF").is_disabled()
    teacher.type("Copies", "7")
    assert (teacher.read("#status"), teacher.read("#copies-remarks")) == ("7 sheets of paper", "")


def test_a_reply_that_comes_late_is_never_shown(teacher):
    teacher.wait()
    held = []
    teacher.page.route("**/engine", lambda route: held.append(route))
    with teacher.page.expect_request("**/engine"):
        teacher.type("Copies", "2")
    teacher.type("Copies", "3")
    with teacher.page.expect_request("**/engine"):
        held[0].continue_()
    assert teacher.page.locator("#status").text_content() == "Drawing…"
    teacher.page.unroute("**/engine")
    assert teacher.read("#status") == "3 sheets of paper"


def test_the_pager_reaches_any_page(teacher):
    teacher.type("Number of players", "100")
    teacher.wait()
    teacher.page.get_by_role("spinbutton", name="Page").fill("17")
    teacher.page.keyboard.press("Enter")
    assert "Team 17" in teacher.sheet
    teacher.type("Number of players", "10")
    assert "Team 2" in teacher.sheet


def test_settings_survive_a_reload_and_go_in_a_link_but_names_do_not(teacher, visit):
    teacher.choose("Funky dice")
    teacher.choose("d8")
    teacher.type("Your class", NAMES)
    teacher.tick("Zebedee Quill is away")
    teacher.page.get_by_label("Team of Ava Li").select_option("Team 2")
    teacher.press("Copy a link")
    address = teacher.page.get_by_label("The link").input_value()
    shared = base64.urlsafe_b64decode(address.partition("=")[2] + "==").decode()
    stored = teacher.page.evaluate(
        "JSON.stringify([localStorage, sessionStorage, document.cookie])"
    )
    assert "d8" in shared
    assert not re.search("Zebedee|Ava", shared + stored + teacher.page.url)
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


def test_names_and_rules_stay_text(teacher, write):
    markup = "<img src=x onerror=alert(1)>"
    teacher.drop(write("odd.yaml", f'extends: on-par\ntitle: "{markup}"'))
    teacher.press("Use these rules")
    teacher.type("Your class", f"Ava\n{markup}")
    teacher.unfold("Wrong names?")
    teacher.tick("Names exactly as typed")
    assert teacher.teams == [["Ava", markup]]
    assert teacher.sheet.count(markup) >= 2
    assert teacher.page.locator("img[src=x]").count() == 0


def test_the_rule_editor_shows_problems_at_their_lines_and_saves(teacher, dicepress, write):
    teacher.press("Write your own rules")
    teacher.page.get_by_text("275/9").wait_for()
    teacher.type("my-game.yaml", "extends: on-par\ntitle: Mine\nscoring: distanse")
    teacher.page.get_by_text('Did you mean "distance"?').first.wait_for()
    assert teacher.page.locator("#line-numbers .is-faulty").all_text_contents() == ["3"]
    assert teacher.page.get_by_role("button", name="Use these rules").is_disabled()
    teacher.type("my-game.yaml", "extends: on-par\ntitle: Mine\nrounds: [1]")
    teacher.page.get_by_text("5/2 ≈ 2.50").wait_for()
    write(*teacher.save("Save as a file"))
    teacher.press("Use these rules")
    teacher.page.reload()
    assert teacher.download()[1].pages == dicepress.pdf("worksheet my-game.yaml").pages


def test_a_job_can_be_done_by_keyboard(teacher):
    teacher.wait()
    for key in ("Tab", "ArrowRight", "Tab"):
        teacher.page.keyboard.press(key)
    with teacher.page.expect_download() as download:
        teacher.page.keyboard.press("Enter")
    assert download.value.suggested_filename == "on-par-d20-worksheet.pdf"


@pytest.mark.parametrize("width", [1366, 320])
def test_no_state_has_an_axe_violation_or_scrolls_sideways(server, visit, axe, width):
    teacher = visit(server.address, width=width)
    page = teacher.page

    def assert_accessible():
        teacher.wait()
        page.locator("details").evaluate_all("(all) => all.forEach((one) => (one.open = true))")
        violations = page.evaluate("axe.run().then((results) => results.violations)")
        assert [(one["id"], one["nodes"][0]["html"]) for one in violations] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width

    page.evaluate(axe)
    assert_accessible()
    teacher.type("Your class", f"Room 4:\n{NAMES}\nIda (IEP)")
    teacher.tick("Cy Ray is away")
    for printable in ("Funky dice", "Debrief cards", "Practice", "Our results", "Whole lesson"):
        teacher.choose(printable)
        assert_accessible()
    teacher.type("Players in a team", "0")
    assert_accessible()
    teacher.press("Write your own rules")
    page.get_by_text("The odds").wait_for()
    assert_accessible()
    teacher.type("my-game.yaml", "extends: nothing")
    page.locator(".is-faulty").wait_for()
    assert_accessible()


def test_a_lesson_for_each_class_with_wishes_and_large_print(teacher, dicepress, write):
    rows = [f"{name},{'3A' if at < 8 else '3B'}" for at, name in enumerate(NAMES.splitlines())]
    teacher.choose("Whole lesson")
    teacher.drop(write("year.csv", "\n".join(["Name,Class", *rows])))
    teacher.tick("A pack for each class")
    teacher.type("Week", "2")
    teacher.wait()
    teacher.unfold("Keep pupils apart")
    for control, first, second in (
        ("Keep apart", "Ava Li", "Ben Oak"),
        ("A copy for one pupil", "Cy Ray", "Large print, 18 pt"),
    ):
        menus = teacher.page.get_by_role("group", name=control).get_by_role("combobox")
        menus.first.select_option(label=first)
        menus.last.select_option(label=second)
        teacher.press(f"Add to: {control}")
    assert "for 2 classes" in teacher.read("#status")
    archive = zipfile.ZipFile(io.BytesIO(teacher.save("Download all")[1]))
    line = "--roster year.csv --each-class --week 2 --apart Ava+Ben --for Cy:text-size=18"
    paths = dicepress.output(f"pack on-par {line} --out made").splitlines()
    assert {f"made/{name}": Pdf(archive.read(name)).pages for name in archive.namelist()} == {
        path: Pdf.open(path).pages for path in paths
    }


def test_a_lesson_of_twenty_minutes_and_its_masters(teacher):
    teacher.choose("Whole lesson")
    teacher.type("Number of players", "27")
    teacher.type("Minutes for the lesson", "20")
    assert "8 sheets for the class and 2 for you" in teacher.read("#status")
    teacher.tick("Masters for the copier")
    assert "2 sheets for the class" in teacher.read("#status")
    assert "What to copy" in teacher.download("teacher’s PDF")[1].text


def test_cards_and_keys_match_sheets_for_several_dice(teacher):
    teacher.choose("Funky dice")
    teacher.tick("Several dice at once")
    teacher.page.get_by_role("checkbox", name="d8").check()
    teacher.type("Your class", NAMES)
    assert "The most fair points win" in teacher.sheet
    teacher.choose("Rule cards")
    assert "The most fair points win" in teacher.sheet
    teacher.choose("Answer key")
    assert set(re.findall(r"(d\d+), (\d+) rounds", teacher.download()[1].text)) == {
        ("d20", "12"),
        ("d8", "12"),
    }


def test_saved_teams_open_again(teacher, write):
    teacher.type("Your class", NAMES)
    teacher.wait()
    teacher.press("Shuffle the teams")
    teams = teacher.teams
    saved = write(*teacher.save("Save the teams"))
    teacher.press("Start again")
    teacher.drop(saved)
    assert teacher.teams == teams


@pytest.mark.parametrize(
    ("button", "ending"), [("Save the teams", ".xlsx"), ("Save as CSV", ".csv")]
)
def test_a_pupil_who_was_saved_as_away_comes_back_to_her_team(teacher, write, button, ending):
    teacher.type("Your class", NAMES)
    teams = teacher.teams
    name = teams[0][0]
    teacher.tick(f"{name} is away")
    teacher.wait()
    saved = write(*teacher.save(button))
    assert saved.suffix == ending
    teacher.press("Start again")
    teacher.drop(saved)
    assert "1 away" in teacher.read("#account")
    assert name not in teacher.sheet
    teacher.tick(f"{name} is away", False)
    assert list(map(set, teacher.teams)) == list(map(set, teams))
    assert name in teacher.sheet


def test_those_whom_the_list_keeps_apart_are_shown(teacher, write):
    rows = "Name,Keep apart\nAva,1\nBen,\nCy,1\nDi,\nEd,\nFlo,\nGus,\nHal,"
    teacher.drop(write("class.csv", rows))
    assert "From your list: Ava and Cy" in teacher.read("[data-control=apart]")


def test_a_file_of_totals_has_an_alphabet_of_its_own(teacher, write):
    teacher.choose("Our results")
    teacher.drop(write("totals.txt", "Šeškai: 28 35\nŽąsys: 31 40".encode("cp1257")))
    assert "not in Unicode" in teacher.read("#totals-remarks")
    assert "Who is playing" not in teacher.page.locator("#settings").inner_text()
    teacher.page.get_by_role("combobox", name="Alphabet of the file").select_option("cp1257")
    assert "Žąsys" in teacher.read("#totals-remarks")


def test_the_mean_follows_the_switches(teacher):
    teacher.unfold("Other ways to play")
    teacher.page.get_by_text("Mean total: 30.6").wait_for()
    teacher.tick("Best of two")
    teacher.page.get_by_text("Mean total: 19.5").wait_for()
    teacher.type("Any other rule", "Cheer for every par.")
    assert re.search("2 times.*Cheer for every par", teacher.sheet)
    teacher.choose("Odds: did it help?")
    assert "Did the new rule help?" in teacher.sheet
    teacher.page.get_by_label("Compare with").select_option(label="Nothing")
    assert "What are the odds?" in teacher.sheet


def test_totals_are_called_out_in_front_of_a_projector(teacher, axe):
    teacher.choose("Our results")
    assert "Our games 0" in teacher.sheet
    teacher.type("The totals of your games", "Team\tGame 1\nOwls\t28")
    teacher.press("Show on a projector")
    for total in ("35", "99"):
        teacher.type("Next total", total)
        teacher.page.keyboard.press("Enter")
    teacher.page.get_by_text("is not a total").wait_for()
    assert teacher.page.get_by_label("Next total").input_value() == "99"
    assert "Our mean 31.5" in teacher.page.locator("#slide-picture").get_attribute("alt")
    teacher.page.evaluate(axe)
    assert teacher.page.evaluate("axe.run().then((results) => results.violations)") == []
    teacher.page.keyboard.press("Escape")
    assert teacher.download()[1].pages[0].count("Our mean 31.5") == 1


def test_one_language_or_two_reach_the_pdf(teacher, dicepress):
    first, second = (
        teacher.page.get_by_label(name, exact=True) for name in ("Language", "Also in")
    )
    english = teacher.download()[1].pages
    first.select_option(label="Español")
    assert first.locator("option:checked").get_attribute("lang") == "es"
    assert "Español" not in second.inner_text()
    spanish = teacher.download()[1].pages
    assert english != spanish == dicepress.pdf("worksheet on-par --language es").pages
    second.select_option(label="English")
    teacher.page.reload()
    both = dicepress.pdf("worksheet on-par --language es --language en --out both.pdf").pages
    assert spanish != teacher.download()[1].pages == both
    first.select_option(label="English")
    assert (second.input_value(), teacher.download()[1].pages) == ("", english)


def test_a_pupil_gets_a_language_from_the_list_or_the_menu(teacher):
    teacher.type("Your class", "Name,Print language,Print size\nAva Li,French,18\nBen Oak,,")
    teacher.wait()
    teacher.unfold("or a language")
    copies = teacher.page.get_by_role("group", name="A copy for one pupil")
    assert "From your list: Ava Li, 18 pt, Français" in copies.inner_text()
    before = len(teacher.download()[1].pages)
    copies.get_by_role("combobox").first.select_option(label="Ben Oak")
    copies.get_by_role("combobox").last.select_option(label="Español")
    teacher.press("Add to: A copy for one pupil")
    assert "Ben Oak: Español" in copies.inner_text()
    assert len(teacher.download()[1].pages) > before


def test_a_duel_at_pig_and_slips_for_skunk(teacher):
    teacher.choose("Odds")
    assert teacher.page.get_by_label("Numbers to bank at").is_hidden()
    teacher.choose("Pig")
    assert "Always banks at 10 or more" in teacher.sheet
    teacher.type("Numbers to bank at", "20, 10")
    assert "A wins 73%" in teacher.sheet
    teacher.page.reload()
    assert "A wins 73%" in teacher.download()[1].text
    teacher.choose("Team sheets")
    teacher.choose("SKUNK")
    teacher.type("Your class", NAMES)
    assert teacher.sheet.count("Stand up") == 4
