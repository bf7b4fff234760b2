"""Encodings and workbooks."""

import pytest
from openpyxl.styles import Font

from generator.problems import InputError
from tests.classroom.lists import FOUR, doubts_of, names_of, read, workbook

CLASS = [["Name"], *([name] for name in FOUR)]
OTHERS = [["Name"], ["Jo Pell"], ["Al Pell"]]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", "Jiří Dvořák,Šárka Němcová,Tomáš Kovář"),
        ("cp1250", "Ana Kovač,Ivo Babić"),
        ("cp1250", "Jan Kamiński,Ola Nowak"),
        ("cp1254", "Ayşe Yıldız,Çağla Öztürk"),
        ("mac-roman", "María Peña,Björn Müller"),
        ("cp1251", "Иван Петров,Мария Соколова,Ольга Ким"),
        ("cp1256", "ليلى حداد,عمر خالد,سارة علي"),
        ("cp932", "山田太郎,佐藤花子,鈴木一郎"),
        ("gb18030", "林雨桐,王小明,张伟,李娜"),
        ("cp949", "김민준,이서연,박지호"),
    ],
)
def test_another_encoding_is_worked_out_and_a_name_is_shown(encoding, names):
    data = names.replace(",", "\n").encode(encoding)
    found = read(data)
    assert names_of(found) == names.split(",")
    ((_, message),) = doubts_of(found)
    assert "`encoding=" in message
    assert any(name in message for name in names.split(","))
    assert doubts_of(read(data, encoding=encoding)) == []


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", "Iñaki Peña,Hélène Roy"),
        ("iso8859-2", "Łucja Dąbek,Staś Wąs"),
        ("cp1257", "Eglė Žukaitė,Šarūnas Vaitkus"),
        ("cp850", "Jürgen Groß,Jörg Bär"),
        ("cp1253", "Νίκος Παππάς,Μαρία Δήμου,Ελένη Λάμπρου"),
        ("cp1255", "דוד כהן,שרה לוי,נועה מזרחי"),
    ],
)
def test_an_encoding_that_may_be_misread_shows_a_name_as_read_and_can_be_given(encoding, names):
    data = names.replace(",", "\n").encode(encoding)
    found = read(data)
    (message,) = [text for _, text in doubts_of(found) if "not in Unicode" in text]
    assert any(f'"{name}"' in message for name in names_of(found))
    assert names_of(read(data, encoding=encoding)) == names.split(",")


def test_a_line_that_is_not_in_the_given_encoding_is_named():
    data = "Zoë\nŁucja\n".encode() + b"I\xf1aki\nAva"
    assert any("`encoding=" in message for _, message in doubts_of(read(data)))
    with pytest.raises(InputError, match=r"class.txt:3: this line is not in"):
        read(data, encoding="utf-8")


@pytest.mark.parametrize("name", ["JosÃ© Ruiz", "Ma?gosia Lis"])
def test_letters_that_were_spoilt_before_the_file_was_saved_are_a_doubt(name):
    assert any("spoilt" in text for _, text in doubts_of(read(f"Ava Marlow\n{name}\nBen Okafor")))


@pytest.mark.parametrize(
    ("encoding", "message"), [("klingon", "unknown"), ("hex", "unknown"), ("ascii", "is not in")]
)
def test_a_wrong_encoding_is_refused(encoding, message):
    with pytest.raises(InputError, match=message):
        read("Zoë", encoding=encoding)


def test_the_open_tab_is_read_and_the_others_are_named():
    data = workbook(Oak=OTHERS, Elm=CLASS, change=lambda book: setattr(book, "active", 1))
    found = read(data)
    assert (names_of(found), found.report.tab) == (FOUR, "Elm")
    assert doubts_of(found) == [
        (None, 'only the tab "Elm" is read, and not "Oak". To read another, use `tab`.')
    ]
    chosen = read(data, tab="oak")
    assert (names_of(chosen), doubts_of(chosen)) == (["Jo Pell", "Al Pell"], [])
    assert names_of(read(data, classes=("Elm", "Oak"))) == [*FOUR, "Jo Pell", "Al Pell"]
    with pytest.raises(InputError, match='Did you mean "Elm"'):
        read(data, tab="Elms")
    with pytest.raises(InputError, match='its tabs are "Elm" and "Oak"'):
        read(data, classes=("Ash",))


def test_an_open_tab_of_adults_is_passed_over():
    assert names_of(read(workbook(Parents=OTHERS, Elm=CLASS))) == FOUR


def test_an_unclear_open_tab_stops_and_another_is_not_read_in_its_place():
    with pytest.raises(InputError, match="`name_column`"):
        read(workbook([name.split() for name in FOUR], OTHERS))


def test_hidden_rows_are_skipped_with_a_doubt_unless_they_are_the_class_asked_for():
    def hide(book):
        book.active.row_dimensions[3].hidden = True

    data = workbook([["Name", "Form"], ["Ava", "3A"], ["Ben", "3B"]], change=hide)
    assert names_of(read(data)) == ["Ava"]
    assert "hides 1 pupil" in doubts_of(read(data))[0][1]
    assert names_of(read(data, classes=("3B",))) == ["Ben"]


def test_a_merged_class_is_shared_but_a_merged_name_is_one_pupil():
    def merge(book):
        book.active.merge_cells("A2:A4")
        book.active.merge_cells("B2:B3")

    rows = [["Class", "Name", "Notes"], ["3A", "Ava", "x"], [None, None, "y"], [None, "Ben"]]
    data = workbook([*rows, [None, "Cy"], ["3A", "Di"], ["3B", "Ed"]], change=merge)
    assert names_of(read(data, classes=("3A",))) == ["Ava", "Ben", "Di"]


def test_a_name_that_is_a_formula_with_no_value_stops_unless_its_parts_are_there():
    rows = [["Ava", "Marlow", '=A2&" "&B2']]
    with pytest.raises(InputError, match=r"class.txt:2: this name is a formula"):
        read(workbook([["A", "B", "Name"], *rows]))
    assert names_of(read(workbook([["First", "Last", "Name"], *rows]))) == ["Ava Marlow"]


def test_a_name_that_is_struck_through_is_skipped_with_a_doubt():
    def strike(book):
        book.active["A2"].font = book.active["B3"].font = Font(strike=True)

    found = read(workbook([["Name", "Score"], ["Ava", 1], ["Ben", 2]], change=strike))
    assert (names_of(found), [line for line, _ in doubts_of(found)]) == (["Ben"], [2])
