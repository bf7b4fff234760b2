import pytest

from generator.jobs.dependencies import DEPENDENCIES, QUESTION_OPTIONS
from generator.jobs.option_groups import QuestionOptions
from generator.jobs.options import options_of
from generator.jobs.requests import REQUESTS


def test_every_option_that_chooses_questions_depends_on_their_being_printed():
    assert {*QUESTION_OPTIONS, "form"} == {option.name for option in options_of(QuestionOptions)}


@pytest.mark.parametrize("dependency", DEPENDENCIES)
def test_a_dependency_names_real_options_and_values(dependency):
    commands = [{one.name: one for one in options_of(kind)} for kind in REQUESTS.values()]
    options = next(one for one in commands if {dependency.on, *dependency.options} <= one.keys())
    assert set(dependency.values) <= set(options[dependency.on].choices)
