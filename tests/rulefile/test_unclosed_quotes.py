"""A quote that is not closed is blamed on its own line, by both of PyYAML's parsers."""

import pytest
import yaml

from generator import check, load_game
from generator.rulefile import files, yaml_loader

UNCLOSED = "a quote opens here and is never closed."


@pytest.fixture(autouse=True, params=["compiled", "python"])
def parser(request, monkeypatch):
    if request.param == "compiled" and not yaml.__with_libyaml__:
        pytest.skip("PyYAML has no compiled parser")
    loader = yaml.CSafeLoader if request.param == "compiled" else yaml_loader.PythonLoader
    monkeypatch.setattr(yaml_loader, "LOADER", loader)
    files._parsed.cache_clear()


def problems(write, lines):
    return check(write("game.yaml", f"extends: on-par\n{lines}\n"))


@pytest.mark.parametrize(
    ("lines", "line"),
    [
        ('title: "Golf\ndie: d8', 2),
        ('title: "Golf\ndie: d8\naim: "Fun"', 2),
        ('title: "Golf\ndie: d8\naim: ""', 2),
        ('title: "Golf\ndie: d8\naim: "Fun', 2),
        ('title: "Golf\n# say "fore"\ndie: d8', 2),
        ('title: "Golf\naim: a\\q\ncredit: "Me"', 2),
        ('title: "Golf\n---\n', 2),
        ('title: "Golf\naim: "Have: fun"\n\tdie: d8', 2),
        ("title: 'Golf\ndie: d8\n# the game's aim\naim: Fun", 2),
        ("title: 'Golf\ndie: d8\naim: ‘Fun’", 2),
        ('title: "Golf”\ndie: d8\naim: "Fun"', 2),
        ('aim: "Two\n  lines"\ntitle: "Golf\ncredit: "Me"', 4),
        ('calming:\n  - "Breathe"\n  - "Count\n  - "Walk"', 4),
        ('debrief:\n  - question: "Why?\n    starter: "I think"', 3),
        ('debrief:\n  - {question: "Why?, stage: what}\n  - {question: "How?"}', 3),
        ('debrief:\n  - {question: "Why?, starter: "I think"}', 3),
        ('debrief:\n  - {question: "Why?}\n  - {question: "How?}', 3),
        ('debrief:\n  - {stage: what,\n     question: "Why?}\naim: "Fun"', 4),
        ('calming: ["Breathe, "Count"]', 2),
        ("die: d8\naim: “Think: why?\ntitle: “Golf”", 3),
        ("die: “d8\ntitle: “Golf”", 2),
        ("debrief:\n  - “Think: why?", 3),
        ("debrief:\n  - {question: “After a miss, how?}", 3),
        ("debrief:\n  - {question: “Think: why?}", 3),
    ],
)
def test_it_is_blamed_where_it_opens(write, lines, line):
    (problem,) = problems(write, lines)
    assert (problem.place.line, problem.message[: len(UNCLOSED)]) == (line, UNCLOSED)


def test_it_is_named_when_a_hash_cuts_the_text_too(write):
    assert UNCLOSED in problems(write, "aim: “Who was #1?")[0].message


def test_a_curly_end_to_a_straight_quote_is_named(write):
    (problem,) = problems(write, 'title: "Golf”')
    assert "One quote is curly and the other straight." in problem.message


@pytest.mark.parametrize(
    ("lines", "title"),
    [
        ("title: “Golf\naim: “Fun”", "“Golf"),
        ("title: ‘Ann’s Golf", "‘Ann’s Golf"),
        ('title: “Golf"', '“Golf"'),
        ("title: {en: “Golf, es: “Golf”}", "“Golf"),
        ('title: "Golf\naim: 12"', "Golf aim: 12"),
    ],
)
def test_a_file_that_can_be_played_keeps_its_meaning_and_gets_a_note(write, lines, title):
    game = load_game(write("game.yaml", f"extends: on-par\n{lines}\n"))
    assert game.rules.title == title
    assert [(note.place.line, UNCLOSED in note.message) for note in game.notes] == [(2, True)]


def test_a_noted_question_keeps_its_stage(write):
    game = load_game(write("game.yaml", 'extends: on-par\ndebrief:\n- "So what? Why\n- not?"'))
    assert [question.stage for question in game.rules.debrief] == ["so_what"]


CLOSED = [
    'aim: "Have\n  fun"',
    'aim: "Have\nfun"',
    "aim: 'Have\n\n  note: fun'",
    'aim:\n  "Have\n  - fun"',
    "aim: “Have\n  fun”",
    "aim: “Fore” is what we say",
    "aim: '“Fore'",
    'debrief:\n  - question: "Choose:\n      - this\n      - that"',
    'debrief: [{question: "Why\n  so?"}]',
]


@pytest.mark.parametrize("lines", CLOSED)
def test_a_closed_quote_is_left_alone(write, lines):
    assert load_game(write("game.yaml", f"extends: on-par\n{lines}\n")).notes == ()


@pytest.mark.parametrize("lines", CLOSED)
def test_a_closed_quote_is_not_blamed_for_a_later_slip(write, lines):
    (problem,) = problems(write, f"{lines}\ndie: [1, 2")
    assert "the brackets that open here" in problem.message


@pytest.mark.parametrize(
    "lines", ['aim: "Say "fore" now"', 'aim: "Say\n  "fore" now"', 'aim: "C:\\qux"']
)
def test_other_slips_in_a_quote_are_not_called_unclosed(write, lines):
    (problem,) = problems(write, lines)
    assert "single quotes" in problem.message or "does not fit" in problem.message
