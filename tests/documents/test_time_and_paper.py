"""A pack's minutes, masters and sides, read back from its PDFs."""

import json
import re
from collections import Counter

import pytest

import dicepress as api
from tests.documents.test_lessons import NAMES, least_size, questions_in
from tests.pdfs import Pdf

GAMES = ["on-par", "ten-thousand", "farkle"]
CLASS = [f"{name}{ending}" for ending in ("", "lo", "mi") for name in NAMES][:27]


@pytest.fixture(autouse=True)
def class_list(write):
    write("class.txt", "\n".join(CLASS))


def data_of(dicepress, line):
    return json.loads(dicepress.output(f"pack {line} --json"))


class TestMinutes:
    @pytest.mark.wide_except(1)
    @pytest.mark.parametrize("paper", ["a4", "letter"])
    @pytest.mark.parametrize("game", GAMES)
    def test_twenty_seven_pupils_for_twenty_minutes_take_twelve_sides(self, dicepress, game, paper):
        pupils, teacher = dicepress.pack(f"{game} --roster class.txt --minutes 20 --paper {paper}")
        assert len(pupils) + len(teacher) <= 12
        assert set(CLASS) <= set(re.findall(r"\w+", pupils.text))
        for stage in ("What happened?", "Why does it matter?", "What next?"):
            assert pupils.text.count(stage) == 6

    @pytest.mark.wide_except(1)
    @pytest.mark.parametrize("minutes", [12, 30, 45, 60])
    @pytest.mark.parametrize("game", GAMES[:2])
    def test_the_pages_are_those_of_the_plan(self, dicepress, game, minutes):
        line = f"{game} --players 27 --minutes {minutes}"
        data, (pupils, teacher) = data_of(dicepress, line), dicepress.pack(line)
        steps = {step["step"]: step["minutes"] for step in data["plan"]}
        assert data["minutes"] == sum(steps.values()) == minutes
        assert "debrief" in steps
        assert data["sides"] == {"pupils": len(pupils), "teacher": len(teacher)}
        assert f"The plan, in about {minutes} minutes" in teacher.pages[0]
        assert f"pupils.pdf: {len(pupils)} sides" in teacher.pages[0]
        assert ("How I feel" in pupils.text) == ("feelings-before" in steps)
        assert ("Class dot plot" in teacher.text) == ("dot-plot" in steps)
        assert ("Invented by" in teacher.text) == ("log" in steps)
        assert (
            "How to play" in teacher.text + pupils.text or "Your turn" in teacher.text + pupils.text
        )

    @pytest.mark.wide_except(1)
    @pytest.mark.parametrize("game", GAMES[:2])
    def test_half_an_hour_is_planned_on_one_side(self, dicepress, game):
        _, teacher = dicepress.pack(f"{game} --roster class.txt --minutes 30 --paper letter")
        assert "page 1 of 1" in teacher.pages[0]

    @pytest.mark.wide_except(1)
    @pytest.mark.parametrize(("minutes", "games"), [(20, 1), (30, 2), (40, 3)])
    def test_a_sheet_has_the_games_that_there_is_time_for(self, dicepress, minutes, games):
        pupils, teacher = dicepress.pack(f"on-par --players 8 --minutes {minutes}")
        assert f"Play {games} game" in teacher.pages[0]
        assert f"Game {games + 1}" not in pupils.pages[0]
        assert games == 1 or f"Game {games}" in pupils.pages[0]

    @pytest.mark.wide_except(1)
    @pytest.mark.parametrize(
        ("options", "minutes"),
        [("on-par", 30), ("on-par --set minutes=40", 40), ("ten-thousand", 45)],
    )
    def test_the_guide_and_the_plan_agree(self, dicepress, options, minutes):
        _, teacher = dicepress.pack(f"{options} --players 12")
        assert f"The plan, in about {minutes} minutes" in teacher.text
        for guide in (teacher, dicepress.pdf(f"guide {options}")):
            assert f"Allow {minutes} minutes" in guide.text

    def test_without_minutes_what_does_not_fit_is_still_printed(self, dicepress):
        pupils, teacher = dicepress.pack("on-par --players 12 --set minutes=15")
        later = teacher.pages[0].partition("If you have more time")[2]
        assert all(step in later for step in ("Feelings slips", "Dot plot", "Invented rules"))
        assert "How I feel" in pupils.text
        assert "Class dot plot" in teacher.text

    def test_too_few_minutes_are_refused_with_the_least_that_will_do(self, dicepress):
        assert "Use --minutes 10 or more" in dicepress.problem("pack on-par --minutes 9")
        assert data_of(dicepress, "on-par --players 27 --minutes 10")["minutes"] == 10

    def test_practice_that_does_not_fit_is_left_out_with_a_note(self, dicepress):
        line = "on-par --players 8 --practice probability --minutes"
        assert "takes 25 minutes, so it is left out" in dicepress.run(f"pack {line} 30").stderr
        assert "Practice" not in dicepress.pack(f"{line} 30")[0].text
        pupils, teacher = dicepress.pack(f"{line} 45")
        assert "Practice" in pupils.text
        assert "Answer key" in teacher.text

    def test_her_own_questions_are_all_kept_and_each_week_is_new(self, dicepress, write):
        write("mine.txt", "\n".join(f"Who saw number {number}?" for number in range(5)))
        line = "on-par --players 4 --minutes 20"
        assert dicepress.pack(f"{line} --questions mine.txt")[0].text.count("Who saw") == 5
        weeks = [questions_in(dicepress.pack(f"{line} --week {week}")[0].text) for week in (1, 2)]
        assert list(map(len, weeks)) == [3, 3]
        assert weeks[0].isdisjoint(weeks[1])
        assert "What did you feel when a roll landed far from par?" in weeks[0]

    def test_json_makes_no_pdf_unless_it_is_asked_to(self, dicepress, tmp_path):
        data = data_of(dicepress, "on-par --players 8 --minutes 30")
        assert not list(tmp_path.rglob("*.pdf"))
        assert data_of(dicepress, "on-par --players 8 --minutes 30 --out lesson") == data
        assert len(Pdf.open("lesson/pupils.pdf")) == data["sides"]["pupils"]
        assert api.make("pack", "on-par", players=8, minutes=30, paper="a4").data == data


class TestMasters:
    def copies(self, dicepress, line):
        masters = data_of(dicepress, f"{line} --masters")["masters"]
        return [(*master["parts"], master["copies"]) for master in masters]

    def test_one_of_each_page_and_no_name(self, dicepress):
        line = "on-par --roster class.txt --practice young --versions 2 --for Ben:text-size=18"
        pupils, teacher = dicepress.pack(f"{line} --masters")
        assert len(set(pupils.pages)) == len(pupils)
        assert not set(CLASS) & set(re.findall(r"\w+", pupils.text + teacher.text))
        assert not re.search(r"Team \d", pupils.text)
        assert self.copies(dicepress, line) == [
            *[("sheets", 6), ("rule-cards", 3), ("debrief", 6), ("feelings", 3), ("calming", 1)],
            *[("practice", 14), ("practice", 12)],  # Ben’s is the last, in large print
            *[("sheets", 1), ("rule-cards", 1), ("debrief", 1), ("practice", 1)],
        ]
        assert re.search(
            r"1 score sheet 6 2 rules · 2 on each copy, to cut apart 3", teacher.pages[0]
        )

    @pytest.mark.wide_except(1)
    @pytest.mark.parametrize("game", GAMES[:2])
    @pytest.mark.parametrize("options", ["--minutes 30", "--two-sided --without spare"])
    def test_the_copies_come_to_the_sides_of_the_whole_pack(self, dicepress, game, options):
        line = f"{game} --players 24 --team-size 4 {options}"
        masters = data_of(dicepress, f"{line} --masters")["masters"]
        to_copy = sum(len(master["pages"]) * master["copies"] for master in masters)
        assert to_copy == len(dicepress.pack(line)[0])

    def test_a_pad_has_a_column_for_each_player_of_the_largest_team(self, dicepress):
        pupils, _ = dicepress.pack("farkle --players 11 --team-size 6 --minutes 20 --masters")
        assert pupils.pages[0].count("Name") == 6

    def test_every_class_shares_one_set(self, dicepress, write):
        rows = [f"{name},{'3A' if at < 12 else '3B'}" for at, name in enumerate(CLASS)]
        write("year.csv", "\n".join(["Name,Class", *rows]))
        line = "on-par --roster year.csv --each-class --minutes 20 --team-size 3"
        pupils, teacher = dicepress.pack(f"{line} --masters")
        assert len(pupils) == 2
        assert "15 players · 5 teams" in teacher.pages[0]
        assert re.search("3A 3B Copies 1 score sheet 4 5 9", teacher.pages[0])
        assert list(data_of(dicepress, line)["classes"]) == ["3A", "3B"]

    def test_two_sided_a_sheet_and_its_back_are_one_master(self, dicepress):
        first = data_of(dicepress, "on-par --players 8 --two-sided --masters")["masters"][0]
        assert first == {"parts": ["sheets", "rule-cards"], "pages": [1, 2], "copies": 2}

    def test_they_cannot_be_for_one_team(self, dicepress):
        assert "serve every team" in dicepress.problem("pack on-par --masters --team 1")


class TestSides:
    def test_the_terminal_says_how_many(self, dicepress):
        said = dicepress.run("pack on-par --players 27").stderr
        pupils, teacher = map(len, dicepress.pack("on-par --players 27"))
        assert (
            f"{pupils + teacher} sides in all: {pupils} to hand out and {teacher} for you" in said
        )

    @pytest.mark.wide_except(1)
    @pytest.mark.parametrize("players", [3, 10, 25])
    def test_no_rule_page_has_a_blank_card(self, dicepress, players):
        pupils, _ = dicepress.pack(f"on-par --players {players}")
        assert "Our own rule" not in pupils.text
        assert sum("How to play" in page for page in pupils.pages) == {3: 1, 10: 1, 25: 3}[players]

    @pytest.mark.wide_except(1)
    @pytest.mark.parametrize("paper", ["a4", "letter"])
    @pytest.mark.parametrize("game", GAMES)
    def test_one_pupil_at_24_points_adds_eight_at_most(self, dicepress, game, paper):
        line = f"{game} --roster class.txt --paper {paper}"
        plain = data_of(dicepress, line)["sides"]
        hers = data_of(dicepress, f"{line} --for Ben:text-size=24")["sides"]
        assert 0 < Counter(hers).total() - Counter(plain).total() <= 8


class TestTwoLanguagesForOnePupil:
    @pytest.mark.wide_except(1)
    @pytest.mark.parametrize(
        "options",
        [
            "--for Ben:language=en,language=es",
            "--for Ben:language=en --for Ben:language=es",
            "--for Ben:language=English+Spanish",
        ],
    )
    def test_her_copies_are_bilingual(self, dicepress, options):
        pupils, teacher = dicepress.pack(f"on-par --name Ava --name Ben {options}")
        assert sum("How to play" in page and "Cómo se juega" in page for page in pupils.pages) == 1
        assert "English + Spanish" in teacher.text

    @pytest.mark.wide
    def test_they_are_saved_with_the_class_and_the_option_takes_their_place(self, dicepress):
        dicepress.output("teams --name Ava --name Ben --for Ben:language=en+fr --out kept.csv")
        assert "English + French" in dicepress.pack("on-par --roster kept.csv")[1].text
        _, teacher = dicepress.pack("on-par --roster kept.csv --for Ben:language=es")
        assert re.search(r"Ben \(Team 1\), Spanish:", teacher.text)

    @pytest.mark.wide
    def test_her_english_is_that_of_the_class(self, dicepress):
        pupils, _ = dicepress.pack(
            "on-par --roster class.txt --language en-US --for Ben:language=en+es"
        )
        assert "Colour" not in pupils.text

    def test_a_third_is_refused(self, dicepress):
        line = "pack on-par --name Ben --for Ben:language=en+fr,language=es"
        assert "two languages at most" in dicepress.problem(line)

    def test_with_large_print_nothing_is_smaller(self, dicepress):
        pdf = dicepress.pdf("worksheet on-par --name Ben --for Ben:language=en+es,text-size=20")
        assert {least_size(pdf, at) for at in range(1, len(pdf))} == {20}


class TestWordsThatAreNotForThem:
    def test_a_card_has_no_skill_label(self, dicepress):
        assert "Self-" not in dicepress.pdf("debrief on-par --part questions").text

    @pytest.mark.wide_except(1)
    @pytest.mark.parametrize("command", ["worksheet", "guide"])
    def test_a_variant_is_never_named_as_it_is_typed(self, dicepress, command):
        text = dicepress.pdf(f"{command} on-par --variant second-chance").text
        assert "Second chance" in text
        assert not re.search("second-chance|hole-in-one|over-under", text)

    @pytest.mark.wide_except(1)
    @pytest.mark.parametrize(
        ("ages", "printed"), [("7+", "Ages 7 and up."), ("6-9", "Ages 6 to 9."), ("8", "Age 8.")]
    )
    def test_a_guide_gives_its_ages_and_its_aim(self, dicepress, ages, printed):
        text = dicepress.pdf(f"guide on-par --set ages={ages} --set 'aim=To lose well.'").text
        assert printed in text
        assert "Aim: To lose well." in text
