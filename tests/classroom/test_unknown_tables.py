"""Tables from systems that we do not know raise a doubt by their shape. Clean ones raise none."""

import pytest

from tests.classroom.lists import FOUR, doubts_of, filled, names_of, read


@pytest.mark.parametrize(
    ("text", "line", "column"),
    [
        ("name;longName;foreName\n" + filled("{last}{first};{last};{first}"), 1, "longName"),
        ("Name,First name\n" + filled("user{n},{first}"), 1, "Name"),
        ("Student name,Name\n" + filled("{name},Jo Pell"), 1, "Name"),
        ("First,Last,Other last name\n" + filled("{first},{last},Pell"), 1, "Other last name"),
        ("First,Last\n" + filled("{first},{last}") + "Jo,Pell_PreviewUser", 6, "Last"),
        ("First,Last\n" + filled("{first},{last}") + "Jo,.", 6, "Last"),
        ("Name,Availability\n" + filled("{name},Yes") + "Gus Ho,No", 1, "Availability"),
        ("Name,Account status\n" + filled("{name},A") + "Gus Ho,I", 1, "Account status"),
        ("Name,Standing\n" + filled("{name},Active") + "Gus Ho,Inactive", 1, "Standing"),
        ("Name,Status\n" + filled("{name},A") + "Gus Ho,I", 1, "Status"),
    ],
)
def test_a_doubt_names_the_column(text, line, column):
    assert [at for at, message in doubts_of(read(text)) if f'"{column}"' in message] == [line]


@pytest.mark.parametrize(
    "text",
    [
        "First name,Middle name,Last name,Username\n" + filled("{first},Jo,{last},u_{n}"),
        "First name,Last name,Full name\n" + filled("{first},{last},{name}"),
        "Name,First language,School name,Parent name\n" + filled("{name},L{n},Oak,Jo {last}"),
        "Name,Account status\n" + filled("{name},A"),
        "Name,SEN status,Handedness\n" + filled("{name},K{n},Right").replace("Right", "Left", 1),
    ],
)
def test_a_clean_table_raises_none(text):
    found = read(text)
    assert (names_of(found), doubts_of(found)) == (FOUR, [])


def test_logins_are_not_printed_until_the_columns_are_chosen(dicepress, write):
    write("a.csv", "Name,First name,Sippe\n" + filled("user{n},{first},{last}"))
    assert "--name-column" in dicepress.problem("worksheet on-par --roster a.csv")
    assert "Cara" in dicepress.pdf("worksheet on-par --roster a.csv --name-column 2+3").text
