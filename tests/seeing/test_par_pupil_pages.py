"""A child can play On Par from its sheet alone, in any size of type, and mark it from its key."""

import json
import re
from ctypes import c_float
from itertools import pairwise
from math import dist

import pypdfium2
import pytest
from pypdfium2 import raw

from tests.pdfs import MM, Box
from tests.seeing.sight import NUMBER, number, pages_of

TEAM = "--name Uma --name Wren --name Kai --name Theo"
TEACHES = {
    "individual": "roll twice, and add",
    "over-under": "Hops down give a minus score",
    "start-with-zero": "rolls until they get 1",
    "second-chance": "you may roll again once",
    "nine-holes": "two players roll, then add",
    "best-of-two": "roll 2 times",
    "nudge": "3 nudges a game",
    "hole-in-one": "you score −2",
    "drop-worst": "cross out your worst round",
    "any-order": "any empty round",
}


def number_lines(page):
    """For each number line across a `sight.Page`, its labels by the mark that they stand under."""
    lines = [shape for shape in page.shapes if shape.is_line]
    found = []
    for axis in (one.box for one in lines if one.height == 0 and one.width > 140 * MM):
        marks = [
            one.box
            for one in lines
            if one.width == 0 and one.height < 12 and one.box.bottom < axis.top - 2 < one.box.top
        ]
        under = [words for words in page.words if 0 < axis.top - words.box.top < 20]
        labels = {
            index: number(words.text)
            for index, mark in enumerate(marks)
            for words in under
            if re.fullmatch(NUMBER, words.text) and abs(words.box.middle[0] - mark.left) < 2
        }
        if labels:
            found.append((len(marks), labels))
    return found


def values_marked(page):
    """The value of each mark on a page's number lines, as their labels give it."""
    values = []
    for marks, labels in number_lines(page):
        (step,) = {(high - low) / (b - a) for (a, low), (b, high) in pairwise(labels.items())}
        index, value = next(iter(labels.items()))
        values += [value + (mark - index) * step for mark in range(marks)]
    return sorted(set(values))


def line_weights(pdf):
    """The weight of each path's line on the first page, by the path's middle."""
    weights = {}
    for path in pypdfium2.PdfDocument(pdf.data)[0].get_objects([raw.FPDF_PAGEOBJ_PATH]):
        weight = c_float()
        raw.FPDFPageObj_GetStrokeWidth(path, weight)
        weights[Box(*path.get_bounds()).middle] = weight.value
    return weights


def own_copy(dicepress, options):
    """The sides of a team's sheets that are one pupil's own."""
    usual = len(dicepress.pdf(f"worksheet on-par {TEAM} {options}"))
    pdf = dicepress.pdf(f"worksheet on-par {TEAM} {options} --for Kai:text-size=24")
    pages = [at for at in range(len(pdf)) if min(size for *_, size in pdf.letters(at)) >= 24]
    assert len(pages) == len(pdf) - usual
    return [pages_of(pdf)[at] for at in pages]


class TestTheSheet:
    @pytest.mark.wide_except(3)
    @pytest.mark.parametrize("variant", TEACHES)
    def test_it_teaches_the_whole_game_on_one_side(self, dicepress, variant):
        (text,) = dicepress.pdf(f"worksheet on-par --variant {variant} --paper letter").pages
        for words in ("on the number line", "Each row is a round", "Add the subtotals"):
            assert words in text
        assert TEACHES[variant] in text
        assert "The lowest total wins. A tie is a shared win." in text

    @pytest.mark.wide_except(2)
    @pytest.mark.parametrize("document", ["worksheet", "practice", "answer-key"])
    @pytest.mark.parametrize(("options", "differs"), [("", False), ("--variant nine-holes", True)])
    def test_round_stands_only_where_it_differs_from_par(self, read, document, options, differs):
        assert ("Round Par" in read(f"{document} on-par {options}")) == differs

    @pytest.mark.parametrize(
        ("options", "hit"),
        [
            ("", r"If par is (\d) and you roll \1, you score 0\."),
            ("--variant over-under", r"If par is (\d) and you roll \1, you score 0\."),
            ("--text-size 24", r"Hit par: 0\."),
            ("--variant hole-in-one", "you score −2"),
            ("--variant hole-in-one --text-size 24", "you score −2"),
        ],
    )
    def test_it_says_where_par_is_and_what_a_hit_scores(self, dicepress, options, hit):
        text = dicepress.pdf(f"worksheet on-par {options}").text
        assert "number in the flag" in text
        assert re.search(hit, text)
        assert bool(re.search(r"(score|par:) 0\.", text)) == ("hole-in-one" not in options)

    @pytest.mark.wide_except(2)
    @pytest.mark.parametrize("options", ["", "--text-size 24", "--die d6 --die d8 --players 8"])
    @pytest.mark.parametrize("games", [1, 2])
    def test_each_of_several_games_has_its_winner(self, dicepress, options, games):
        text = dicepress.pdf(f"worksheet on-par --games {games} {options}").text
        said = "Each game has its own winner." if "die" in options else "Teams compare after each"
        assert (said in text) == (games == 2)

    @pytest.mark.parametrize("paper", ["a4", "letter"])
    def test_the_steps_part_the_hops_from_the_number_line(self, look, paper):
        (page,) = look(f"worksheet on-par {TEAM} --paper {paper}")
        step, line = (
            next(words.box for words in page.words if words.text.startswith(start))
            for start in ("Score:", "Number")
        )
        assert min(die.box.bottom for die in page.dice) > step.top > line.top

    def test_a_subtotal_says_how_many_scores_it_adds(self, dicepress):
        text = dicepress.pdf("worksheet on-par --variant nine-holes --games 1").text
        assert re.findall(r"Subtotal: add (\d+) scores", text) == ["4", "5"]

    def test_with_no_subtotals_the_total_adds_the_scores(self, dicepress):
        text = dicepress.pdf("worksheet on-par --rounds 4").text
        assert ("Total Add the scores" in text, "ubtotal" in text) == (True, False)

    def test_a_heavy_box_is_always_a_score(self, dicepress):
        pdf = dicepress.pdf("worksheet on-par --games 1")
        (page,), weights = pages_of(pdf), line_weights(pdf)
        boxes = [one for one in page.shapes if one.is_rounded_box and not one.is_filled]
        boxes = [one.box for one in boxes if one.width < 45 and one.height > 15]
        example, *grid = sorted(boxes, key=lambda box: -box.top)

        def weight(box):
            return weights[min(weights, key=lambda middle: dist(middle, box.middle))]

        *_, heading = (words for words in page.words if words.text == "Score")
        scores = [box for box in grid if box.left < heading.box.middle[0] < box.right]
        rolls = [box for box in grid if box not in scores]
        assert (len(scores), len(rolls)) == (12, 6 + 6 * 3)
        assert set(map(weight, scores)) == {weight(example)}
        assert max(map(weight, rolls)) < weight(example) / 2

    @pytest.mark.parametrize(("language", "from_the_right"), [("en", False), ("ar", True)])
    def test_the_boxes_of_a_sum_run_the_way_of_the_page(self, dicepress, language, from_the_right):
        pdf = dicepress.pdf(f"worksheet on-par --games 1 --language {language}")
        plus, equals = (min(pdf.find(0, sign), key=lambda box: box.top) for sign in "+=")
        assert (plus.left > equals.left) == from_the_right


class TestTheNumberLine:
    @pytest.mark.wide_except(1)
    @pytest.mark.parametrize("paper", ["a4", "letter"])
    def test_mixed_dice_have_one_each_on_one_side(self, look, paper):
        pages = look(f"worksheet on-par --players 8 --die d6 --die d20 --paper {paper}")
        assert list(map(values_marked, pages)) == [list(range(13)), list(range(41))]

    @pytest.mark.wide_except(2)
    @pytest.mark.parametrize(
        ("options", "values"),
        [
            ("--die d20", range(41)),
            ("--die d30", range(61)),
            ("--die d100 --rounds 40", range(201)),
            ("--die d12 --text-size 36", range(25)),
            ("--die d100 --rounds 12 --text-size 24", range(0, 201, 10)),
            ("--text-size 20 --language en --language es", range(13)),
        ],
    )
    def test_it_is_whole_on_every_side(self, look, options, values):
        pages = look(f"worksheet on-par {options} {TEAM} --paper letter")
        assert len(pages) > 1
        assert list(map(values_marked, pages)) == [list(values)] * len(pages)


class TestLargePrint:
    @pytest.mark.wide_except(2)
    @pytest.mark.parametrize("paper", ["a4", "letter"])
    @pytest.mark.parametrize(("games", "most_sides"), [(1, 2), (2, 3), (3, 3)])
    def test_a_pupil_can_follow_her_teams_game(self, dicepress, paper, games, most_sides):
        pages = own_copy(dicepress, f"--paper {paper} --games {games}")
        first, *later = (page.text for page in pages)
        assert len(pages) <= most_sides
        assert list(map(values_marked, pages)) == [list(range(13))] * len(pages)
        assert all("Team 1" in page.text for page in pages)
        for words in ("Copy your team’s rolls here.", "A Uma B Wren C Kai D Theo", "up or down"):
            assert words in first.replace("○ ", "")
        assert not any("Theo" in text for text in later)
        assert ("Write the sum." in later[-1]) == (games > 1)

    def test_one_box_has_the_letters_of_the_teams_sheet(self, dicepress):
        team, *own = dicepress.pdf(f"worksheet on-par {TEAM} --for Kai:text-size=24").pages
        pairs = re.findall(r"([A-D]) \+ ([A-D])", team)
        assert len(pairs) == 6 * 3
        assert re.findall(r"([A-D])\+([A-D])", " ".join(own)) == pairs

    def test_with_no_room_for_letters_each_game_says_who_starts(self, dicepress):
        text = dicepress.pdf(f"worksheet on-par {TEAM} --games 3 --text-size 36").text
        assert re.findall(r"([A-D]) starts", text) == ["A", "B", "C"]

    @pytest.mark.wide_except(1)
    @pytest.mark.parametrize("variant", TEACHES)
    def test_a_variant_takes_three_at_most_and_its_rules_one(self, dicepress, variant):
        options = f"--variant {variant} --paper letter"
        pages = own_copy(dicepress, options)
        assert len(pages) <= 3
        assert TEACHES[variant].split()[-1] in " ".join(page.text for page in pages).lower()
        assert len(dicepress.pdf(f"rule-cards on-par {options} --text-size 24")) == 1

    @pytest.mark.wide_except(2)
    @pytest.mark.parametrize("document", ["worksheet", "rule-cards", "practice"])
    @pytest.mark.parametrize(
        ("size", "options"),
        [
            (36, "--die d12"),
            (20, "--language en --language es"),
            (36, "--die d20 --rounds 12 --variant best-of-two --language en --language es"),
        ],
    )
    def test_it_is_never_refused_and_nothing_is_smaller(self, dicepress, document, size, options):
        pdf = dicepress.pdf(f"{document} on-par {options} --text-size {size} --paper letter")
        pdf.assert_printable(6, smallest=size)

    def test_practice_has_a_number_line_on_every_side(self, look):
        pages = look("practice on-par --text-size 24 --paper letter")
        assert list(map(values_marked, pages)) == [list(range(13))] * len(pages)
        assert 1 < len(pages) <= 3

    def test_a_bilingual_sheet_keeps_its_pictures(self, look):
        first = look(f"worksheet on-par {TEAM} --language en --language es --paper letter")[0]
        assert [first.pips(die) for die in first.dice] == [5, 5]


class TestTheRuleCard:
    @pytest.mark.wide_except(3)
    @pytest.mark.parametrize("paper", ["a4", "letter"])
    @pytest.mark.parametrize("options", ["", *(f"--variant {name}" for name in TEACHES)])
    def test_two_share_a_side_and_leave_nothing_open(self, dicepress, options, paper):
        (text,) = dicepress.pdf(f"rule-cards on-par {options} --paper {paper}").pages
        assert text.count("How to play") == 2
        assert not re.search("If (?!par is)|letter", text)

    @pytest.mark.wide_except(1)
    @pytest.mark.parametrize(
        ("options", "has_letters"),
        [("", True), ("--variant any-order", False), ("--masters", False)],
    )
    def test_in_a_pack_it_speaks_of_letters_if_the_sheet_has_them(
        self, dicepress, options, has_letters
    ):
        text = dicepress.pack(f"on-par --players 8 {options}")[0].text
        assert ("the letter shows who rolls" in text) == has_letters
        assert ("The letters on your sheet show who rolls." in text) == has_letters
        assert ("take turns to roll" in text) != has_letters

    @pytest.mark.parametrize(("options", "count"), [("", 6), ("--variant nine-holes", 5)])
    def test_it_says_which_rounds_have_two_rolls(self, dicepress, options, count):
        text = dicepress.pdf(f"rule-cards on-par {options}").text
        assert f"In the last {count} rounds, two players roll once each." in text


class TestKeys:
    def questions_and_key(self, dicepress, options):
        questions = json.loads(dicepress.output(f"practice on-par {options} --json"))["questions"]
        return questions, dicepress.pdf(f"answer-key on-par {options}").pages[0]

    def test_dice_are_added_before_the_score_is_found(self, dicepress):
        questions, key = self.questions_and_key(dicepress, "--level young")
        pairs = [one for one in questions if len(one.get("faces", ())) == 2]
        assert pairs
        for one in pairs:
            first, second = one["faces"]
            low, high = sorted((first + second, one["par"]))
            assert f"{first} + {second} = {first + second}, {high} − {low} = {high - low}" in key

    @pytest.mark.parametrize("options", ["", "--variant over-under"])
    def test_a_missing_roll_is_found_from_par(self, dicepress, options):
        questions, key = self.questions_and_key(dicepress, f"--level middle {options}")
        for one in questions[:9]:
            sign = "+" if one["side"] == "over" else "−"
            assert f"Roll {one['par']} {sign} {abs(one['score'])} = {one['answer']} " in key

    def test_the_worst_round_comes_off_after_all_are_added(self, dicepress):
        questions, key = self.questions_and_key(dicepress, "--variant drop-worst")
        scores = [abs(sum(row["faces"]) - row["par"]) for row in questions[-1]["rounds"]]
        whole, worst = sum(scores), max(scores)
        added = " + ".join(map(str, scores))
        assert f"Total {added} = {whole} {whole} − {worst} = {whole - worst} " in key

    def test_the_wrong_score_is_ringed(self, dicepress):
        questions, _ = self.questions_and_key(dicepress, "--level middle")
        wrong = [
            row["written"]
            for one in questions[9:]
            for row in one["rounds"]
            if row["written"] != abs(sum(row["faces"]) - row["par"])
        ]
        for document, ringed in (("answer-key", wrong), ("practice", [])):
            page = pages_of(dicepress.pdf(f"{document} on-par --level middle"))[0]
            rings = [shape for shape in page.shapes if shape.is_empty_circle]
            assert [number(page.text_in(ring.box)) for ring in rings] == ringed

    def test_the_sample_games_total_adds_its_subtotals(self, dicepress):
        key = dicepress.pdf("answer-key on-par").pages[-1]
        first, second = map(int, re.findall(r"add 6 scores (\d+)", key))
        assert f"Total {first} + {second} = {first + second} " in key
