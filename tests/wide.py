"""Which cases of a matrix run by default. The rest are marked `wide`, and run in CI.

@pytest.mark.wide_except(3)               three cases, evenly spread from the first to the last
@pytest.mark.wide_except("es-pig", ...)   the cases with these ids
"""

import pytest

# What `wide_except` would say, for files under tests/ that carry no marks of their own.
UNMARKED = {
    "released/release_85e0e10/test_promises.py": {
        "test_default_file_names_and_footer_codes": [5],
        "test_its_templates_say_what_they_said": ["debrief copy-of-on-par.yaml --sheet"],
    },
    "released/test_programs.py": {
        "test_a_code_on_paper_still_stands_for_the_same_questions": [12],
        "test_default_file_names_and_footer_codes": [5],
    },
    "released/test_templates.py": {
        "test_any_block_can_be_overridden_with_what_it_held": [3],
        "test_any_one_file_works_among_ours": ["par/worksheet.xml.j2", "shared/debrief.xml.j2"],
        "test_the_whole_folder_makes_a_pack": [1],
        "test_the_whole_folder_says_what_it_said": ["guide copy-of-farkle.yaml"],
    },
    "test_docs.py": {
        "test_a_sample_is_up_to_date_and_in_the_gallery": [8],
        "test_the_readme_and_recipes_run": [5],
    },
}


def evenly_spread(ids, count):
    return {ids[step * (len(ids) - 1) // max(count - 1, 1)] for step in range(count)}


def mark_wide(cases):
    """`cases` are all those of one test function."""
    test = cases[0]
    mark = test.get_closest_marker("wide_except")
    file = test.nodeid.partition("::")[0].removeprefix("tests/")
    wanted = mark.args if mark else UNMARKED.get(file, {}).get(test.originalname)
    if not wanted:
        return
    ids = [case.callspec.id for case in cases]
    kept = evenly_spread(ids, *wanted) if isinstance(wanted[0], int) else set(wanted)
    assert kept <= set(ids), f"{test.originalname} has no case {kept - set(ids)}"
    for case in cases:
        if case.callspec.id not in kept:
            case.add_marker(pytest.mark.wide)
