"""What is asked of every release, and how its answers are written down."""

import inspect
import json
import re
import shlex
import shutil
from pathlib import Path

import pypdf
import typer
from typer.testing import CliRunner

import generator
from generator.cli import app

HERE = Path(__file__).parent
CLASS_LISTS = HERE.parent / "classroom" / "rosters"
RULE_FILES = sorted(path.name for path in (HERE / "rulesets").iterdir())

JSON_COMMANDS = [
    "score on-par 4 2 5",
    "score on-par 4 2 5 1 4 6 9 8 3 7 12 5",
    "score on-par --die -1,0,1 --variant over-under -1 1",
    "score ten-thousand 1 1 1 5 3",
    "score farkle 2 3 4 6",
    "odds on-par --die d4",
    "odds on-par --die d4 --rounds 3 --set rerolls=2 --against over-under",
    "odds ten-thousand --against farkle",
    "teams --players 7",
    "teams --players 23 --seed 5 --team-size 3",
    "teams --name Mia:7 --name 'Leo Ash' --name Gran --absent Gran",
    "teams --roster pasted_list_27.txt",
    "teams --roster pasted_list_27.txt --seed 2 --absent Ben",
    "teams --roster pasted_last_first.txt --team-size 2",
    "teams --roster canvas_gradebook.csv --class P2",
    "teams --roster oneroster_v1p1_users.csv",
    "teams --roster google_classroom_grades.csv --name-column 1",
]

PRACTICE_COMMANDS = [
    *(
        f"practice {game} --level {level} --seed {seed}"
        for game in ("on-par", "on-par --die d20", "ten-thousand", "farkle")
        for level in ("young", "middle", "probability")
        for seed in (1, 2, 3)
    ),
    "practice on-par --count 4 --versions 3",
    "practice farkle --level middle --count 2 --versions 2",
]

PRINTING_COMMANDS = [
    "worksheet on-par",
    "worksheet on-par --seed 2",
    "worksheet on-par --die d8 --die 0,1,2 --rounds 4 --games 2 --copies 2",
    "worksheet on-par --variant 'Over Under' --variant second-chance",
    "worksheet on-par --variant nine-holes --variant individual --variant start-with-zero",
    "worksheet on-par --set title=Golf",
    "worksheet farkle --name Al --name Bo",
    "worksheet ten-thousand --variant exact --variant sweets --variant strict --variant pot",
    "rule-cards on-par --card-size index --backs long-edge --nudge 1,-1",
    "debrief on-par --age 8 --count 3 --stage what --stage now-what --theme feelings",
    "debrief on-par --part feelings --part calming",
    "debrief ten-thousand --sheet",
    "guide ten-thousand --variant thousand-ones",
    "pack on-par --players 8 --die d6 --die d8 --without key --without debrief",
    *(f"worksheet {name}" for name in RULE_FILES),
]
# A practice sheet's code follows its questions, so these are held only to their files.
OTHER_COMMANDS = [
    "practice on-par",
    "practice on-par --json --out sheet.pdf",
    "answer-key farkle --level middle",
    "pack farkle --players 2 --out lesson",
    "worksheet on-par --out sheet --paper LETTER",
    "rule-cards on-par --card-size Index",
    "practice on-par --level Middle",
    "pack on-par --players 1 --practice YOUNG --without guide --without key",
    "new mine.yaml --from farkle",
    "check on-par farkle",
    "check nothing.yaml",
    "worksheet on-par --die d1",
    "worksheet on-par --copies 0",
    "worksheet on-par --players 3 --name Al",
    "pack on-par --versions 2",
    "teams",
]

# Printed with the release's own templates and rule files, these say what they said then.
TEMPLATE_COMMANDS = [
    "worksheet copy-of-on-par.yaml --players 5",
    "worksheet copy-of-on-par.yaml --players 8 --die d4 --die d6 --text-size 18",
    "worksheet copy-of-ten-thousand.yaml --variant mulligans --variant pot --name A:7 --name B",
    "rule-cards copy-of-on-par.yaml --variant second-chance",
    "rule-cards copy-of-ten-thousand.yaml --variant exact --variant mulligans --variant strict",
    "debrief copy-of-on-par.yaml",
    "debrief copy-of-farkle.yaml --sheet",
    "guide copy-of-on-par.yaml",
    "guide copy-of-farkle.yaml",
]


def copy_inputs(folder):
    for source in (CLASS_LISTS, HERE / "rulesets"):
        shutil.copytree(source, folder, dirs_exist_ok=True)


def run(line):
    return CliRunner().invoke(app, shlex.split(line), catch_exceptions=False)


def flags():
    """For each command: its arguments in order, and what each flag takes."""
    return {
        name: {
            "arguments": [one.nargs for one in command.params if not one.opts[0].startswith("-")],
            "flags": {
                flag: _takes(one, typer.Context(command))
                for one in command.params
                for flag in one.opts
                if flag.startswith("-")
            },
        }
        for name, command in typer.main.get_command(app).commands.items()
    }


def _takes(option, context):
    choices = re.search(r"[\w-]+(\|[\w-]+)+", option.get_help_record(context)[0])
    return {
        "is_flag": option.is_flag,
        "repeats": option.multiple,
        "choices": choices[0].split("|") if choices else [],
        "least": option.min,
        "most": option.max,
    }


def functions():
    """The parameters of each public function: name, kind and default."""
    return {
        name: [
            [one.name, one.kind.name, repr(one.default)]
            for one in inspect.signature(getattr(generator, name)).parameters.values()
        ]
        for name in generator.__all__
        if inspect.isfunction(getattr(generator, name))
    }


def json_of(line):
    return json.loads(run(f"{line} --json").stdout)


def files_of(line):
    """The exit status, the new files, and those of them that standard output names."""
    before = set(Path().rglob("*"))
    result = run(line)
    files = sorted(path.as_posix() for path in set(Path().rglob("*")) - before if path.is_file())
    named = [Path(one).as_posix() for one in result.stdout.splitlines()]
    return {"status": result.exit_code, "files": files, "named": [n for n in named if n in files]}


def text_of(path):
    return " ".join(
        word for page in pypdf.PdfReader(path).pages for word in page.extract_text().split()
    )


def codes_in(files):
    return sorted({code for one in files for code in re.findall(r"(\w{4}) · page", text_of(one))})


def with_released_templates(line):
    result = run(f"{line} --paper a4 --templates {shlex.quote(str(HERE / 'templates'))}")
    assert result.exit_code == 0, result.stderr
    return text_of(result.stdout.strip())


def rules_of(name):
    """Every value of a rule file, without the wording that it inherits from a bundled game."""
    rules = generator.load_game(name).rules.model_dump(exclude={"die"}, warnings=False)
    if not name.startswith("copy-of"):
        own = ("feelings", "standards") if name.startswith("loosely") else ()
        wording = {"debrief", "framing", "skills", "standards", "calming", "feelings", "variants"}
        for key in wording.union(["description", "credit", "minutes"]).difference(own):
            del rules[key]
    return json.loads(json.dumps(rules))
