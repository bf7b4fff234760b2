"""The commands: for each request, its examples and the way in which its result is shown."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from ..jobs import requests
from ..jobs.base_request import Request
from ..jobs.option_groups import FiguresRequest
from ..jobs.results import Result
from ..jobs.run import run
from ..phrases import counted
from ..problems import InputError, as_flag
from .atomic_write import write_files, write_new_files
from .output_paths import check_saved_list_path, open_files, save_pdfs
from .terminal import progress_meter, say, say_json, say_report, warn

# The command line's own options. They say where a result goes, so no request has them.
Out = Annotated[  # not a Path, which would drop the slash that ends a folder's name
    str | None,
    typer.Option(metavar="PATH", help="A file, or a folder ending in /.  [default: output/]"),
]
Open = Annotated[bool, typer.Option("--open", help="Open the result.")]
AsJson = Annotated[bool, typer.Option("--json", help="Give the result as JSON.")]


def _run(request: Request) -> Result:
    """The result, after its notes are shown. Problems are raised."""
    result = run(request, progress_meter())
    for note in result.notes:
        warn(note.worded(as_flag))
    if result.problems:
        say_report(result.report)
        raise InputError(result.problems)
    return result


def _print(request: Request, out: Out = None, open_it: Open = False) -> None:
    paths = save_pdfs(_run(request), out)
    say("\n".join(map(str, paths)))
    if open_it:
        open_files(paths)


def _print_or_give_data(
    request: FiguresRequest | requests.CourseRequest,
    out: Out = None,
    open_it: Open = False,
    as_json: AsJson = False,
) -> None:
    if not as_json:
        _print(request, out, open_it)
        return
    result = _run(replace(request, only_data=out is None))
    if out is not None:
        paths = save_pdfs(result, out)
        warn("\n".join(map(str, paths)))
        if open_it:
            open_files(paths)
    elif open_it:
        warn("--open: this option does not apply, since no PDF is made.")
    say_json(result.report.data)


def _show_or_print_odds(
    request: requests.OddsRequest,
    out: Annotated[
        str | None, typer.Option(metavar="FILE.pdf", help="Make a page for the class.")
    ] = None,
    open_it: Open = False,
    as_json: AsJson = False,
) -> None:
    if as_json or out or open_it:
        _print_or_give_data(request, out, open_it, as_json)
    else:
        _report(replace(request, only_data=True))


def _report(request: Request) -> None:
    say_report(_run(request).report)


def _data(request: Request) -> None:
    say_json(_run(request).report.data)


def _report_or_data(request: Request, as_json: AsJson = False) -> None:
    if as_json:
        _data(request)
    else:
        _report(request)


def _show_or_save_teams(
    request: requests.TeamsRequest,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE.xlsx", help="Save the class and its teams, as .xlsx or .csv."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    ending = check_saved_list_path(out, request.roster) if out else None
    result = _run(replace(request, save_as=ending))
    if out:
        outcome = f"Replaced the list in {out}." if out.exists() else f"Saved {out}."
        write_files({out: result.files[f"teams.{ending}"]})
        warn(f"{outcome} Give it as --roster to keep these teams.")
    if as_json:
        say_json(result.report.data)
    else:
        say_report(result.report)


def _new_file(request: requests.NewRequest) -> None:
    (data,) = _run(request).files.values()
    write_new_files({request.file: data})
    say(str(request.file))
    warn(f"Edit it, and then check it with: dicepress check {request.file}")


def _copy_templates(
    request: Request,
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to put the copies.")],
) -> None:
    files = _run(request).files
    write_new_files({folder / name: data for name, data in files.items()})
    say(f"{counted(len(files), 'template')} in {folder}. Use them with --templates {folder}")


class Command(NamedTuple):
    request_type: type[Request]
    show: Callable[..., None]
    examples: Sequence[str] = ()  # each without "dicepress" and the command's name
    more_help: str = ""
    takes_negative_numbers: bool = False  # which would otherwise be read as options

    @property
    def help(self) -> str:
        paragraphs = [inspect.getdoc(self.request_type), self.more_help]
        if self.examples:
            lines = [f"  dicepress {self.request_type.command} {line}" for line in self.examples]
            paragraphs.append("\n".join(["\b", "Examples:", *lines]))  # \b: do not wrap these
        return "\n\n".join(filter(None, paragraphs))


COMMANDS = [
    Command(requests.ListRequest, _report),
    Command(
        requests.WorksheetRequest,
        _print,
        [
            "on-par --copies 6",
            "on-par --die d8 --die d20",
            "on-par --roster examples/class.csv",
            "ten-thousand --variant mulligans --name Mia:7 --name Dad",
        ],
    ),
    Command(
        requests.RuleCardsRequest,
        _print,
        ["on-par --die d8 --copies 6", "ten-thousand --variant exact --backs long-edge"],
    ),
    Command(
        requests.DebriefRequest,
        _print,
        [
            "on-par",
            "on-par --ages 7-9 --count 9 --backs fold",
            "on-par --sheet --copies 27",
            "on-par --part feelings --copies 27",
        ],
    ),
    Command(
        requests.PracticeRequest,
        _print_or_give_data,
        [
            "on-par",
            "ten-thousand --level probability --versions 3",
            "pig --difficulty 1 --copies 8",
            "pig --exit-ticket --copies 27",
        ],
        "With --json, the questions and answers are given in place of the PDF, unless --out is "
        "given too.",
    ),
    Command(
        requests.AnswerKeyRequest,
        _print,
        ["on-par", "ten-thousand --level probability --versions 3"],
        'Give it the options that you gave to "practice".',
    ),
    Command(requests.GuideRequest, _print, ["on-par --variant second-chance"]),
    Command(
        requests.PackRequest,
        _print_or_give_data,
        [
            "on-par --roster examples/class.csv --minutes 30",
            "ten-thousand --players 120 --minutes 45 --masters",
            "on-par --players 120 --die d6 --die d8 --die d20",
            "on-par --players 27 --practice probability --versions 5",
            "on-par --roster examples/two-classes.csv --each-class --week 2",
        ],
        "With --json, the plan and the number of sides are given in place of the PDFs, unless "
        "--out is given too.",
    ),
    Command(
        requests.CourseRequest,
        _print_or_give_data,
        [
            "bouncing-back --roster examples/class.csv",
            "bouncing-back --roster examples/class.csv --week 3 --absent Ben",
            "chance --players 120 --masters",
        ],
        'To change a course, copy it with "dicepress new my-course.yaml --from chance".',
    ),
    Command(
        requests.PaperDiceRequest,
        _print,
        ["--die d12 --copies 6", "--die d8 --die dF --die 1,1,2,3,5,8", "--die d20 --spinner"],
        "A die of 4, 6, 8, 10, 12 or 20 faces is folded. Any other gets a spinner.",
    ),
    Command(
        requests.TeamsRequest,
        _show_or_save_teams,
        [
            '--roster examples/class.csv --absent "Ben Okafor"',
            '--roster examples/class.csv --apart "Ben+Eli" --out teams.xlsx',
            "--roster examples/class.csv --team-count 6 --new-teams --week 3",
        ],
    ),
    Command(
        requests.ScoreRequest,
        _report_or_data,
        ["on-par 4 2 5 1 4 6 9 8 3 7 12 5", "ten-thousand 1 1 1 5 3", "pig 4 6 3"],
        takes_negative_numbers=True,
    ),
    Command(
        requests.OddsRequest,
        _show_or_print_odds,
        [
            "on-par --die d8",
            "on-par --against nudge --out nudge.pdf",
            "pig --hold-at 15 --hold-at 25",
            "farkle --json",
        ],
    ),
    Command(
        requests.ResultsRequest,
        _print_or_give_data,
        ["on-par 28 35 22 31", "on-par --variant nudge --totals examples/leaderboard.csv"],
        "With --json, the figures are given in place of the PDF, unless --out is given too.",
        takes_negative_numbers=True,
    ),
    Command(requests.NewRequest, _new_file, ["room-4.yaml --from on-par --die d8 --rounds 12"]),
    Command(requests.CheckRequest, _report, ["on-par --die d8"]),
    Command(requests.SchemaRequest, _data, ["> dicepress.schema.json"]),
    Command(requests.TemplatesRequest, _copy_templates, ["my-templates"]),
]
