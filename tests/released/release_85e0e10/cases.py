"""What commit 85e0e10 added to the promises, and how its answers are written down."""

import base64
import json
import shlex
import shutil
from pathlib import Path

import generator
from generator.web.calls import answer
from tests.released import cases

HERE = Path(__file__).parent
RULE_FILES = sorted(path.name for path in (HERE / "rulesets").iterdir())
SAVED_LISTS = sorted(path.name for path in (HERE / "class-lists").glob("saved-*"))

JSON_COMMANDS = [
    "score on-par --variant drop-worst --variant hole-in-one 1 2 5 1 4 6 9 8 3 7 12 5",
    "odds on-par --die d4 --variant nudge --against best-of-two --house-rule Cheer",
    "odds on-par --die d20 --one-side",
    "odds windows-1252.yaml",
    "results on-par 28 35 22 31",
    "results on-par --variant over-under -20 -9",
    "results on-par --totals leaderboard.csv",
    "teams --roster pasted_list_27.txt --apart Ben+Eli+Gus --together 'Ava Ma.+Zuri' --seed 4",
    "teams --roster pasted_list_27.txt --move Ben:1 --absent 'Merriden, Ava'",
    "teams --roster powerschool_student.export.text --header-row 1 --encoding cp1252",
    "teams --roster oneroster_v1p1_users.csv --absent 'Sam L. (2)'",
    "teams --roster two-classes.csv --class 3A --class 3B/x --name-order family-first",
    "teams --roster periods.csv --class 2",
    "teams --roster saved-whole.csv --absent 704",
    *(f"teams --roster {name}" for name in SAVED_LISTS),
]

PRACTICE_COMMANDS = [
    f"practice {game} --level {level} --versions 2"
    for game in ("on-par", "on-par --variant nudge", "ten-thousand", "farkle")
    for level in ("young", "middle", "probability")
]

PRINTING_COMMANDS = [
    *(
        f"worksheet on-par --variant {variant}"
        for variant in ("best-of-two", "nudge", "hole-in-one", "drop-worst", "any-order")
    ),
    "worksheet on-par --die d% --one-side --colour --school Oakfield --house-rule Cheer",
    "worksheet on-par --roster saved-named-teams.csv --team 'Red Team' --for Ben:text-size=18",
    "rule-cards on-par --die d4 --die d8 --side-by-side",
    "debrief on-par --week 2 --part questions --part record",
    "odds on-par --against nudge --out nudge/",
    "results on-par 28 35 --slide",
    "pack on-par --players 8 --team 2",
    "pack on-par --roster two-classes.csv --each-class --without guide --without key",
    "pack on-par --roster periods.csv --each-class --without guide --without key",
    *(f"worksheet {name}" for name in RULE_FILES),
]
OTHER_COMMANDS = [
    "teams --roster two-classes.csv --out kept.csv",
    "teams --roster two-classes.csv --out periods.csv",
    "teams --players 4 --out kept.csv",
    "teams --name Al --name Bo --apart Al+Bo",
    "results on-par 28 70",
    "results farkle 500",
    "worksheet on-par --language es --language ar",
    "worksheet on-par --language tlh",
    "pack on-par --each-class",
]

# Between them these use every template. With that release's copies, they say what they said then.
_PAR = "copy-of-on-par.yaml --variant nudge --variant second-chance"
_PRESS_LUCK = "copy-of-ten-thousand.yaml --variant exact --variant mulligans"
TEMPLATE_COMMANDS = [
    f"pack {_PAR} --players 8 --die d4 --die d6 --practice middle --two-sided",
    f"pack {_PRESS_LUCK} --players 9 --practice probability",
    "worksheet copy-of-on-par.yaml --name Ava --name Ben --for Ben:text-size=24 --colour",
    "debrief copy-of-on-par.yaml --sheet",
    "debrief copy-of-farkle.yaml --part record --part framing --part skills",
    "odds copy-of-on-par.yaml --against nudge --out odds.pdf",
    "results copy-of-on-par.yaml --totals leaderboard.csv",
    "results copy-of-on-par.yaml 28 35 --slide",
]

_CLASS = {"name": "your list", "text": "Name,Print size\nAva Li,18\nBen Oak,\nCy Ray,\nTotal,3"}
_RULES = {"name": "mine.yaml", "text": "extends: on-par\nrounds: [1, 2]"}
# What a program may post to the route /engine.
MESSAGES = {
    "preview": {
        "command": "pack",
        "options": {"game": "on-par", "roster": _CLASS, "absent": ["Cy Ray"], "paper": "a4"},
    },
    "pdf": {"command": "worksheet", "options": {"game": "farkle", "copies": "2"}},
    "teams-file": {"options": {"roster": _CLASS}},
    "rules": {"game": _RULES},
    "mean": {"options": {"game": "on-par", "variant": ["nudge"]}},
    "new-rules": {"game": "farkle", "options": {}},
    "text": {"file": {"name": "a.yaml", "base64": base64.b64encode(b"title: Caf\xe9").decode()}},
}


def copy_inputs(folder):
    for source in (cases.CLASS_LISTS, HERE / "rulesets", HERE / "class-lists"):
        shutil.copytree(source, folder, dirs_exist_ok=True)


def printed(line):
    outcome = cases.files_of(line)
    return {"outcome": outcome, "codes": cases.codes_in(outcome["files"])}


def with_released_templates(line):
    result = cases.run(f"{line} --paper a4 --templates {shlex.quote(str(HERE / 'templates'))}")
    assert result.exit_code == 0, result.stderr
    return " ".join(map(cases.text_of, result.stdout.splitlines()))


def rules_of(name):
    """Every value of a rule file, without the wording that it inherits from a bundled game."""
    rules = generator.load_game(name).rules.model_dump(exclude={"die"}, warnings=False)
    if "\nextends:" in "\n" + Path(name).read_text(encoding="cp1252", errors="replace"):
        wording = {"debrief", "framing", "skills", "standards", "calming", "feelings", "variants"}
        for key in wording.union(["description", "credit", "minutes"]):
            del rules[key]
    return json.loads(json.dumps(rules, default=str))


def saved_list_on_the_page(name):
    """Each pupil of a saved list with her print size and language, and the teams."""
    roster = {"name": name, "base64": base64.b64encode(Path(name).read_bytes()).decode()}
    message = {"command": "worksheet", "options": {"game": "on-par", "roster": roster}}
    read = json.loads(answer(json.dumps({"ask": "preview", **message})))["class"]
    return {"pupils": read["pupils"], "teams": read["teams"]}


def keys_of_reply(ask):
    return sorted(set(_keys_in(json.loads(answer(json.dumps({"ask": ask, **MESSAGES[ask]}))))))


def _keys_in(value, path=""):
    """The path to each key, such as "class.teams.label"."""
    if isinstance(value, list):
        for item in value:
            yield from _keys_in(item, path)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield path + key
            yield from _keys_in(item, f"{path}{key}.")
