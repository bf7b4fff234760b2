"""What holds for every bundled game. A new one is tested as soon as it is in rulesets/."""

import random
from functools import cache
from statistics import fmean, stdev

import pytest

from generator import bundled, load_game, make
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


def rules_of(game, variant):
    return load_game(game, variants=[variant] if variant else [])


@pytest.mark.parametrize(("name", "variant"), RULE_SETS)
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
    documents = [
        ("pack", {"players": 9, "practice": "young", "minutes": 90}),
        ("worksheet", {}),
        ("rule-cards", {"backs": "long-edge"}),
        ("guide", {}),
        ("debrief", {"count": 3, "part": ["questions", "framing", "skills", "record"]}),
        ("debrief", {"sheet": True}),
        ("odds", {}),
        *(("answer-key", {"level": level}) for level in LEVELS[1:]),
    ]
    if game.length:
        totals = [game.family.outcomes(game.rules).quantile(share) for share in (0.2, 0.5, 0.9)]
        documents += [("results", {"total": totals, "slide": slide}) for slide in (False, True)]
    return documents


def printed(name, **look):
    for command, options in documents_of(name):
        yield from map(Pdf, make(command, name, **options, **look).files.values())


@pytest.mark.parametrize("name", GAMES)
def test_every_page_in_colour_and_tagged(name):
    for pdf in printed(name, paper="letter", colour=True, tagged=True):
        pdf.assert_printable(5)
        assert load_game(name).rules.title in pdf.pages[0]
        assert all(one["/Alt"] for one in structure(pdf) if one["/S"] == "/Figure")


@pytest.mark.parametrize("name", GAMES)
def test_every_page_in_large_print_and_two_languages(name):
    for pdf in printed(name, paper="a4", text_size=20, language=["es", "en"]):
        pdf.assert_printable(5, smallest=19.99)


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
