"""Rules that a release did not have, and that copies of its templates do not print."""

from collections.abc import Iterator

from ...games.codes import ALWAYS_HASHED, play_that_counts
from ...games.rules import Rules


def marks_of_later_rules(rules: Rules) -> Iterator[str]:
    """The comments that our macros for these rules leave in the markup."""
    hashed, first_keys = play_that_counts(rules), ALWAYS_HASHED.get(type(rules).__name__)
    if first_keys is None:  # a later family has no old templates
        return
    # The keys that a footer's code always hashes are those of the first release.
    if isinstance(hashed, dict) and len(hashed) > len(first_keys.split()):
        yield "<!-- later rules -->"
    lines = getattr(getattr(rules, "scoring", None), "all_combinations", ())
    if any(line.busts or line.triple_plus is not None for line in lines):
        yield "<!-- busts and triple_plus -->"
