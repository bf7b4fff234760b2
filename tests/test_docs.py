"""The manual and the samples, held against the product."""

import inspect
import json
import re
import runpy
import shutil
from collections import defaultdict
from pathlib import Path

import pytest
import typer

from generator import limits
from generator.cli import app
from generator.pages.markup.parsing import TAGS
from generator.web import assets
from generator.web.controls import CONTROLS
from generator.web.rule_labels import rule_forms
from tests.pdfs import Pdf

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs" / "programmers"
TEACHERS = sorted((ROOT / "docs" / "teachers").glob("*.md"))
PAGES = [ROOT / "README.md", *TEACHERS, *sorted(DOCS.glob("*.md"))]
REFERENCE = runpy.run_path(ROOT / "tools/update_reference.py")
SAMPLES = runpy.run_path(ROOT / "tools/make_samples.py")["FILES"]
COMMANDS = typer.main.get_command(app).commands


def read(name):
    return (DOCS / name).read_text(encoding="utf-8")


def fenced(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def commands_in(text):
    return re.findall(r"^ *dicepress (.+)$", text, re.MULTILINE)


def written_by(dicepress, line):
    """The files that a command makes or replaces."""

    def files():
        return {path: path.stat().st_mtime_ns for path in Path().rglob("*") if path.is_file()}

    before = files()
    assert dicepress.output(line), line
    return {path for path, changed in files().items() if before.get(path) != changed}


@pytest.fixture
def examples(tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")


def test_every_command_in_the_manual_runs_in_order_and_replaces_no_file(dicepress, write, examples):
    write("mine/par/parts.xml.j2", fenced(read("templates.md"), "jinja")[1])  # as that page says to
    blocks = [block for page in PAGES for block in fenced(page.read_text(encoding="utf-8"), "sh")]
    writers = defaultdict(list)
    for line in commands_in("".join(blocks)):
        for path in written_by(dicepress, line):
            writers[path].append(line)
    assert len(writers) > 80
    assert {tuple(lines) for lines in writers.values() if len(lines) > 1} == set()


@pytest.mark.wide_except(3)
@pytest.mark.parametrize("name", [name for name in COMMANDS if name not in ("list", "serve")])
def test_the_examples_in_each_help_run(dicepress, examples, name):
    lines = commands_in(dicepress.output(f"{name} --help").partition("Example")[2])
    assert lines
    for line in lines:
        assert dicepress.output(line.partition(">")[0])


def test_the_teachers_pages_are_short_and_use_the_words_on_the_screen():
    text = "".join(page.read_text(encoding="utf-8") for page in TEACHERS)
    assert len(text.split()) < 5_000
    files = [name for name in assets.names() if name.endswith((".html", ".js", ".css"))]
    on_screen = "".join(assets.content(name).decode() for name in files)
    on_screen += json.dumps([assets.catalogue(), rule_forms()], ensure_ascii=False)
    built_from_parts = {"Download PDF", "Add a combination"}
    labels = set(re.findall(r"\*\*(.+?)\*\*", text))
    assert {label for label in labels if label not in on_screen} == built_from_parts


def test_no_page_for_teachers_and_no_help_has_our_own_jargon(dicepress):
    texts = [page.read_text(encoding="utf-8") for page in TEACHERS]
    texts += [dicepress.output(f"{name} --help") for name in COMMANDS]
    texts += [f"{control.label} {control.hint}" for control in CONTROLS.values()]
    jargon = r"(?i)\b(?:doubts?|wish(?:es)?|twins?|dealt|ladder|fronts|in force|(?<!-)roster)\b"
    assert re.findall(jargon, " ".join(texts)) == []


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


@pytest.mark.parametrize("name", ["commands.md", "courses.md", "limits.md", "rule-files.md"])
def test_the_tables_that_are_made_from_the_code_are_up_to_date(name):
    assert "<!-- made from" in read(name)
    assert REFERENCE["with_tables"](read(name)) == read(name), (
        "run python tools/update_reference.py"
    )


def test_the_reference_has_a_table_for_every_model():
    tables = re.findall(r"made from: (\w+)", read("rule-files.md") + read("courses.md"))
    shared = {"GenericRules", "PlayedRules", "TurnRules", "_HouseRule"}  # within other tables
    assert set(tables) == set(REFERENCE["models"]()) - shared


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


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    for path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors_in(target), f"{path}#{anchor}"


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_is_up_to_date_and_in_the_gallery(dicepress, name):
    kept = Pdf.open(ROOT / "output/samples" / name)
    assert kept.pages == dicepress.pdf(f"{SAMPLES[name]} --out new.pdf").pages, (
        "run python tools/make_samples.py"
    )
    assert f"output/samples/{name}" in read("../teachers/ready-made.md")
