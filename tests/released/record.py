"""Write recorded.json from a checkout of the release:  record.py CHECKOUT"""

import contextlib
import hashlib
import json
import sys
import tempfile
from pathlib import Path


def digest(questions):
    return hashlib.sha256(json.dumps(questions).encode()).hexdigest()[:16]


def record(cases):
    def each(lines, observe):
        found = {}
        for line in lines:
            with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
                cases.copy_inputs(folder)
                found[line] = observe(line)
        return found

    def printed(line):
        outcome = cases.files_of(line)
        return {"outcome": outcome, "codes": cases.codes_in(outcome["files"])}

    practice = each(cases.PRACTICE_COMMANDS, cases.json_of).values()
    versions = [version for sheet in practice for version in sheet["versions"]]
    return {
        "flags": cases.flags(),
        "functions": cases.functions(),
        "json": each(cases.JSON_COMMANDS, cases.json_of),
        "questions": {version["code"]: digest(version["questions"]) for version in versions},
        "question_keys": {
            f"{line.split()[1]} {one['kind']}": sorted(one)
            for line, sheet in zip(cases.PRACTICE_COMMANDS, practice, strict=True)
            for one in sheet["questions"]
        },
        "printed": each(cases.PRINTING_COMMANDS, printed),
        "outcomes": each(cases.OTHER_COMMANDS, cases.files_of),
        "text": each(cases.TEMPLATE_COMMANDS, cases.with_released_templates),
        "rules": each(cases.RULE_FILES, cases.rules_of),
    }


def main():
    sys.path.insert(0, str(Path(sys.argv[1]).resolve()))
    import cases

    assert Path(cases.generator.__file__).is_relative_to(sys.path[0]), "that is not a checkout"
    # A line for each case keeps the file short, and a change to it readable.
    sections = [
        f'"{name}": {{\n'
        + ",\n".join(f" {json.dumps(case)}: {json.dumps(found)}" for case, found in part.items())
        + "\n}"
        for name, part in record(cases).items()
    ]
    (cases.HERE / "recorded.json").write_text("{\n" + ",\n".join(sections) + "\n}\n")


if __name__ == "__main__":
    main()
