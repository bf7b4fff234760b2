"""The named On Par sheet by a plain reportlab script:  platypus_sheets.py ROSTER OUT FONT_FOLDER"""

import sys
from pathlib import Path

from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Flowable, PageBreak, Paragraph, SimpleDocTemplate, Table

roster, out, fonts = sys.argv[1:]
for font in ("regular", "bold"):
    pdfmetrics.registerFont(TTFont(font, Path(fonts, f"{font}.ttf")))
BODY = ParagraphStyle("body", fontName="regular", fontSize=12, leading=15)
TITLE = ParagraphStyle("title", fontName="bold", fontSize=24, leading=30)
STEPS = [
    "1. Roll, write your roll, and pass the die to the left.",
    "2. From round 7, two players roll once each and add.",
    "3. Your score is how far your roll is from par.",
    "4. Add up. The lowest total wins. Letters show who rolls.",
    "Over par: par 3, roll 5. 5 − 3 = 2. Under par: par 4, roll 1. 4 − 1 = 3.",
]
CORNERS = [(1, 1), (-1, -1), (-1, 1), (1, -1), (-1, 0), (1, 0)]
FONT = ("FONT", (0, 0), (-1, -1), "regular", 10)


class Dice(Flowable):
    def __init__(self, faces):
        super().__init__()
        self.faces, self.width, self.height = faces, 18 * len(faces), 16

    def draw(self):
        for index, face in enumerate(self.faces):
            self.canv.roundRect(18 * index, 0, 16, 16, 3)
            for x, y in CORNERS[: face - face % 2] + [(0, 0)] * (face % 2):
                self.canv.circle(18 * index + 8 + 4 * x, 8 + 4 * y, 1.5, stroke=0, fill=1)


def score_table():
    rows = [["", "", "", "Game 1", "", "Game 2", "", "Game 3", ""]]
    rows.append(["Round", "Par", "Dice", *["Roll", "Score"] * 3])
    turn = 0
    for par in range(1, 13):
        faces = [par] if par <= 6 else [6, par - 6]
        rows.append([par, par, Dice(faces)])
        for game in range(3):
            who = " + ".join("ABCDE"[(turn + game + n) % 5] for n in range(len(faces)))
            rows[-1] += [who + "\n__ + __ = __" * (par > 6), ""]
        turn += len(faces)
        if par % 6 == 0:
            rows.append(["", "", "Subtotal", *[f"rounds {par - 5}–{par}", ""] * 3])
    rows.append(["", "", "Total", *[""] * 6])
    style = [
        FONT,
        ("GRID", (0, 0), (-1, -1), 0.75, "black"),
        ("LINEABOVE", (0, 9), (-1, 9), 2.5, "black"),
    ]
    widths = [14 * mm, 10 * mm, 18 * mm, *[27 * mm, 18 * mm] * 3]
    return Table(rows, widths, [6 * mm] * 2 + [11 * mm] * 15, style=style)


def footer(canvas, _document):
    canvas.setFont("regular", 8)
    canvas.drawString(12.7 * mm, 12.7 * mm, "On Par · d6, 12 rounds · page 1 of 1")


names = [line.split()[0] for line in Path(roster).read_text(encoding="utf-8").splitlines()]
story = []
for number, start in enumerate(range(0, len(names), 5), start=1):
    team = "  ".join(
        f"({seat}) {name}" for seat, name in zip("ABCDE", names[start : start + 5], strict=True)
    )
    line = Table(
        [list(range(13))], 13 * mm, style=[FONT, ("LINEABOVE", (0, 0), (-1, 0), 1, "black")]
    )
    story += [Paragraph("On Par", TITLE), Paragraph(f"Team {number}  {team}", BODY)]
    story += [*(Paragraph(step, BODY) for step in STEPS), line, score_table(), PageBreak()]
margins = dict.fromkeys(("leftMargin", "rightMargin", "topMargin", "bottomMargin"), 12.7 * mm)
SimpleDocTemplate(out, pagesize=A4, **margins).build(story, footer, footer)
