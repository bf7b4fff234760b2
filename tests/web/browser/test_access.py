"""By keyboard, by screen reader and on a narrow screen."""

import pytest

from tests.web.browser.teacher import NAMES


@pytest.mark.parametrize("width", [1366, 320])
def test_no_state_has_an_axe_violation_or_scrolls_sideways(server, visit, axe, width):
    teacher = visit(server.address, width=width)
    page = teacher.page

    def assert_accessible():
        teacher.wait()
        page.locator("details").evaluate_all("(all) => all.forEach((one) => (one.open = true))")
        page.evaluate("new Promise(requestAnimationFrame)")  # so that the table is drawn
        violations = page.evaluate("axe.run().then((results) => results.violations)")
        assert [(one["id"], one["nodes"][0]["html"]) for one in violations] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width

    page.evaluate(axe)
    assert_accessible()
    teacher.type("Your class", f"Room 4:\n{NAMES}\nIda (IEP)")
    teacher.tick("Cy Ray is away")
    for printable in (
        "Funky dice",
        "Debrief cards",
        "Practice",
        "Odds",
        "Our results",
        "Whole lesson",
    ):
        teacher.choose(printable)
        assert_accessible()
    teacher.type("Players in a team", "0")
    assert_accessible()
    teacher.type("Your class", "Pet;Who;Kin\nRex;Ava;Li\nTib;Ben;Oak")
    assert_accessible()
    teacher.type("Your class", "")
    teacher.choose("Ten Thousand")
    teacher.press("Write your own rules")
    page.get_by_text("The odds").last.wait_for()
    assert_accessible()
    teacher.press("Add a combination")
    page.get_by_text("fill this in").wait_for()
    assert_accessible()
    teacher.write_rules("extends: nothing")
    assert_accessible()


def test_a_job_can_be_done_by_keyboard(teacher):
    teacher.wait()
    for key in ("Tab", "ArrowRight", "Tab", "Enter"):
        teacher.page.keyboard.press(key)
    with teacher.page.expect_download() as download:
        teacher.page.keyboard.press("Enter")
    assert download.value.suggested_filename == "on-par-d20-worksheet.pdf"
