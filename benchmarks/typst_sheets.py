"""The named On Par sheet by Typst, untagged:  typst_sheets.py ROSTER OUT FONT_FOLDER"""

import json
import sys
from pathlib import Path

import typst

names = [line.split()[0] for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()]
teams = [names[start : start + 5] for start in range(0, len(names), 5)]
typst.compile(
    str(Path(__file__).with_name("sheets.typ")),
    output=sys.argv[2],
    font_paths=[sys.argv[3]],
    ignore_system_fonts=True,
    sys_inputs={"teams": json.dumps(teams)},
    pdf_tags=False,
)
