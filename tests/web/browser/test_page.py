"""The controls. They are the same both ways, so these use the quicker one."""

import io
import re
import zipfile

from generator import bundled
from generator.web.controls import CONTROLS
from tests.pdfs import Pdf
from tests.web.browser.teacher import NAMES


def shown_controls(teacher):
    teacher.wait()
    fields = teacher.page.locator("[data-control]:not([hidden])")
    return set(fields.evaluate_all("(all) => all.map((one) => one.dataset.control)"))


def test_every_control_is_on_the_page_and_only_shown_where_it_applies(teacher):
    teacher.wait()
    fields = teacher.page.locator("[data-control]")
    on_the_page = fields.evaluate_all("(all) => all.map((one) => one.dataset.control)")
    parts_of_others = {
        "absent",
        "present",
        "only_mine",
        "slide",
        "same_dice",
    }  # of the teams, the ticks, the totals and the odds
    assert set(CONTROLS) - set(on_the_page) == parts_of_others
    assert {"roster", "games"} <= shown_controls(teacher)
    assert shown_controls(teacher).isdisjoint({"die", "ages", "backs", "team_size", "encoding"})
    teacher.choose("Ten Thousand")
    assert "games" not in shown_controls(teacher)
    teacher.choose("Debrief cards")
    assert {"ages", "pick", "backs"} <= shown_controls(teacher)
    assert shown_controls(teacher).isdisjoint({"roster", "nudge"})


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
    with teacher.page.expect_request("**/engine"):
        teacher.type("Copies", "3")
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


def test_names_and_rules_stay_text(teacher, write):
    markup = "<img src=x onerror=alert(1)>"
    teacher.drop(write("odd.yaml", f'extends: on-par\ntitle: "{markup}"'))
    teacher.press("Use these rules")
    teacher.type("Your class", f"Ava\n{markup}")
    teacher.unfold("Class table")
    teacher.tick("Names exactly as typed")
    assert teacher.teams == [["Ava", markup]]
    assert teacher.sheet.count(markup) >= 2
    assert teacher.page.locator("img[src=x]").count() == 0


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


def test_the_gallery_has_every_game_with_its_picture_ages_and_minutes(teacher):
    assert "Beetle Ages 4–7 · 30 min" in teacher.read(".gallery")
    teacher.page.wait_for_function("[...document.images].every((one) => one.complete)")
    widths = teacher.page.locator(".gallery img").evaluate_all(
        "(all) => all.map((one) => one.naturalWidth)"
    )
    assert len(widths) == len(bundled.games())
    assert min(widths) > 0


def test_each_button_says_how_many_sides_its_file_has(teacher):
    teacher.choose("Whole lesson")
    teacher.type("Your class", NAMES)
    for owner, place in (("pupils’", 0), ("teacher’s", 1)):
        said = teacher.read(f"#download-{place} small")
        assert said == f"{len(teacher.download(owner)[1])} sides"


def test_a_course_is_one_zip(teacher, dicepress, write):
    write("class.txt", NAMES)
    teacher.choose("Whole lesson")
    teacher.type("Week", "3")  # which is not the course's
    teacher.choose("Six-week course")
    teacher.type("Your class", NAMES)
    assert re.fullmatch(r"\d+ sheets for the class and \d+ for you", teacher.read("#status"))
    archive = zipfile.ZipFile(io.BytesIO(teacher.save("Download all")[1]))
    paths = dicepress.output("course bouncing-back --roster class.txt --out made").splitlines()
    assert len(paths) == 13
    assert {f"made/{name}": Pdf(archive.read(name)).pages for name in archive.namelist()} == {
        path: Pdf.open(path).pages for path in paths
    }
    teacher.type("Week", "2")
    assert teacher.save("Download week 2")[0] == "bouncing-back-course-week-2.zip"


def test_copies_is_beside_download_and_takes_just_what_is_typed(teacher):
    teacher.wait()
    copies = teacher.page.get_by_label("Copies")
    assert copies.bounding_box()["y"] < 100
    copies.click()
    teacher.page.keyboard.type("6")
    assert teacher.read("#status") == "6 sheets of paper"


def test_a_double_click_gives_one_file(teacher):
    teacher.wait()
    files = []
    teacher.page.on("download", lambda download: files.append(download.suggested_filename))
    download = teacher.page.locator("#download-0")
    with teacher.page.expect_download():
        download.click()
    download.dispatch_event("click", {"detail": 2})  # after the first file has come
    teacher.choose("Guide")
    teacher.wait()
    teacher.download()
    assert files == ["on-par-worksheet.pdf", "on-par-guide.pdf"]


def test_a_symbol_in_a_question_is_left_out_with_a_word(teacher):
    teacher.choose("Debrief cards")
    teacher.type("Your own questions", "Who threw the 🎲 best?")
    assert "🎲" in teacher.read("#questions-remarks")
    assert re.search(r"Who\s+threw\s+the\s+best\?", teacher.download()[1].text)


def test_on_a_phone_the_controls_come_before_the_preview(server, visit):
    teacher = visit(server.address, width=375, height=700)
    teacher.wait()

    def top_of(selector):
        return teacher.page.locator(selector).bounding_box()["y"]

    assert top_of(".gallery") < top_of("#download-0") < 700
    assert top_of("#roster") < top_of("#language") < top_of("#desk")
    teacher.press("See it")
    assert top_of("#preview") < 100


def test_each_file_input_is_in_the_document_when_it_is_used(teacher, write):
    teacher.wait()
    with teacher.page.expect_file_chooser() as asked:
        teacher.press("Choose a file")
    assert asked.value.element.evaluate("(input) => input.isConnected")
    asked.value.set_files(write("class.txt", NAMES))
    teacher.page.get_by_text("Read 9 pupils").wait_for()
    assert teacher.page.locator("input[type=file]").count() == 4  # class, totals, font and rules


def test_a_newer_preview_stops_an_older_one(teacher):
    teacher.wait()
    with teacher.page.expect_request("**/engine") as slow:
        teacher.choose("Six-week course")
    with teacher.page.expect_event("requestfailed") as stopped:
        teacher.choose("Guide")
    assert stopped.value == slow.value
    assert "Leader" in teacher.sheet
