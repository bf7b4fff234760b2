import io
from pathlib import Path

import pymupdf_fonts
import pytest

import dicepress as api
import generator
from dicepress import InputError, Source, make, make_pdf
from tests.classroom.test_roster import CSV, SAMPLES, workbook
from tests.pdfs import Pdf

CLASS = SAMPLES / "canvas_gradebook.csv"


def problem_of(function, *arguments, **options):
    with pytest.raises(InputError) as raised:
        function(*arguments, **options)
    (problem,) = raised.value.problems
    return problem


def test_both_packages_have_the_same_names():
    assert "make" in api.__all__
    assert all(getattr(api, name) is getattr(generator, name) for name in generator.__all__)


def test_make_gives_a_packs_bytes_and_notes_and_writes_nothing(dicepress, tmp_path, write):
    roster = Source("class.csv", CLASS.read_bytes())
    made = make("pack", "on-par", roster=roster, die=["d6", "d8"], paper="letter", team_size=3)
    assert list(tmp_path.iterdir()) == []
    write("class.csv", CLASS.read_bytes())
    line = "pack on-par --roster class.csv --die d6 --die d8 --paper letter --team-size 3 --out ."
    said = dicepress.run(line).stderr.splitlines()
    assert made.files == {name: Path(name).read_bytes() for name in ("pupils.pdf", "teacher.pdf")}
    assert made.notes == said
    assert "class.csv:3: skipped: a points row." in made.notes


@pytest.mark.parametrize(
    ("command", "options", "flags"),
    [
        ("worksheet", {"die": "d8", "rounds": 6, "name": "Al"}, "--die d8 --rounds 6 --name Al"),
        ("rule-cards", {"card_size": "index", "seed": 3}, "--card-size index --seed 3"),
        ("debrief", {"age": 8, "stage": "so_what"}, "--age 8 --stage so-what"),
        ("debrief", {"sheet": True, "set": "title=Golf"}, "--sheet --set title=Golf"),
        ("practice", {"level": "middle", "versions": 2}, "--level middle --versions 2"),
        ("answer-key", {"variant": ["over-under"]}, "--variant over-under"),
        ("guide", {"text_size": 14, "tagged": True}, "--text-size 14 --tagged"),
    ],
)
def test_make_gives_what_each_command_writes(dicepress, monkeypatch, command, options, flags):
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    path = Path(dicepress.output(f"{command} on-par {flags}").strip())
    assert make(command, "on-par", **options).files == {path.name: path.read_bytes()}


def test_every_input_can_be_in_memory(monkeypatch, tmp_path, write):
    monkeypatch.chdir(tmp_path)
    write("parent.yaml", "extends: on-par\ntitle: From the disk\n")
    beside = {"parent.yaml": b"extends: on-par\ntitle: From memory\n"}
    game = Source("mine.yaml", b"extends: parent\ndie: d4\n", beside)
    template = (
        b'{% extends "builtin/par/worksheet.xml.j2" %}{% block steps %}<p>Hi</p>{% endblock %}'
    )
    made = make(
        "worksheet",
        game,
        roster=Source("class.xlsx", workbook([row.split(",") for row in CSV.splitlines()])),
        templates=Source("par/worksheet.xml.j2", template),
    )
    text = Pdf(made.files["mine-worksheet.pdf"]).text
    assert all(words in text for words in ("From memory", "Zoë", "Hi", "d4"))
    made = make(
        "debrief",
        game,
        questions=Source("q.txt", "Why ⠰?".encode()),
        font=Source("symbols.ttf", pymupdf_fonts.myfont("cascadia")),
    )
    assert "Why ⠰?" in Pdf(made.files["mine-debrief.pdf"]).text


def test_a_source_never_reaches_for_the_disk(monkeypatch, tmp_path, write):
    monkeypatch.chdir(tmp_path)
    write("parent.yaml", "extends: on-par\n")
    (problem,) = api.check(Source("mine.yaml", b"extends: parent.yaml\n"))
    assert str(problem).startswith('mine.yaml:1: extends: "parent.yaml" is not a bundled game')


def test_sources_that_extend_one_another_are_a_loop():
    (problem,) = api.check(Source("a.yaml", b"extends: b", {"b.yaml": b"extends: a"}))
    assert "a.yaml extends b.yaml extends a.yaml" in problem.message


def test_a_source_has_a_files_limit_and_keeps_its_contents_to_itself():
    roster = Source("class.txt", b"Ava\n" * 3_000_000)
    problem = problem_of(make, "worksheet", "on-par", roster=roster)
    assert (problem.field, problem.place.source) == ("roster", "class.txt")
    assert "over the limit of 10,000,000 bytes" in problem.message
    assert "Ava" not in repr(roster)


def test_a_loaded_game_takes_more_options():
    game = api.load_game("on-par", variants=["over-under"], die="d8")
    direct = make("worksheet", "on-par", variant="over-under", die="d8", rounds=4)
    assert make("worksheet", game, rounds=4) == direct


@pytest.mark.parametrize(
    ("command", "options", "field", "words"),
    [
        ("worksheet", {"die": "banana"}, "die", "is not a die"),
        ("worksheet", {"variant": "overunder"}, "variant", 'Did you mean "over-under"?'),
        ("worksheet", {"copies": 0}, "copies", "from 1 to 10,000"),
        ("worksheet", {"copies": "2"}, "copies", "a whole number, not str"),
        ("worksheet", {"copies": True}, "copies", "not bool"),
        ("worksheet", {"text_size": float("nan")}, "text_size", "from 12 to 36"),
        ("worksheet", {"paper": "a5"}, "paper", "Choose from: a4, letter."),
        ("worksheet", {"name": ["Al", 7]}, "name", "text, not int"),
        ("worksheet", {"roster": b"Ava"}, "roster", "Source(name, data), not bytes"),
        ("worksheet", {"roster": "Ava\nBen"}, "roster", "not a file's contents"),
        ("worksheet", {"die": "d8,d12"}, "die", "give `die` once for each"),
        ("worksheet", {"roster": io.BytesIO()}, "roster", "not BytesIO"),
        ("worksheet", {"roster": "missing.csv"}, "roster", "no such file"),
        ("worksheet", {"class": "3B"}, "class", "Add `roster`."),
        ("worksheet", {"class_": "3B"}, "class", "Add `roster`."),
        ("worksheet", {"players": 4, "name": "Al"}, "name", "only one of"),
        ("worksheet", {"team_sise": 4}, "team_sise", "Did you mean `team_size`?"),
        ("worksheet", {"out": "x.pdf"}, "out", "does not apply to worksheet. Leave it out."),
        ("guide", {"name": "Al"}, "name", "does not apply to guide"),
        ("debrief", {"age": 8, "ages": 9}, "ages", "given twice"),
        ("debrief", {"count": 99}, "count", "Ask for fewer"),
        ("pack", {"versions": 2}, "versions", "Add `practice`."),
        ("teams", {}, "command", "cannot be made here"),
    ],
)
def test_a_problem_names_its_field_and_no_flag(command, options, field, words):
    problem = problem_of(make, command, "on-par", **options)
    assert problem.field == field
    assert words in problem.message
    assert "--" not in str(problem)


@pytest.mark.parametrize(
    ("call", "field"),
    [
        (lambda game: make_pdf(game, "worksheet", names="Ava"), "names"),
        (lambda game: make_pdf(game, "worksheet", fonts="font.ttf"), "fonts"),
        (lambda game: make_pdf(game, "worksheet", seed="1"), "seed"),
        (lambda game: make_pdf(game, None), "document"),
        (lambda game: make_pdf(game, "pack"), "document"),
        (lambda game: make_pdf(None, "guide"), "game"),
        (lambda game: api.load_game("on-par", variants="individual"), "variants"),
        (lambda game: api.load_game("on-par", settings="die=d8"), "settings"),
        (lambda game: api.score(game, "42"), "numbers"),
        (lambda game: api.score(game, [4.5]), "numbers"),
        (lambda game: api.odds(6), "game"),
    ],
)
def test_a_wrong_type_is_an_input_error(call, field):
    assert problem_of(call, api.load_game("on-par")).field == field


def test_a_source_of_text_is_refused():
    assert ".encode()" in problem_of(Source, "class.txt", "Ava").message


@pytest.mark.parametrize("options", [{"names": ["Ava"]}, {"level": "middle"}])
def test_make_pdf_warns_of_what_a_guide_has_no_use_for(options):
    game = api.load_game("on-par")
    with pytest.warns(api.UnusedOptionWarning, match=f"{next(iter(options))}: .* does not apply"):
        assert make_pdf(game, "guide", **options) == make_pdf(game, "guide")
