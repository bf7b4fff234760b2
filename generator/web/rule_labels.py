"""The rule form's fields, in a teacher's words. A key that is not here is its own label."""

import re
from dataclasses import asdict
from functools import cache

from ..jobs.rule_form import FormField, form_of_each_family
from .replies import Json

_KEYS_AND_MESSAGE = re.compile(
    r"(?s)(?:Note: )?(?P<keys>\w+(?:, (?:item \d+|\w+))*): (?P<message>.*)"
)
_SETTING = re.compile(r'"(?P<key>\w+): (?P<value>[^"]+)"')
_MISSING = re.compile(r"^this key is missing\..*")

# By key, or by key within another. The second of each pair takes the place of the schema's hint.
_LABELS: dict[str, tuple[str, str | None]] = {
    "title": ("Name of the game", ""),
    "house_rules": (
        "Any other rules, in your own words",
        "One a line. They do not change the odds.",
    ),
    "die": ("Die", "Such as d6 or d20, or its faces: 0 1 2 3 5 8."),
    "par.rounds": ("Rounds", "How many, or their pars: 3 5 8. Empty, every number is a par."),
    "par.scoring": ("A round’s score", ""),
    "rerolls": ("Rolls that may be made again", "A number for each game, or “every round”."),
    "best_of": ("Tries for each roll", None),
    "par_bonus": ("Prize for hitting par", None),
    "drop_worst": ("Scores to cross out", None),
    "individual": ("A sheet for each player", ""),
    "press_luck.dice": ("Number of dice", ""),
    "hold.dice": ("Dice in a throw", ""),
    "singles": ("One die", "Leave a box empty if that face does not score."),
    "three_alike": ("Three the same", ""),
    "more_alike": ("Four or more the same", ""),
    "combinations": (
        "Combinations",
        "Give its exact dice, such as 1 2 3 4 5. Or, for any faces, give how many are alike: "
        "2 2 2 is three pairs, and 3 2 is a full house.",
    ),
    "combinations.dice": ("Exact dice", ""),
    "groups": ("Or, how many alike", ""),
    "more_combinations": ("More combinations", ""),
    "triple_plus": ("Or, points on top of its three the same", ""),
    "effects": ("What else it does", ""),
    "press_luck.scoring": ("Points", ""),
    "building": ("Carry on from the last player", None),
    "build_before_opening": ("Carry on before your first bank", ""),
    "opening_score": ("Least for your first bank", ""),
    "minimum_bank": ("Least for any bank", ""),
    "parts": ("Parts", "The face that draws each, how many it has, and what must come first."),
    "nothing": ("When nothing scores", None),
    "all_dice_scored": ("When all the dice have scored", ""),
    "finish": ("To win", ""),
    "bust_streak": ("A penalty for busts in a row", ""),
    "mulligans": ("Second tries for children", ""),
    "when": ("When", ""),
    "tokens": ("Counted with", ""),
    "leftovers": ("Any left at the end", ""),
    "pot": ("A pot, with fees and bets", ""),
    "bust_on": ("Faces that bust", None),
    "together": ("A leader throws for everyone", ""),
    "one_die": ("Once only low tiles are left", ""),
    "read": ("What the two dice make", ""),
    "race.steps": ("Steps to win", ""),
    "lanes": ("Lanes", "With none, each number has a lane. One moves on 2 3 4, 2-6, odd or even."),
    "discards": ("Bins", None),
    "goal": ("Who wins", ""),
    "words.steps": ("The rules", "One step a line."),
    "materials": ("What to bring", "One thing a line."),
}
_CHOICES = {
    "distance": "How far the roll is from par",
    "signed": "The roll minus par",
    "double": "Each extra die doubles the points",
    "add": "Each extra die adds the points again",
    "none": "No more than three",
    "must_roll": "You must throw them all again",
    "may_roll": "You may throw again or bank",
    "over": "Go over the target",
    "reach": "Reach the target",
    "exact": "Land exactly on the target",
    "ends_turn": "Ends your turn",
    "passes_on": "Passes the dice on",
    "not_for_opening": "Cannot be your first bank",
    "wins": "Wins the game",
    "busts": "Wipes out your turn (a bust)",
    "one_die": "Only when one die was thrown",
    "to_winner": "Go to the winner",
    "may": "You may throw one die",
    "must": "You must throw one die",
    "never": "You still throw two",
}


@cache
def rule_forms() -> Json:
    """By family."""
    return {
        family: [_labelled(one, family) for one in fields]
        for family, fields in form_of_each_family().items()
    }


def with_its_field(remark: Json, family: str) -> Json:
    """Adds the form's labels for the keys that start a remark, as in "lanes, item 2, name"."""
    found = _KEYS_AND_MESSAGE.fullmatch(remark["parts"][0])
    fields, labels, path = rule_forms()[family], [], list[str | int]()
    for step in found["keys"].lower().split(", ") if found else ():
        if field := next((one for one in fields if one["key"] == step), None):
            fields = field["fields"]
            labels.append(field["label"])
            path.append(step)
        elif fields and path and step.startswith("item "):
            labels.append(f"row {step.removeprefix('item ')}")
            path.append(int(step.removeprefix("item ")) - 1)
        elif path and step.isdecimal():  # a face
            labels.append(step)
            path.append(step)
        else:
            break
    if not (found and path):
        return remark
    parts = [_in_the_forms_words(found["message"], family), *remark["parts"][1:]]
    return remark | {"inForm": {"path": path, "label": ", ".join(labels), "parts": parts}}


def _in_the_forms_words(message: str, family: str) -> str:
    def setting(found: re.Match[str]) -> str:
        label = _label_and_hint(found["key"], family)[0]
        value = found["value"].strip("[]").replace(", ", " ")
        return f"nothing under “{label}”" if value == "none" else f"{value} under “{label}”"

    return _MISSING.sub("fill this in.", _SETTING.sub(setting, message))


def _label_and_hint(key: str, within: str) -> tuple[str, str | None]:
    return _LABELS.get(f"{within}.{key}", _LABELS.get(key, (_in_words(key), None)))


def _labelled(field: FormField, within: str) -> Json:
    label, hint = _label_and_hint(field.key, within)
    return asdict(field) | {
        "label": label,
        "description": field.description if hint is None else hint,
        "choices": [[one, _CHOICES.get(one, _in_words(one))] for one in field.choices],
        "fields": [_labelled(one, field.key) for one in field.fields],
    }


def _in_words(key: str) -> str:
    return key.replace("_", " ").capitalize()
