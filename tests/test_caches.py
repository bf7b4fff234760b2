"""What is kept between jobs never shows in a later one, and never holds a pupil's name."""

import gc

import pytest

from dicepress import Source, load_game, make, score
from generator import bundled
from generator.documents.templating.precompiled import precompiled_code
from generator.games.par.solver import Solver
from generator.games.press_luck.strategy import solve
from tests.pdfs import Pdf


def text_of(command, game, **options):
    return " ".join(Pdf(data).text for data in make(command, game, **options).files.values())


def texts_in_memory():
    """Python stops tracking a tuple or a dict that holds only texts, so those are opened too."""
    gc.collect()
    found = gc.get_referents(*gc.get_objects())
    for _ in range(3):
        yield from (one for one in found if type(one) is str)
        closed = [one for one in found if type(one) in (tuple, dict) and not gc.is_tracked(one)]
        found = gc.get_referents(*closed)


def test_no_name_stays_in_memory():
    name = "".join(reversed("aniledneuQ"))  # so that this file's own constants do not hold it
    roster = f"Name,Team,Print size\n{name} Smith,{name}s,18\nBo Li,{name}s,\n".encode()
    for game in ("on-par", "ten-thousand"):
        make("pack", game, roster=Source("class.csv", roster))
    make("results", "on-par", totals=Source("totals.csv", f"Team,Total\n{name},30\n".encode()))
    assert {text for text in texts_in_memory() if name in text} == {name}


def test_a_rule_file_is_read_again_when_it_or_its_parent_changes(write):
    game = write("child.yaml", "extends: parent.yaml")
    for title in ("Putting", "Chipping"):
        write("parent.yaml", f"extends: on-par\ntitle: {title}")
        assert title in text_of("worksheet", game)


def test_a_template_that_alters_a_list_spoils_no_later_page():
    before = make("worksheet", "on-par").files
    template = b"{% set _ = game.stretches.reverse() %}<handout><p>Mine</p></handout>"
    own = Source("par/worksheet.xml.j2", template)
    assert text_of("worksheet", "on-par", templates=[own]) == "Mine"
    assert make("worksheet", "on-par").files == before


def test_a_program_that_alters_its_rules_spoils_no_later_game():
    load_game("farkle").rules.scoring.singles[5] = 75
    assert score("farkle", [5, 2, 3, 3, 6, 6])["points"] == 50


@pytest.mark.parametrize(
    ("setting", "is_same_turn"),
    [
        ("target=5000", True),
        ("mulligans=yes", True),
        ("minimum_bank=600", False),
        ("all_dice_scored=may_roll", False),
        ("scoring.nothing=500", False),
    ],
)
def test_a_turn_is_solved_again_only_if_it_differs(setting, is_same_turn):
    plain, changed = load_game("ten-thousand"), load_game("ten-thousand", settings=[setting])
    assert (solve(plain.rules) is solve(changed.rules)) == is_same_turn


@pytest.mark.wide_except(1)
@pytest.mark.parametrize("game", ["on-par", "ten-thousand"])
def test_precompiled_templates_print_what_freshly_compiled_ones_do(game):
    """With a template of the user's, none of ours is taken precompiled."""
    name = "shared/blank.xml.j2"
    copy = Source(name, bundled.templates()[name].read_bytes())
    options = {"players": 8, "practice": "middle", "language": "es"}
    fresh = make("pack", game, templates=[copy], **options).files
    assert make("pack", game, **options).files == fresh, "install Dicepress again"


def test_a_template_that_has_changed_is_not_taken_from_its_precompiled_form():
    name = "shared/blank.xml.j2"
    assert precompiled_code(name, bundled.templates()[name].read_text("utf-8") + " ") is None


@pytest.mark.wide
def test_a_large_solver_is_not_held_after_its_run():
    def solvers():
        gc.collect()
        return sum(isinstance(one, Solver) for one in gc.get_objects())

    before = solvers()
    make("odds", "on-par", variant="drop-worst", die="d20")
    assert solvers() == before
