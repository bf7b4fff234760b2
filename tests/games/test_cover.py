from fractions import Fraction
from functools import cache
from itertools import combinations, product

import pytest

from generator import load_game, make, odds, score


def naive(tiles, faces, most, one_die, worth):
    """The least mean of `worth(open tiles)`, by trying every set of tiles after every throw."""

    @cache
    def mean(left):
        if not left:
            return worth(left)
        counts = {"may": (1, 2), "must": (1,), "never": (2,)}[one_die]
        return min(after(left, dice) for dice in (counts if max(left) <= max(faces) else (2,)))

    def after(left, dice):
        sets = [set(some) for size in range(1, most + 1) for some in combinations(left, size)]
        throws = list(map(sum, product(faces, repeat=dice)))
        best = [
            min((mean(left - some) for some in sets if sum(some) == total), default=worth(left))
            for total in throws
        ]
        return Fraction(sum(best), len(throws))

    return mean(frozenset(range(1, tiles + 1)))


def figures(*settings, **more):
    return odds(load_game("shut-the-box", settings=settings, **more))


@pytest.mark.parametrize(
    ("one_die", "mean", "shut"),
    [
        ("may", "431363714383/39182082048", "956177159/9795520512"),
        ("never", "27323400707/2448880128", "466473281/6530347008"),  # Butler's 7.1432%
    ],
)
def test_the_reference_figures(one_die, mean, shut):
    found = figures(f"one_die={one_die}")
    assert (found["mean"], found["shut"]) == (mean, shut)
    chances = {int(total): Fraction(chance) for total, chance in found["distribution"].items()}
    assert sum(chances.values()) == 1
    assert sum(total * chance for total, chance in chances.items()) == Fraction(mean)


def test_the_reference_figures_for_twelve_tiles():
    found = figures(variants=["twelve"])
    assert float(Fraction(found["mean"])) == pytest.approx(35.0814207, abs=1e-7)
    assert float(Fraction(found["shut"])) == pytest.approx(0.0036222, abs=1e-7)


@pytest.mark.parametrize("one_die", ["may", "must", "never"])
@pytest.mark.parametrize(("faces", "most"), [([1, 2, 3, 4], 6), ([0, 1, 1, 3], 2), ([1, 2, 3], 1)])
def test_other_rules_agree_with_trying_everything(faces, most, one_die):
    found = figures("tiles=6", f"most_tiles={most}", f"one_die={one_die}", f"die={faces}")
    assert Fraction(found["mean"]) == naive(6, faces, most, one_die, sum)
    assert Fraction(found["shut"]) == 1 - naive(
        6, faces, most, one_die, lambda left: int(bool(left))
    )


def test_score_takes_each_throw_as_its_sum():
    assert score("shut-the-box", [2, 2]) == {
        "points": 43,
        "over": True,
        "moves": ["cross 2", "stuck"],
    }
    assert score("shut-the-box", [2])["over"] is False


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("score shut-the-box 1", "throw 1 cannot make 1"),
        ("score shut-the-box 2 2 5", "play is over after throw 2"),
        ("worksheet shut-the-box --die dF", "tiles cannot add up to less than 0"),
        ("worksheet shut-the-box --die 30,40", "no tiles add up to any throw"),
        ("odds shut-the-box --die d12 --set tiles=24", "Use fewer tiles."),
    ],
)
def test_a_slip_gets_its_fix(dicepress, line, message):
    assert message in dicepress.problem(line)


def test_an_example_must_name_its_move(dicepress, write):
    write("my.yaml", "extends: shut-the-box\nexamples:\n  - {play: [1, 2, 1, 1], points: 42}")
    message = dicepress.problem("check my.yaml")
    assert message.startswith("my.yaml:3:")
    assert 'Write "cross 3" or "cross 1+2"' in message


def test_tiles_that_no_throw_reaches_get_a_note(dicepress):
    assert "can never be shut" in dicepress.run("check shut-the-box --set tiles=13").stderr


def test_the_sheet_follows_the_rules_even_when_they_are_too_big_to_solve(dicepress):
    rules = "shut-the-box --die d12 --set tiles=24 --set most_tiles=3 --set one_die=must"
    text = dicepress.pdf(f"worksheet {rules} --name Ada --name Bo --games 2").text
    assert "Use 3 tiles at most" in text
    assert "above 12 crossed off? Then throw just one die" in text
    assert text.split().count("23") == 4
    assert "The chart shows" not in dicepress.pdf(f"guide {rules}").text


@pytest.mark.parametrize("level", ["young", "middle", "probability"])
def test_the_answers_to_the_practice(level):
    questions = make("practice", "shut-the-box", level=level).data["questions"]
    assert len(questions) > 5
    for one in questions:
        tiles = one.get("open", ())
        sets = [some for size in range(1, 9) for some in combinations(tiles, size)]
        throws = list(map(sum, product(range(1, 7), repeat=2)))
        match one["kind"]:
            case "bond":
                assert one["part"] + one["answer"] == one["total"] in throws
                assert one["answer"] in {*range(1, 10)} - {one["part"]}
            case "total":
                assert one["answer"] == sum(tiles)
            case "cross" | "all_ways":
                ways = [list(some) for some in sets if sum(some) == sum(one["dice"])]
                assert sorted(map(list, one["answer"])) == sorted(ways)
                assert (len(ways) == 1) == (one["kind"] == "cross")
            case "chance":
                going_on = [total for total in throws if total in map(sum, sets)]
                assert Fraction(one["answer"]) == Fraction(len(going_on), 36)
            case _:
                assert [total for row in one["answer"] for total in row] == throws


def test_the_key_for_a_game_that_starts_with_one_die(dicepress):
    text = dicepress.pdf("answer-key shut-the-box --set tiles=3 --set one_die=must").pages[-1]
    assert "4 1 + 3 5 2 + 3 6 1 + 2 + 3" in text
