"""What holds for every bundled game. A new one is tested as soon as it is in rulesets/."""

import random
from collections import Counter
from functools import cache
from pathlib import Path
from statistics import fmean, stdev

import pytest

from generator import Source, bundled, load_game, make
from generator.games.generic.solver import Solution
from tests.conftest import LEVELS
from tests.games.models import model_and_dice
from tests.pages.test_tags import structure
from tests.pdfs import Pdf

GAMES = list(bundled.games())
RULE_SETS = [
    *((game, None) for game in GAMES),
    *(
        (game, name)
        for game in GAMES
        for name, has in load_game(game).rules.variants.items()
        if has
    ),
]
GAMES_PLAYED = 3000


def has_totals(game):
    return game.family.has_figures and not game.family.runners


def rules_of(game, variant):
    return load_game(game, variants=[variant] if variant else [])


WITH_TOTALS = [pair for pair in RULE_SETS if has_totals(load_game(pair[0]))]
RACES = [pair for pair in RULE_SETS if load_game(pair[0]).family.runners]


@pytest.mark.wide_except(2)
@pytest.mark.parametrize(("name", "variant"), RACES)
def test_a_race_is_won_as_often_as_its_odds_say(name, variant):
    game, rng, winners = rules_of(name, variant), random.Random(1), Counter()
    dice = game.rules.die.times(2)
    lane_for = cache(lambda faces: game.rules.lane_for(faces).name)
    for _ in range(GAMES_PLAYED):
        taken = Counter()
        while game.rules.steps not in taken.values():
            taken[lane_for(dice.throw(rng))] += 1
        winners[max(taken, key=taken.get)] += 1
    for runner in game.family.runners(game.rules):
        spread = (runner.wins * (1 - runner.wins) / GAMES_PLAYED) ** 0.5
        assert winners[runner.name] / GAMES_PLAYED == pytest.approx(runner.wins, abs=4 * spread)


@pytest.mark.wide_except(
    *(f"{game}-None" for game in ("beetle", "pig", "place-value", "shut-the-box"))
)
@pytest.mark.parametrize(("name", "variant"), WITH_TOTALS)
def test_the_solver_agrees_with_seeded_play_and_with_the_printed_mean(name, variant):
    game = rules_of(name, variant)
    model, throw_dice = model_and_dice(game)
    best, rng, results = Solution(model), random.Random(1), []
    best_moves = best.best_moves
    for _ in range(GAMES_PLAYED):
        state, points = model.start, 0
        while model.throws(state):
            move = best_moves[state][throw_dice(state, rng)]
            state, points = move.after, points + move.points
        results.append(points)
    assert fmean(results) == pytest.approx(best.mean, abs=4 * stdev(results) / GAMES_PLAYED**0.5)
    printed = game.family.outcomes(game.rules).mean
    assert best.mean == (
        pytest.approx(printed, rel=1e-3) if isinstance(printed, float) else printed
    )


@cache
def documents_of(name):
    """Between them they have every kind of page."""
    game = load_game(name)
    practice = "young" if game.family.has_figures else None
    documents = [
        ("pack", {"players": 9, "practice": practice, "minutes": 90}),
        ("worksheet", {}),
        ("rule-cards", {"backs": "long-edge"}),
        ("guide", {}),
        ("debrief", {"count": 3, "part": ["questions", "framing", "skills", "record"]}),
        ("debrief", {"sheet": True}),
        ("debrief", {"form": "chart", "part": ["questions", "leader-record", "note-home"]}),
        ("debrief", {"form": "cube", "ages": "5-6", "part": ["questions", "calming", "feelings"]}),
        ("debrief", {"part": "certificate"}),
    ]
    if not game.family.has_figures:
        return documents
    documents += [("odds", {}), *(("answer-key", {"level": level}) for level in LEVELS[1:])]
    if game.family.runners:
        totals = [one.name for one in game.family.runners(game.rules) if one.wins]
    elif game.length:
        totals = [game.family.outcomes(game.rules).quantile(share) for share in (0.2, 0.5, 0.9)]
    else:
        return documents
    return documents + [("results", {"total": totals, "slide": slide}) for slide in (False, True)]


def printed(name, **look):
    for command, options in documents_of(name):
        yield from map(Pdf, make(command, name, **options, **look).files.values())


@pytest.mark.wide_except(
    "beetle", "double-dice", "horse-race", "place-value", "shut-the-box", "skunk"
)
@pytest.mark.parametrize("name", GAMES)
def test_every_page_in_colour_and_tagged(name):
    for pdf in printed(name, paper="letter", colour=True, tagged=True):
        pdf.assert_printable(5)
        assert load_game(name).rules.title in pdf.pages[0]
        assert all(one["/Alt"] for one in structure(pdf) if one["/S"] == "/Figure")


@pytest.mark.wide_except(2)
@pytest.mark.parametrize("name", GAMES)
def test_every_page_in_large_print_and_two_languages(name):
    for pdf in printed(name, paper="a4", text_size=20, language=["es", "en"]):
        pdf.assert_printable(5, smallest=19.99)


@pytest.mark.wide_except(8)
@pytest.mark.parametrize(("name", "variant"), RULE_SETS)
def test_every_variant_has_its_sheet_and_its_cards(name, variant):
    game = rules_of(name, variant)
    for command in ("worksheet", "rule-cards"):
        (data,) = make(command, game).files.values()
        assert all(game.code(1) in page for page in Pdf(data).pages)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("ages", ["5-7", "8", "12"])
def test_each_age_has_three_questions_at_each_stage(name, ages):
    (data,) = make("debrief", name, ages=ages, count=9).files.values()
    text = Pdf(data).text
    assert [text.count(stage) for stage in ("1 What happened?", "2 Why does", "3 What next?")] == [
        3
    ] * 3


@pytest.mark.parametrize(
    ("name", "variant"), [pair for pair in RULE_SETS if load_game(pair[0]).family.is_generic]
)
def test_a_new_file_starts_as_the_same_game(dicepress, name, variant):
    dicepress.output(f"new mine.yaml --from {name}", *(["--variant", variant] if variant else []))
    assert load_game(Path("mine.yaml")).rules.play() == rules_of(name, variant).rules.play()


@pytest.mark.parametrize("name", GAMES)
def test_the_readme_and_the_list_say_who_it_is_for(dicepress, name):
    rules = load_game(name).rules
    youngest, oldest = rules.ages
    ages = f"{youngest}+" if oldest > 100 else f"{youngest}-{oldest}"
    readme = (Path(__file__).parent.parent / "README.md").read_text(encoding="utf-8").casefold()
    assert f"| `{name}` | {ages} | {rules.minutes} | {rules.teaches} | [a4]" in readme
    assert f"Ages {ages}, {rules.minutes} minutes: {rules.teaches}" in dicepress.output("list")


@pytest.mark.parametrize("name", ["horse-race", "place-value", "skunk"])
def test_the_slide_is_ready_before_the_first_result(name):
    assert len(Pdf(*make("results", name, slide=True).files.values()).pages) == 1


@pytest.mark.parametrize("name", bundled.games())
def test_a_team_may_have_a_name_of_its_own(name):
    roster = Source("class.csv", b"Name,Team\nAva,R&B <1>\nBen,R&B <1>\nCy,Owls\nDee,Owls")
    (data,) = make("worksheet", name, roster=roster).files.values()
    assert "R&B <1>" in Pdf(data).text or load_game(name).sheet.is_a_slip
