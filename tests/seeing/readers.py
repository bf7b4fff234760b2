"""Where each figure stands on the built-in pages. When a page is redesigned, mend its reader here.

Each reader takes the text from `sight.seen`, unless it says otherwise, and checks nothing.
"""

import re
from dataclasses import dataclass
from statistics import mode

from tests.seeing.sight import NUMBER, between, dice, number, numbers

DICE = r"(?:\[\d\]_? )+"


def _rows(cells, width):
    return [cells[at : at + width] for at in range(0, len(cells), width)]


def _cells(text):
    """Numbers, with 0 for a dash and None for "never"."""
    words = {"–": 0, "never": None}
    found = re.findall(f"{NUMBER}|–|never", text)
    return [words[cell] if cell in words else number(cell) for cell in found]


# On Par


def dice_by_par(sheet):
    table = between(sheet, "Round Par Dice", "Total")
    return {int(par): dice(shown) for par, shown in re.findall(rf"\d+ (\d+) ({DICE})", table)}


def rollers_by_game(sheet):
    """For each game, the letters of the players who roll in each round."""
    table = between(sheet, "Round Par Dice", "Total")
    rounds = [re.findall(r"\b[A-L](?: \+ [A-L])*\b", row) for row in re.split(DICE, table)[1:]]
    return [[cell.split(" + ") for cell in game] for game in zip(*rounds, strict=True)]


def seated_names(sheet):
    return dict(re.findall(r"○ ([A-L]) (\w+)", sheet))


def worked_examples(text):
    """Each is its heading, par, dice and working."""
    found = re.findall(rf"(Over|Under|On) par (\d+) ({DICE})(\d+ − \d+ = −?\d+)", text)
    return [(side, int(par), dice(shown), numbers(sum_)) for side, par, shown, sum_ in found]


def number_line(text):
    return numbers(between(text, "Count the steps:", "[A-Z]"))


def fair_points(sheet):
    """The boxes of the strip, each a highest total and its points."""
    totals, points = re.search(r"Total up to ([\d ]+) Fair points ([\d ]+)", sheet).groups()
    return list(zip(numbers(totals), numbers(points), strict=True))


def look_up_grids(key):
    """For each grid, the score by par and roll."""
    grids = []
    for cells in map(numbers, re.findall(r"Roll Par ([\d −]+)", key)):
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
    row = r"\d+ (\d+) (?:(\d+ \+ \d+) = )?(\d+) (\d+ − \d+ = −?\d+)"
    blocks = []
    for rows, subtotal in re.findall(rf"(.*?)Subtotal ({NUMBER})", table):
        rounds = [
            SampleRound(int(par), numbers(faces or roll), int(roll), numbers(working))
            for par, faces, roll, working in re.findall(row, rows)
        ]
        blocks.append((rounds, number(subtotal)))
    return blocks, numbers(between(table, "Total", "$"))[0]


def mean_total(guide):
    return numbers(between(guide, "mean total is", "and"))[0]


def usual_totals(guide):
    """The percentage of games in the usual range, and the ends of that range."""
    return numbers(re.search(r"\d+% of games end from \S+ to \S+", guide)[0])


def percentages_by_band(guide):
    """By the total that starts each bar: the figure over it, or 0 for none."""
    chart = between(guide, r"hitting every par is .*?\. ", "Share of games")
    found = re.findall(r"(−?\d+)(?: (\d+)%)?", chart)
    return {number(start): int(figure or 0) for start, figure in found}


def variant_figure(guide, name):
    """The mean at the end of a variant's row."""
    row = between(guide.replace("- ", "-"), f"What changes.*? {name} ", "$")
    return number(re.search(r"−?\d+\.\d", row)[0])


# Press your luck


def scoring_sets(text):
    """The points by how many are alike and their face, from a table with the dice along the top."""
    faces, rows = re.search(rf"({DICE})Each ([^\[]+)", text).groups()
    cells = _rows([1, *_cells(rows)], 7)
    return {(row[0], face): row[1 + at] for row in cells for at, face in enumerate(dice(faces))}


def narrow_scoring_sets(card):
    """The same, from a table with the dice down the side."""
    heads, rows = re.search(r"Each ((?:\d alike )+)((?:\[\d\] (?:[\d,–]+ )+)+)", card).groups()
    return {
        (count, int(face)): points
        for face, cells in re.findall(r"\[(\d)\]([^\[]+)", rows)
        for count, points in zip([1, *numbers(heads)], _cells(cells), strict=True)
    }


def combinations(text):
    """The dice and the points of each named combination."""
    found = re.findall(rf"((?:\[\d\] ){{5,}})(?!Each)[A-Z][a-z (): ]+ ({NUMBER})", text)
    return [(dice(shown), number(points)) for shown, points in found]


def scoring_throws(key):
    """Each line of the key's table: its dice, the parts of its sum, and its points."""
    table = between(key, "Table of scoring throws", "$")
    found = re.findall(rf"({DICE})(?:([\d, +]+) = )?({NUMBER})", table)
    return [(tuple(dice(shown)), numbers(parts), number(points)) for shown, parts, points in found]


def keep_example(cards):
    """The dice of the example of a keep, and its working."""
    return between(cards, "dice that score:", r" \d\. ")


def bust_example(cards):
    return dice(between(cards, "That is a bust:", "You lose"))


def building_example(cards):
    """For each throw, its dice and working."""
    return re.findall(rf"(?:Ann|Bo builds) ({DICE}[\d, +=]+)", cards)


def odds_on_the_card(cards):
    """By dice to throw: the percentage of busts, and the total to bank from."""
    rows = _rows(_cells(between(cards, "Bank from", "This earns")), 3)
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
    return [rings.count("○") for rings in re.findall(r"mulligans ((?:○ )+|none)", pad)]


# Practice and packs


def exercises(page):
    """What stands on one page of a practice sheet or its key, without the footer."""
    return re.sub(r" (?:On Par|Ten Thousand) · .* · page \d+ of \d+$", "", page)


def explanation_of_the_tally(text):
    return between(text, r"What would happen with 1,000 \w+\?", "$")


def question_numbers(page):
    """Of a `sight.Page`. A number that ends a sentence may be among them."""
    starts = (re.match(r"(\d+)\.(?: |$)", words.text) for words in page.words)
    return [int(found[1]) for found in starts if found]


def practice_version(page):
    """The letter of the practice sheet or key that starts on this page, if one does."""
    found = re.search(r"(?:Practice|Answer key), version (\w)", page)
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


# Charts. These take a `sight.Page`.


def bars(page):
    """The longest run of rectangles that stand on one line."""
    rectangles = [shape for shape in page.shapes if shape.is_rectangle]
    axis = mode(round(shape.box.bottom, 1) for shape in rectangles)
    return [shape for shape in rectangles if round(shape.box.bottom, 1) == axis]


def is_striped(page, bar):
    return page.darkness(bar.box) > 0.05
