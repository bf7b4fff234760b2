"""Encodings and workbooks."""

import codecs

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
        ("iso8859-2", "Łucja Dąbek,Staś Wąs"),
        ("cp1254", "Ayşe Yıldız,Çağla Öztürk"),
        ("cp1257", "Eglė Žukaitė,Šarūnas Vaitkus"),
        ("mac-roman", "María Peña,Björn Müller"),
        ("cp850", "Jürgen Groß,Jörg Bär"),
        ("cp1251", "Иван Петров,Мария Соколова,Ольга Ким"),
        ("cp1253", "Νίκος Παππάς,Μαρία Δήμου,Ελένη Λάμπρου"),
        ("cp1255", "דוד כהן,שרה לוי,נועה מזרחי"),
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


def test_plain_western_names_need_no_doubt():
    names = [
        "José Peña",
        "Zoë Müller",
        "Dara O’Neill",
        "François Groß",
        "Hélène Lefèvre",
        "João Sá",
    ]
    found = read("\n".join(names).encode("cp1252"))
    assert (names_of(found), doubts_of(found)) == (names, [])


@pytest.mark.parametrize("name", ["Ava", "Inés"])
def test_ordinal_signs_are_no_cause_for_doubt(name):
    found = read(f"Nº;Nombre;Curso\n1;{name};3º".encode("cp1252"))
    assert (names_of(found), doubts_of(found)) == ([name], [])


def test_an_encoding_that_changes_no_name_needs_no_doubt():
    assert doubts_of(read("Name,Notes\nAva,słaby\nBen,".encode("cp1250"))) == []


@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
def test_one_bad_byte_spoils_one_name(mark):
    found = read(mark + "Zoë\nŁucja\n".encode() + b"B\x81n\nAva")
    assert names_of(found) == ["Zoë", "Łucja", "B\ufffdn", "Ava"]
    assert {line for line, _ in doubts_of(found)} == {3}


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
    assert (names_of(found), found.account.tab) == (FOUR, "Elm")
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
