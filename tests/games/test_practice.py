"""Every answer is worked out again here, with nothing from the engine."""

from fractions import Fraction
from functools import cache, partial
from itertools import accumulate, combinations, product
from math import floor

import pytest

from generator import InputError, load_game
from generator.games.practice import draw_exercises
from tests.conftest import LEVELS
from tests.games.press_luck import naive

D6 = range(1, 7)


def sheets(game, seeds):
    for level in LEVELS:
        recipe = game.family.recipe(game.rules, level)
        for seed in range(seeds):
            sheet = draw_exercises(recipe, str(seed), shown=game.facts.worked_cases).exercises
            assert len(set(map(repr, sheet))) == len(sheet), "a question stands twice"
            yield from (exercise.as_data() for exercise in sheet)


def variants_of(name):
    return [[], *([variant] for variant, found in load_game(name).rules.variants.items() if found)]


@pytest.mark.wide_except("variants0-faces0")
@pytest.mark.parametrize(
    ("variants", "faces"),
    [
        *((variants, D6) for variants in variants_of("on-par")),
        ([], range(1, 13)),
        ([], [0, 1, 1, 5]),
    ],
)
def test_par_answers(variants, faces):
    def score(par, roll):
        if roll == par and "hole-in-one" in variants:
            return -2
        return roll - par if "over-under" in variants else abs(roll - par)

    @cache
    def rolls(dice):
        return list(map(sum, product(faces, repeat=dice)))

    game = load_game("on-par", variants=variants, die=str(list(faces)))
    for exercise in sheets(game, 100):
        answer, lines = exercise["answer"], exercise.get("rounds", ())
        right = [score(line["par"], sum(line["faces"])) for line in lines]
        match exercise["kind"]:
            case "score":
                assert set(exercise["faces"]) <= set(faces)
                assert (
                    answer
                    == score(exercise["par"], exercise["roll"])
                    == score(exercise["par"], sum(exercise["faces"]))
                )
            case "finish_sheet":
                dropped = max(right) if "drop-worst" in variants else 0
                assert (answer["scores"], answer["total"]) == (right, sum(right) - dropped)
            case "missing_roll":
                on_side = {
                    r
                    for r in rolls(exercise["dice"])
                    if (r > exercise["par"]) == (exercise["side"] == "over")
                }
                assert [r for r in on_side if score(exercise["par"], r) == exercise["score"]] == [
                    answer
                ]
            case "find_mistake":
                pairs = zip(lines, right, strict=True)
                wrong = [{"round": a["round"], "score": b} for a, b in pairs if a["written"] != b]
                assert wrong == [answer]
            case "chance":
                near = [
                    abs(roll - exercise["par"]) <= exercise["within"]
                    for roll in rolls(exercise["dice"])
                ]
                assert (exercise["ways"], exercise["out_of"]) == (sum(near), len(near))
                assert answer == Fraction(sum(near), len(near))
            case "sum_grid":
                assert answer == [[a + b for b in faces] for a in faces]
            case kind:
                ways = [
                    sum(low <= roll <= high for roll in rolls(2)) for low, high in exercise["bands"]
                ]
                assert (kind, sum(ways)) == ("tally", len(faces) ** 2)
                assert answer == [Fraction(n * exercise["trials"], sum(ways)) for n in ways]


@pytest.mark.wide_except(2)
@pytest.mark.parametrize(
    ("name", "variants"),
    [*(("ten-thousand", variants) for variants in variants_of("ten-thousand")), ("farkle", [])],
)
def test_press_luck_answers(name, variants):
    three_ones = 1000 if "thousand-ones" in variants else 100
    scorer = (
        naive.farkle if name == "farkle" else partial(naive.ten_thousand, three_ones=three_ones)
    )
    game = load_game(name, variants=variants)
    plain = cache(scorer)

    def best(throw):
        gives_bonus = "gentle" in variants and len(throw) == 5
        return plain(tuple(sorted(throw))) or (500 if gives_bonus else 0)

    @cache
    def bust(dice):
        return Fraction(sum(not best(throw) for throw in product(D6, repeat=dice)), 6**dice)

    bank_from = game.family.odds(game.rules).data["bank_from"]  # held to the reference elsewhere
    for exercise in sheets(game, 100):
        answer = exercise["answer"]
        match exercise["kind"]:
            case "score":
                assert answer == best(exercise["roll"])
            case "finish_pad":
                assert answer == list(accumulate(exercise["turns"]))
                assert exercise["turns"][0] >= 500
            case "best_keep":
                roll = sorted(exercise["roll"])
                keeps = {keep for n in range(1, 7) for keep in combinations(roll, n)}
                most = [keep for keep in keeps if plain(keep) == best(roll)]
                fewest = [keep for keep in most if len(keep) == min(map(len, most))]
                assert (fewest, best(roll)) == ([answer["keep"]], answer["points"])
            case "missing_die":
                assert [
                    face for face in D6 if best([*exercise["shown"], face]) == exercise["points"]
                ] == [answer]
            case "find_mistake":
                lines = enumerate(exercise["throws"], start=1)
                wrong = [
                    (n, best(line["roll"]))
                    for n, line in lines
                    if best(line["roll"]) != line["written"]
                ]
                assert wrong == [(answer["throw"], answer["points"])]
            case "follow_turn":
                totals = list(accumulate(best(line["keep"]) for line in exercise["throws"]))
                if not best(exercise["throws"][-1]["roll"]):
                    totals[-1] = 0
                assert answer == totals
                assert any(line["builds"] for line in exercise["throws"]) == (
                    name == "ten-thousand"
                )
            case "bust_chance":
                assert (
                    answer
                    == bust(exercise["dice"])
                    == Fraction(exercise["ways"], exercise["out_of"])
                )
            case "bank_or_throw":
                by_hand = (1 - bust(exercise["dice"])) * exercise["mean_if_scoring"]
                assert exercise["worth"] == floor(by_hand + Fraction(1, 2)) != exercise["total"]
                assert (answer == "throw") == (by_hand > exercise["total"])
                assert (answer == "throw") == (exercise["total"] < bank_from[str(exercise["dice"])])
            case "bust_grid":
                assert answer == {"points": [[best([a, b]) for b in D6] for a in D6], "busts": 16}
            case kind:
                assert (kind, answer) == ("tally", [16, 20])


def test_asking_for_more_than_exist_says_how_many_there_are():
    game = load_game("on-par")
    recipe = game.family.recipe(game.rules, "young")
    every = [
        (exercise.par, exercise.roll)
        for exercise in draw_exercises(recipe, "1", 102).exercises
        if exercise.kind == "score"
    ]
    assert len(set(every)) == 6 * 6 + 6 * 11
    with pytest.raises(InputError, match="only 102 different"):
        draw_exercises(recipe, "1", 103)
