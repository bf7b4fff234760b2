"""What a teacher is told about backs and two-sided printing."""

import pytest

FEELINGS = (
    "debrief beetle --part feelings --text-size 36 --language es --language fr --paper letter"
)


@pytest.mark.parametrize("option", ["", "--two-sided"])
def test_the_lesson_page_says_what_to_choose_in_the_print_dialog(dicepress, option):
    _, teacher = dicepress.pack(f"on-par --players 4 {option}")
    advice = "In the print dialog, choose both sides, flip on long edge, and actual size."
    assert (advice in teacher.pages[0]) == bool(option)


def test_words_that_need_a_card_too_large_to_fold_are_not_blamed(dicepress):
    message = dicepress.problem(f"{FEELINGS} --backs fold")
    assert "No larger card can be folded. Use --backs long-edge with --card-size page." in message
    assert dicepress.pdf(f"{FEELINGS} --backs long-edge --card-size page")


def test_a_card_too_large_to_fold_is_told_from_type_that_is_too_large(dicepress):
    line = "rule-cards on-par --text-size 36 --backs fold"
    message = dicepress.problem(f"{line} --card-size page")
    assert 'a "page" card leaves no room for a back to fold over. Use --card-size half' in message
    assert dicepress.pdf(f"{line} --card-size half")
