"""Write the reference's tables from the code:  python tools/update_reference.py

A table stands between `<!-- made from: NAME -->` and `<!-- end -->`. NAME is commands, options,
limits, or the class of a rule file's or a course's keys.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import typer

from generator import limits
from generator.cli import app
from generator.documents.course_weeks import Course
from generator.games.loading import FAMILY_NAMES, family_named
from generator.games.rules import Rules
from generator.jobs.options import Option, options_of
from generator.jobs.requests import REQUESTS
from generator.rulefile.descriptions import key_descriptions
from generator.rulefile.values import Model

FOLDER = Path(__file__).parent.parent / "docs" / "programmers"
BLOCK = re.compile(r"(<!-- made from: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
COMMANDS: dict[str, Any] = typer.main.get_command(app).commands  # type: ignore[attr-defined]
FILE_MODELS: list[type[Model]] = [Course, *(family_named(name).model for name in FAMILY_NAMES)]


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "".join(f"| {' | '.join(one.replace('|', ', ') for one in row)} |\n" for row in lines)


def commands() -> str:
    rows = []
    for name, command in COMMANDS.items():
        arguments = [
            (one.metavar or one.name).upper() for one in command.params if one.opts[0][0] != "-"
        ]
        summary = " ".join(command.help.split("\n\n")[0].split())
        rows.append([f"`{' '.join([name, *arguments])}`", summary])
    return table(["Command", "Does"], rows)


def options() -> str:
    """Each option once, under all of the commands in which it means the same."""
    users = defaultdict(list)
    for name, command in COMMANDS.items():
        declared = {one.name: one for one in options_of(REQUESTS[name])} if name in REQUESTS else {}
        for flag in command.params:
            if flag.opts[0].startswith("-"):
                users[option_row(flag, declared)].append(f"`{name}`")
    groups = defaultdict(list)
    for row, names in users.items():
        groups[tuple(names)].append(row)
    return "\n".join(
        f"**For {', '.join(names)}**\n\n{table(['Option', 'Meaning'], rows)}"
        for names, rows in sorted(groups.items(), key=lambda group: -len(group[0]))
    )


def option_row(flag: Any, declared: Mapping[str, Option]) -> tuple[str, str]:
    """The command line has a few flags of its own, such as --out, which no request declares."""
    words = [" ".join(flag.help.split())]
    option = declared.get(flag.opts[0].removeprefix("--").replace("-", "_"))
    if option and option.choices:
        words.append(f"One of {', '.join(option.choices)}.")
    if option and option.about.least is not None and option.about.most is not None:
        words.append(f"From {option.about.least:,} to {option.about.most:,}.")
    if option and option.default and not option.is_needed:
        words.append(f"[default: {option.default}]")
    value = f" {flag.metavar}" if flag.metavar else ""
    return ", ".join(f"`{name}{value}`" for name in flag.opts), " ".join(words)


def stated_limits() -> str:
    source = Path(limits.__file__).read_text(encoding="utf-8")
    found = re.findall(r"^(\w+) = ([\d_]+)  # (.*)", source, re.MULTILINE)
    rows = [(f"`{name}`", f"{int(most):,}", what) for name, most, what in found]
    return table(["Name", "Most", "Of"], rows)


def models(parent: type[Model] = Model) -> dict[str, type[Model]]:
    """By name: FILE_MODELS, and those that they are made of."""
    ours = [one for one in parent.__subclasses__() if one.__module__.startswith("generator.")]
    return {one.__name__: one for child in ours for one in (child, *models(child).values())}


def keys(model: type[Model]) -> str:
    """A family's table leaves out the keys of every game."""
    schema, descriptions = model.model_json_schema(), key_descriptions(model)
    shared = Rules.model_fields if Rules in model.__mro__[1:] else {}
    rows = []
    for key, field in model.model_fields.items():
        if key in shared:
            continue
        meaning, choices = descriptions[key], choices_in(schema["properties"][key])
        if any(choice not in meaning for choice in choices):
            meaning += f" One of {', '.join(choices)}."
        default = field.get_default(call_default_factory=True)
        rows.append([f"`{key}`", "needed" if field.is_required() else as_typed(default), meaning])
    return table(["Key", "Default", "Meaning"], rows)


def choices_in(schema: dict[str, Any]) -> list[str]:
    forms = [schema, *schema.get("anyOf", ())]
    return [choice for form in forms for choice in form.get("enum", ()) if choice]


def as_typed(default: object) -> str:
    if isinstance(default, bool):
        return str(default).lower()
    if isinstance(default, tuple) and default:
        return "any" if default == Rules.model_fields["ages"].default else str(list(default))
    return str(getattr(default, "name", default)) if default or default == 0 else ""


def with_tables(text: str) -> str:
    def made_from(name: str) -> str:
        makers = {"commands": commands, "options": options, "limits": stated_limits}
        return makers[name]() if name in makers else keys(models()[name])

    return BLOCK.sub(lambda block: f"{block[1]}\n{made_from(block[2])}\n{block[3]}", text)


if __name__ == "__main__":
    for page in sorted(FOLDER.glob("*.md")):
        page.write_text(with_tables(page.read_text(encoding="utf-8")), encoding="utf-8")
