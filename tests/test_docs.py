"""The manual and the samples, held against the product."""

import inspect
import re
import runpy
import shutil
from pathlib import Path

import pytest
import typer

from generator import limits
from generator.cli import app
from generator.games.generic.rules import GenericRules, PlayedRules
from generator.games.generic.turn_rules import TurnRules
from generator.games.loading import FAMILY_NAMES, family_named
from generator.pages.markup.parsing import TAGS
from generator.rulefile.values import Model
from tests.pdfs import Pdf

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
SAMPLES = runpy.run_path(ROOT / "tools/make_samples.py")["FILES"]
COMMANDS = typer.main.get_command(app).commands


def read(name):
    return (DOCS / name).read_text(encoding="utf-8")


def fenced(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def commands_in(text):
    return re.findall(r"^ *dicepress (.+)$", text, re.MULTILINE)


@pytest.fixture
def files(write, tmp_path):
    shutil.copy(ROOT / "tests/classroom/rosters/pasted_list_27.txt", tmp_path / "class.csv")
    write("questions.txt", "Now what: Who could you ask for help?\n")


@pytest.mark.parametrize(
    "line",
    [
        line
        for line in commands_in(
            "".join(
                map(
                    read,
                    ["../README.md", "recipes.md", "lessons.md", "inventions.md", "practice.md"],
                )
            )
        )
        if line != "serve"
    ],
)
def test_the_readme_and_recipes_run(dicepress, files, line):
    if "--roster teams.xlsx" in line:  # which the command before it saves
        dicepress.output("teams --roster class.csv --absent Ben --out teams.xlsx")
    assert dicepress.output(line)


@pytest.mark.parametrize("name", [name for name in COMMANDS if name not in ("list", "serve")])
def test_the_first_example_in_each_help_runs(dicepress, files, name):
    line = commands_in(dicepress.output(f"{name} --help").partition("Example")[2])[0]
    assert dicepress.output(line.partition(">")[0])


def test_the_tutorial(dicepress, write):
    text = read("tutorial.md")
    first, *others = commands_in(text)
    (game,), (message,) = fenced(text, "yaml"), fenced(text, "text")
    dicepress.output(first)
    write("room-4.yaml", game.replace("dice: 3", "dice: 2"))
    assert dicepress.problem(others[0]) == message
    write("room-4.yaml", game)
    for line in others:
        dicepress.output(line)
    assert "Room 4 Golf" in Pdf.open("output/room-4-pack/pupils.pdf").pages[0]


def test_the_template_example(dicepress, write):
    text = read("templates.md")
    write("mine/par/worksheet.xml.j2", fenced(text, "jinja")[0])
    write("mine/par/parts.xml.j2", fenced(text, "jinja")[1])
    printed = dicepress.pdf(commands_in(text)[0]).text
    assert "Good luck with your 12 rounds!" in printed
    assert "Count from par to your roll." in printed


def test_the_games_in_the_reference_can_be_played(dicepress, write):
    games = [one for one in fenced(read("rule-files.md"), "yaml") if "title: " in one]
    assert len(games) > 3
    for text in games:
        assert "OK" in dicepress.output("check", write("game.yaml", text))


def test_the_python_example(dicepress):
    exec(fenced(read("python.md"), "python")[0], {})
    assert "Dee" in Pdf.open("pupils.pdf").text


def models(model=Model):
    ours = [child for child in model.__subclasses__() if child.__module__.startswith("generator")]
    return [found for child in ours for found in (child, *models(child))]


def test_the_reference_has_every_key_of_every_model_and_no_other():
    sections = re.split(r"^##+ ", read("rule-files.md"), flags=re.MULTILINE)[1:]
    sections += re.split(r"^### ", read("courses.md"), flags=re.MULTILINE)[1:]
    written = [set(re.findall(r"^\| `(\w+)`", section, re.MULTILINE)) for section in sections]
    assert {family_named(name).model for name in FAMILY_NAMES} < set(models())
    shared = (GenericRules, PlayedRules, TurnRules)  # their keys stand under each family
    every_game, keys = (
        written[0],
        [set(model.model_fields) for model in models() if model not in shared],
    )
    expected = [one - every_game if one > every_game else one for one in keys if one]
    assert sorted(map(sorted, written)) == sorted(map(sorted, expected))


def test_every_command_and_option_is_in_the_manual():
    text = read("commands.md")
    assert set(re.findall(r"^\| `([a-z][a-z-]*)[^`]*` \|.*\|.*\|$", text, re.MULTILINE)) == set(
        COMMANDS
    )
    options = {
        opt
        for one in COMMANDS.values()
        for param in one.params
        for opt in param.opts
        if opt[0] == "-"
    }
    assert set(re.findall(r"--[a-z][a-z-]+", text)) == options | {"--help", "--install-completion"}


def test_every_tag_and_attribute_is_in_the_manual():
    rows = re.findall(
        r"^\| `([a-z-]+)` \|(.*?)\|", read("templates.md").partition("## Tags")[2], re.MULTILINE
    )
    assert {tag: " ".join(re.findall(r"[\w-]+", attributes)) for tag, attributes in rows} == TAGS


def test_the_template_reference_is_up_to_date():
    written = runpy.run_path(ROOT / "tools/update_template_reference.py")["reference"]()
    assert read("template-reference.md") == written, "run python tools/update_template_reference.py"
    for name in ("number_line", "how_to_score()", "text_size", "letters_for(round, column)"):
        assert f"`{name}`" in written


def test_the_stated_limits_are_the_real_ones():
    rows = re.findall(r"^\| `(\w+)` \| ([\d,]+)", read("limits.md"), re.MULTILINE)
    real = dict(inspect.getmembers(limits, lambda value: isinstance(value, int)))
    assert {name: int(value.replace(",", "")) for name, value in rows} == real


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda page: page.name
)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_is_up_to_date_and_in_the_gallery(dicepress, name):
    kept = Pdf.open(ROOT / "output/samples" / name)
    assert kept.pages == dicepress.pdf(f"{SAMPLES[name]} --out new.pdf").pages, (
        "run python tools/make_samples.py"
    )
    assert f"output/samples/{name}" in read("../README.md")
