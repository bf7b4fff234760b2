from itertools import accumulate

import pytest

from tests.pages.test_direction import lines_of


def broken(markup, width):
    return [
        "".join(glyph.text for one in line.inlines for glyph in one.run.glyphs)
        for line in lines_of(markup, width=width)
    ]


@pytest.mark.parametrize("width", range(60, 200, 7))
def test_chinese_lines_are_full_and_keep_numbers_and_punctuation(width):
    text = "好 我们大家<b>这一组今天</b>得了10,000分，你觉得（这样）怎么样呢？"
    lines = broken(text, width)
    assert any("10,000" in line for line in lines)
    assert not any(line[0] in "，）？" or line[-1] == "（" for line in lines)
    for line, following in zip(lines_of(text, width=width), lines[1:], strict=False):
        assert line.width > width - (65 if following.startswith("10") else 25)


@pytest.mark.parametrize("width", range(50, 160, 7))
@pytest.mark.parametrize(
    "syllables",
    [
        "วัน นี้ คุณ รู้ สึก อย่าง ไร กับ เกม นี้",
        "ครู ให้ นัก เรียน เปลี่ยน ที่ นั่ง หลัง จาก เล่น เสร็จ",
        "วิ เคราะห์ ความ หวัง ของ สัตว์ ที่ อยู่ ใน ป่า",
    ],
)
def test_thai_breaks_only_between_syllables(syllables, width):
    lines = broken(syllables.replace(" ", ""), width)
    assert len(lines) > 1 or width > 130
    assert set(accumulate(map(len, lines))) <= set(accumulate(map(len, syllables.split())))


@pytest.mark.parametrize("width", range(50, 120, 7))
def test_a_long_word_is_not_broken_inside_a_number(width):
    assert any("10,000" in line for line in broken("Wolfeschlegel10,000stein", width))


@pytest.mark.parametrize("width", range(60, 130, 7))
def test_no_japanese_line_starts_with_a_small_kana_or_a_closing_bracket(width):
    lines = broken("ファミリーでパーティー〔ゲーム〕のチェックをフォローする", width)
    assert len(lines) > 1
    assert not any(line[0] in "ァィェォッー〕" or line[-1] == "〔" for line in lines)


@pytest.mark.parametrize(
    "markup",
    [
        "Tu dis « encore » ou « stop » ? Oui ! Un mot : deux ; trois ?",
        "Tu dis « <b>encore</b> » ou « <name>stop</name> » <b>?</b> <b>Oui </b>! Un <b>mot</b> :",
        "Tu dis «\u00a0encore\u00a0» ou «\u202fstop\u202f»\u202f? Oui\n  ! Un mot : deux",
    ],
)
def test_french_punctuation_stays_with_its_word(markup):
    for width in range(62, 200, 3):
        lines = broken(markup, width)
        assert len(lines) > 1
        assert not any(line.strip()[0] in "?!:;»" or line.strip()[-1] == "«" for line in lines)
        assert " ".join(lines).startswith("Tu dis « encore » ou « stop » ? Oui ! Un mot :")
