"""The code in each footer, by which a sheet is matched with its key.

Codes are on paper in classrooms, so the same rules must keep the same code for ever. The keys in
`ALWAYS_HASHED` always count. Any other counts only when it is not at its default, so that adding a
key to the rules changes no code.
"""

import hashlib

from pydantic import BaseModel

from .rules import Rules

_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # without 0, O, 1, I and L
_LENGTH = 4
# By model, in the order in which they are hashed. Never add to this.
ALWAYS_HASHED = {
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


def _keys_that_count(value: object, dumped: object) -> object:
    """`dumped` is `value` as plain data. It is returned without the other keys that are not set."""
    if isinstance(value, tuple) and isinstance(dumped, tuple):
        return tuple(map(_keys_that_count, value, dumped))
    if not (isinstance(value, BaseModel) and isinstance(dumped, dict)):
        return dumped
    always = [
        key for base in type(value).__mro__ for key in ALWAYS_HASHED.get(base.__name__, "").split()
    ]
    others = sorted(
        key
        for key, field in type(value).model_fields.items()
        if key in dumped
        and key not in always
        and getattr(value, key) != field.get_default(call_default_factory=True)
    )
    return {key: _keys_that_count(getattr(value, key), dumped[key]) for key in always + others}
