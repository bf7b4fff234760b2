"""The named On Par sheet by a plain reportlab script:  platypus_sheets.py ROSTER OUT FONT_FOLDER"""

import sys
from functools import partial
from pathlib import Path

from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Flowable, PageBreak, Paragraph, SimpleDocTemplate, Table

SEATS = "ABCDE"
STEPS = [
    "<b>Par</b> is the number to aim for.",
    "<b>Roll</b> and write it. Pass the die left.",
    "<b>Count the hops</b>, up or down, from par to your roll. That is your score.",
]
BANDS = {
    1: "<b>One roll:</b> the letter shows who rolls. Your team shares one total for each game.",
    7: "<b>Two rolls:</b> two players roll, then add. "
    "If par is 7 and you roll 5 + 4 = 9, you score 2.",
}
TIGHT = [(f"{side}PADDING", (0, 0), (-1, -1), 1) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")]
TIGHT.append(("FONT", (0, 0), (-1, -1), "regular", 10))


class Picture(Flowable):
    def __init__(self, width, height, paint, *arguments):
        super().__init__()
        self.width, self.height, self.paint, self.arguments = width, height, paint, arguments

    def draw(self):
        self.paint(self.canv, *self.arguments)


def write(canvas, x, y, text, font="regular", size=12):
    canvas.setFont(font, size)
    canvas.drawCentredString(x, y, str(text))


def ring(canvas, x, y, letter, radius=7, solid=False):
    canvas.setFillGray(0 if solid else 1)
    canvas.circle(x, y, radius, fill=1)
    canvas.setFillGray(1 if solid else 0)
    write(canvas, x, y - radius / 2, letter, "bold", max(8, radius * 1.4))
    canvas.setFillGray(0)


def polygon(canvas, points, fill):
    path = canvas.beginPath()
    path.moveTo(*points[0])
    for point in points[1:]:
        path.lineTo(*point)
    path.close()
    canvas.drawPath(path, fill=fill)


def flag(canvas, x, y, height):
    top = y + height
    canvas.line(x, y, x, top)
    polygon(canvas, [(x, top), (x + height * 0.7, top - height / 4), (x, top - height / 2)], 1)


def pennant(canvas, par):
    polygon(canvas, [(0, 22), (21, 22), (28, 13), (21, 4), (0, 4)], 0)
    canvas.line(0, 0, 0, 22)
    write(canvas, 12, 8, par, "bold", 14)


def die_showing_five(canvas, x, y, side):
    canvas.roundRect(x, y, side, side, side / 5)
    for across, up in ((1, 1), (1, 3), (2, 2), (3, 1), (3, 3)):
        canvas.circle(x + across * side / 4, y + up * side / 4, side / 11, stroke=0, fill=1)


def hop(canvas, x, y, width, height):
    canvas.arc(x, y - height, x + width, y + height, 0, 180)


def number_line(canvas, numbers, left, step):
    canvas.line(left, 14, left + step * len(numbers), 14)
    for place, number in enumerate(numbers):
        x = left + step * (place + 0.5)
        canvas.line(x, 11, x, 17)
        write(canvas, x, 0, number, size=10)


def masthead(canvas):
    write(canvas, 45, 26, "On Par", "bold", 30)
    write(canvas, 47, 6, "Team score sheet")
    canvas.line(0, 0, 512, 0)
    hop(canvas, 380, 0, 132, 14)
    flag(canvas, 470, 8, 40)
    canvas.roundRect(392, 14, 32, 32, 6)
    for x in (402, 414):
        canvas.circle(x, 34, 2.5, fill=1)
    canvas.arc(400, 20, 416, 30, 180, 180)
    canvas.setDash(1, 3)
    hop(canvas, 275, 8, 55, 26)
    hop(canvas, 330, 8, 60, 30)


def team_line(canvas, number, names):
    write(canvas, 22, 6, f"Team {number}", "bold")
    x = 56
    for seat, name in zip(SEATS, names, strict=True):
        ring(canvas, x, 10, seat)
        canvas.setFont("regular", 12)
        canvas.drawString(x + 9, 6, name)
        x += 19 + canvas.stringWidth(name)
    canvas.setFont("regular", 10)
    canvas.drawString(x - 4, 6, "Sit in letter order, with B on A’s left.")


def worked_example(canvas):
    number_line(canvas, range(2, 7), 0, 38)
    flag(canvas, 57, 14, 18)
    for count in (1, 2):
        hop(canvas, 19 + 38 * count, 14, 38, 9)
        write(canvas, 38 + 38 * count, 25, count, "bold", 10)
    die_showing_five(canvas, 135, 19, 15)
    write(canvas, 215, 24, "Score", size=10)
    canvas.roundRect(197, 2, 36, 17, 4)
    write(canvas, 215, 6, 2, "bold")


def roll_boxes(canvas, letters):
    if len(letters) == 1:
        canvas.roundRect(33, 0, 36, 29, 4)
        ring(canvas, 36, 25, letters[0], 5)
        return
    for place, (letter, sign) in enumerate(zip(letters, "+=", strict=True)):
        canvas.roundRect(37 * place, 0, 28, 29, 4)
        ring(canvas, 37 * place + 3, 25, letter, 5)
        write(canvas, 37 * place + 32.5, 11, sign)
    canvas.setLineWidth(1.5)
    canvas.roundRect(74, 0, 28, 29, 4)


def steps():
    badges = [Picture(14, 14, partial(ring, solid=True), 7, 7, number) for number in (1, 2, 3)]
    words = [Paragraph(step, BODY) for step in STEPS]
    pictures = [
        Picture(28, 22, pennant, 3),
        Picture(29, 29, die_showing_five, 0, 0, 29),
        Picture(235, 34, worked_example),
    ]
    rows = [
        [cell for pair in zip(badges, words, strict=True) for cell in pair],
        [cell for picture in pictures for cell in ("", picture)],
    ]
    return Table(
        rows, [18, 104, 18, 112, 18, 242], style=[*TIGHT, ("VALIGN", (0, 0), (5, 0), "TOP")]
    )


def scorecard():
    rows = [["", "", "Game 1", "", "Game 2", "", "Game 3", ""]]
    rows.append(["Round", "Par", *["Roll", "Score"] * 3])
    heights, turn = [14, 14], 0
    style = [*TIGHT, ("ALIGN", (0, 0), (-1, -1), "CENTER"), ("VALIGN", (0, 0), (-1, -1), "MIDDLE")]
    style.append(("GRID", (2, 0), (-1, -1), 0.75, "black"))
    style += [("SPAN", (column, 0), (column + 1, 0)) for column in (2, 4, 6)]
    for par in range(1, 13):
        if par in BANDS:
            whole_row = (0, len(rows)), (-1, len(rows))
            style += [("SPAN", *whole_row), ("BOX", *whole_row, 1.25, "black")]
            rows.append([Paragraph(BANDS[par], BODY), *[""] * 7])
            heights.append(17)
        dice = 1 if par <= 6 else 2
        rows.append([par, Picture(28, 22, pennant, par)])
        heights.append(33)
        for game in range(3):
            letters = [SEATS[(turn + game + die) % 5] for die in range(dice)]
            rows[-1] += [Picture(102, 29, roll_boxes, letters), ""]
        turn += dice
        if par % 6 == 0:
            rows.append(["", "", *[f"Add rounds {par - 5} to {par}", ""] * 3])
            heights.append(22)
    rows.append(["The lowest\ntotal wins.", "", *["Total", ""] * 3])
    style += [("SPAN", (0, -1), (1, -1)), ("FONT", (2, -1), (-1, -1), "bold", 14)]
    return Table(rows, [32, 33, *[110, 39] * 3], [*heights, 33], style=style)


def hop_along(canvas):
    write(canvas, 23, 4, "Hop along", size=10)
    number_line(canvas, range(13), 65, 34.4)


def footer(canvas, _document):
    canvas.setFont("regular", 8)
    canvas.drawString(12.7 * mm, 11 * mm, "On Par · d6, 12 rounds · page 1 of 1")


roster, out, fonts = sys.argv[1:]
for font in ("regular", "bold"):
    pdfmetrics.registerFont(TTFont(font, Path(fonts, f"{font}.ttf")))
pdfmetrics.registerFontFamily("regular", normal="regular", bold="bold")
BODY = ParagraphStyle("body", fontName="regular", fontSize=12, leading=15)
names = [line.split()[0] for line in Path(roster).read_text(encoding="utf-8").splitlines()]
story = []
for number, start in enumerate(range(0, len(names), 5), start=1):
    story += [
        Picture(512, 48, masthead),
        Picture(512, 24, team_line, number, names[start : start + 5]),
    ]
    story += [steps(), scorecard(), Picture(512, 24, hop_along), PageBreak()]
margins = dict.fromkeys(("leftMargin", "rightMargin", "topMargin", "bottomMargin"), 12.7 * mm)
SimpleDocTemplate(out, pagesize=A4, **margins).build(story, footer, footer)
