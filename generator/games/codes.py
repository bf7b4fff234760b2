"""The code in each footer, by which a sheet is matched with its key.

Codes are on paper in classrooms, so the same rules must keep the same code for ever. The keys that
the first release hashed always count. A key added since counts only when it is not at its default.
"""

import hashlib

from pydantic import BaseModel

from .common import Rules

_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # without 0, O, 1, I and L
_LENGTH = 4
# By model, in the order in which they are hashed. Never add to this.
_FIRST_KEYS = {
    "ParRules": "die rounds scoring rerolls starting_roll individual",
    "WrittenRound": "par dice",
    "PressLuckRules": "dice scoring opening_score minimum_bank all_dice_scored building "
    "build_before_opening target finish pass_by final_round bust_streak mulligans pot",
    "Scoring": "singles three_alike more_alike combinations nothing",
    "Combination": "name dice groups points effects",
    "BustStreak": "busts penalty",
    "Mulligans": "most until_age when tokens leftovers",
    "Pot": "bust_fee bets",
}


def code_for(play: object, *choices: object) -> str:
    """Four characters for `play_that_counts`, and for choices such as the seed."""
    digest = hashlib.sha256(repr((play, choices)).encode()).digest()
    return "".join(_LETTERS[byte % len(_LETTERS)] for byte in digest[:_LENGTH])


def play_that_counts(rules: Rules) -> object:
    """The way that the game is played, as the plain data that is hashed."""
    return _keys_that_count(rules, rules.play())


def sets_later_keys(rules: Rules) -> bool:
    counted, first_keys = play_that_counts(rules), _FIRST_KEYS[type(rules).__name__].split()
    return isinstance(counted, dict) and len(counted) > len(first_keys)


def _keys_that_count(value: object, dumped: object) -> object:
    """`dumped` is `value` as plain data. It is returned without the later keys that are not set."""
    if isinstance(value, tuple) and isinstance(dumped, tuple):
        return tuple(map(_keys_that_count, value, dumped))
    if not (isinstance(value, BaseModel) and isinstance(dumped, dict)):
        return dumped
    first = [
        key for base in type(value).__mro__ for key in _FIRST_KEYS.get(base.__name__, "").split()
    ]
    later = sorted(
        key
        for key, field in type(value).model_fields.items()
        if key in dumped
        and key not in first
        and getattr(value, key) != field.get_default(call_default_factory=True)
    )
    return {key: _keys_that_count(getattr(value, key), dumped[key]) for key in [*first, *later]}
