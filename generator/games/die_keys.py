"""A die and its faces, as they are written in a rule file."""

import re
from typing import Annotated

from pydantic import Field, PlainValidator

from .. import limits
from ..problems import quote
from ..rulefile.nodes import spelling
from ..rulefile.values import read_text, read_whole, whole
from .dice import NAMED_DICE, Die


def read_die(value: object) -> Die:
    if not isinstance(value, list):
        text = read_text(value)
        for name, named_faces in NAMED_DICE.items():
            if spelling(text).removeprefix("1") == spelling(name):
                return Die(named_faces)
        if sides := re.fullmatch(r"(?:1?[dD])? ?([0-9]{1,9})", text):
            if not 2 <= int(sides[1]) <= limits.FACES:
                raise ValueError(f"{text} is outside the limits. Use d2 to d{limits.FACES}.")
            return Die.numbered(int(sides[1]))
        if several := re.fullmatch(r"[2-9] ?([dD][0-9]+)", text):
            fix = f"Name just the {several[1]} here. How many are thrown is another rule."
            raise ValueError(f"{quote(text)} is several dice. {fix}")
        if "," not in text:
            fix = "Write d8, dF, d%, d0-9, or its faces: [0, 1, 2, 3]."
            raise ValueError(f"{quote(text)} is not a die. {fix}")
        value = text.split(",")
    if any(re.fullmatch(r"\W*[dD]\d+\W*", str(face)) for face in value):
        raise ValueError("a game has one die. To print for several, give `die` once for each.")
    if len(value) > limits.FACES:
        raise ValueError(f"this die is over the limit of {limits.FACES} faces. Give it fewer.")
    faces = sorted(read_whole(face, -limits.FACE_VALUE, limits.FACE_VALUE) for face in value)
    if len(set(faces)) < 2:
        raise ValueError("a die needs two different faces or more. Write them like [0, 1, 2, 3].")
    return Die(tuple(faces))


FaceValue = Annotated[int, whole(-limits.FACE_VALUE, limits.FACE_VALUE)]
DieKey = Annotated[
    Die,
    PlainValidator(read_die, json_schema_input_type=str | int | list[int]),
    Field(default_factory=lambda: Die.numbered(6)),
]
