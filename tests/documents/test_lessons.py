"""A pack that fits one class: each pupil, each section and each week, read back from the PDFs."""

import re
from pathlib import Path

import openpyxl
import pytest
import yaml

import dicepress as api
from tests.pdfs import Pdf

NAMES = ["Ava", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit", "Lu"]
RULES = yaml.safe_load((Path(__file__).parents[2] / "rulesets/on-par.yaml").read_bytes())
QUESTIONS = [question["question"] for question in RULES["debrief"]]
NO_GUIDE = "--without guide --without key"


@pytest.fixture(autouse=True)
def class_list(write):
    write("class.txt", "\n".join(NAMES))


def questions_in(text):
    return {question for question in QUESTIONS if question in text}


def least_size(pdf, page):
    return min(size for _, _, size in pdf.letters(page))


def sheet_of(pages, name):
    return next(at for at, page in enumerate(pages) if re.search(rf"\b{name}\b", page))


def team_on(page):
    return re.search(r"Team (\d+)", page)[1]


class TestOwnCopies:
    @pytest.mark.wide
    def test_they_follow_her_team_and_nothing_else_changes(self, dicepress):
        line = f"on-par --roster class.txt --practice young --versions 3 {NO_GUIDE}"
        plain, _ = dicepress.pack(line)
        pupils, teacher = dicepress.pack(f"{line} --for Ben:text-size=24")
        large = [at for at in range(len(pupils)) if least_size(pupils, at) >= 24]
        first = sheet_of(plain.pages, "Ben")
        seat = "ABCD".index(re.search(r"([A-D]) Ben", plain.pages[first])[1])
        but_his_practice = [page for at, page in enumerate(plain.pages) if at != first + 2 + seat]
        assert [page for at, page in enumerate(pupils.pages) if at not in large] == but_his_practice

        team, teams_pages = team_on(plain.pages[first]), plain.pages[first : first + 2 + 4]
        assert large == list(range(first + 2 + 3, large[-1] + 1))  # after the others' practice
        assert {team_on(pupils.pages[at]) for at in large} == {team}
        hers = " ".join(pupils.pages[at] for at in large)
        assert questions_in(hers) == questions_in(" ".join(teams_pages))
        assert hers.count("How to play") == 1
        assert "Game 3" in hers
        version = re.search(r"version (\w)", teams_pages[2 + seat])[1]
        assert set(re.findall(r"Practice, version (\w)", hers)) == {version}
        assert not re.search(r"(?i)large|\bpt\b", pupils.text)
        pages = f"pages {large[0] + 1}–{large[-1] + 1}"
        assert f"Ben (Team {team}), 24 pt: {pages} · practice {version}" in teacher.text

    def test_only_a_print_size_column_asks_for_them(self, dicepress, write):
        write("sizes.csv", "Name,Print size,Size,Font\nAl,,24,24\nBo,18 pt,,\nCy,N/A,,\nDi,huge,,")
        result = dicepress.run("worksheet on-par --roster sizes.csv")
        pdf = Pdf.open(result.stdout.strip())
        assert {least_size(pdf, at) for at in range(len(pdf))} == {8, 18}
        assert re.findall(r"sizes.csv:(\d): the print size", result.stderr) == ["5"]
        assert "huge" not in result.stderr

    @pytest.mark.parametrize(
        ("value", "message"),
        [
            ("Ben", 'Write "Ava:text-size=24"'),
            ("Ben:textsize=24", 'Did you mean "text-size"?'),
            ("Ben:text-size=99", "from 12 to 36"),
            ("Benn:text-size=24", 'Did you mean "Ben"?'),
        ],
    )
    def test_a_bad_value_is_refused(self, dicepress, value, message):
        assert message in dicepress.problem(f"worksheet on-par --roster class.txt --for {value}")

    def test_make_takes_the_option_under_either_name(self):
        files = [
            api.make("worksheet", "on-par", name=NAMES, **{key: "Ben:text-size=18"}).files
            for key in ("for", "for_")
        ]
        assert files[0] == files[1] != api.make("worksheet", "on-par", name=NAMES).files


def test_one_team_is_reprinted_as_it_was(dicepress):
    line = "on-par --roster class.txt --die d6 --die d8 --practice young --versions 3"
    whole, _ = dicepress.pack(line, *NO_GUIDE.split())
    assert dicepress.pdf(f"pack {line} --team 2").pages == whole.pages[6:13]
    its_rules = next(page for page in whole.pages[13:] if "How to play" in page)
    assert dicepress.pdf(f"pack {line} --team 1").pages == [*whole.pages[:6], its_rules]
    assert dicepress.pdf(
        "worksheet on-par --roster class.txt --die d6 --die d8 --team 2"
    ).pages == [whole.pages[6]]
    assert "The last is Team 3" in dicepress.problem(f"pack {line} --team 4")


class TestEachClass:
    def packs(self, dicepress, line):
        paths = dicepress.output(f"pack on-par --each-class {line} --out all").splitlines()
        return {Path(path).relative_to("all").as_posix(): Pdf.open(path) for path in paths}

    def test_each_has_its_own_pupils_and_its_name_on_every_page(self, dicepress, write):
        classes = ["3A"] * 8 + ["../3B"] * 4
        write(
            "all.csv", "\n".join(["Name,Class", *map(",".join, zip(NAMES, classes, strict=True))])
        )
        packs = self.packs(dicepress, "--roster all.csv --two-sided --absent Lu --apart Ava+Ben")
        assert sorted(packs) == [
            f"{one}/{who}.pdf" for one in ("-3B", "3A") for who in ("pupils", "teacher")
        ]
        for path, pdf in packs.items():
            name, pupils = ("3A", NAMES[:8]) if "3A" in path else ("../3B", NAMES[8:11])
            assert all(name in page for page in pdf.pages)
            assert set(re.findall(r"\w+", pdf.text)) & set(NAMES) == set(pupils)
        pages = packs["3A/pupils.pdf"].pages
        assert sheet_of(pages, "Ava") != sheet_of(pages, "Ben")

    @pytest.mark.wide
    def test_tabs_are_classes_and_a_name_must_mean_one_pupil_of_them_all(self, dicepress, tmp_path):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for tab, surname in (("Oak", "Li"), ("Elm", "Ray"), ("Parents", "Fox")):
            sheet = book.create_sheet(tab)
            for cell in ("Name", f"Ava {surname}", f"Ben {surname}"):
                sheet.append([cell])
        book.save(tmp_path / "year.xlsx")
        packs = self.packs(dicepress, '--roster year.xlsx --absent "Ava Ray"')
        assert ("Ava" in packs["Oak/pupils.pdf"].text, "Ava" in packs["Elm/pupils.pdf"].text) == (
            True,
            False,
        )
        assert len(packs) == 4
        line = "pack on-par --each-class --roster year.xlsx"
        assert "more than one pupil" in dicepress.problem(f"{line} --absent Ava")
        assert "different classes" in dicepress.problem(f'{line} --together "Ava Li+Ben Ray"')

    def test_a_bare_number_is_printed_with_its_header(self, dicepress, write):
        write("all.csv", "Name,Period\nAva,1\nBen,1\nCy,2\nDee,2")
        packs = self.packs(dicepress, f"--roster all.csv {NO_GUIDE}")
        assert all("Period 1" in page for page in packs["1/pupils.pdf"].pages)
        assert all("Period 2" in page for page in packs["2/teacher.pdf"].pages)
        assert dicepress.output('teams --roster all.csv --class "Period 2" --json').count("Cy") == 2

    @pytest.mark.wide_except(1)
    @pytest.mark.parametrize(
        "classes",
        [
            ["Maths, Set 1", "Maths, Set 2"],
            ["Smith, Jane", "Okoro, Tim"],
            ["Art", "Art, Craft"],
            ["Reading, Writing and Sums", "Year 4"],
        ],
    )
    def test_a_comma_in_a_name_makes_no_more_classes(self, dicepress, write, classes):
        rows = [f'{name},"{classes[at % 2]}"' for at, name in enumerate(NAMES[:8])]
        write("all.csv", "\n".join(["Name,Class", *rows]))
        packs = self.packs(dicepress, f"--roster all.csv {NO_GUIDE}")
        assert {path.split("/")[0] for path in packs} == set(classes)

    @pytest.mark.wide
    def test_too_many_pages_in_all_are_refused_before_any_is_kept(self, dicepress, write):
        rows = [f"Pupil{number} Lee,Room {number % 50}" for number in range(7_000)]
        folder = write("all.csv", "\n".join(["Name,Class", *rows])).parent
        before = set(folder.iterdir())
        message = dicepress.problem("pack on-par --each-class --roster all.csv --two-sided")
        assert "over the limit of 5,000 in all" in message
        assert set(folder.iterdir()) == before

    def test_nobody_is_left_out_in_silence(self, dicepress, write):
        write("all.csv", "Name,Class\nAva,3A\nBen,3A\nCy,3B\nDee,3B\nEli,")
        result = dicepress.run(f"pack on-par --each-class --roster all.csv {NO_GUIDE}")
        assert "all.csv:6: no class is given for 1 pupil" in result.stderr
        assert "names no classes" in dicepress.problem(
            "pack on-par --each-class --roster class.txt"
        )


class TestWeeks:
    def test_no_question_comes_again_while_any_are_left(self, dicepress):
        everything = questions_in(dicepress.pdf("debrief on-par").text)
        first, second, third = (
            questions_in(dicepress.pdf(f"debrief on-par --week {week}").text) for week in (1, 2, 3)
        )
        assert (len(everything), len(first), len(second), len(third)) == (24, 9, 9, 9)
        assert first.isdisjoint(second)
        assert first | second | third == everything
        assert "has 3 again" in dicepress.run("debrief on-par --week 3").stderr
        assert first == questions_in(dicepress.pack(f"on-par --players 4 {NO_GUIDE}")[0].text)

    @pytest.mark.wide_except(1)
    @pytest.mark.parametrize(
        "options",
        [
            "--week 2 --seed 3",
            "--week 2 --ages 7-9 --questions mine.txt",
            "--theme chance",
            "--ages 7-9",
            "--questions mine.txt --only-mine",
        ],
    )
    def test_a_pack_has_the_same_questions_at_any_size(self, dicepress, write, options):
        write("mine.txt", "Who cheered?\nSo what: Why cheer?")
        texts = [
            dicepress.pdf(f"debrief on-par {options}").text,
            dicepress.pdf(f"debrief on-par {options} --text-size 20").text,
            dicepress.pack(f"on-par --players 4 {options}")[0].text,
            dicepress.pack(f"on-par --players 4 {options} --text-size 20")[0].text,
        ]
        assert all(questions_in(text) == questions_in(texts[0]) for text in texts)
        assert all(("Why cheer?" in text) == ("mine" in options) for text in texts)


class TestPaper:
    def test_a_team_has_one_rule_card_and_a_pupil_one_slip(self, dicepress):
        pupils, _ = dicepress.pack(f"on-par --players 26 {NO_GUIDE}")
        counts = [
            pupils.text.count(title) for title in ("How to play", "Ways to feel calm", "How I feel")
        ]
        assert counts == [6, 6, 26]
        pupils, _ = dicepress.pack(
            f"on-par --players 26 --without feelings --without calming {NO_GUIDE}"
        )
        assert len(pupils) == 6 * 2 + 3 + 1

    def test_two_sided_the_rules_are_on_the_back_of_the_sheet(self, dicepress):
        pupils, _ = dicepress.pack(f"on-par --players 25 --two-sided --without spare {NO_GUIDE}")
        sheets = [at for at, page in enumerate(pupils.pages) if "Team score sheet" in page]
        assert sheets == [0, 4, 8, 12, 16]
        assert all("How to play" in pupils.pages[at + 1] for at in sheets)
        assert "empty on purpose" not in pupils.text

    @pytest.mark.wide_except(1)
    @pytest.mark.parametrize(
        "variants", ["", "--variant mulligans", "--variant mulligans --variant exact"]
    )
    def test_a_family_of_three_gets_six_sides_at_most(self, dicepress, variants):
        pupils, leader = dicepress.pack(
            f"ten-thousand {variants} --name Mia:7 --name Leo:10 --name Dad"
        )
        assert len(leader) == 1
        assert len(pupils) <= 5
        assert "Your turn" in pupils.text
        assert not re.search("Class|Leaderboard|[Tt]eam’s", pupils.text + leader.text)
        assert pupils.pages[0].count("Mulligans to cross off") == (2 if variants else 0)


class TestLessonPage:
    def plan(self, dicepress, options):
        page = dicepress.pack(f"on-par --players 28 --without key {options}")[1].pages[0]
        steps = re.findall(r"(\d+)–(\d+) (\w+)", page)
        assert [start for start, _, _ in steps] == ["0", *(end for _, end, _ in steps[:-1])]
        assert f"in about {steps[-1][1]} minutes" in page
        return page, {word: int(end) - int(start) for start, end, word in steps}

    def test_it_times_only_what_is_in_the_pack(self, dicepress):
        _, usual = self.plan(dicepress, "--set minutes=45")
        assert usual["Question"] == 10
        assert {"Read", "Feelings", "Leaderboard", "Dot", "Invented"} < set(usual)
        parts = (
            "debrief",
            "guide",
            "feelings",
            "calming",
            "leaderboard",
            "dot-plot",
            "log",
            "rule-cards",
        )
        page, bare = self.plan(dicepress, " ".join(f"--without {part}" for part in parts))
        assert list(bare) == ["Sit", "Teach", "Play"]
        assert "Scissors" not in page

    def test_it_lists_the_dice_for_the_practice_too(self, dicepress):
        assert "56 dice with 6 sides" in self.plan(dicepress, "--practice probability")[0]
        assert "6 dice with 6 sides" in self.plan(dicepress, "--practice young")[0]


@pytest.mark.wide
def test_too_many_pupils_with_their_own_copies_are_refused(dicepress, write):
    rows = [f"Pupil {number},18" for number in range(301)]
    write("class.csv", "\n".join(["Name,Print size", *rows]))
    assert "301 pupils" in dicepress.problem("pack on-par --roster class.csv")
    assert dicepress.output("worksheet on-par --roster class.csv --text-size 18")
