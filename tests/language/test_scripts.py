import pytest

from generator.language.scripts import other_script_notes
from tests.pdfs import Pdf

NOTE = "there are no pages in Chinese (Traditional), so Chinese (Simplified) is printed."


@pytest.mark.parametrize(
    "typed", ["zh-TW", "zh_hk", "zh-MO", "zh-Hant", "ZH-HANT-CN", "zh_TW.UTF-8", "en+zh-TW"]
)
def test_a_code_for_traditional_chinese_gets_a_note(typed):
    assert other_script_notes(typed) == [NOTE]


@pytest.mark.parametrize("typed", ["zh", "zh-CN", "zh-SG", "zh-Hans-TW", "es-MX", "ar_EG", "en-US"])
def test_a_code_for_the_script_that_is_printed_gets_none(typed):
    assert other_script_notes(typed) == []


def test_the_option_still_prints_and_says_so(dicepress):
    result = dicepress.run("worksheet on-par --language zh-TW --out tw.pdf")
    assert f"--language: {NOTE}" in result.stderr
    assert Pdf.open("tw.pdf").data == dicepress.pdf("worksheet on-par --language zh").data


def test_a_pupils_own_language_gets_it_too(dicepress, write):
    write("class.csv", "Name,Print language\nAva,\nMei,zh-HK\nBen,zh\n")
    result = dicepress.run("worksheet on-par --roster class.csv --for Ava:language=zh-Hant")
    assert result.exit_code == 0
    notes = [line for line in result.stderr.splitlines() if NOTE in line]
    assert sorted(notes) == [f"--for: {NOTE}", f"class.csv:3: {NOTE}"]
