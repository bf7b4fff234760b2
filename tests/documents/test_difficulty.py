"""Support, core and stretch; exit tickets; and practice on one side."""

import json
import re
from statistics import mean

import pytest

import dicepress as api
from generator import bundled
from generator.practice_levels import TOPICS
from tests.conftest import LEVELS
from tests.documents.test_time_and_paper import CLASS
from tests.pdfs import Pdf

PLAYED = [name for name in bundled.games() if api.load_game(name).family.has_figures]
SHEETS = [(game, level) for game in PLAYED for level in LEVELS] + [("pig", one) for one in TOPICS]
RANKS = r"(?i)\b(support|core|stretch|difficult|easy|easier|hard|level|set [123])"


def made(command, game, **options):
    result = api.make(command, game, **{"paper": "letter", **options})
    (data,) = result.files.values()
    return Pdf(data), result.data


def code_on(page):
    return re.search(r"· (\w{4}) · page", page)[1]


@pytest.mark.wide_except(4)
@pytest.mark.parametrize(("game", "level"), SHEETS)
def test_the_three_sheets_are_one_side_alike_and_unlabelled(game, level):
    sheets = [made("practice", game, level=level, difficulty=one) for one in (1, 2, 3)]
    kinds = [[one["kind"] for one in data["questions"]] for _, data in sheets]
    assert kinds[0] == kinds[1] == kinds[2]
    assert sheets[0][1]["questions"] != sheets[2][1]["questions"]
    assert len({data["code"] for _, data in sheets}) == 3
    for pdf, _ in sheets:
        assert len(pdf) == 1
        assert not re.search(RANKS, pdf.text + pdf.reader.metadata.title)


@pytest.mark.wide_except(4)
@pytest.mark.parametrize(("game", "level"), SHEETS)
def test_a_ticket_is_three_new_questions_on_half_a_side(game, level):
    pdf, ticket = made("practice", game, level=level, exit_ticket=True, copies=4)
    _, sheet = made("practice", game, level=level)
    key, _ = made("answer-key", game, level=level, exit_ticket=True)
    assert len(ticket["questions"]) == 3
    assert [one for one in ticket["questions"] if one in sheet["questions"]] == []
    assert [page.count("Name") for page in pdf.pages] == [2, 2]
    assert len(key) == 1 and code_on(key.text) == code_on(pdf.text) != sheet["code"]


@pytest.mark.wide_except(3)
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("game", "level"), SHEETS)
def test_the_usual_sheet_is_one_side_where_it_can_be(game, level, paper):
    is_long = game in ("ten-thousand", "farkle") and level in LEVELS[1:]
    assert len(made("practice", game, level=level, paper=paper)[0]) == 1 + is_long


@pytest.mark.parametrize(
    ("game", "level", "kind", "size"),
    [
        ("on-par", "young", "score", lambda one: len(one["faces"]) + one["par"]),
        ("pig", "young", "score", lambda one: one["answer"]),
        ("ten-thousand", "young", "score", lambda one: one["answer"]),
        (
            "place-value",
            "middle",
            "gap",
            lambda one: one["numbers"][0] % 10 < one["numbers"][1] % 10,
        ),
        ("pig", "likelihood", "how_likely", lambda one: one["event"]["sides"]),
    ],
)
def test_each_difficulty_asks_more_than_the_last(game, level, kind, size):
    means = []
    for difficulty in (1, 2, 3):
        _, data = made("practice", game, level=level, difficulty=difficulty, versions=4)
        questions = [one for version in data["versions"] for one in version["questions"]]
        means.append(mean(size(one) for one in questions if one["kind"] == kind))
    assert means[0] < means[1] < means[2]


def test_only_the_key_says_which_it_is_and_the_files_keep_apart(dicepress):
    paths = [dicepress.output(f"practice on-par --difficulty {one}").strip() for one in (1, 3)]
    assert len(set(paths)) == 2
    key = dicepress.pdf("answer-key on-par --difficulty 3").pages[0]
    assert (
        f"Stretch · This key is for the pages with the code {code_on(Pdf.open(paths[1]).text)}"
        in key
    )


def test_a_pack_gives_each_pupil_her_own_difficulty(dicepress, write):
    write("class.txt", "\n".join(CLASS))
    line = (
        f"pig --roster class.txt --minutes 45 --practice middle --exit-ticket "
        f"--for {CLASS[0]}:difficulty=1 --for {CLASS[1]}:difficulty=1 --for {CLASS[2]}:difficulty=3"
    )
    pupils, teacher = dicepress.pack(line)
    piles = re.findall(r"(Support|Core|Stretch): (\w{4}), (\w{4})", teacher.text)
    sheets = [sum(f"Practice · {code}" in page for page in pupils.pages) for _, code, _ in piles]
    tickets = [pupils.text.count(f"Pig · {code}") for _, _, code in piles]
    assert (sheets, tickets) == ([2, 24, 1], [2, 24, 1])
    assert f"{piles[2][2]} · {CLASS[2]}" in teacher.text
    hers = [page for page in pupils.pages if piles[2][1] in page or piles[2][2] in page]
    assert [set(CLASS) & set(page.split()) for page in hers] == [{CLASS[2]}] * 2
    assert not re.search(RANKS, pupils.text)
    plan = json.loads(dicepress.output(f"pack {line} --json"))["plan"]
    assert plan[-1] == {"step": "exit-ticket", "minutes": 4}


def test_questions_that_are_read_aloud_have_no_cards(dicepress):
    pupils, teacher = dicepress.pack("on-par --players 27 --minutes 20 --read-aloud")
    assert len(pupils) == 6
    assert "What did you feel when a roll landed far from par?" in teacher.pages[0]


def test_on_both_sides_a_ticket_is_on_the_back_of_the_practice(dicepress):
    line = "pig --players 8 --minutes 45 --practice middle --two-sided"
    without, (pupils, _) = dicepress.pack(line)[0], dicepress.pack(f"{line} --exit-ticket")
    backs = [
        back
        for front, back in zip(pupils.pages[::2], pupils.pages[1::2], strict=True)
        if "· Practice ·" in front
    ]
    assert len(pupils) <= len(without)  # its minutes may take the place of the feelings slips'
    assert [back.count("Name") for back in backs if "Exit ticket" in back] == [1] * 8


def test_the_plan_does_not_call_her_copies_unnamed_when_her_practice_has_her_name(dicepress):
    line = "pig --name Ava --name Ben --name Cy --name Di --name Ed --practice middle"
    line += " --for Ava:text-size=18"
    assert "do not say whose" in dicepress.pack(line)[1].text
    assert "do not say whose" not in dicepress.pack(f"{line} --for Ben:difficulty=1")[1].text
