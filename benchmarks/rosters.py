"""Class lists for the benchmarks."""

import random


def invented_names(players):
    """Nearly all different, so that no cache can stand in for the work."""
    rng = random.Random(players)
    syllables = [first + vowel for first in "bdfghjklmnprstvz" for vowel in "aeiou"]
    words = ["".join(rng.choices(syllables, k=3)).title() for _ in range(2 * players)]
    return [f"{words[index]} {words[players + index]}" for index in range(players)]
