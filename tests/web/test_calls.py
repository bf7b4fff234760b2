"""Messages and their replies, with no browser."""

import base64
import csv
import json
from xml.etree import ElementTree

import pytest

import dicepress
from generator import limits
from generator.cancelling import Cancelled, cancelled_when
from generator.web.calls import answer
from generator.web.messages import MessageError
from tests.pdfs import Pdf

NAMES = ["Ava Li", "Ben Oak", "Cy Ray", "Dee Fox", "Eli Moss", "Fay Hill", "Gus Orr", "Hal Kim"]


def text_file(text, name="list"):
    return {"name": name, "text": text}


def ask(what, **message):
    return json.loads(answer(json.dumps({"ask": what, **message})))


def preview(command="worksheet", page=0, **options):
    return ask("preview", command=command, page=page, options={"game": "on-par", **options})


def words(remark):
    return "".join(part if isinstance(part, str) else part["words"] for part in remark["parts"])


def test_the_pdf_is_the_one_that_make_gives():
    options = {"game": "on-par", "paper": "letter", "die": ["d8"], "copies": "2"}
    (data,) = ask("pdf", command="worksheet", options=options)["downloads"].values()
    made = dicepress.make("worksheet", "on-par", paper="letter", die="d8", copies=2)
    assert base64.b64decode(data) == made.files["on-par-d8-worksheet.pdf"]


@pytest.mark.wide_except(1)
@pytest.mark.parametrize(("two_sided", "sides_a_sheet"), [(False, 1), (True, 2)])
def test_a_preview_counts_the_pages_and_sheets_of_each_file(two_sided, sides_a_sheet):
    options = {"players": 9, "two_sided": two_sided, "paper": "a4"}
    pdfs = dicepress.make("pack", "on-par", **options).files
    assert preview("pack", **options)["files"] == [
        {"name": name, "pages": len(Pdf(data)), "sheets": len(Pdf(data)) // sides_a_sheet}
        for name, data in pdfs.items()
    ]


def test_pages_are_counted_through_both_files_of_a_pack():
    pupils = dicepress.make("pack", "on-par", players=12).files["pupils.pdf"]
    first_for_the_teacher = len(Pdf(pupils))
    pictures = preview("pack", page=first_for_the_teacher, players=12)["pictures"]
    assert "Lesson" in pictures[str(first_for_the_teacher)]["words"]
    assert "0" not in pictures


def test_a_name_is_never_text_in_a_picture():
    picture = preview(name=["<script>Zed</script>"])["pictures"]["0"]
    assert "<script>Zed</script>" in picture["words"]
    assert "Zed" not in picture["svg"]
    tags = {tag.tag.partition("}")[2] for tag in ElementTree.fromstring(picture["svg"]).iter()}
    assert tags <= {"svg", "defs", "g", "path", "rect", "use", "clipPath"}


def test_the_teams_that_are_shown_are_the_ones_printed():
    reply = preview(roster=text_file("\n".join(NAMES)), absent=["Cy"], move=["Ava:3"])
    teams = reply["class"]["teams"]
    third = {"key": "3", "label": "Team 3", "className": "", "members": ["Ava Li"]}
    assert teams[2] == third | {"ids": ["line 1.1"]}
    assert len(reply["class"]["pupils"]) == 8
    for place, team in enumerate(teams):
        printed = reply["pictures"][str(place)]["words"].split()
        assert {name.split()[0] for name in NAMES} & set(printed) == {
            name.split()[0] for name in team["members"]
        }


def test_a_list_that_cannot_be_read_still_offers_its_columns():
    reply = preview(roster=text_file("Who;Pet;Town\nAva;Rex;Hull\nBen;Tib;York", "a.csv"))
    assert [problem["control"] for problem in reply["problems"]] == ["roster"]
    assert reply["class"]["columns"] == ["Who", "Pet", "Town"]


@pytest.mark.parametrize(
    ("options", "control", "line", "expected"),
    [
        ({"school": "রহিম"}, "school", None, "with Your own font."),
        ({"copies": "many"}, "copies", None, "This needs a whole number."),
        ({"copies": "10001"}, "copies", None, "from 1 to 10,000"),
        ({"die": ["1,1"]}, "die", None, "two different faces"),
        ({"game": text_file("extends: on-par\ndie: d0", "my.yaml")}, "game", 2, "d2 to d100"),
        ({"game": "/etc/hostname"}, "game", None, "no game called"),
        ({"game": "rulesets/on-par.yaml"}, "game", None, "no game called"),
    ],
)
def test_a_problem_has_its_control_and_no_flag(options, control, line, expected):
    (problem,) = preview(**options)["problems"]
    assert (problem["control"], problem["line"]) == (control, line)
    assert expected in words(problem)
    assert "--" not in words(problem)
    assert "`" not in words(problem)


def test_a_game_to_compare_with_is_a_variant_or_a_bundled_game():
    assert preview("odds", against="nudge")["problems"] == []
    assert "no game called" in words(preview("odds", against="rulesets/on-par.yaml")["problems"][0])


def test_a_file_over_its_limit_gets_the_command_lines_refusal():
    (problem,) = preview(roster=text_file("a" * (limits.ROSTER_BYTES + 1)))["problems"]
    assert "over the limit of 10,000,000 bytes" in words(problem)


def test_a_rule_file_cannot_extend_one_on_the_disk(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = write("secret.yaml", "extends: on-par\ntitle: Secret")
    for name in ("mine.yaml", str(path.with_name("mine.yaml"))):
        (problem,) = preview(game=text_file("extends: secret.yaml", name))["problems"]
        assert "not a bundled game or a file beside this one" in words(problem)


@pytest.mark.parametrize(
    "message",
    [
        {"command": "templates", "options": {"game": "on-par"}},
        {"command": "worksheet", "options": {}},
        {"command": "worksheet", "options": {"game": "on-par", "templates": "."}},
        {"command": "worksheet", "options": {"game": "on-par", "out": "x.pdf"}},
        {"command": "worksheet", "options": {"game": "on-par", "roster": "README.md"}},
        {"command": "worksheet", "options": {"game": "on-par", "font": ["README.md"]}},
        {"command": "debrief", "options": {"game": "on-par", "questions": "README.md"}},
        {"command": "worksheet", "options": {"game": {"name": "a", "base64": "?"}}},
        {"ask": "new-rules", "game": "on-par", "options": {"file": "x.yaml"}},
        {"ask": ["pdf"]},
    ],
)
def test_no_message_names_a_path_a_template_or_an_output(message):
    with pytest.raises(MessageError):
        answer(json.dumps({"ask": "pdf", **message}))


def test_a_bug_is_reported_without_its_words(monkeypatch):
    def fail(*arguments, **keywords):
        raise KeyError("Ava")

    monkeypatch.delenv("DICEPRESS_DEBUG", raising=False)
    monkeypatch.setattr("generator.web.calls.run", fail)
    (problem,) = preview()["problems"]
    assert words(problem).startswith("Dicepress failed (KeyError).")
    assert "Ava" not in words(problem)


def test_a_new_rule_file_has_the_rules_in_force_and_their_odds():
    new = ask("new-rules", game="on-par", options={"variant": ["second-chance"]})
    assert "rerolls: every_round" in new["text"]
    plain = text_file(new["text"].replace("rerolls: every_round", "rerolls: 0"), new["name"])
    assert "Mean total (lower is better): 30.56" in ask("rules", game=plain)["odds"]["figures"]


def test_a_rule_file_is_decoded_as_the_command_line_does():
    file = {"name": "a.yaml", "base64": base64.b64encode("title: Café".encode("utf-16")).decode()}
    assert ask("text", file=file)["text"] == "title: Café"


def test_a_name_that_cannot_be_printed_is_noted_on_the_page():
    reply = preview(roster=text_file("Ava\nরহিম\nBen\nCy"))
    assert reply["problems"] == []
    assert any("রহিম" in words(note) for note in reply["notes"])


@pytest.mark.parametrize(
    ("command", "game", "die"),
    [("worksheet", "on-par", "d6"), ("odds", "on-par", "d17"), ("odds", "skunk", "d7")],
)
def test_pages_and_solvers_stop_for_a_cancelled_job_and_leave_nothing_half_done(command, game, die):
    with cancelled_when(lambda: True), pytest.raises(Cancelled):
        preview(command, game=game, die=[die])
    assert f"{die}, " in preview(command, game=game, die=[die])["pictures"]["0"]["words"]


@pytest.mark.parametrize(
    "corrections",
    [
        [],
        {"pupils": {"line 1.1": {"text_size": 999}}},
        {"pupils": {"line 1.1": {"languages": ["../en"]}}},
        {"pupils": {"line 1.1": {"difficulty": 4}}},
        {"columns": {"0": "password"}},
        {"columns": {"-1": "name"}},
        {"constraints": [["near", ["line 1.1", "line 2.1"]]]},
    ],
)
def test_corrections_that_the_page_does_not_offer_are_refused(corrections):
    with pytest.raises(MessageError):
        preview(roster=text_file("Ava\nBen"), corrections=corrections)


def test_an_age_that_is_no_number_is_a_problem_at_its_line():
    corrections = {"pupils": {"line 2.1": {"age": "six"}}}
    (problem,) = preview(roster=text_file("Ava\nBen"), corrections=corrections)["problems"]
    assert (problem["line"], words(problem)) == (2, '"six" is not an age. Give it in whole years.')


def test_a_saved_list_has_the_corrections_and_each_kept_seat():
    roster = text_file("\n".join(NAMES))
    teams = [team["ids"] for team in preview(roster=roster)["class"]["teams"]]
    said = {"is_away": True, "keeps_seat": True, "print_name": "Avie", "text_size": 18}
    options = {"roster": roster, "corrections": {"pupils": dict.fromkeys(teams[1][:3], said)}}
    saved = base64.b64decode(ask("teams-file", options=options)["downloads"]["teams.csv"])
    rows = list(csv.DictReader(saved.decode("utf-8-sig").splitlines()))
    away = [(row["Team"], row["Print name"], row["Print size"]) for row in rows if row["Away"]]
    assert away == [("2", "Avie", "18")] * 3
