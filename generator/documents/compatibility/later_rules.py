"""Rules that the first release did not have, and that copies of its templates do not print."""

from ...games.codes import ALWAYS_HASHED, play_that_counts
from ...games.rules import Rules


def sets_later_keys(rules: Rules) -> bool:
    """The keys that a footer's code always hashes are those of the first release."""
    hashed, first_keys = play_that_counts(rules), ALWAYS_HASHED.get(type(rules).__name__)
    if first_keys is None:  # a later family has no old templates
        return False
    lines = getattr(getattr(rules, "scoring", None), "all_combinations", ())
    if any(line.busts or line.triple_plus is not None for line in lines):
        return True
    return isinstance(hashed, dict) and len(hashed) > len(first_keys.split())
