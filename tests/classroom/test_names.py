"""The order of a name's parts, the marks before it, and the notes beside it."""

import pytest

from generator.classroom.teams.making import TeamChoice, make_teams
from generator.problems import InputError
from tests.classroom.lists import FOUR, doubts_of, filled, names_of, printed_of, read


@pytest.mark.parametrize(
    "text",
    [
        "Nom;Prénom\n" + filled("{last};{first}"),
        "Nom Prénom;Sexe\n" + filled("{last} {first};F"),
        "Nombre,Apellidos\n" + filled("{first},{last}"),
        "Apellidos y nombre,Sexo\n" + filled("{last} {first},F"),
        "Nombre del alumno,Edad\n" + filled("{name},8"),
        "Name, Vorname;Geschlecht\n" + filled("{last}, {first};w"),
        "Nom de l'élève;Prénom de l'élève\n" + filled("{last};{first}"),
        "Name (Last First),Grade\n" + filled("{last} {first},3"),
        "Last Name First Name\n" + filled("{last} {first}"),
        "Name,First Name\n" + filled("{last} {first},{first}"),
        "Name,Surname\n" + filled("{name},{last}"),
        "Name,Surname\n" + filled("{first},{last}"),
        "Teacher.First_Name,[Students]First_Name,[Students]Last_Name\n"
        + filled("Jo,{first},{last}"),
        "Please enter your full name (required),Age\n" + filled("{name},8"),
        "Name,Known as\n" + filled("{name},NA"),
        "Name,Preferred name\n" + filled("{name},--"),
        filled("☐ {name}"),
        filled("[x] {name}"),
        filled("- [ ] {name}"),
        filled("✔️ {name}"),
        filled("o\t{name}"),
        filled("•{name}"),
        filled("{n}.\t{last}, {first}"),
        "(A) Ava Marlow\n(B) Ben Okafor\n(C) Cara Wind\n(D) Eli Fenn",
        "i. Ava Marlow\nii. Ben Okafor\niii. Cara Wind\niv. Eli Fenn",
        "a)\tAva Marlow\nb)\tBen Okafor\nc)\tCara Wind\nd)\tEli Fenn",
        "Ava Marlow; Ben Okafor; Cara Wind; Eli Fenn",
        "Ava Marlow, Ben Okafor, Cara Wind and Eli Fenn.",
        "Ava Marlow\tBen Okafor\tCara Wind\tEli Fenn",
        "; ".join(filled("{name} <{first}@school.example>").splitlines()),
        "; ".join(filled("{last}, {first} <{first}@school.example>").splitlines()),
        "Name,Nickname\nAva Marlow,\nBen Okafor,No\nCara Wind,No preference\nEli Fenn,Just Eli",
        "Students: Ava Marlow, Ben Okafor, Cara Wind, Eli Fenn",
    ],
)
def test_a_clean_list_is_read_with_no_doubt(text):
    found = read(text)
    assert (names_of(found), doubts_of(found)) == (FOUR, [])


@pytest.mark.parametrize(
    ("text", "choices", "printed"),
    [
        ("LE GALL Zoé\nWU Li", {}, ["Zoé LE GALL", "Li WU"]),
        ("AJ Smith\nTJ Miller\nBen Okafor", {}, ["AJ Smith", "TJ Miller", "Ben Okafor"]),
        ("C. Marlow\nA. Okafor", {}, ["C. Marlow", "A. Okafor"]),
        (
            "Mary-Kate Ash\nLi Wei\nSanne van der Meel",
            {},
            ["Mary-Kate Ash", "Li Wei", "Sanne van der Meel"],
        ),
        (
            "Ava Smith–Jones\nBen O'Neill-Ash\nCy Ho",
            {},
            ["Ava Smith–Jones", "Ben O'Neill-Ash", "Cy Ho"],
        ),
        ("ava marlow\nben de wit", {}, ["ava marlow", "ben de wit"]),
        (
            "Ava Marlow\nAna Ruiz Soto\nIan de Wit",
            {"name_order": "given-first"},
            ["Ava", "Ana Ruiz Soto", "Ian"],
        ),
        ("Surname Forename\nLE GALL Zoé Anne\nWang Wei", {}, ["Zoé Anne", "Wei"]),
        ("First,Last\nFemke ten,Wolde\nMary Kate,Ash", {}, ["Femke", "Mary Kate"]),
        ("Last,First\n山田,太郎\n王,小明", {}, ["山田太郎", "王小明"]),
        (
            "Name,Known as\nLi Wei,Sam\nRobert Ash,Bob\nJo Ann Pell,Jo Ann",
            {},
            ["Sam", "Bob", "Jo Ann"],
        ),
        (
            "Name,Print name\nAva Li,Ava (the Great)\nTest Student,Tess",
            {},
            ["Ava (the Great)", "Tess"],
        ),
        (
            "First,Last,Print name\nAva,Li,\nAva,Oak,Ava O\nAva,Pell,",
            {},
            ["Ava Li", "Ava O", "Ava P."],
        ),
        ("Wang Wei\nvan der Meel Sanne", {"name_order": "family-first"}, ["Wei", "Sanne"]),
        ("Ava, Marlow\nBen, Okafor", {"name_order": "given-first"}, ["Ava", "Ben"]),
        ("AVA Marlow\nBEN Okafor", {"name_order": "given-first"}, ["AVA", "BEN"]),
        ("First,Last\nWang,Wei", {"name_order": "family-first"}, ["Wei"]),
        ("First,Last,Preferred Name\nNaomi,Li,Na", {}, ["Na"]),
    ],
)
def test_a_name_is_shortened_only_where_the_list_says_how(text, choices, printed):
    found = read(text, **choices)
    assert (printed_of(found), doubts_of(found)) == (printed, [])


def test_a_surname_that_could_be_two_words_is_a_doubt():
    found = read("Surname Forename\nMarlow Ava\nGarcía López Ana")
    assert printed_of(found) == ["Ava", "García López Ana"]
    assert [line for line, _ in doubts_of(found)] == [3]


@pytest.mark.parametrize(
    "line",
    [
        "Cara Wind (private)",
        "Cara (private) Wind",
        "Cara Wind [private]",
        "Cara Wind (private, and more, too",
        "Cara Wind -private",
        "Cara Wind- Private",
        "Cara Wind: Private",
        "Cara Wind / Private",
        "Cara Wind *private",
        "Cara Wind*",
        "Cara Wind, private matter",
        "Cara Wind (private (very) matter)",
        "Wind, Cara - private, and more",
    ],
)
@pytest.mark.parametrize("layout", ["list", "table"])
def test_a_note_is_taken_off_and_its_line_is_given(line, layout):
    if layout == "list":
        text = f"Ava Marlow\nBen Okafor\n{line}\nEli Fenn"
    else:
        text = f'Name,Age\nAva Marlow,8\n"{line}",8\nBen Okafor,8\nEli Fenn,8'
    found = read(text)
    assert sorted(names_of(found)) == FOUR
    ((at, message),) = doubts_of(found)
    assert at == 3
    assert "private" not in message.casefold()


def test_notes_come_off_every_part_of_a_name_and_off_a_team():
    found = read("First,Last,Preferred Name,Team\nAva (EAL),Marlow - SEN,Avie (shy),Red (low)")
    assert [(pupil.name, pupil.team) for pupil in found.pupils] == [("Avie Marlow", "Red")]


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("Name,Table\nAva,Owls\nBen,Owls\nCy,Bees\nDi,Bees", ["Owls", "Bees"]),
        ("Name,Table\nAva,SEN\nBen,SEN\nCy,Owls\nDi,Owls", ["", ""]),
        ("Low ability table\nAva\nBen\nTop table\nCy\nDi", ["", ""]),
        ("Name,Team\nAva,The wise owls\nBen,The wise owls\nCy,B\nDi,B", ["The wise owls", "B"]),
        ("Name,Group\nAva,Low\nBen,Low\nCy,High\nDi,High", ["", ""]),
        (
            "Name,Group,Team\nAva,Low,Owls\nBen,High,Owls\nCy,Low,Bees\nDi,Low,Bees",
            ["Owls", "Bees"],
        ),
        ("Name,Team\nAva,Owls\nBen,\nCy,Bees\nDi,", ["Owls", "Bees"]),
        ("Red Team:\n- Ava\n- Ben\nBlue Team:\n- Cy\n- Di", ["Red Team", "Blue Team"]),
        ("Table 1\nAva\nBen\nTable 2 (support)\nCy\nDi", ["", ""]),
        ("Group Low\nAva\nBen\n\nGroup High\nCy\nDi", ["", ""]),
        ("Team A: Ava, Ben\nTeam B: Cy and Di", ["Team A", "Team B"]),
        ("Équipe 1\na. Ava\nb. Ben\nÉquipe 2\na. Cy\nb. Di", ["", ""]),
    ],
)
def test_the_teachers_teams_stand_but_a_groups_name_is_not_printed(text, printed):
    teams = make_teams(read(text).classroom, TeamChoice()).teams
    assert [[one.shown for one in team.members] for team in teams] == [["Ava", "Ben"], ["Cy", "Di"]]
    assert [team.name for team in teams] == printed


@pytest.mark.parametrize(
    "text",
    [
        "Name,Notes\n" + filled("S700{n},{name}"),
        "Student,Notes\n" + filled("{first}@school.example,{name}"),
        filled("{name},Student,3"),
        "Ava, Ben, Cara\nDev, Eli, Finn",
    ],
)
def test_it_stops_where_a_guess_would_print_the_wrong_thing(text):
    with pytest.raises(InputError, match="`name_column`"):
        read(text)


@pytest.mark.parametrize(
    ("header", "row", "doubted"),
    [
        ("Nr;Imię;Nazwisko\n", "{n};{first};{last}", [1]),
        ("ID;Imię;Nazwisko\n", "{n};{first};{last}", []),
        ("", "{n};{first};{last}", []),
        ("", "x{last};{first};{last}", [1]),
    ],
)
def test_chosen_columns_do_not_make_a_pupil_of_the_header(header, row, doubted):
    found = read(header + filled(row), name_column="2+3")
    assert (names_of(found), [line for line, _ in doubts_of(found)]) == (FOUR, doubted)


def test_a_first_pupil_whose_surname_is_a_header_word_is_kept_and_asked_about():
    text = "Player, Gary\n" + filled("{last}, {first}")
    asked, settled = read(text), read(text, header_row=0)
    assert "`header_row=0`" in doubts_of(asked)[0][1]
    assert names_of(asked) == names_of(settled) == ["Gary Player", *FOUR]
    assert doubts_of(settled) == []


@pytest.mark.parametrize(
    "text",
    [
        "1. Ava Marlow\t3. Cara Wind\n2. Ben Okafor\t4. Eli Fenn",
        "Name,Name\nAva Marlow,Cara Wind\nBen Okafor,Eli Fenn",
        "Team 1,Team 2\nAva Marlow,Cara Wind\nBen Okafor,Eli Fenn".replace(",", "\t"),
    ],
)
def test_columns_of_pupils_side_by_side_are_read_by_following_the_advice(text):
    with pytest.raises(InputError, match="1,2 reads two columns"):
        read(text)
    assert names_of(read(text, name_column="1,2")) == FOUR


@pytest.mark.parametrize(
    "line",
    ["Cara Wind IEP", "Cara Wind Asthma", "Cara Wind 504", "cara needs help", "Cara Wind, Shy"],
)
def test_what_may_be_a_private_note_is_not_cut_and_stops_the_printing(dicepress, write, line):
    write("a.txt", f"Ava Marlow\nBen Okafor\n{line}\nEli Fenn")
    assert line.split()[-1] in dicepress.output("teams --roster a.txt")
    assert "a.txt:3: " in dicepress.problem("worksheet on-par --roster a.txt").splitlines()[-1]


@pytest.mark.parametrize("name", ["Park Min jun", "Cara Wind glasses", "Henry Ford 3rd"])
def test_other_words_in_a_name_are_kept_and_asked_about(name):
    found = read(f"Ava Marlow\nBen Okafor\n{name}\nEli Fenn")
    assert (printed_of(found)[2], [line for line, _ in doubts_of(found)]) == (name, [3])


@pytest.mark.parametrize(
    "line", ["Mia 7", "Mia, 7", "Mia age 7", "Mia:7", "Mia (7)", "Mia - 7 years", "Mia\t7", "Mia,7"]
)
def test_an_age_is_read_as_people_type_it(line):
    found = read(f"Gran\n{line}\nLeo")
    assert [(one.name, one.age) for one in found.pupils] == [
        ("Gran", None),
        ("Mia", 7),
        ("Leo", None),
    ]
    assert doubts_of(found) == []


def test_numbers_that_count_the_players_are_not_ages():
    names = [f"Guest {number}" for number in range(1, 6)]
    assert names_of(read("\n".join(names))) == names
