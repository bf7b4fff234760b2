"""Where each figure stands on the built-in pages. When a page is redesigned, mend its reader here.

A reader takes a `sight.Page` if it says so, and otherwise text. It checks nothing. What is read
from a drawing, whatever the words around it, is in diagrams.py.
"""

import re
from dataclasses import dataclass
from math import inf

from tests.seeing.sight import NUMBER, between, dice, holds, number, numbers

DICE = r"(?:\[\d\]°? )+"
RANGE = rf"{NUMBER}(?:(?:– ?| to ){NUMBER}|\+)?"


def _rows(cells, width):
    return [cells[at : at + width] for at in range(0, len(cells), width)]


def _cells(text):
    """Numbers, with 0 for a dash and None for the advice never to bank."""
    words = {"–": 0, "never": None, "Always": None}
    found = re.findall("|".join([NUMBER, *words]), text)
    return [words[cell] if cell in words else number(cell) for cell in found]


def ends_of(label):
    """The lowest and highest of "20–22", "−3 to 1", "7" or "950+". A bust is 0."""
    ends = [0] if label == "Bust" else numbers(label)
    return ends[0], inf if label.endswith("+") else ends[-1]


def chart_page(guide):
    """Of the pages of a guide, the one with its chart."""
    (page,) = (page for page in guide if "striped" in page.text)
    return page


def striped_range(guide):
    """The ends of the range that the guide says is striped."""
    return tuple(numbers(re.search(rf"from ({NUMBER} to {NUMBER})[^.]* striped", guide)[1]))


# On Par


def rollers_by_game(sheet):
    """For each game, the letters of the players who roll in each round."""
    rows = re.findall(r"\d+ ((?:○ [A-L] (?:[+=] )?)+)", between(sheet, "Par Roll", "$"))
    rounds = [re.findall(r"[A-L](?: \+ [A-L])*", row.replace("○ ", "")) for row in rows]
    return [[cell.split(" + ") for cell in game] for game in zip(*rounds, strict=True)]


def seated_names(sheet):
    return dict(re.findall(r"○ ([A-L]) (\w+)", between(sheet, "^", "Par Roll")))


def captions_of_examples(text):
    """The par and the roll that each names."""
    return [tuple(numbers(found)) for found in re.findall(rf"Par {NUMBER}, roll {NUMBER}", text)]


def example_of_adding(text):
    """Its par, the rolls, their sum and the score."""
    found = re.search(r"par is (\d+) [a-z ]+ ([\d +]+) = (\d+), [a-z ]+ (−?\d+)", text)
    return number(found[1]), numbers(found[2]), number(found[3]), number(found[4])


def number_line(text):
    return numbers(between(text, "Number line", "[A-Z]"))


def fair_points(sheet):
    """The boxes of the strip, each a lowest total, a highest total and their points."""
    rows = re.findall(rf"Total ((?:{RANGE} )+)Fair points ([\d ]+)", sheet)
    return [
        (*ends_of(label), figure)
        for totals, points in rows
        for label, figure in zip(re.findall(RANGE, totals), numbers(points), strict=True)
    ]


def look_up_grids(key):
    """For each grid, the score by par and roll."""
    grids = []
    for cells in map(numbers, re.findall(r"Par ((?:−?\d+ ){6,})", key)):
        width = next(at for at in range(1, len(cells)) if cells[at] <= cells[at - 1])
        rolls, rows = cells[:width], _rows(cells[width:], width + 1)
        grids.append({(row[0], roll): row[1 + at] for row in rows for at, roll in enumerate(rolls)})
    return grids


@dataclass(frozen=True)
class SampleRound:
    par: int
    faces: list[int]
    roll: int
    working: list[int]  # 5 − 3 = 2 is [5, 3, 2]


def sample_game(key):
    """Its blocks, each some rounds and their subtotal, and then its total."""
    table = between(key, "A sample game.*?Score", "·")
    row = r"(\d+) (?:(\d+ \+ \d+) = )?(\d+) (\d+ − \d+ = −?\d+)"
    blocks = []
    for rows, subtotal in re.findall(rf"(.*?)Subtotal ?: add \d+ scores ({NUMBER})", table):
        rounds = [
            SampleRound(int(par), numbers(faces or roll), int(roll), numbers(working))
            for par, faces, roll, working in re.findall(row, rows)
        ]
        blocks.append((rounds, number(subtotal)))
    return blocks, numbers(between(table, "Total", "$"))[-1]


def mean_total(guide):
    return numbers(between(guide, "mean total is", "$"))[0]


def share_of_usual_totals(guide):
    return int(re.search(r"(\d+)% of games end", guide)[1])


def variant_figure(guide, name):
    """The mean at the end of a variant's row."""
    row = between(guide.replace("- ", "-"), f"What changes.*? {name} ", "$")
    return number(re.search(r"−?\d+\.\d", row)[0])


# Press your luck


def scoring_sets(text):
    """The points by how many are alike and their face, from a table with the dice along the top."""
    faces, rows = re.search(rf"({DICE})Each die ([^\[]+)", text).groups()
    cells = _rows([1, *_cells(rows)], 7)
    return {(row[0], face): row[1 + at] for row in cells for at, face in enumerate(dice(faces))}


def narrow_scoring_sets(card):
    """The same, from a table with the dice down the side."""
    heads, rows = re.search(
        r"Each die ((?:\d the same )+)((?:\[\d\] (?:[\d,–]+ )+)+)", card
    ).groups()
    return {
        (count, int(face)): points
        for face, cells in re.findall(r"\[(\d)\]([^\[]+)", rows)
        for count, points in zip([1, *numbers(heads)], _cells(cells), strict=True)
    }


def combinations(text):
    """The dice and the points of each named combination."""
    found = re.findall(rf"((?:\[\d\] ){{5,}})(?!Each|Start)[A-Z][a-z (): ]+ ({NUMBER})", text)
    return [(dice(shown), number(points)) for shown, points in found]


def scoring_throws(key):
    """Each line of the key's table: its dice, the parts of its sum, and its points."""
    table = between(key, "Table of scoring throws", "$")
    found = re.findall(rf"({DICE})(?:([\d, +]+) = )?({NUMBER})", table)
    return [(tuple(dice(shown)), numbers(parts), number(points)) for shown, parts, points in found]


def turn_example(cards):
    """The dice as they are thrown, and the same dice with those that are kept."""
    return re.findall(DICE, between(cards, "Your turn", "Choose"))


def mulligan_example(cards):
    """The die that busts, and the die that is thrown in its place."""
    return dice(between(cards, "second try", "Age"))


def building_example(cards):
    """For each throw: its dice, the figures under them, and what is banked."""
    throws = re.findall(rf"(?:Ann throws|Bo builds on \d+) ({DICE})(.*?) banks ({NUMBER})", cards)
    return [(shown, numbers(working), number(banked)) for shown, working, banked in throws]


def odds_on_the_card(cards):
    """By dice to throw: the percentage of busts, and the total to bank from."""
    table = between(cards, "Dice to throw", r"\.")
    rows = _rows(_cells(table.replace("[0]", "")), 3)
    return {count: (bust, bank) for count, bust, bank in rows}


def odds_in_the_guide(guide):
    """The same, from the guide."""
    rows = re.search(r"Dice to throw(.*?)Chance of a bust(.*?)Bank from(.*?)[A-Z]", guide).groups()
    return {count: (bust, bank) for count, bust, bank in zip(*map(_cells, rows), strict=True)}


def mean_turn(guide):
    return numbers(between(guide, "a turn makes", "on average"))[0]


def least_first_bank(text):
    return numbers(between(text, "first bank must be", "or more"))[0]


def mulligans_by_age(cards):
    ages, counts = re.search(r"Age (up to [\d +]+) Mulligans ([\d ]+)", cards).groups()
    return dict(zip(numbers(ages), numbers(counts), strict=True))


def mulligan_rings(pad):
    """How many rings each player has, from left to right."""
    return [rings.count("○") for rings in re.findall(r"to cross off ((?:○ )+)", pad)]


# Practice and packs


def exercises(page):
    """What stands on one page of a practice sheet or its key, without the footer."""
    return re.sub(r" (?:On Par|Ten Thousand) · .* · page \d+ of \d+$", "", page)


def explanation_of_the_tally(text):
    return between(text, r"1,000 times\?", "$")


def bank_or_throw_questions(sheet):
    return re.findall(r"You have (.*?) on average", sheet)


def question_numbers(page):
    """The white numbers in solid circles on a `sight.Page`."""
    circles = [shape for shape in page.shapes if shape.is_circle and shape.is_solid]
    white = [words for words in page.words if words.is_white]
    return [int(words.text) for one in circles for words in white if holds(one.box, words)]


def practice_version(page):
    """The letter of the practice sheet or key that starts on this page, if one does."""
    found = re.search(r"(?:Practice|Answer key), version (\w) · \w+ · page 1 of", page)
    return found and found[1]


def die_of(page):
    """The die named in a page's footer."""
    return re.search(r"· (d\d+),", page)[1]


def number_to_bring(lesson, things):
    return int(
        re.search(rf"(\d+) (?:ordinary )?{things}", between(lesson, "What to bring", "$"))[1]
    )


def teams_on_the_leaderboard(teacher):
    return numbers(between(teacher, "Leaderboard.*?Place", "Class dot plot"))
