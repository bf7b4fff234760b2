"""Write recorded.json from a checkout of the release:  record.py CHECKOUT"""

import contextlib
import json
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path


def record(checkout):
    from tests.released import cases as observers
    from tests.released.record import digest
    from tests.released.release_85e0e10 import cases

    assert Path(cases.generator.__file__).is_relative_to(checkout), "that is not a checkout"

    def each(lines, observe):
        found = {}
        for line in lines:
            with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
                cases.copy_inputs(folder)
                found[line] = observe(line)
        return found

    practice = each(cases.PRACTICE_COMMANDS, observers.json_of).values()
    versions = [version for sheet in practice for version in sheet["versions"]]
    return {
        "flags": observers.flags(),
        "functions": observers.functions(),
        "json": each(cases.JSON_COMMANDS, observers.json_of),
        "questions": {version["code"]: digest(version["questions"]) for version in versions},
        "printed": each(cases.PRINTING_COMMANDS, cases.printed),
        "outcomes": each(cases.OTHER_COMMANDS, observers.files_of),
        "text": each(cases.TEMPLATE_COMMANDS, cases.with_released_templates),
        "rules": each(cases.RULE_FILES, cases.rules_of),
        "saved_lists": each(cases.SAVED_LISTS, cases.saved_list_on_the_page),
        "replies": each(cases.MESSAGES, cases.keys_of_reply),
        **template_names((checkout / "docs/template-reference.md").read_text(encoding="utf-8")),
        "page": dict(stored_by_the_page()),
    }


def template_names(reference):
    """The blocks, macros and view names that the release's manual offered."""
    files = re.findall(r"^\| \[(.*?)\].*?\|(.*?)\|(.*?)\|$", reference, re.MULTILINE)
    views = [section.partition("\n") for section in reference.split("### For ")[1:]]
    return {
        "blocks": {name: re.findall("`(.*?)`", blocks) for name, blocks, _ in files},
        "macros": {name: re.findall("`(.*?)`", macros) for name, _, macros in files},
        "views": {title: re.findall(r"(?m)^\| `(\w+)", rows) for title, _, rows in views},
    }


def stored_by_the_page():
    from playwright.sync_api import sync_playwright

    from tests.released.release_85e0e10.page_cases import SETUPS, download_of
    from tests.web.browser.teacher import Teacher
    from tests.web.conftest import serving

    with (
        tempfile.TemporaryDirectory() as folder,
        serving(folder, "--port", "0") as server,
        sync_playwright() as playwright,
    ):
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for setup in SETUPS:
            teacher = Teacher(chromium.new_context(locale="en-GB"), server.address)
            teacher.wait()
            setup(teacher)
            download = download_of(teacher)
            teacher.press("Copy a link")
            link = teacher.page.get_by_label("The link").input_value().removeprefix(server.address)
            storage = teacher.page.evaluate("({ ...localStorage })")
            yield setup.__name__, {"storage": storage, "link": link, "download": download}


def main():
    here, checkout = Path(__file__).resolve().parent, Path(sys.argv[1]).resolve()
    sys.path[:0] = [str(checkout), str(here.parents[2])]
    os.environ["PYTHONPATH"] = str(checkout)  # for the page's server
    # A line for each case keeps the file short, and a change to it readable.
    sections = [
        f'"{name}": {{\n'
        + ",\n".join(f" {json.dumps(case)}: {json.dumps(found)}" for case, found in part.items())
        + "\n}"
        for name, part in record(checkout).items()
    ]
    (here / "recorded.json").write_text("{\n" + ",\n".join(sections) + "\n}\n")


if __name__ == "__main__":
    main()
