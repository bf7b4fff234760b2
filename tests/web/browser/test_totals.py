"""Our results, and the projector."""

import re


def test_a_file_of_totals_has_an_alphabet_of_its_own(teacher, write):
    teacher.choose("Our results")
    teacher.drop(write("totals.txt", "Šeškai: 28 35\nŽąsys: 31 40".encode("cp1257")))
    assert "not in Unicode" in teacher.read("#totals-remarks")
    assert "Who is playing" not in teacher.page.locator("#settings").inner_text()
    teacher.page.get_by_role("combobox", name="Alphabet of the file").select_option("cp1257")
    assert "Žąsys" in teacher.read("#totals-remarks")


def test_totals_are_called_out_in_front_of_a_projector(teacher, axe):
    teacher.choose("Our results")
    assert "Our games 0" in teacher.sheet
    teacher.type("The totals of your games", "Team\tGame 1\nOwls\t28")
    teacher.press("Show on a projector")
    for total in ("35", "99"):
        teacher.type("Next total", total)
        teacher.page.keyboard.press("Enter")
    teacher.page.get_by_text("is not a total").wait_for()
    assert teacher.page.get_by_label("Next total").input_value() == ""
    assert "Our mean 31.5" in teacher.page.locator("#slide-picture").get_attribute("alt")
    teacher.page.evaluate(axe)
    assert teacher.page.evaluate("axe.run().then((results) => results.violations)") == []
    teacher.page.keyboard.press("Escape")
    assert teacher.download()[1].pages[0].count("Our mean 31.5") == 1


def chart_says(teacher, words):
    teacher.page.locator(f'#slide-picture[alt*="{words}"]').wait_for()
    return teacher.page.locator("#slide-picture").get_attribute("alt")


def test_an_impossible_total_stops_neither_the_chart_nor_the_next_ones(teacher):
    teacher.choose("Our results")
    teacher.type("The totals of your games", "Owls: 20 99")
    teacher.press("Show on a projector")
    chart_says(teacher, "Our mean 20")
    assert "99" in teacher.read("#projector-remarks")
    for totals in ("500", "30", "x 40", "1,250"):
        teacher.call_out(totals)
    teacher.page.locator("#projector-remarks", has_text=re.compile("1,?250 is not")).wait_for()
    assert not re.search(r"\d/\d", chart_says(teacher, "Our mean 30"))
    teacher.press("Take back 40")
    chart_says(teacher, "Our mean 25")


def test_totals_survive_a_reload_without_their_teams_and_go_in_no_link(teacher):
    teacher.choose("Our results")
    teacher.type("The totals of your games", "Zebedees: 28 35")
    teacher.press("Show on a projector")
    teacher.call_out("33")
    chart_says(teacher, "Our mean 32")
    teacher.page.keyboard.press("Escape")
    teacher.wait()
    assert "Zebedee" not in teacher.stored()
    assert not re.search("28|33", teacher.shared_link()[1])
    for _ in range(2):
        teacher.page.reload()
        assert re.search("Our games 3.*Our mean 32", teacher.sheet)
