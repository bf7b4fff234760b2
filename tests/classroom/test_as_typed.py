"""What a teacher typed is what prints. Each small file stands for a kind of misreading."""

import json
import re
from pathlib import Path

import pytest

FILES = Path(__file__).with_name("as_typed")
CASES = json.loads((FILES / "expected.json").read_text(encoding="utf-8"))


def cases_with(key):
    return [name for name, case in CASES.items() if key in case]


def teams(dicepress, name):
    return json.loads(dicepress.output("teams --json --roster", FILES / name))


@pytest.mark.parametrize("name", cases_with("players"))
def test_players(dicepress, name):
    case, answer = CASES[name], teams(dicepress, name)
    assert len(answer["teams"]) == case.get("team_count", len(answer["teams"]))
    if case.get("or_doubt"):  # the first line may be a child, so it is kept until she says
        (doubt,) = answer["doubts"]
        assert (doubt["line"], "--header-row 1" in doubt["message"]) == (1, True)
        answer = json.loads(dicepress.output("teams --json --header-row 1 --roster", FILES / name))
    assert (answer["players"], answer["doubts"]) == (case["players"], [])


@pytest.mark.parametrize("name", cases_with("printed"))
def test_printed_names(dicepress, name):
    case, text = CASES[name], dicepress.pdf("worksheet on-par --roster", FILES / name).text
    assert [one for one in case["printed"] if not re.search(rf"\b{one}\b", text)] == []
    assert [one for one in case.get("never_printed_alone", []) if one in text] == []
    assert set(case.get("never_read", [])).isdisjoint(teams(dicepress, name)["players"])


@pytest.mark.parametrize("name", cases_with("packs"))
def test_packs(dicepress, tmp_path, name):
    dicepress.output("pack on-par --each-class --out packs --roster", FILES / name)
    assert len(list((tmp_path / "packs").iterdir())) == CASES[name]["packs"]


@pytest.mark.parametrize("name", cases_with("totals"))
def test_totals(dicepress, name):
    answer = json.loads(dicepress.output("results on-par --json --totals", FILES / name))
    assert [one["total"] for one in answer["totals"]] == CASES[name]["totals"]
    assert CASES[name].get("or_doubt") or answer["doubts"] == []


@pytest.mark.parametrize("name", cases_with("questions"))
def test_questions(dicepress, name):
    text = dicepress.pdf("debrief on-par --only-mine --questions", FILES / name).text
    assert text.count("You may pass.") == CASES[name]["questions"]


@pytest.mark.parametrize("options", ["--die d8 --paper letter", "--language fr --paper letter"])
def test_whole_names_cost_a_sheet_no_second_side(dicepress, write, options):
    names = ["María José García Fernández", "Oluwaseun Adeyemi-Richardson", "Jo Day", "Li Wei"]
    roster = write("class.txt", "\n".join([*names, "Priyanka Venkataraman"]))
    (page,) = dicepress.pdf(f"worksheet on-par {options} --roster", roster).pages
    assert [name for name in names if name not in page] == []
